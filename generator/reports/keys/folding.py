"""Measure text and fold it into lines, for the formats that no browser lays out."""

from __future__ import annotations

from collections.abc import Callable
from unicodedata import category, east_asian_width, normalize


def columns(text: str) -> int:
    """Return how many columns a text takes in a face of fixed width."""
    return sum(map(_columns_of, text))


def _columns_of(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def ems(text: str) -> float:
    """Return a text's width in ems, as the widest common sans-serif face would set it."""
    return sum(map(_ems_of, normalize("NFD", text)))


def _ems_of(character: str) -> float:
    if not character.isascii():
        return (0, 1.1, 1.3)[_columns_of(character)]
    if character in " fijlrtI.,:;!'()/-":
        return 0.42
    if character in "mwMW@%":
        return 1.0
    return 0.64 if character.islower() or character in "0123456789?" else 0.84


def fold(text: str, room: float, width: Callable[[str], float] = columns) -> list[str]:
    """Break text into lines within `room`: at spaces, and inside a word that is too long."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if width(joined) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and width(lines[-1] + character) > room:
                lines.append("")
            lines[-1] += character
    return lines
