"""Reads the recipe in a script's header."""

from __future__ import annotations

import codecs
import os
import re
from typing import Any, NamedTuple

from generator.checks.script.read.archive import MAIN, read_member
from generator.recipe import FORMAT, NO_PROGRAM, PROGRAM, parse_command
from generator.support.errors import IfprintError

#: The header is looked for in so many bytes at the start of a file.
HEADER_BYTES = 1 << 16
#: The pattern of the command in a header.
COMMAND = f"(?:{PROGRAM}|{re.escape(NO_PROGRAM)}) --[ -~]*"
HEADER = re.compile(COMMAND.encode())
#: A .pyz is a zip file, which may follow a shebang line.
ARCHIVE = re.compile(rb"(?:#![^\n]*\n)?PK\x03\x04")


class Header(NamedTuple):
    """What a script says about how it was made."""

    #: The flags of its command. They hold no game if the script was made from an object.
    flags: dict[str, Any]
    #: This is 0 for the formats 1 to 4, which do not name themselves.
    format: int

    @property
    def is_present(self) -> bool:
        """Whether the script is of today's format."""
        return self.format == FORMAT


def read_header(path: str) -> Header:
    """Read the header of a script, and refuse a file that has none or is too new."""
    try:
        with open(path, "rb") as file:
            start = file.read(HEADER_BYTES)
    except OSError as error:
        raise IfprintError(f"cannot read {path}: {error.strerror}") from None
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise IfprintError(f"{path} is UTF-16, which will not run; save it as UTF-8")
    packed = ARCHIVE.match(start)
    if packed:
        start = read_member(path, MAIN)
    header = HEADER.search(start)
    if not header:
        raise IfprintError(
            f"{path} is not an ifprint script: its header has no `{PROGRAM} ...` line"
        )
    named = re.search(rb"\bformat ([0-9]{1,9})\b", start[: header.start()])
    number = int(named[1]) if named else 0
    if number > FORMAT:
        raise IfprintError(
            f"{path} is of format {number}, and this ifprint knows only those up to"
            f" {FORMAT}; install a later one"
        )
    flags = parse_command(header[0].decode())
    if flags.get("language") == "pyz" and not packed:
        raise IfprintError(f"{path} is one part of a .pyz; give the whole file")
    if packed:
        flags["language"] = "pyz"
    return Header(flags, number)


def folders_near(path: str) -> list[str]:
    """Return the folders in which to look for a file that a script's header names."""
    beside = os.path.dirname(os.path.abspath(path))
    return ["", beside, os.path.dirname(beside)]


def same_but_for_header(one: str, other: str) -> bool:
    """Tell whether two files have the same bytes, apart from the commands in their headers."""
    with open(one, "rb") as first, open(other, "rb") as second:
        starts = [file.read(HEADER_BYTES) for file in (first, second)]
        rests = [HEADER.sub(b"", start, 1) for start in starts]
        # One header may be longer, and so leave less of its file in the start.
        rests = [
            rest + file.read(max(map(len, rests)) - len(rest))
            for rest, file in zip(rests, (first, second))
        ]
        while rests[0] == rests[1] and rests[0]:
            rests = [first.read(1 << 20), second.read(1 << 20)]
    return rests[0] == rests[1]
