"""Reports as texts and tables, for a command or a notebook, and how they show numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from html import escape
from itertools import zip_longest
from math import sqrt
from typing import NamedTuple, TypeVar

from generator.support.errors import listed


class Table(NamedTuple):
    """A table in a report, which can be shown as plain text or as HTML."""

    #: A head that starts with ">" has its column set to the right.
    heads: Sequence[str]
    rows: Sequence[Sequence[object]]

    def _tabulate(self, style: str) -> str:
        """Return the table in one of tabulate's styles, without columns of only None."""
        from tabulate import tabulate  # Only a report waits for it to load.

        columns = [
            column
            for column in zip(self.heads, *self.rows)
            if any(cell is not None for cell in column[1:])
        ]
        if not columns:
            return ""
        sides = ["right" if column[0].startswith(">") else "left" for column in columns]
        heads, *rows = zip(*columns)
        rows = [tuple(head.lstrip(">") for head in heads), *rows]
        return tabulate(
            [["" if cell is None else str(cell) for cell in row] for row in rows],
            # As a heading, the first row of plain text would be padded wider than the rest.
            headers="firstrow" if style == "html" else (),
            tablefmt=style,
            colalign=sides,
            disable_numparse=True,
        )

    def __str__(self) -> str:
        return self._tabulate("plain")

    def html(self) -> str:
        return str(self._tabulate("html"))


Block = str | Table


def as_text(blocks: Iterable[Block]) -> str:
    """Join a report's blocks into plain text, with a blank line between them."""
    return "\n\n".join(filter(None, map(str, blocks)))


def as_html(blocks: Iterable[Block]) -> str:
    """Join a report's blocks into HTML for a notebook."""
    return "\n".join(
        block.html() if isinstance(block, Table) else f"<pre>\n{escape(block)}</pre>"
        for block in blocks
        if str(block)
    )


#: This is the metadata of a dataclass field that only the printed report uses.
NOT_IN_JSON = {"json": False}


class Shown:
    """A result that can be printed as a report, or shown in a notebook."""

    def blocks(self) -> Iterator[Block]:
        """Yield the texts and tables of the report, in order."""
        raise NotImplementedError

    def report(self) -> str:
        """Return the text that the command prints."""
        return as_text(self.blocks())

    def _repr_html_(self) -> str:
        return as_html(self.blocks())


T = TypeVar("T")

MOST_PERCENT_PLACES = 6
#: A fraction is shown as a decimal once its denominator is this large.
LONGEST_FRACTION = 10**6
#: A line of play is cut off after this many moves.
LONGEST_LINE_OF_PLAY = 200


def if_known(show: Callable[[T], str], value: T | None) -> str | None:
    """Return `show(value)`, or None if the value is None."""
    return None if value is None else show(value)


def exactly(chance: Fraction) -> str:
    """Return a chance as a fraction, or to six places if the fraction is too long."""
    if chance.denominator < LONGEST_FRACTION:
        return str(chance)
    return f"{float(chance):.6f}"


def line_of_play(moves: Sequence[str], endless: bool) -> str:
    """Return a game's moves as one text, which says so if it is cut off or endless."""
    more = len(moves) - LONGEST_LINE_OF_PLAY
    shown = listed(moves[:LONGEST_LINE_OF_PLAY])
    if more > 0:
        return f"{shown}, and {more:,} more"
    return f"{shown}, and round again for ever" if endless else shown


def side_by_side(left: str, right: str) -> str:
    """Return two texts of several lines as two columns."""
    width = max(map(len, left.split("\n")))
    pairs = zip_longest(left.split("\n"), right.split("\n"), fillvalue="")
    return "\n".join(f"{a:{width}}    {b}".rstrip() for a, b in pairs)


def percent(chance: Fraction | float, places: int = 2) -> str:
    """Return a chance as a percentage, which reads 0% or 100% only for a certainty."""
    while 0 < chance < 1 and round(100 * chance, places) in (0, 100):
        places += 1
        if places > MOST_PERCENT_PLACES:
            return "almost 100%" if 2 * chance > 1 else "almost 0%"
    return f"{float(chance):.{places}%}"


def margin(games: int) -> float:
    """Return the 95% margin of error of a share that is measured over so many games."""
    return 0.98 / sqrt(games)


def significant(number: float) -> str:
    """Return a number to three significant digits, with no zeros after them."""
    return f"{Decimal(f'{number:.3g}'):f}"


def in_figures(worth: float, sign: str = "") -> str:
    """Return a worth to two places, or to as many as three significant digits need.

    With `sign` as "+", a positive worth has its sign too.
    """
    return f"{worth + 0:{sign}.{_places(worth, 2)}f}"


def share_in_figures(chance: float, places: int = 2) -> str:
    """Return a chance as a percentage, to three significant digits where they are known."""
    return percent(chance, min(_places(100 * chance, places), MOST_PERCENT_PLACES))


def _places(number: float, least: int) -> int:
    """Return the decimal places that show three significant digits, and at least `least`."""
    if not number:
        return least
    exponent = int(f"{float(number):.2e}".partition("e")[2])
    return max(least, 2 - exponent)
