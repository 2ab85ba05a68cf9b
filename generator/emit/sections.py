"""What the template of a page is given: its sections, and filters that write their parts."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from generator.game.view import Cell, Drawn, Rows, Spot
from generator.languages.literals import html
from generator.support.templates import Filters


class IncomingEdge(NamedTuple):
    said: tuple[str, ...]
    #: Where the person's move ended, unless it is among the cells of the computer's.
    own: Spot | None
    played: tuple[Spot, ...]
    #: The cells in which the board differs from the section's.
    changed: tuple[tuple[Spot, Cell], ...] = ()
    #: The digest of what a program prints here, unless the id is that.
    says: str = ""
    #: After a mistake, the id that takes the move back.
    back: str = ""


class Link(NamedTuple):
    move: str
    target: str
    #: For a button, or for one of several moves that have the same taps.
    text: str
    #: For an outcome of a throw, its weight.
    odds: int = 0


class Notes(list[str]):
    """The words below a board. Templates unpack a section, so the coach's hint goes here."""

    best = ""


class Section(NamedTuple):
    #: By id. The first id is the section's own.
    ways: dict[str, IncomingEdge]
    #: A number for its board's size and coordinates, which `frames` gives.
    frame: int
    drawn: Drawn | None
    #: The board, where it is only text.
    text: str | None
    #: By the first tap, and then by the second or by None.
    taps: dict[Spot, dict[Spot | None, list[Link]]]
    buttons: list[Link]
    notes: list[str]
    ask: str
    result: str
    onward: dict[str, str]


def _td(cell: Cell | None) -> str:
    style = cell.style if cell else "gap"
    return f"<td class={style}>" if style else "<td>"


@lru_cache(1 << 14)
def _row(row: tuple[Cell | None, ...]) -> str:
    return "<tr>" + "".join(
        [_td(cell) + html(cell.text if cell else "") for cell in row]
    )


@lru_cache(1 << 14)
def longest_in(row: tuple[Cell | None, ...]) -> int:
    return max(len(cell.text.rstrip("\ufe0e")) if cell else 0 for cell in row)


def _rows(rows: Rows) -> str:
    """A board with nothing to tap. Most are, and a template's loop would be slow."""
    return "".join([_row(tuple(row)) for row in rows])


def _at(drawn: Drawn | None, spot: Spot | None) -> str:
    """Cells are counted row by row, from 0. A board may have shrunk since a move."""
    if not (
        drawn and spot and spot[0] < len(drawn.rows) and spot[1] < len(drawn.rows[0])
    ):
        return ""
    return f" style=--i:{spot[0] * len(drawn.rows[0]) + spot[1]}"


def _arrows(drawn: Drawn) -> str:
    """An arrow gives how far its head lies to the right of its tail, and below it."""
    parts = []
    for colour, tail, head in drawn.arrows:
        start = f"class={colour}{_at(drawn, tail)}"
        if tail == head:
            parts.append(f"<mark {start}></mark>")
        else:
            right, down = head[1] - tail[1], head[0] - tail[0]
            parts.append(f"<s {start};--right:{right};--down:{down}></s>")
    return "".join(parts)


def _title(text: str) -> str:
    return (
        f" title={text}"
        if text.isalnum() and text.isascii()
        else f' title="{html(text)}"'
    )


def _link(link: Link, text: str, place: str = "") -> str:
    title = _title(link.move) if text != link.move else ""
    place += f" data-odds={link.odds}" if link.odds else ""
    return f'<a href="#{link.target}"{title}{place}>{html(text)}</a>'


def _spoken(link: Link, text: str) -> str:
    """A screen reader says a link's text and not its title, unless it is told otherwise."""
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
