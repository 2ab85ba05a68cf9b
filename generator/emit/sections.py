"""What the template of a page is given: its sections, and filters that write their parts."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from generator.game.view import Cell, Drawn, Rows, Spot
from generator.languages.literals import html
from generator.support.templates import Filters


class IncomingEdge(NamedTuple):
    """One way of coming to a section, with what it says and marks of the last moves."""

    said: tuple[str, ...]
    #: The person's move ended here. It is None if the computer's move marks that cell too.
    own: Spot | None
    #: The computer's moves touched these cells.
    played: tuple[Spot, ...]
    #: The board differs from the section's in these cells.
    changed: tuple[tuple[Spot, Cell], ...] = ()
    #: This is the digest of what a program prints here, unless the edge's id is that digest.
    says: str = ""
    #: After a mistake, this id takes the move back.
    back: str = ""


class Link(NamedTuple):
    """A move, and the id of the edge that it leads to."""

    move: str
    target: str
    #: This labels a button, or one of several moves that have the same taps.
    text: str
    #: An outcome of a throw has this weight.
    odds: int = 0


#: The moves that are made on the board are filed by their first tap, and then by their second
#: tap or by None.
Taps = dict[Spot, dict[Spot | None, list[Link]]]


class Notes(list[str]):
    """The words below a board. Templates unpack a section, so the coach's hint goes here."""

    #: This is the hint, with the moves as they are typed.
    best = ""
    #: This is the same hint, with the moves as the page shows them.
    seen = ""


class Section(NamedTuple):
    """The part of a page that shows one position. docs/templates.md explains its fields."""

    #: This holds the incoming edges by their ids. The first id is the section's own.
    ways: dict[str, IncomingEdge]
    #: This number stands for the board's size and coordinates, which `frames` gives.
    frame: int
    drawn: Drawn | None
    #: This is the board, where it is only text.
    text: str | None
    taps: Taps
    buttons: list[Link]
    notes: list[str]
    ask: str
    result: str
    #: This holds the links that are no moves, as the id that each label leads to.
    onward: dict[str, str]


def _td(cell: Cell | None) -> str:
    """Return the tag that opens a cell of the board."""
    style = cell.style if cell else "gap"
    return f"<td class={style}>" if style else "<td>"


@lru_cache(1 << 14)
def _row(row: tuple[Cell | None, ...]) -> str:
    return "<tr>" + "".join(
        [_td(cell) + html(cell.text if cell else "") for cell in row]
    )


@lru_cache(1 << 14)
def longest_in(row: tuple[Cell | None, ...]) -> int:
    """Return the length of the longest text in a row of cells."""
    return max(len(cell.text.rstrip("\ufe0e")) if cell else 0 for cell in row)


def _rows(rows: Rows) -> str:
    """Return the HTML of a board with nothing to tap, faster than a template's loop."""
    return "".join([_row(tuple(row)) for row in rows])


def _at(drawn: Drawn | None, spot: Spot | None) -> str:
    """Return the style that puts a mark on a cell, or nothing if there is no such cell.

    Cells are counted row by row, from 0. A board may have shrunk since a move.
    """
    if not drawn or not spot:
        return ""
    row, column = spot
    if row >= len(drawn.rows) or column >= len(drawn.rows[0]):
        return ""
    return f" style=--i:{row * len(drawn.rows[0]) + column}"


def _arrows(drawn: Drawn) -> str:
    """Return the HTML of a board's arrows, each with the offset from its tail to its head."""
    parts = []
    for colour, tail, head in drawn.arrows:
        start = f"class={colour}{_at(drawn, tail)}"
        if tail == head:
            parts.append(f"<mark {start}></mark>")
        else:
            right = head[1] - tail[1]
            down = head[0] - tail[0]
            parts.append(f"<s {start};--right:{right};--down:{down}></s>")
    return "".join(parts)


def _title(text: str) -> str:
    """Return a `title` attribute, in quotes only where it needs them."""
    if text.isalnum() and text.isascii():
        return f" title={text}"
    return f' title="{html(text)}"'


def _link(link: Link, text: str, place: str = "") -> str:
    """Return the HTML of a move's link, with the attributes in `place`."""
    title = _title(link.move) if text != link.move else ""
    if link.odds:
        place += f" data-odds={link.odds}"
    return f'<a href="#{link.target}"{title}{place}>{html(text)}</a>'


def _spoken(link: Link, text: str) -> str:
    """Return the attribute that makes a screen reader say a link's move, and not its text."""
    return f' aria-label="{html(link.move)}"' if text not in ("", link.move) else ""


FILTERS: Filters = {
    "td": _td,
    "rows": _rows,
    "link": _link,
    "at": _at,
    "arrows": _arrows,
    "title": _title,
    "spoken": _spoken,
}
