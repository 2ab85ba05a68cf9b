"""Tell how the release that made a script read the files that the script names."""

from __future__ import annotations

import re

from generator.checks.script.read.archive import MAIN, read_member
from generator.checks.script.read.header import ARCHIVE, HEADER, HEADER_BYTES

#: Up to this format, each cell of a table of traits was one answer, as it stood.
LAST_FORMAT_OF_PLAIN_CELLS = 6


def has_plain_cells(path: str) -> bool:
    """Tell whether the script at `path` was made with each cell of a table as it stood."""
    with open(path, "rb") as file:
        start = file.read(HEADER_BYTES)
    if ARCHIVE.match(start):
        start = read_member(path, MAIN)
    named = re.search(rb"\bformat ([0-9]{1,9})\b", HEADER.split(start, 1)[0])
    return not named or int(named[1]) <= LAST_FORMAT_OF_PLAIN_CELLS
