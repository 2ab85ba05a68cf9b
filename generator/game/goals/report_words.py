"""For each goal, the words of a report: values, endings, and what a move gives away."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Protocol

from generator.game.goals.script_words import margin, score, solitaire_result
from generator.game.values import CHANCE, SIGN, Ending, Value, loss_of, value_of
from generator.support.errors import counted
from generator.support.report import in_figures, share_in_figures, significant

RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}
REASONS = {1: "the quickest win", 0: "keeps the draw", -1: "the slowest loss"}
#: A mean loss of fewer points than this is 0.00 to two places.
LEAST_SHOWN = 0.005
SOME_SOLUTION = "solvable, by a way that may not be the shortest"


class Names(Protocol):
    """As much of a game's `Words` as a report's words need."""

    sides: tuple[str, str]

    def verdict(self, value: str, moves: int | None = None) -> str:
        """Word the result of best play, which takes so many moves."""

    def undecided(self, horizon: int) -> str:
        """Word the result where nobody can force a win within the horizon."""


class ReportWords(ABC):
    """What a report says that depends on the game's goal."""

    #: With dice, a loss is counted in this unit, and `scale` of those make a worth of 1.
    unit = "points on average"
    scale = 1

    @abstractmethod
    def value(self, value: Value, names: Names) -> str:
        """Say what best play comes to, such as "X wins in 5"."""

    @abstractmethod
    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        """Say what best play comes to, as a clause to follow "With perfect play"."""

    @abstractmethod
    def ending(self, end: Ending, winner: str) -> str:
        """Say in a few words how a game has ended."""

    @abstractmethod
    def reason(self, side: str, best: Value) -> str:
        """Say why the strategy `quickest` picks its move."""

    @abstractmethod
    def is_counted(self, value: Value) -> bool:
        """Return whether a move from there loses an amount, and not a win or a draw."""

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        """Say what is wrong with a move of `side` between these values, if anything is."""
        loss = loss_of(side, before.worth, after.worth)
        return f"gives away {self.amount(loss)}" if loss else None

    def is_too_small(self, loss: float) -> bool:
        """Tell whether a loss of worth, in points to two places, would not show."""
        return 0 < self.scale * loss < LEAST_SHOWN

    def amount(self, loss: float, in_short: bool = False) -> str:
        """Word a loss of worth in points. In short, the long unit of a mean is left out."""
        if isinstance(loss, int):
            return counted(loss, "point")
        size = self.scale * loss
        figure = f"{size:,.0f}" if size >= 100 else significant(size)
        unit = self.unit.replace("points", "point") if figure == "1" else self.unit
        return figure if in_short else f"{figure} {unit}"

    def undecided(self, names: Names, horizon: int) -> str:
        """Word a worth of 0 that may only be a lack of time."""
        return names.undecided(horizon)

    def chooses(self, side: str) -> bool:
        """Tell whether a side picks its moves, so that some of them can be the best."""
        return side != CHANCE

    def noun(self, side: str | None) -> str:
        """Return what the moves of a side are called."""
        return "move"

    def to_move(self, name: str, role: str) -> str:
        """Say who moves. The `role` is "the computer" or "you", if that side is either."""
        return f"{name} ({role}) to move." if role else f"{name} to move."


class ContestReports(ReportWords):
    """What the reports of all games for two sides share."""

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        x, o = sides
        if value.chances:
            x_wins = share_in_figures(value.chances.X, 1)
            o_wins = share_in_figures(value.chances.O, 1)
            return f"{x} wins {x_wins}, and {o} {o_wins}"
        if not value.worth:
            return "it is a draw"
        return f"{x if value.worth > 0 else o} wins"

    def ending(self, end: Ending, winner: str) -> str:
        if end.winner:
            return f"{winner} won{margin(end)}"
        return "out of moves" if end.out_of_moves else "drawn"


class WinReports(ContestReports):
    """The words for two sides that each play to win."""

    unit = "points of winning chance"
    scale = 50

    def value(self, value: Value, names: Names) -> str:
        chances = value.chances
        if not chances:
            return names.verdict(value_of(value.worth), value.length)
        x, o = names.sides
        wins = f"{x} {share_in_figures(chances.X)}, {o} {share_in_figures(chances.O)}"
        return (
            f"{wins}, draw {share_in_figures(chances.draw)}" if chances.draw else wins
        )

    def reason(self, side: str, best: Value) -> str:
        if best.is_a_mean:
            return "the best on average"
        return REASONS[int(best.worth) * SIGN[side]]

    def is_counted(self, value: Value) -> bool:
        return value.is_a_mean

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        if before.is_a_mean or not loss_of(side, before.worth, after.worth):
            return super().loss(side, before, after)
        was = RESULTS[SIGN[side] * int(before.worth)]
        now = RESULTS[SIGN[side] * int(after.worth)]
        return f"turns {was} into {now}"


class PointsReports(ContestReports):
    """The words for two sides that each play for the greatest lead."""

    def value(self, value: Value, names: Names) -> str:
        if not value.worth:
            return "level on average" if value.is_a_mean else "draw"
        return self._lead(value, names.sides)

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        if value.worth and not value.chances:
            return self._lead(value, sides)
        return super().outlook(value, sides)

    def reason(self, side: str, best: Value) -> str:
        return "the best on average" if best.is_a_mean else "the most points"

    def is_counted(self, value: Value) -> bool:
        return True

    def _lead(self, value: Value, sides: tuple[str, str]) -> str:
        name = sides[value.worth < 0]
        lead = abs(value.worth)
        if value.is_a_mean:
            return f"{name} by {in_figures(lead)} on average"
        return f"{name} wins by {lead}"


class SolitaireReports(ReportWords):
    """What the reports of all games for one share."""

    def ending(self, end: Ending, winner: str) -> str:
        parts = [line.removesuffix(".").lower() for line in solitaire_result(end)]
        return ", ".join(parts).replace("score:", "score")

    def reason(self, side: str, best: Value) -> str:
        return "the best on average" if best.is_a_mean else "the best way on"

    def to_move(self, name: str, role: str) -> str:
        return "You are to move."


class SolveReports(SolitaireReports):
    """The words for one person who plays to reach an ending that solves the game."""

    unit = "points of winning chance"
    scale = 100

    def value(self, value: Value, names: Names) -> str:
        if value.chances:
            return f"solved {share_in_figures(value.chances.X)}"
        if not value.worth:
            return "no solution"
        if value.length is None:
            return SOME_SOLUTION
        if value.length == 0:
            return "solved"
        return f"solved in {counted(value.length, 'move')}"

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        if value.chances:
            return f"it is solved in {share_in_figures(value.chances.X, 1)} of games"
        return "it is solved" if value.worth else "it is not solved"

    def undecided(self, names: Names, horizon: int) -> str:
        return f"no solution within {counted(horizon, 'move')}"

    def is_counted(self, value: Value) -> bool:
        return value.is_a_mean

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        amount = super().loss(side, before, after)
        if amount:
            return amount if before.is_a_mean else "leaves no solution"
        if before.length and after.length and after.length >= before.length:
            longer = counted(after.length + 1 - before.length, "move")
            return f"makes the solution {longer} longer"
        return None


class ScoreReports(SolitaireReports):
    """The words for one person who plays for the most points."""

    def value(self, value: Value, names: Names) -> str:
        if value.is_a_mean:
            return f"a mean score of {in_figures(value.worth)}"
        return f"a score of {value.worth}"

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        return f"it scores {score(value)}"

    def undecided(self, names: Names, horizon: int) -> str:
        return "draw"

    def is_counted(self, value: Value) -> bool:
        return True


class GuessReports(ReportWords):
    """The words for a computer that finds a secret in as few questions as it can."""

    def __init__(self, aim: str) -> None:
        self._aim = aim

    def value(self, value: Value, names: Names) -> str:
        return f"{-value.worth:.3f} questions on average"

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        return f"it takes {-value.worth:.3f} questions on average"

    def ending(self, end: Ending, winner: str) -> str:
        return f"it is {' or '.join(end.found)}"

    def reason(self, side: str, best: Value) -> str:
        return f"the fewest questions {self._aim} that it found"

    def is_counted(self, value: Value) -> bool:
        return False

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        """Find no fault, since an answer is no choice of the person's."""
        return None

    def chooses(self, side: str) -> bool:
        return side == "X"

    def noun(self, side: str | None) -> str:
        return {"X": "question", "O": "answer"}.get(side or "", "move")
