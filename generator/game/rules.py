"""The rules of a game: what a solver sees of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import lcm
from numbers import Rational, Real
from typing import Any, NamedTuple, TypeAlias

from generator.game.goals import WIN, Goal
from generator.game.values import CHANCE, SIGN, Ending
from generator.support.errors import IfprintError

# Any hashable value. Only the game itself looks inside one.
State: TypeAlias = Any
#: From what the player types to the state that it leads to.
Moves: TypeAlias = Mapping[str, State]

LONGEST_MOVE = 200
#: About the most that a throw's odds add up to. Every language holds such a number exactly.
MOST_ODDS = 10**15


class Guide(NamedTuple):
    """What a game can tell a search, to make it quicker. None of it changes a value."""

    #: Higher where a state looks better for X.
    hint: Callable[[State], float] | None = None
    #: The moves, less any that are no better than one that it gives.
    options: Callable[[State], Moves] | None = None
    #: How good each move looks to a beginner, who does not look ahead.
    appeals: Callable[[State], Sequence[int]] | None = None
    #: A bound on the moves to the end. A game that has one never repeats a position.
    most_moves: Callable[[State], int] | None = None


class Symmetry(NamedTuple):
    """Which states are the same but for a reflection, say."""

    #: One value for all the symmetric images of a state.
    canonical: Callable[[State], State] | None = None
    #: As much of `canonical` as it pays a listing to use.
    fold: Callable[[State], State] = lambda state: state
    #: How many reachable states fold to the same one. None if they cannot be counted.
    images: Callable[[State], int] | None = lambda state: 1


class Extent(NamedTuple):
    """How big a game is, as far as can be told without going through it."""

    #: Whether it has over so many states, within a horizon or None. False if in doubt.
    exceeds_within: Callable[[int, int | None], bool] = lambda states, horizon: False
    most_states: int | None = None
    #: A lower bound on the moves of all its states together.
    least_moves: int = 0
    #: The same for the branches of its script, where the computer plays its best.
    least_branches: int = 0

    def exceeds(self, states: int) -> bool:
        return self.exceeds_within(states, None)


class Rules(ABC):
    """A game gives `spec`, `start` and three methods. The rest only make it quicker."""

    #: The `--game` text that names the game.
    spec: str
    start: State
    goal: Goal = WIN
    #: False where it is known to have no dice. Whether it has any shows only in play.
    may_throw = False
    guide = Guide()
    symmetry = Symmetry()
    #: One of its states costs as much as so many of a usual game's.
    price = 1

    @abstractmethod
    def turn(self, state: State) -> str:
        """Who moves: "X", "O" or CHANCE."""

    @abstractmethod
    def moves(self, state: State) -> Moves:
        """Empty when the game is over."""

    @abstractmethod
    def winner(self, state: State) -> str | None:
        """Who has won a finished game. None is a draw."""

    def points(self, state: State) -> int | None:
        """X's lead in a finished game, if the game has a payoff."""
        return None

    def worth(self, state: State) -> int:
        """Of a finished game, to X."""
        points = self.points(state) if self.goal.has_points else None
        return SIGN[self.winner(state)] if points is None else points

    def ending(self, state: State) -> Ending:
        """Of a finished game."""
        return Ending(self.winner(state), points=self.points(state))

    def odds(self, state: State) -> tuple[int, ...] | None:
        """The weight of each outcome of a throw, in the order of `moves`. None if even."""
        return None

    def extent(self) -> Extent:
        return Extent()

    # A game may answer these four without making its moves.

    def mover(self, state: State) -> str | None:
        """Who moves, or None when the game is over."""
        return self.turn(state) if self.moves(state) else None

    def children(self, state: State) -> Collection[State]:
        """Where the moves lead, in any fixed order."""
        return self.moves(state).values()

    def unchecked_children(self, state: State) -> Collection[State]:
        """For a caller that asks `children` if it cannot hash one of these."""
        return self.children(state)

    def move_names(self, state: State) -> tuple[str, ...]:
        return tuple(self.moves(state))

    def width(self, state: State) -> int:
        return len(self.children(state))


def odds_of(rules: Rules, state: State) -> tuple[int, ...]:
    return rules.odds(state) or (1,) * rules.width(state)


def odds_by_outcome(rules: Rules, state: State) -> dict[str, int]:
    """Empty, but at a throw."""
    if rules.mover(state) != CHANCE:
        return {}
    return dict(zip(rules.move_names(state), odds_of(rules, state)))


def whole_odds(weights: Sequence[Rational | float]) -> tuple[int, ...]:
    """In the smallest whole numbers."""
    shares = list(map(as_fraction, weights))
    total = sum(shares)
    unit = lcm(*[(share / total).denominator for share in shares])
    scale = min(unit, MOST_ODDS) / total
    exact = [share * scale for share in shares]
    # In a loop, even the rarest outcome can decide the game.
    if any(abs(round(weight) - weight) * 10**6 > weight for weight in exact):
        raise IfprintError(
            "an outcome is too rare to be held to six digits; give whole numbers that add"
            " up to at most 10^15"
        )
    return tuple(map(round, exact))


def exactly_as_fraction(number: Any) -> Fraction | None:
    """None for anything but a finite number."""
    with suppress(ValueError, OverflowError):
        if isinstance(number, Real | Decimal):
            return as_fraction(number)
    return None


def as_fraction(weight: Any) -> Fraction:
    """A float counts as the simplest fraction that it equals."""
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    if isinstance(weight, Decimal):
        return Fraction(weight)
    exact = Fraction(float(weight))
    nearest = (exact.limit_denominator(10**digits) for digits in range(13))
    return next((near for near in nearest if float(near) == weight), exact)


def appeals_of(rules: Rules, state: State) -> Sequence[int]:
    appeals = rules.guide.appeals
    return appeals(state) if appeals else [0] * rules.width(state)


def most_moves(rules: Rules, state: State) -> int | None:
    bound = rules.guide.most_moves
    return bound(state) if bound else None
