"""Define the rules of a game, which are all that a solver sees of it."""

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

#: A state is any hashable value. Only the game itself looks inside one.
State: TypeAlias = Any
#: Moves map what the player types to the state that it leads to.
Moves: TypeAlias = Mapping[str, State]

#: A move has at most this many characters.
LONGEST_MOVE = 200
#: A throw's odds add up to about this at most, which every language holds exactly.
MOST_ODDS = 10**15


class Guide(NamedTuple):
    """A guide holds what a game can tell a search to speed it up, changing no value."""

    #: This rates a state, higher where it looks better for X.
    hint: Callable[[State], float] | None = None
    #: This gives the moves, and may omit any that is no better than one that it gives.
    options: Callable[[State], Moves] | None = None
    #: This tells how good each move looks to a beginner, who does not look ahead.
    appeals: Callable[[State], Sequence[int]] | None = None
    #: This bounds the moves to the end. A game that has a bound never repeats a position.
    most_moves: Callable[[State], int] | None = None


class Symmetry(NamedTuple):
    """A symmetry tells which states are the same but for a reflection or the like."""

    #: This gives one value for all the symmetric images of a state.
    canonical: Callable[[State], State] | None = None
    #: This does as much of `canonical` as pays when the states are listed.
    fold: Callable[[State], State] = lambda state: state
    #: This counts the reachable states that fold together. It is None if that is unknown.
    images: Callable[[State], int] | None = lambda state: 1


class Extent(NamedTuple):
    """An extent tells how big a game is, as far as is known without going through it."""

    #: This tells whether the game surely has over so many states, within any horizon given.
    exceeds_within: Callable[[int, int | None], bool] = lambda states, horizon: False
    most_states: int | None = None
    #: All the states together have at least this many moves.
    least_moves: int = 0
    #: The script has at least this many branches, where the computer plays its best.
    least_branches: int = 0

    def exceeds(self, states: int) -> bool:
        """Tell whether the game surely has more than so many states."""
        return self.exceeds_within(states, None)


class Rules(ABC):
    """A game gives `spec`, `start` and three methods. The rest only make it quicker."""

    #: This is the `--game` text that names the game.
    spec: str
    start: State
    goal: Goal = WIN
    #: This is false for a game known to have no dice. Only play shows that it has some.
    may_throw = False
    guide = Guide()
    symmetry = Symmetry()
    #: One of its states costs as much as so many of a usual game's.
    price = 1

    @abstractmethod
    def turn(self, state: State) -> str:
        """Return who moves: "X", "O" or CHANCE."""

    @abstractmethod
    def moves(self, state: State) -> Moves:
        """Return the state after each legal move; a finished game has no moves."""

    @abstractmethod
    def winner(self, state: State) -> str | None:
        """Return the side that has won a finished game, or None for a draw."""

    def points(self, state: State) -> int | None:
        """Return X's lead in a finished game, or None if the game has no payoff."""
        return None

    def worth(self, state: State) -> int:
        """Return what a finished game is worth to X."""
        points = self.points(state) if self.goal.has_points else None
        return SIGN[self.winner(state)] if points is None else points

    def ending(self, state: State) -> Ending:
        """Return how a finished game has ended."""
        return Ending(self.winner(state), points=self.points(state))

    def odds(self, state: State) -> tuple[int, ...] | None:
        """Return the weights of a throw's outcomes, in order, or None if they are even."""
        return None

    def extent(self) -> Extent:
        """Return what is known of the game's size without going through it."""
        return Extent()

    # A game may override the methods below, to answer without making its moves.

    def mover(self, state: State) -> str | None:
        """Return who moves, or None when the game is over."""
        return self.turn(state) if self.moves(state) else None

    def children(self, state: State) -> Collection[State]:
        """Return the states that the moves lead to, in any fixed order."""
        return self.moves(state).values()

    def unchecked_children(self, state: State) -> Collection[State]:
        """Return the children without checking that they can be hashed.

        A caller that fails to hash one must then call `children`, which names the fault.
        """
        return self.children(state)

    def move_names(self, state: State) -> tuple[str, ...]:
        return tuple(self.moves(state))

    def width(self, state: State) -> int:
        """Return the number of legal moves."""
        return len(self.children(state))


def odds_of(rules: Rules, state: State) -> tuple[int, ...]:
    """Return the weight of each outcome of a throw, even where they are all alike."""
    return rules.odds(state) or (1,) * rules.width(state)


def odds_by_outcome(rules: Rules, state: State) -> dict[str, int]:
    """Map each outcome of a throw to its weight; any other state gives an empty dict."""
    if rules.mover(state) != CHANCE:
        return {}
    return dict(zip(rules.move_names(state), odds_of(rules, state)))


def whole_odds(weights: Sequence[Rational | float]) -> tuple[int, ...]:
    """Scale the weights to the smallest whole numbers in the same proportion."""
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
    """Return a finite number as a fraction, and anything else as None."""
    with suppress(ValueError, OverflowError):
        if isinstance(number, Real | Decimal):
            return as_fraction(number)
    return None


def as_fraction(weight: Any) -> Fraction:
    """Convert a number to a fraction, taking the simplest one that a float equals."""
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    if isinstance(weight, Decimal):
        return Fraction(weight)
    exact = Fraction(float(weight))
    nearest = (exact.limit_denominator(10**digits) for digits in range(13))
    return next((near for near in nearest if float(near) == weight), exact)


def appeals_of(rules: Rules, state: State) -> Sequence[int]:
    """Return how good each move looks to a beginner, or zeros if the game cannot say."""
    appeals = rules.guide.appeals
    return appeals(state) if appeals else [0] * rules.width(state)


def most_moves(rules: Rules, state: State) -> int | None:
    """Return a bound on the moves to the end, or None if the game gives none."""
    bound = rules.guide.most_moves
    return bound(state) if bound else None
