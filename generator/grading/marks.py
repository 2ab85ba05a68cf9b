"""The grades of a player and of a class, as reports and as a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

from generator.grading.blunders import SideGrade
from generator.support.errors import listed
from generator.support.report import Block, Shown, Table, counted

LATER = (
    "A move that passes over a win in one is no blunder if it still wins, only later."
)
FORMULA = ("=", "+", "-", "@")
SAMPLED = "the player uses chance, or remembers and has too many games to try them all"


@dataclass(frozen=True)
class Grade(Shown):
    player: str
    game: str
    #: Whether it was graded, and has no blunder.
    perfect: bool
    #: X first.
    sides: tuple[SideGrade, ...]
    #: Among several players: why this one could not be graded.
    error: str | None = None

    @property
    def verdict(self) -> str:
        return "broken" if self.error else "perfect" if self.perfect else "blunders"

    @property
    def sampled(self) -> bool:
        return any(side.sampled for side in self.sides)

    @property
    def missed_wins(self) -> int:
        return sum(side.missed_wins for side in self.sides)

    @property
    def shortest_loss(self) -> tuple[str, ...] | None:
        return min(
            (it.shortest_loss for it in self.sides if it.shortest_loss is not None),
            key=len,
            default=None,
        )

    def blocks(self) -> Iterator[Block]:
        as_ = " and as ".join(s.name for s in self.sides if self.perfect or s.blunders)
        if self.perfect:
            yield (
                f"{self.player} is perfect at {self.game}, as"
                f" {as_}{', in the games that were sampled' * self.sampled}."
            )
        else:
            yield f"{self.player} is not perfect at {self.game}: it blunders as {as_}."
            shown = [side for side in self.sides if side.blunders]
            yield from _example(
                min(shown, key=lambda s: (not s.shortest_loss, len(s.example)))
            )
        rows = []
        for it in self.sides:
            counts = (f"{n:,}" for n in (it.positions, it.blunders, it.missed_wins))
            loss = "none" if it.shortest_loss is None else listed(it.shortest_loss)
            rows.append((it.name, *counts, loss[:100]))
        heads = "side,>positions,>blunders,>wins in one passed over,shortest loss"
        yield Table(heads.split(","), rows)
        later = (
            "The moves that pass over a win in one still win, only later."
            if self.perfect
            else LATER
        )
        yield "\n".join(
            [later] * bool(self.missed_wins)
            + [f"Its games were sampled: {SAMPLED}."] * self.sampled
        )

    def feedback(self) -> str:
        """What grading it alone prints."""
        return f"ifprint: {self.error}\n" if self.error else self.report() + "\n"


def _example(side: SideGrade) -> Iterator[Block]:
    beaten = side.shortest_loss == tuple(turn.move for turn in side.example)
    yield (
        f"The shortest {'game that beats it' if beaten else 'way to a blunder'} as"
        f" {side.name}:"
    )
    for number, turn in enumerate(side.example, 1):
        remark = (
            f"  <-- blunder: {turn.blunder}; {listed(turn.held):.200} would have held"
        )
        head = f"{number}. {turn.name} plays {turn.move}.{remark * bool(turn.blunder)}"
        yield "\n".join(filter(None, [head, turn.board, turn.result]))


@dataclass(frozen=True)
class Grades(Shown):
    players: tuple[Grade, ...]

    @property
    def _heads(self) -> list[str]:
        names = dict.fromkeys(side.name for it in self.players for side in it.sides)
        return [f"blunders as {name}" for name in names or "XO"]

    def blocks(self) -> Iterator[Block]:
        heads, rows = [f">{it}" for it in self._heads], []
        for it in self.players:
            loss = (
                "none"
                if it.shortest_loss is None
                else counted(len(it.shortest_loss), "move")
            )
            figures = [
                *(f"{side.blunders:,}" for side in it.sides),
                f"{it.missed_wins:,}",
                loss,
            ]
            verdict = it.verdict + " (sampled)" * it.sampled
            blank = [None] * (len(heads) + 2)
            rows.append((it.player, verdict, *(blank if it.error else figures)))
        yield Table(
            ("player", "verdict", *heads, ">wins passed over", ">shortest loss"), rows
        )
        yield "\n".join(it.error for it in self.players if it.error)
        yield LATER * any(it.missed_wins for it in self.players)
        yield f"Sampled: {SAMPLED}." * any(it.sampled for it in self.players)

    def as_csv(self) -> str:
        """The mark at its start tells a spreadsheet that it is UTF-8."""
        text, heads = io.StringIO("\ufeff"), self._heads
        text.seek(1)
        sheet = csv.writer(text)
        more = ["wins passed over", "shortest loss", "sampled", "error"]
        sheet.writerow(["student", "verdict", *heads, *more])
        for it in self.players:
            figures = [
                *(side.blunders for side in it.sides),
                it.missed_wins,
                " ".join(it.shortest_loss or ()),
                "yes" if it.sampled else "no",
            ]
            shown = [""] * (len(heads) + 3) if it.error else figures
            row = map(str, [it.player, it.verdict, *shown, it.error or ""])
            # A spreadsheet would run a text that starts like a formula.
            sheet.writerow(["'" * c.lstrip().startswith(FORMULA) + c for c in row])
        return text.getvalue()
