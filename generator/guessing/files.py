"""This module reads text files and weights, as people save them."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from fractions import Fraction

from generator.support.errors import IfprintError
from generator.support.user_file import Source


def text_of(source: Source, what: str) -> str:
    """Return the text of a UTF-8 file, with its accents in composed form."""
    try:
        text = source.read(what).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise IfprintError(f"{source.shown} is not UTF-8 text; save it as UTF-8")
    return unicodedata.normalize("NFC", text)


def fault_at(source: Source, line: int, cause: str) -> IfprintError:
    """Return the error for a fault on one line of a file."""
    return IfprintError(f"{source.shown}, line {line}: {cause:.300}")


def parse_weight(text: str) -> Fraction:
    """Return a weight above 0, which may be a fraction or have a decimal comma.

    Any other text raises a ValueError that names the cause.
    """
    if re.fullmatch(r"[+-]?[\d.]*,\d{3}", text) and not text.startswith("0"):
        raise ValueError(f"the weight {text} is ambiguous; write it with no comma")
    with suppress(ValueError, ZeroDivisionError):
        weight = Fraction(re.sub(r"[eE][+-]?\d{4,}", "?", text).replace(",", "."))
        if weight > 0:
            return weight
    raise ValueError(f"the weight {text!r} is not a number above 0")


def read_weight(source: Source, line: int, text: str) -> Fraction:
    """Read the weight on one line of a file."""
    try:
        return parse_weight(text)
    except ValueError as cause:
        raise fault_at(source, line, str(cause)) from None
