"""Boards of one shape share a frame, which a page's style describes once."""

from __future__ import annotations

from generator.emit.sections import longest_in
from generator.game.view import Drawn

#: A board of text that is at most this many characters wide fits a phone.
NARROW_TEXT = 24
#: A wider board gets smaller letters for each step of this many characters.
TEXT_STEP = 8


def _width(text: str) -> int:
    """Return the width of a board of text, rounded up to a step, or 1 if it fits a phone."""
    widest = max(map(len, text.split("\n")))
    return 1 if widest <= NARROW_TEXT else widest + -widest % TEXT_STEP


def frame_of(drawn: Drawn | None, text: str) -> tuple[object, ...]:
    """Return the shape of a board: its size, its coordinates and the width of its text."""
    if not drawn:
        return 0, 0, (), (), _width(text)
    longest = max([longest_in(tuple(row)) for row in drawn.rows])
    return (
        *drawn.size,
        tuple(drawn.column_names),
        tuple(drawn.row_names),
        max(longest, 1),
    )
