"""The recipe in a script's header."""

from __future__ import annotations

import codecs
import re
from typing import Any

from generator.checks.read.archive import MAIN, read_member
from generator.recipe import NO_PROGRAM, PROGRAM, parse_command
from generator.support.errors import IfprintError

HEADER_BYTES = 1 << 16
HEADER = re.compile(f"(?:{PROGRAM}|{re.escape(NO_PROGRAM)}) --[ -~]*".encode())
ARCHIVE = re.compile(rb"(?:#![^\n]*\n)?PK\x03\x04")


def read_flags(path: str) -> dict[str, Any]:
    """They hold no game if the script was made from an object."""
    try:
        with open(path, "rb") as file:
            start = file.read(HEADER_BYTES)
    except OSError as error:
        raise IfprintError(f"cannot read {path}: {error.strerror}") from None
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise IfprintError(f"{path} is UTF-16, which will not run; save it as UTF-8")
    if packed := ARCHIVE.match(start):
        start = read_member(path, MAIN)
    if not (header := HEADER.search(start)):
        raise IfprintError(
            f"{path} is not an ifprint script: its header has no `{PROGRAM} ...` line"
        )
    flags = parse_command(header[0].decode())
    if flags.get("language") == "pyz" and not packed:
        raise IfprintError(f"{path} is one part of a .pyz; give the whole file")
    return {**flags, "language": "pyz"} if packed else flags


def same_but_for_header(one: str, other: str) -> bool:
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
