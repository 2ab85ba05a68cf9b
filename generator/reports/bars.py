"""Hold a row of `balance`, and draw such rows as bars."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import wrap
from typing import NamedTuple

from generator.reports.pictures.captions import VISIBLE, clip
from generator.support.errors import counted
from generator.support.report import NOT_IN_JSON, in_figures, percent
from generator.support.templates import load_template

#: A character of the widest common monospace face, at 12px, is this many pixels wide.
CHARACTER = 7.4
#: This many pixels stand between columns.
GAP = 18
#: This many pixels stand around the chart.
MARGIN = 20
#: A whole bar is this many pixels long.
SPAN = 260
#: A cell is cut short at this many characters.
LONGEST_CELL = 60


@dataclass(frozen=True)
class Row:
    """A row tells how the games go between one pair of players."""

    x: str
    #: A solitaire has no player for O.
    o: str | None
    x_wins: float
    draws: float
    o_wins: float
    #: This is the mean length of the games that end, or None if none does.
    moves: float | None
    exact: bool
    #: This many games were sampled, if the figures are not exact.
    games: int | None
    #: Each sampled share may be off by this much.
    margin: float
    #: This many sampled games were stopped before their end, and count as draws.
    stopped: int
    #: This is X's mean lead, in a game with a payoff.
    lead: float | None
    #: This is false in a solitaire that has only a score.
    can_be_won: bool = field(default=True, metadata=NOT_IN_JSON)

    @property
    def edge(self) -> float:
        """Return X's share of the wins less O's."""
        return self.x_wins - self.o_wins

    @property
    def basis(self) -> str:
        """Say whether the figures are exact, proved or sampled."""
        if not self.games:
            return "exact"
        if not self.margin:
            return "proved"
        stopped = f", {self.stopped:,} unfinished" if self.stopped else ""
        return f"±{self.margin:.1%} in {counted(self.games, 'game')}{stopped}"

    def cells(self) -> list[str | None]:
        """Return the row's figures as text, with None for any that does not apply."""
        return [
            percent(self.x_wins, 1) if self.can_be_won else None,
            percent(self.draws, 1) if self.o else None,
            percent(self.o_wins, 1) if self.o else None,
            None if self.lead is None else in_figures(self.lead, "+"),
            "no end" if self.moves is None else f"{self.moves:,.1f}",
            self.basis,
        ]

    def in_a_line(self, sides: tuple[str, str]) -> str:
        """Describe the row in one line, for a report of progress."""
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
    """A bar is a row of figures, with the labels that stand to its left."""

    labels: tuple[str, str]
    row: Row


class Column(NamedTuple):
    """A column is a run of texts down the chart."""

    #: The first text is the head, and then comes one for each bar.
    texts: list[str]
    #: Words begin at this x, and figures end at it.
    x: int
    is_figure: bool


def chart(
    title: str,
    label_heads: Sequence[str],
    heads: Sequence[str],
    bars: Sequence[Bar],
    notes: Sequence[str],
) -> str:
    """Draw the bars as SVG, with every share written out so that a small one can be read."""
    rows = [(*bar.labels, *bar.row.cells()) for bar in bars]
    columns = []
    x = MARGIN
    left = 0
    for place, (head, *cells) in enumerate(zip([*label_heads, *heads], *rows)):
        if place == len(label_heads):
            # The bars stand between the labels and the figures.
            left = x
            x += SPAN + GAP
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
