"""Figures in words, for every report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, TypeVar

from generator.support.errors import amount, listed

if TYPE_CHECKING:
    from fractions import Fraction

T = TypeVar("T")

LONGEST_FRACTION = 10**6
LONGEST_LINE_OF_PLAY = 200


def if_known(show: Callable[[T], str], value: T | None) -> str | None:
    return None if value is None else show(value)


def exactly(chance: Fraction) -> str:
    return (
        str(chance) if chance.denominator < LONGEST_FRACTION else f"{float(chance):.6f}"
    )


def counted(number: int, thing: str) -> str:
    return f"{amount(number)} {thing}{'s' * (number != 1)}"


def line_of_play(moves: Sequence[str], endless: bool) -> str:
    more = len(moves) - LONGEST_LINE_OF_PLAY
    tail = (
        f", and {more:,} more" if more > 0 else ", and round again for ever" * endless
    )
    return listed(moves[:LONGEST_LINE_OF_PLAY]) + tail


def side_by_side(left: str, right: str) -> str:
    width = max(map(len, left.split("\n")))
    pairs = zip_longest(left.split("\n"), right.split("\n"), fillvalue="")
    return "\n".join(f"{a:{width}}    {b}".rstrip() for a, b in pairs)


def percent(chance: Fraction, places: int = 2) -> str:
    """Only a certainty reads as 0% or 100%."""
    while 0 < chance < 1 and round(100 * chance, places) in (0, 100):
        if (places := places + 1) > 6:
            return "almost 100%" if 2 * chance > 1 else "almost 0%"
    return f"{float(chance):.{places}%}"
