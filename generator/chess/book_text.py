"""Read a book's file as lines of text, in Unicode or in an encoding that the user names."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

import pyzstd

from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: These encodings are suggested for a file that is not Unicode.
CODE_PAGES = {"cp1252": "Western", "cp1250": "Central European", "cp1251": "Cyrillic"}
#: This matches a word with a byte that could not be read.
ODD_WORD = re.compile(r"(?<!\w)\w*[\udc80-\udcff][\w\udc80-\udcff]*")


class UnknownEncoding(IfprintError):
    """The file holds bytes that its encoding cannot read."""


def lines_of(source: Source, encoding: str | None) -> Iterator[str]:
    """Yield the lines of a book's file, and unpack it if its name ends in .zst."""
    is_packed = source.path.lower().endswith(".zst")
    opened: Callable[..., IO[Any]] = pyzstd.open if is_packed else open
    number = 0
    try:
        with opened(source.path, "rb") as file:
            encoding = encoding or json.detect_encoding(file.read(4))
        with opened(
            source.path, "rt", encoding=encoding, errors="surrogateescape"
        ) as text:
            for number, line in enumerate(text, 1):
                if not number % 8192:
                    progress.report("reading", number, "lines")
                odd = None if line.isascii() else ODD_WORD.search(line)
                if odd:
                    word = odd[0].encode(encoding, "surrogateescape")
                    raise _ask_for_the_encoding(source, number, encoding, word)
                # Files that were joined have a byte order mark where each began.
                yield line.replace("\ufeff", "")
    except EOFError:
        progress.note(f"{source.shown} is cut short after {number:,} lines")
    except (OSError, LookupError, UnicodeError, pyzstd.ZstdError) as error:
        cause = getattr(error, "strerror", None) or error
        raise IfprintError(f"cannot read the book {source.shown}: {cause}") from None


def _ask_for_the_encoding(
    source: Source, line: int, tried: str, word: bytes
) -> UnknownEncoding:
    """Return an error that shows how an unreadable word looks in each usual code page."""
    readings = ", ".join(
        f'"{word[:40].decode(page, "replace")}" in {page} ({name})'
        for page, name in CODE_PAGES.items()
    )
    return UnknownEncoding(
        f"{source.shown}, line {line}, is not {'Unicode' if 'utf' in tried else tried}. Its"
        f" first odd word reads {readings}. Name the right encoding, as in"
        f" {source.shown}:encoding=cp1252"
    )
