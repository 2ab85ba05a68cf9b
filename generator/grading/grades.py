"""The grades of a player and of a class, as reports and as a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.game.values import CHANCE
from generator.grading.blunders import SideGrade
from generator.support.errors import after, counted, listed
from generator.support.report import (
    NOT_IN_JSON,
    Block,
    Shown,
    Table,
    if_known,
    in_figures,
)

LATER = (
    "A move that passes over a win in one is no blunder if it still wins, only later."
)
SAMPLED = (
    "it uses chance, or has too many games to play all, so a rare mistake may be missed"
)
NOT_COVERED = (
    "Only the moves that it returns were graded: not its other functions, its speed or"
    " its style."
)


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
    #: The file that was graded, and a remark if it could have been another.
    file: str | None = None
    remark: str | None = None
    #: The reference that it was held to, in place of perfect play.
    against: str | None = None
    #: From a platform's export, where it gives them.
    number: str | None = None
    late: bool | None = None
    #: What a loss is counted in, with dice.
    unit: str = field(default="", metadata=NOT_IN_JSON)
    is_alone: bool = field(default=False, metadata=NOT_IN_JSON)
    #: For a broken one: what a player must be.
    expected: str | None = field(default=None, metadata=NOT_IN_JSON)
    #: Whether it is from an earlier run, since nothing has changed.
    is_reused: bool = field(default=False, compare=False, metadata=NOT_IN_JSON)

    @property
    def verdict(self) -> str:
        return "broken" if self.error else "perfect" if self.perfect else "blunders"

    @property
    def sampled(self) -> bool:
        return any(side.sampled for side in self.sides)

    @property
    def missed_wins(self) -> int:
        return 0 if self.is_alone else sum(side.missed_wins for side in self.sides)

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

    @property
    def seconds_per_move(self) -> float | None:
        timed = [side for side in self.sides if side.seconds_per_move is not None]
        total = sum((side.seconds_per_move or 0) * side.positions for side in timed)
        return total / sum(side.positions for side in timed) if timed else None

    @property
    def against_casual(self) -> list[float]:
        """Its shares of wins, draws and losses, over both sides."""
        results = [side.against_casual for side in self.sides if side.against_casual]
        return [sum(shares) / len(results) for shares in zip(*results)]

    @property
    def given_up(self) -> float | None:
        """With dice, the mean of its sides'."""
        points = [side.given_up for side in self.sides if side.given_up is not None]
        return sum(points) / len(points) if points else None

    @property
    def lengths(self) -> str | None:
        """In a solitaire, its moves beside the fewest."""
        known = [side for side in self.sides if side.shortest]
        return (
            f"{known[0].length or 'unsolved'} for {known[0].shortest}"
            if known
            else None
        )

    def row(self) -> str:
        """One line, for when it has just been graded."""
        reused = " (unchanged, so not run again)" if self.is_reused else ""
        return f"{self.player}: {self.verdict}{reused}"

    def blocks(self) -> Iterator[Block]:
        yield self._headline()
        yield "\n".join(filter(None, map(self._cost, self.sides)))
        shown = [side for side in self.sides if side.example and not self.perfect]

        def length(side: SideGrade) -> tuple[bool, int]:
            return not (self.against or side.shortest_loss), len(side.example)

        if shown:
            side = min(shown, key=length)
            yield from _example(side, self.against, self._as([side]))
        heads = "side,>positions,>blunders,>wins in one passed over,shortest loss"
        yield Table(heads.split(","), list(map(self._figures, self.sides)))
        later = (
            "The moves that pass over a win in one still win, only later."
            if self.perfect
            else LATER
        )
        notes = [later] if self.missed_wins and not self.against else []
        if self.remark:
            notes.append(self.remark)
        if self.sampled:
            notes.append(f"It was sampled: {SAMPLED}.")
        if self.file:
            notes.append(NOT_COVERED)
        yield "\n".join(notes)

    def _as(self, sides: Sequence[SideGrade]) -> str:
        return "" if self.is_alone else " as " + " and as ".join(s.name for s in sides)

    def _headline(self) -> str:
        name = self.file or self.player
        as_ = self._as([side for side in self.sides if self.perfect or side.blunders])
        where = f"at {self.game}{as_ and ','}{as_}"
        if self.perfect:
            scope = ", in the games that were sampled" if self.sampled else ""
            verdict = f"plays as {self.against} does" if self.against else "is perfect"
            return f"{name} {verdict} {where}{scope}."
        if self.against:
            return f"{name} parts from {self.against} {where}."
        return f"{name} is not perfect at {self.game}: it blunders{as_}."

    def _cost(self, side: SideGrade) -> str:
        if side.shortest:
            own = (
                f"takes {counted(side.length, 'move')}"
                if side.length
                else "finds no solution"
            )
            return f"It {own}, where the shortest solution takes {side.shortest}."
        if side.given_up is None or self.perfect:
            return ""
        who = "It" if self.is_alone else f"As {side.name} it"
        return f"{who} gives up {in_figures(side.given_up)} {self.unit}."

    def _figures(self, side: SideGrade) -> tuple[str | None, ...]:
        counts = f"{side.positions:,}", f"{side.blunders:,}"
        if self.is_alone:
            return None, *counts, None, None
        loss = "none" if side.shortest_loss is None else listed(side.shortest_loss)
        return side.name, *counts, f"{side.missed_wins:,}", loss[:100]


def _example(side: SideGrade, against: str | None, as_: str) -> Iterator[Block]:
    if side.later_game:
        yield (
            f"This is game {side.later_game} of a series in one process, as with"
            ' "Play again". On its own it goes well, so the player keeps something from an'
            " earlier game, such as a cache, a side or a count."
        )
    if against:
        *earlier, turn = side.example
        where = after([turn.move for turn in earlier])
        yield f"The first position where they part{as_ and f',{as_},'} comes {where}:"
        yield turn.before
        yield f"It plays {turn.move}, where {against} would play {listed(turn.held):.200}."
        yield Table(("move", "its rating, X positive"), list(turn.ratings.items()))
        return
    if side.given_up is not None:
        turn = side.example[-1]
        yield f"Where it loses most{as_ and ','}{as_}:\n{turn.before}"
        yield f"It plays {turn.move}, and {turn.blunder}; {listed(turn.held):.200} is best."
        return
    is_lost = side.shortest_loss == tuple(turn.move for turn in side.example)
    what = "game that beats it" if is_lost else "way to a blunder"
    yield f"The {'' if side.later_game else 'shortest '}{what}{as_}:"
    for number, turn in enumerate(side.example, 1):
        action = f"{turn.name if as_ else 'It'} plays"
        action = "The throw is" if turn.name == CHANCE else action
        head, held = f"{number}. {action} {turn.move}.", f"{listed(turn.held):.200}"
        if turn.blunder:
            head += f"  <-- blunder: {turn.blunder}; {held} would have held"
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
            figures: list[str | None] = [
                *(f"{side.blunders:,}" for side in grade.sides),
                f"{grade.missed_wins:,}",
                loss,
            ]
            verdict = grade.verdict + (" (sampled)" if grade.sampled else "")
            file = None if grade.file == grade.player else grade.file
            figures[-2:] = [None, None] if grade.is_alone else figures[-2:]
            blank = [None] * (len(heads) + 2)
            rows.append(
                (
                    grade.player,
                    grade.number,
                    verdict,
                    *(blank if grade.error else figures),
                    if_known(in_figures, grade.given_up),
                    grade.lengths,
                    "late" if grade.late else None,
                    file,
                )
            )
        yield Table(
            (
                "player",
                "number",
                "verdict",
                *heads,
                ">wins passed over",
                ">shortest loss",
                ">points given up",
                "moves",
                "late",
                "file",
            ),
            rows,
        )
        yield "\n".join(
            filter(None, [grade.error or grade.remark for grade in self.players])
        )
        later = [g.player for g in self.players if any(s.later_game for s in g.sides)]
        if later:
            yield f"Blunders only in a later game in one process: {listed(later)}."
        yield (LATER if any(grade.missed_wins for grade in self.players) else "")
        yield (
            f"Sampled: {SAMPLED}."
            if any(grade.sampled for grade in self.players)
            else ""
        )
        reused = sum(grade.is_reused for grade in self.players)
        if reused:
            yield f"Unchanged since an earlier run, and not run again: {reused:,}."

    def rows(self) -> Iterator[dict[str, str]]:
        """For the spreadsheet, each by the heads of its columns."""
        heads = [*self._heads, "wins passed over", "shortest loss", "sampled"]
        shares = [f"{result} vs casual" for result in ("wins", "draws", "losses")]
        for grade in self.players:
            seconds = grade.seconds_per_move
            figures = [
                *(side.blunders for side in grade.sides),
                grade.missed_wins,
                " ".join(grade.shortest_loss or ()),
                "yes" if grade.sampled else "no",
            ]

            yield {
                "student": grade.player,
                "verdict": grade.verdict,
                **dict.fromkeys(heads, ""),
                **dict(zip(heads, () if grade.error else map(str, figures))),
                "error": grade.error or "",
                "file": grade.file or "",
                "ms per move": "" if seconds is None else f"{1000 * seconds:.3f}",
                **dict.fromkeys(shares, ""),
                **dict(zip(shares, map("{:.3f}".format, grade.against_casual))),
                **(
                    {}
                    if grade.given_up is None
                    else {"points given up": f"{grade.given_up:.3f}"}
                ),
                **({"moves": grade.lengths} if grade.lengths else {}),
                "remark": grade.remark or "",
                "number": grade.number or "",
                "late": {True: "yes", False: "no", None: ""}[grade.late],
            }
