"""For each goal, the words of a script or a page: its greeting, its prompt and its result."""

from __future__ import annotations

from abc import ABC, abstractmethod

from generator.game.values import SIGN, TOLERANCE, Ending, Value
from generator.support.errors import counted
from generator.support.report import in_figures, share_in_figures


class ScriptWords(ABC):
    """What a script says that depends on its goal."""

    prompt = "Your move: "
    #: This stands before the list of the answers that count.
    legal = "Legal moves: "
    #: If this is true, the greeting states what best play achieves, by `target`.
    has_target = False

    @abstractmethod
    def company(self, person: str | None) -> str:
        """Say who plays, for the greeting. The `person` is named if there is a computer."""

    @abstractmethod
    def result(self, end: Ending, winner: str) -> list[str]:
        """Return the last lines of a script."""

    def target(self, best: Value, horizon: int | None) -> str:
        """Return what the greeting sets before the person."""
        return ""

    def played(self, name: str | None, move: str) -> str:
        """Return what a page says of a person's move. With no `name`, the person is "you"."""
        return f"{name} plays {move}." if name else f"You play {move}."

    def dead_end(self, is_timed: bool) -> str:
        """Say why a puzzle stops though the game could go on."""
        return ""

    def is_lost(self, side: str, best: Value) -> bool:
        """Tell whether every move of `side` loses from this value, whatever the dice do."""
        return False

    def countdown(self, moves: int, usual: str) -> str:
        """Say on a page how many moves are left. The game's own words are `usual`."""
        return usual


class ContestWords(ScriptWords):
    """The words of a game for two sides."""

    def company(self, person: str | None) -> str:
        return f"You are {person}" if person else "Two players"

    def result(self, end: Ending, winner: str) -> list[str]:
        if end.winner:
            return [f"{winner} wins{margin(end)}.", *_solved(end)]
        if end.over:
            return ["Draw.", *_solved(end)]
        return [*_timed_out(end), *_solved(end)]

    def is_lost(self, side: str, best: Value) -> bool:
        if best.chances:
            rivals_chance = best.chances.O if side == "X" else best.chances.X
            return rivals_chance >= 1 - TOLERANCE
        return not best.is_a_mean and SIGN[side] * best.worth < 0


class SolitaireWords(ScriptWords):
    """The words of a game that one person plays to solve it."""

    has_target = True

    def company(self, person: str | None) -> str:
        return "One player"

    def result(self, end: Ending, winner: str) -> list[str]:
        return solitaire_result(end)

    def target(self, best: Value, horizon: int | None) -> str:
        within = _within(horizon)
        if best.chances:
            share = share_in_figures(best.chances.X)
            return f"best play solves {share} of games{within}"
        if not best.worth:
            return f"it has no solution{within}"
        if horizon:
            return f"solve it{within}"
        if best.length:
            return f"the shortest solution takes {counted(best.length, 'move')}"
        return "it can be solved, and its shortest solution is not known"

    def dead_end(self, is_timed: bool) -> str:
        return f"That leaves no solution{' in time' if is_timed else ''}."

    def is_lost(self, side: str, best: Value) -> bool:
        return not best.worth

    def countdown(self, moves: int, usual: str) -> str:
        return f"{moves} moves are left." if moves > 1 else "One move is left."


class ScoreWords(SolitaireWords):
    """The words of a game that one person plays for the most points."""

    def target(self, best: Value, horizon: int | None) -> str:
        return f"best play scores {score(best)}{_within(horizon)}"

    def is_lost(self, side: str, best: Value) -> bool:
        return False


class YouGuessWords(SolitaireWords):
    """The words of a guessing game in which the person asks."""

    has_target = False


class GuessWords(ScriptWords):
    """The words of a game in which the computer asks and the person answers."""

    prompt = "Your answer: "
    legal = "Possible answers: "

    def company(self, person: str | None) -> str:
        return "Answer my questions"

    def result(self, end: Ending, winner: str) -> list[str]:
        return [f"It is {' or '.join(end.found)}."]

    def played(self, name: str | None, move: str) -> str:
        return "So far:"


def solitaire_result(end: Ending) -> list[str]:
    """Return the lines that end a game for one."""
    points = [] if end.points is None else [f"Score: {end.points}."]
    return [*points, *_timed_out(end), *_solved(end)]


def margin(end: Ending) -> str:
    """Return words such as " by 3", or nothing for a game without points."""
    return f" by {abs(end.points)}" if end.points else ""


def score(value: Value) -> str:
    """Return a solitaire's best score, which with dice is a mean."""
    if value.is_a_mean:
        return f"{in_figures(value.worth)} on average"
    return f"{value.worth}"


def _within(horizon: int | None) -> str:
    """Return words that set a limit on the moves, which a quicker game also keeps."""
    if not horizon:
        return ""
    return f" in at most {counted(horizon, 'move')}"


def _timed_out(end: Ending) -> list[str]:
    return ["Out of moves."] if end.out_of_moves else []


def _solved(end: Ending) -> list[str]:
    if end.solved is None:
        return []
    return ["Solved." if end.solved else "Not solved."]
