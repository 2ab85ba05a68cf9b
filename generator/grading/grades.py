"""This module shows the grades of a player and of a class, in reports and in a sheet."""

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
    """This is the grade of one player, on each side that it played."""

    player: str
    game: str
    #: This is true if the player was graded, and has no blunder.
    perfect: bool
    #: Each side that was graded has an entry, with X first.
    sides: tuple[SideGrade, ...]
    #: Among several players, this says why this one could not be graded.
    error: str | None = None
    #: This is the file that was graded.
    file: str | None = None
    #: This remark says so if another file could have been graded.
    remark: str | None = None
    #: The player was held to this reference, in place of perfect play.
    against: str | None = None
    #: This is the student's number, if a platform's export gives one.
    number: str | None = None
    #: This is true if the work was late, and None if no export says.
    late: bool | None = None
    #: With dice, a loss is counted in this unit.
    unit: str = field(default="", metadata=NOT_IN_JSON)
    #: This is true if the game is a solitaire.
    is_alone: bool = field(default=False, metadata=NOT_IN_JSON)
    #: For a broken player, this says what a player must be.
    expected: str | None = field(default=None, metadata=NOT_IN_JSON)
    #: This is true if the grade is from an earlier run, since nothing has changed.
    is_reused: bool = field(default=False, compare=False, metadata=NOT_IN_JSON)

    @property
    def verdict(self) -> str:
        """Return "perfect", "blunders" or "broken"."""
        if self.error:
            return "broken"
        return "perfect" if self.perfect else "blunders"

    @property
    def sampled(self) -> bool:
        """Return whether only some of the player's games were tried."""
        return any(side.sampled for side in self.sides)

    @property
    def missed_wins(self) -> int:
        """Return the number of positions in which the player might pass over a win in one."""
        return 0 if self.is_alone else sum(side.missed_wins for side in self.sides)

    @property
    def shortest_loss(self) -> tuple[str, ...] | None:
        """Return the moves of a shortest game that the player loses, if it loses any."""
        losses = [side.shortest_loss for side in self.sides]
        return min((loss for loss in losses if loss is not None), key=len, default=None)

    @property
    def seconds_per_move(self) -> float | None:
        """Return the mean processor time for a move, if the player was timed."""
        timed = [side for side in self.sides if side.seconds_per_move is not None]
        total = sum((side.seconds_per_move or 0) * side.positions for side in timed)
        return total / sum(side.positions for side in timed) if timed else None

    @property
    def against_casual(self) -> list[float]:
        """Return the shares of wins, draws and losses against the casual player."""
        results = [side.against_casual for side in self.sides if side.against_casual]
        return [sum(shares) / len(results) for shares in zip(*results)]

    @property
    def given_up(self) -> float | None:
        """Return the points given up in a game with dice, as the mean over the sides."""
        points = [side.given_up for side in self.sides if side.given_up is not None]
        return sum(points) / len(points) if points else None

    @property
    def lengths(self) -> str | None:
        """Return the player's moves in a solitaire beside the fewest, as in "9 for 7"."""
        known = [side for side in self.sides if side.shortest]
        if not known:
            return None
        return f"{known[0].length or 'unsolved'} for {known[0].shortest}"

    def row(self) -> str:
        """Return the line that announces this grade while a class is being graded."""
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
        heads = [
            "side",
            ">positions",
            ">blunders",
            ">wins in one passed over",
            "shortest loss",
        ]
        yield Table(heads, list(map(self._figures, self.sides)))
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
        """Return a phrase such as " as X and as O", or nothing in a solitaire."""
        if self.is_alone:
            return ""
        return " as " + " and as ".join(side.name for side in sides)

    def _headline(self) -> str:
        name = self.file or self.player
        as_ = self._as([side for side in self.sides if self.perfect or side.blunders])
        where = f"at {self.game},{as_}" if as_ else f"at {self.game}"
        if self.perfect:
            scope = ", in the games that were sampled" if self.sampled else ""
            verdict = f"plays as {self.against} does" if self.against else "is perfect"
            return f"{name} {verdict} {where}{scope}."
        if self.against:
            return f"{name} parts from {self.against} {where}."
        return f"{name} is not perfect at {self.game}: it blunders{as_}."

    def _cost(self, side: SideGrade) -> str:
        """Return a sentence on the moves or the points that a side wastes, if there is one."""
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
        """Return one side's cells in the report's table."""
        counts = f"{side.positions:,}", f"{side.blunders:,}"
        if self.is_alone:
            return None, *counts, None, None
        loss = "none" if side.shortest_loss is None else listed(side.shortest_loss)
        return side.name, *counts, f"{side.missed_wins:,}", loss[:100]


def _example(side: SideGrade, against: str | None, as_: str) -> Iterator[Block]:
    """Yield the part of a report that shows where a side goes wrong."""
    if side.later_game:
        yield (
            f"This is game {side.later_game} of a series in one process, as with"
            ' "Play again". On its own it goes well, so the player keeps something from an'
            " earlier game, such as a cache, a side or a count."
        )
    if against:
        *earlier, turn = side.example
        where = after([turn.move for turn in earlier])
        aside = f",{as_}," if as_ else ""
        yield f"The first position where they part{aside} comes {where}:"
        yield turn.before
        yield f"It plays {turn.move}, where {against} would play {listed(turn.held):.200}."
        yield Table(("move", "its rating, X positive"), list(turn.ratings.items()))
        return
    if side.given_up is not None:
        turn = side.example[-1]
        aside = f",{as_}" if as_ else ""
        yield f"Where it loses most{aside}:\n{turn.before}"
        yield f"It plays {turn.move}, and {turn.blunder}; {listed(turn.held):.200} is best."
        return
    is_lost = side.shortest_loss == tuple(turn.move for turn in side.example)
    what = "game that beats it" if is_lost else "way to a blunder"
    yield f"The {'' if side.later_game else 'shortest '}{what}{as_}:"
    for number, turn in enumerate(side.example, 1):
        action = f"{turn.name if as_ else 'It'} plays"
        action = "The throw is" if turn.name == CHANCE else action
        head = f"{number}. {action} {turn.move}."
        held = f"{listed(turn.held):.200}"
        if turn.blunder:
            head += f"  <-- blunder: {turn.blunder}; {held} would have held"
        yield "\n".join(filter(None, [head, turn.board, turn.result]))


@dataclass(frozen=True)
class Grades(Shown):
    """These are the grades of several players, such as a class."""

    players: tuple[Grade, ...]

    @property
    def _heads(self) -> list[str]:
        """Return the head of the column of blunders for each side."""
        names = dict.fromkeys(
            side.name for grade in self.players for side in grade.sides
        )
        return [f"blunders as {name}" for name in names or "XO"]

    def blocks(self) -> Iterator[Block]:
        heads = [f">{head}" for head in self._heads]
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
            [_table_row(grade, len(heads)) for grade in self.players],
        )
        yield "\n".join(
            filter(None, [grade.error or grade.remark for grade in self.players])
        )
        later = [
            grade.player
            for grade in self.players
            if any(side.later_game for side in grade.sides)
        ]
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
        """Yield the rows of the spreadsheet, each keyed by the heads of its columns."""
        blunder_heads = self._heads
        for grade in self.players:
            yield _sheet_row(grade, blunder_heads)


def _table_row(grade: Grade, side_count: int) -> list[str | None]:
    """Return one player's cells in the table of a class."""
    blunders: list[str | None] = [f"{side.blunders:,}" for side in grade.sides]
    missed_wins = None
    loss = None
    if grade.error:
        blunders = [None] * side_count
    elif not grade.is_alone:
        missed_wins = f"{grade.missed_wins:,}"
        loss = "none"
        if grade.shortest_loss is not None:
            loss = counted(len(grade.shortest_loss), "move")
    return [
        grade.player,
        grade.number,
        grade.verdict + (" (sampled)" if grade.sampled else ""),
        *blunders,
        missed_wins,
        loss,
        if_known(in_figures, grade.given_up),
        grade.lengths,
        "late" if grade.late else None,
        None if grade.file == grade.player else grade.file,
    ]


def _sheet_row(grade: Grade, blunder_heads: list[str]) -> dict[str, str]:
    """Return one player's cells in the spreadsheet, under the heads of their columns."""
    row = {"student": grade.player, "verdict": grade.verdict}
    heads = [*blunder_heads, "wins passed over", "shortest loss", "sampled"]
    row.update(dict.fromkeys(heads, ""))
    if not grade.error:
        figures = [
            *(str(side.blunders) for side in grade.sides),
            str(grade.missed_wins),
            " ".join(grade.shortest_loss or ()),
            "yes" if grade.sampled else "no",
        ]
        row.update(zip(heads, figures))
    row["error"] = grade.error or ""
    row["file"] = grade.file or ""
    seconds = grade.seconds_per_move
    row["ms per move"] = "" if seconds is None else f"{1000 * seconds:.3f}"
    share_heads = ["wins vs casual", "draws vs casual", "losses vs casual"]
    row.update(dict.fromkeys(share_heads, ""))
    for head, share in zip(share_heads, grade.against_casual):
        row[head] = f"{share:.3f}"
    if grade.given_up is not None:
        row["points given up"] = f"{grade.given_up:.3f}"
    if grade.lengths:
        row["moves"] = grade.lengths
    row["remark"] = grade.remark or ""
    row["number"] = grade.number or ""
    row["late"] = {True: "yes", False: "no", None: ""}[grade.late]
    return row
