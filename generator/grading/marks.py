"""The grades of a player and of a class, as reports and as a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

from generator.grading.blunders import SideGrade
from generator.support.errors import counted, listed
from generator.support.report import Block, Shown, Table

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
            (
                side.shortest_loss
                for side in self.sides
                if side.shortest_loss is not None
            ),
            key=len,
            default=None,
        )

    def blocks(self) -> Iterator[Block]:
        as_ = " and as ".join(s.name for s in self.sides if self.perfect or s.blunders)
        if self.perfect:
            scope = ", in the games that were sampled" if self.sampled else ""
            yield f"{self.player} is perfect at {self.game}, as {as_}{scope}."
        else:
            yield f"{self.player} is not perfect at {self.game}: it blunders as {as_}."
            shown = [side for side in self.sides if side.blunders]
            yield from _example(
                min(shown, key=lambda s: (not s.shortest_loss, len(s.example)))
            )
        rows = []
        for side in self.sides:
            counts = (
                f"{n:,}" for n in (side.positions, side.blunders, side.missed_wins)
            )
            loss = "none" if side.shortest_loss is None else listed(side.shortest_loss)
            rows.append((side.name, *counts, loss[:100]))
        heads = "side,>positions,>blunders,>wins in one passed over,shortest loss"
        yield Table(heads.split(","), rows)
        later = (
            "The moves that pass over a win in one still win, only later."
            if self.perfect
            else LATER
        )
        notes = [later] if self.missed_wins else []
        if self.sampled:
            notes.append(f"Its games were sampled: {SAMPLED}.")
        yield "\n".join(notes)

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
        head = f"{number}. {turn.name} plays {turn.move}."
        if turn.blunder:
            head += f"  <-- blunder: {turn.blunder}; {listed(turn.held):.200} would have held"
        yield "\n".join(filter(None, [head, turn.board, turn.result]))


@dataclass(frozen=True)
class Grades(Shown):
    players: tuple[Grade, ...]

    @property
    def _heads(self) -> list[str]:
        names = dict.fromkeys(
            side.name for grade in self.players for side in grade.sides
        )
        return [f"blunders as {name}" for name in names or "XO"]

    def blocks(self) -> Iterator[Block]:
        heads, rows = [f">{head}" for head in self._heads], []
        for grade in self.players:
            loss = (
                "none"
                if grade.shortest_loss is None
                else counted(len(grade.shortest_loss), "move")
            )
            figures = [
                *(f"{side.blunders:,}" for side in grade.sides),
                f"{grade.missed_wins:,}",
                loss,
            ]
            verdict = grade.verdict + (" (sampled)" if grade.sampled else "")
            blank = [None] * (len(heads) + 2)
            rows.append((grade.player, verdict, *(blank if grade.error else figures)))
        yield Table(
            ("player", "verdict", *heads, ">wins passed over", ">shortest loss"), rows
        )
        yield "\n".join(grade.error for grade in self.players if grade.error)
        yield (LATER if any(grade.missed_wins for grade in self.players) else "")
        yield (
            f"Sampled: {SAMPLED}."
            if any(grade.sampled for grade in self.players)
            else ""
        )

    def as_csv(self) -> str:
        """The mark at its start tells a spreadsheet that it is UTF-8."""
        text, heads = io.StringIO("\ufeff"), self._heads
        text.seek(1)
        sheet = csv.writer(text)
        more = ["wins passed over", "shortest loss", "sampled", "error"]
        sheet.writerow(["student", "verdict", *heads, *more])
        for grade in self.players:
            figures = [
                *(side.blunders for side in grade.sides),
                grade.missed_wins,
                " ".join(grade.shortest_loss or ()),
                "yes" if grade.sampled else "no",
            ]
            shown = [""] * (len(heads) + 3) if grade.error else figures
            row = map(str, [grade.player, grade.verdict, *shown, grade.error or ""])
            # A spreadsheet would run a text that starts like a formula.
            sheet.writerow(
                [
                    f"'{cell}" if cell.lstrip().startswith(FORMULA) else cell
                    for cell in row
                ]
            )
        return text.getvalue()
