"""A report as texts and tables, for a command or a notebook; and its wording."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from generator.support.errors import amount, listed


class Table(NamedTuple):
    #: A head that starts with ">" has its column set to the right.
    heads: Sequence[str]
    rows: Sequence[Sequence[object]]

    def columns(self) -> list[tuple[bool, list[str]]]:
        """Whether each is set to the right, and its cells. One with only None is left out."""
        return [
            (
                head.startswith(">"),
                [head.lstrip(">"), *("" if c is None else str(c) for c in cells)],
            )
            for head, *cells in zip(self.heads, *self.rows)
            if any(cell is not None for cell in cells)
        ]

    def __str__(self) -> str:
        padded = []
        for right, cells in self.columns():
            width = max(map(len, cells))
            padded.append([c.rjust(width) if right else c.ljust(width) for c in cells])
        return "\n".join("  ".join(row).rstrip() for row in zip(*padded))

    def html(self) -> str:
        columns, rows = self.columns(), []
        for number, row in enumerate(zip(*(cells for _, cells in columns))):
            tag = "td" if number else "th"
            cells = (
                f'<{tag} style="text-align: {"right" if right else "left"}">'
                f"{escape(cell)}</{tag}>"
                for (right, _), cell in zip(columns, row)
            )
            rows.append(f"<tr>{''.join(cells)}</tr>")
        return f"<table>{''.join(rows)}</table>"


Block = str | Table


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(str, blocks)))


def as_html(blocks: Iterable[Block]) -> str:
    return "\n".join(
        it.html() if isinstance(it, Table) else f"<pre>\n{escape(it)}</pre>"
        for it in blocks
        if str(it)
    )


#: For a field that only the printed report uses.
NOT_IN_JSON = {"json": False}


class Shown:
    def blocks(self) -> Iterator[Block]:
        """The report, as texts and tables."""
        raise NotImplementedError

    def report(self) -> str:
        """What the command prints."""
        return as_text(self.blocks())

    def _repr_html_(self) -> str:
        return as_html(self.blocks())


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
