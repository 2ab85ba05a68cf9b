"""A row of `balance`, and rows drawn as bars."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import wrap
from typing import NamedTuple

from generator.reports.pictures.captions import VISIBLE, clip
from generator.support.errors import counted
from generator.support.report import NOT_IN_JSON, in_figures, percent
from generator.support.templates import load_template

#: The widest common monospace face at 12px, and the room between columns.
CHARACTER, GAP = 7.4, 18
MARGIN, SPAN, LONGEST_CELL = 20, 260, 60


@dataclass(frozen=True)
class Row:
    x: str
    #: In a solitaire there is none.
    o: str | None
    x_wins: float
    draws: float
    o_wins: float
    #: The mean length of the games that end. None if none does.
    moves: float | None
    exact: bool
    #: How many were sampled, and how far off each share may then be.
    games: int | None
    margin: float
    #: Of those, how many were stopped before their end, and count as draws.
    stopped: int
    #: X's mean lead, in a game with a payoff.
    lead: float | None
    #: False in a solitaire that has only a score.
    can_be_won: bool = field(default=True, metadata=NOT_IN_JSON)

    @property
    def edge(self) -> float:
        """X's wins less O's."""
        return self.x_wins - self.o_wins

    @property
    def basis(self) -> str:
        if not self.games:
            return "exact"
        if not self.margin:
            return "proved"
        stopped = f", {self.stopped:,} unfinished" if self.stopped else ""
        return f"±{self.margin:.1%} in {counted(self.games, 'game')}{stopped}"

    def cells(self) -> list[str | None]:
        """Its figures. One that does not apply is None."""
        return [
            percent(self.x_wins, 1) if self.can_be_won else None,
            percent(self.draws, 1) if self.o else None,
            percent(self.o_wins, 1) if self.o else None,
            None if self.lead is None else in_figures(self.lead, "+"),
            "no end" if self.moves is None else f"{self.moves:,.1f}",
            self.basis,
        ]

    def in_a_line(self, sides: tuple[str, str]) -> str:
        x, o = sides
        if not self.can_be_won:
            return f"{self.x}: scores {in_figures(self.lead or 0)} ({self.basis})"
        if not self.o:
            return f"{self.x}: solves {self.x_wins:.1%} ({self.basis})"
        return (
            f"{self.x} against {self.o}: {x} wins {self.x_wins:.1%}, and {o}"
            f" {self.o_wins:.1%} ({self.basis})"
        )


class Bar(NamedTuple):
    #: What stands to its left.
    labels: tuple[str, str]
    row: Row


class Column(NamedTuple):
    #: Its head, and then a text for each bar.
    texts: list[str]
    #: Where they begin; or if they are figures, end.
    x: int
    is_figure: bool


def chart(
    title: str,
    label_heads: Sequence[str],
    heads: Sequence[str],
    bars: Sequence[Bar],
    notes: Sequence[str],
) -> str:
    """Every share is also written out, so that a small one can be read."""
    rows = [(*bar.labels, *bar.row.cells()) for bar in bars]
    columns, x, left = [], MARGIN, 0
    for place, (head, *cells) in enumerate(zip([*label_heads, *heads], *rows)):
        if place == len(label_heads):
            left, x = x, x + SPAN + GAP
        if any(cells):
            texts = [
                clip(text or "", LONGEST_CELL) for text in (head.lstrip(">"), *cells)
            ]
            width = round(CHARACTER * max(map(len, texts)))
            is_figure = head.startswith(">")
            columns.append(Column(texts, x + width if is_figure else x, is_figure))
            x += width + GAP
    if any(bar.row.margin for bar in bars):
        notes = [*notes, "±: each share of that row is within this, 19 times in 20."]
    room = int((x - 2 * MARGIN) / CHARACTER)
    return load_template("pictures/balance.svg.jinja", {}, autoescape=True).render(
        titles=wrap(clip(title, 300), int(room * 0.8)),
        columns=columns,
        rows=[bar.row for bar in bars],
        legend=[clip(head.lstrip(">"), 13) for head in heads[:3]],
        notes=[line for note in notes for line in wrap(note.translate(VISIBLE), room)],
        left=left,
        span=SPAN,
        width=x,
    )
