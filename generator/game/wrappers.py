"""Wrap a game's rules, so that every game can have a horizon or a history.

A game knows nothing of its wrappers. The functions at the end take any rules, wrapped or
not.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection
from copy import copy
from typing import NamedTuple, TypeVar

from generator.game.goals import Goal
from generator.game.rules import (
    Extent,
    Guide,
    Moves,
    Rules,
    State,
    Symmetry,
    most_moves,
)
from generator.game.values import CHANCE, Ending
from generator.support.errors import MeetsDice

T = TypeVar("T")
R = TypeVar("R", bound=Rules)


STOPPED = Ending(over=False)
OUT_OF_MOVES = Ending(over=False, out_of_moves=True)


class Wrapper(Rules):
    """A state is a tuple that starts with a state of `inner`.

    A wrapper says what each move makes of the rest of the tuple, and where play stops early.
    All else is passed on here.
    """

    def __init__(self, inner: Rules, start: State) -> None:
        self.inner = inner
        self.spec = inner.spec
        self.start = start
        self.goal = inner.goal
        self.may_throw = inner.may_throw
        self.price = inner.price
        hint, options, appeals, bound = inner.guide
        self.guide = Guide(
            hint=_on_inner(hint),
            options=options and (lambda state: self._wrapped(options, state)),
            appeals=_on_inner(appeals),
            most_moves=_on_inner(bound),
        )

    @abstractmethod
    def wrap(self, state: State, moves: Moves) -> Moves:
        """Turn the moves of the inner state into those of `state`."""

    def stops(self, state: State) -> bool:
        """Tell whether play stops here, even if the inner game could go on."""
        return False

    def _wrapped(self, moves: Callable[[State], Moves], state: State) -> Moves:
        return {} if self.stops(state) else self.wrap(state, moves(state[0]))

    def turn(self, state: State) -> str:
        return self.inner.turn(state[0])

    def moves(self, state: State) -> Moves:
        return self._wrapped(self.inner.moves, state)

    def winner(self, state: State) -> str | None:
        return self.ending(state).winner

    def points(self, state: State) -> int | None:
        return self.ending(state).points

    def odds(self, state: State) -> tuple[int, ...] | None:
        return self.inner.odds(state[0])

    def mover(self, state: State) -> str | None:
        return None if self.stops(state) else self.inner.mover(state[0])

    def move_names(self, state: State) -> tuple[str, ...]:
        return () if self.stops(state) else self.inner.move_names(state[0])

    def width(self, state: State) -> int:
        return 0 if self.stops(state) else self.inner.width(state[0])

    def ending(self, state: State) -> Ending:
        if self.inner.mover(state[0]):
            return STOPPED
        return ending_of(self.inner, state[0])

    def moves_left(self, state: State) -> int | None:
        """Return the number of moves before the horizon, or None if there is none."""
        return moves_left(self.inner, state[0])

    def position(self, state: State) -> State:
        return position_of(self.inner, state[0])


def _on_inner(function: Callable[[State], T] | None) -> Callable[[State], T] | None:
    """Adapt a function of inner states, if there is one, to take wrapped states."""
    return function and (lambda state: function(state[0]))


#: This is a state of the game and the count left, in a bare tuple for speed.
Timed = tuple[State, int]


class Countdown(Wrapper):
    """The game stops when a count runs out, which falls by at most one for each move."""

    def __init__(self, inner: Rules, count: int) -> None:
        super().__init__(inner, (inner.start, count))

    def stops(self, state: Timed) -> bool:
        return not state[1]

    def ending(self, state: Timed) -> Ending:
        end = super().ending(state)
        return end if end.over else OUT_OF_MOVES

    def extent(self) -> Extent:
        exceeds = self.inner.extent().exceeds_within
        count = self.start[1]
        return Extent(lambda states, _: exceeds(states, count))


class Horizon(Countdown):
    """The game stops after a number of moves."""

    def __init__(self, inner: Rules, moves: int) -> None:
        super().__init__(inner, moves)
        self.guide = self.guide._replace(most_moves=self._most_moves)
        canonical, fold, images = inner.symmetry
        self.symmetry = Symmetry(
            canonical=canonical and (lambda state: (canonical(state[0]), state[1])),
            fold=lambda state: (fold(state[0]), state[1]),
            images=_on_inner(images),
        )

    def wrap(self, state: Timed, moves: Moves) -> Moves:
        left = state[1] - 1
        return {move: (child, left) for move, child in moves.items()}

    def children(self, state: Timed) -> Collection[Timed]:
        inside, left = state
        if not left:
            return []
        return [(child, left - 1) for child in self.inner.children(inside)]

    def moves_left(self, state: Timed) -> int:
        return state[1]

    def _most_moves(self, state: Timed) -> int:
        inside, left = state
        most = most_moves(self.inner, inside)
        return left if most is None else min(left, most)


class Turns(Countdown):
    """The game stops after a number of turns, each being all that a side plays running."""

    def wrap(self, state: Timed, moves: Moves) -> Moves:
        side = self.turn(state)
        left = state[1]
        if moves and side == CHANCE:
            raise MeetsDice(
                f"{self.spec} has dice, so its turns are not counted; give a --horizon"
            )
        mover = self.inner.mover
        return {
            move: (child, left if mover(child) == side else left - 1)
            for move, child in moves.items()
        }


class Line(NamedTuple):
    """A line is a game so far: its state, and the moves that led there."""

    state: State
    moves: tuple[str, ...] = ()
    #: For a player that uses chance, each pair is a number of moves and the seed used then.
    seeds: tuple[tuple[int, int], ...] = ()

    def then(self, move: str, state: State, seed: int = 0) -> Line:
        """Return the line with one more move, which leads to `state`."""
        seeds = (*self.seeds, (len(self.moves), seed)) if seed else self.seeds
        return Line(state, (*self.moves, move), seeds)


class History(Wrapper):
    """No two games meet in one state, so a player may answer each in its own way."""

    def __init__(self, inner: Rules) -> None:
        super().__init__(inner, Line(inner.start))

    def wrap(self, state: Line, moves: Moves) -> Moves:
        return {move: state.then(move, child) for move, child in moves.items()}


def starting_at(rules: R, state: State) -> R:
    """Return a copy of the rules that starts at `state`."""
    moved = copy(rules)
    moved.start = state
    return moved


def playing_for(rules: R, goal: Goal) -> R:
    """Return a copy of the rules that is played for `goal`."""
    changed = copy(rules)
    changed.goal = goal
    return changed


def unwrapped(rules: Rules) -> Rules:
    """Return the rules inside all wrappers; a menu has no one game inside, and stays."""
    while isinstance(rules, Wrapper) and rules.inner is not rules:
        rules = rules.inner
    return rules


def position_of(rules: Rules, state: State) -> State:
    """Return the state of the unwrapped rules, which a game's words and view take."""
    return rules.position(state) if isinstance(rules, Wrapper) else state


def ending_of(rules: Rules, state: State) -> Ending:
    """Return how play has ended, as judged by the game's goal."""
    return rules.goal.judged(rules.ending(state))


def moves_left(rules: Rules, state: State) -> int | None:
    """Before the horizon, if there is one."""
    return rules.moves_left(state) if isinstance(rules, Wrapper) else None


def horizon_of(rules: Rules) -> int | None:
    """Return the number of moves from the start to the horizon, if there is one."""
    return moves_left(rules, rules.start)


def turns_of(rules: Rules) -> int | None:
    """Return how many turns both sides get in all, or None if turns are not counted."""
    while isinstance(rules, Wrapper) and rules.inner is not rules:
        if isinstance(rules, Turns):
            turns: int = rules.start[1]
            return turns
        rules = rules.inner
    return None
