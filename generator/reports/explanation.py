"""The result of `explain`, and the report that it prints."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from generator.game.goals import WIN, Goal
from generator.game.values import CHANCE, Shares
from generator.support.errors import amount, listed
from generator.support.report import (
    NOT_IN_JSON,
    Block,
    Shown,
    Table,
    exactly,
    if_known,
    line_of_play,
    percent,
)


@dataclass(frozen=True)
class MoveFigures:
    """These figures rate one move; any that the solver or strategy cannot give is None."""

    move: str
    #: This is the result of best play after the move: "X", "O" or "draw".
    value: str | None
    #: The count includes this move.
    moves_to_end: int | None
    #: This is the averaged score after the move, positive for X.
    score: float | None
    #: This tells where the score comes from: "ending", "decisive" or "mean".
    basis: str | None
    #: This is the computer's chance to win against uniformly random moves.
    win_chance: Fraction | None
    #: This counts the script's lines below the move, in the nested layout.
    lines: int | None
    chosen: bool
    #: This is the value in the game's own words.
    verdict: str | None = None
    #: These tell what minimax found out about the move, and how many states that took.
    rating: str | None = None
    visits: int | None = None
    worth: float | None = None
    #: In a game with dice, these are the chances of each result after the move.
    chances: Shares | None = None
    #: At a throw, this is the chance of the outcome itself.
    odds: Fraction | None = None
    #: In a game with points or dice, this is what the move gives away.
    loss: str | None = None


@dataclass(frozen=True)
class PlayedMove:
    """This is one of the moves so far, with a judgement of it if a solver can give one."""

    move: str
    #: The side is "X", "O" or "chance".
    side: str
    gives_away: float | None = None
    best: tuple[str, ...] = ()
    #: This says in words what is wrong with the move.
    mistake: str | None = None


@dataclass(frozen=True)
class Explanation(Shown):
    """This is the result of `explain`."""

    board: str
    #: This is the side to move, or None when the game is over.
    turn: str | None
    #: This is the computer's side, or None for two people.
    computer: str | None
    value: str | None
    score: float | None
    moves: tuple[MoveFigures, ...]
    #: When the computer is to move, these are its move and the rule that decided it.
    chosen: str | None
    rule: str | None
    #: These give the position's line in the recipe's script, or else why it has none.
    line: int | None
    no_line: str | None
    #: These are the best moves to the end or, if `endless`, until a position comes again.
    best_line: tuple[str, ...] = ()
    endless: bool = False
    verdict: str | None = None
    visits: int | None = None
    sides: tuple[str, str] = ("X", "O")
    #: A report says this for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)
    #: Where the script's move cannot be known, this is one that it might make.
    likely: str | None = None
    worth: float | None = None
    chances: Shares | None = None
    played: tuple[PlayedMove, ...] = ()
    goal: Goal = field(default=WIN, metadata=NOT_IN_JSON)

    @property
    def _names(self) -> Mapping[str, str]:
        return dict(zip("XO", self.sides))

    @property
    def _computers_name(self) -> str:
        return self._names[self.computer] if self.computer else ""

    def blocks(self) -> Iterator[Block]:
        yield self.board
        yield from self._review()
        if self.turn is None:
            yield f"The game is over: {self.verdict}."
        else:
            yield self._summary(self.turn)
            yield self._table_of_moves(self.turn)
        yield self._conclusion()

    def _review(self) -> Iterator[Block]:
        """Yield the table of the mistakes among the moves so far."""
        rows = [
            (
                number,
                None if self.goal.is_alone else self._names[played.side],
                played.move,
                played.mistake,
                listed(played.best),
            )
            for number, played in enumerate(self.played, 1)
            if played.mistake
        ]
        yield Table((">number", "side", "move", "mistake", "best"), rows)
        if not rows and any(played.best for played in self.played):
            yield "No move so far gave anything away."

    def _summary(self, turn: str) -> str:
        """Say who is to move, and what the position is worth."""
        role = ""
        if self.computer:
            role = "the computer" if turn == self.computer else "you"
        if turn == CHANCE:
            facts = ["The dice are thrown."]
        else:
            facts = [self.goal.reports.to_move(self._names[turn], role)]
        if self.verdict:
            facts.append(f"Value: {self.verdict}.")
        if self.visits is not None:
            facts.append(f"Minimax visits {self.visits:,} states.")
        elif self.score is not None:
            facts.append(f"Score: {self.score:+.6f} ({self._names['X']} positive).")
        return " ".join(facts)

    def _table_of_moves(self, turn: str) -> Table:
        is_searched = self.visits is not None
        is_timed = self.undecided != "draw"
        heads = (
            "",
            "throw" if turn == CHANCE else self.goal.reports.noun(turn),
            ">odds",
            "value",
            ">gives away",
            ">to end",
            "rating",
            ">visits",
            ">score",
            "basis",
            f">{self._computers_name or self._names['X']} beats random",
            ">lines",
        )
        rows = [
            (
                "*" if move.chosen else "",
                move.move,
                if_known(exactly, move.odds),
                "" if is_timed and move.value == "draw" else move.verdict,
                move.loss,
                None if move.score is None else move.moves_to_end,
                move.rating,
                if_known(amount, move.visits),
                None if is_searched else if_known("{:+.6f}".format, move.score),
                None if is_searched or move.score is None else move.basis,
                if_known(percent, move.win_chance),
                if_known(amount, move.lines),
            )
            for move in self.moves
        ]
        return Table(heads, rows)

    def _conclusion(self) -> str:
        """Give the computer's choice, the best line, and the place in the script."""
        computer = self._computers_name
        parts = []
        if self.chosen is not None:
            parts.append(f"* {computer} plays {self.chosen}. Decided by: {self.rule}.")
        elif self.likely is not None:
            parts.append(
                f"The script's move is not known here. {computer} might play {self.likely}."
            )
        elif self.turn in ("X", "O") and not (self.goal.is_alone or self.goal.computer):
            parts.append(f"To see a choice here, add --computer {self.turn.lower()}.")
        if self.best_line:
            parts.append(f"Best play: {line_of_play(self.best_line, self.endless)}.")
        if self.line:
            parts.append(f"This position is at line {self.line} of the script.")
        else:
            parts.append(f"No line in the script: {self.no_line}.")
        return "\n".join(parts)
