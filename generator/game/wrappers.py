"""Games that wrap a game, so that every command has them: a horizon, a history, a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import Ending, Rules, State

#: A state of the game, and the moves left.
Timed = tuple[State, int]
OUT_OF_MOVES = Ending(over=False, out_of_moves=True)


def with_horizon(game: Game, moves: int | None) -> Game:
    return game._replace(rules=Horizon(game.rules, moves)) if moves else game


class Horizon(Rules):
    start: Timed

    def __init__(self, rules: Rules, horizon: int) -> None:
        self._rules, self.horizon, self.start = rules, horizon, (rules.start, horizon)
        self.spec, self.countable = rules.spec, rules.countable
        if hint := rules.hint:
            self.hint = lambda state: hint(state[0])
        if canonical := rules.canonical:
            self.canonical = lambda state: (canonical(state[0]), state[1])

    def turn(self, state: Timed) -> str:
        return self._rules.turn(state[0])

    def mover(self, state: Timed) -> str | None:
        return self._rules.mover(state[0]) if state[1] else None

    def moves(self, state: Timed) -> dict[str, Timed]:
        left = state[1] - 1
        if left < 0:
            return {}
        return {move: (to, left) for move, to in self._rules.moves(state[0]).items()}

    def children(self, state: Timed) -> Collection[Timed]:
        left = state[1] - 1
        return [(to, left) for to in self._rules.children(state[0])] if state[1] else []

    def move_names(self, state: Timed) -> tuple[str, ...]:
        return self._rules.move_names(state[0]) if state[1] else ()

    def width(self, state: Timed) -> int:
        return self._rules.width(state[0]) if state[1] else 0

    def appeals(self, state: Timed) -> Sequence[int]:
        return self._rules.appeals(state[0])

    def winner(self, state: Timed) -> str | None:
        return self.ending(state).winner

    def ending(self, state: Timed) -> Ending:
        return (
            OUT_OF_MOVES
            if self._rules.mover(state[0])
            else self._rules.ending(state[0])
        )

    def fold(self, state: Timed) -> Timed:
        return self._rules.fold(state[0]), state[1]

    def images(self, state: Timed) -> int:
        return self._rules.images(state[0])

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        return self._rules.surely_exceeds(states, self.horizon)

    @property
    def unlimited(self) -> Rules:
        return self._rules

    def split(self, state: Timed) -> tuple[State, int]:
        most = self._rules.split(state[0])[1]
        return state[0], state[1] if most is None else min(state[1], most)

    def position(self, state: Timed) -> State:
        return state[0]

    def moves_left(self, state: Timed) -> int:
        return state[1]


class Line(NamedTuple):
    """A game so far."""

    state: State
    moves: tuple[str, ...] = ()
    #: For a player that uses chance: after so many moves, which seed made it play so.
    seeds: tuple[tuple[int, int], ...] = ()

    def then(self, move: str, state: State, seed: int = 0) -> Line:
        seeds = (*self.seeds, (len(self.moves), seed)) if seed else self.seeds
        return Line(state, (*self.moves, move), seeds)


class History(Rules):
    """No two games meet in one state, so a player may answer each in its own way."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self.start = rules, Line(rules.start)
        self.spec, self.horizon = rules.spec, rules.horizon

    def turn(self, state: Line) -> str:
        return self._rules.turn(state.state)

    def moves(self, state: Line) -> dict[str, Line]:
        return {
            move: state.then(move, to)
            for move, to in self._rules.moves(state.state).items()
        }

    def winner(self, state: Line) -> str | None:
        return self._rules.winner(state.state)

    def ending(self, state: Line) -> Ending:
        return self._rules.ending(state.state)

    def moves_left(self, state: Line) -> int | None:
        return self._rules.moves_left(state.state)

    def position(self, state: Line) -> State:
        return self._rules.position(state.state)


class Try(NamedTuple):
    state: State
    #: Empty until a wrong move. Then it holds the state in which that move was made.
    wrong: tuple[State, ...] = ()


class Puzzle(Rules):
    start: Try

    def __init__(
        self, rules: Rules, still_won: Callable[[Sequence[State]], list[bool]]
    ) -> None:
        """The person plays the side to move. `still_won` says where that side has a win."""
        self.inner, self._still_won, self.start = rules, still_won, Try(rules.start)
        self.person = rules.turn(rules.start)
        self.spec = rules.spec
        self.horizon = rules.horizon
        self._moves = lru_cache(1 << 12)(self._find_moves)

    def turn(self, state: Try) -> str:
        return self.inner.turn(state.state)

    def mover(self, state: Try) -> str | None:
        mover = self.inner.mover(state.state)
        return None if state.wrong and mover == self.person else mover

    def moves(self, state: Try) -> dict[str, Try]:
        return self._moves(state) if self.mover(state) else {}

    def _find_moves(self, state: Try) -> dict[str, Try]:
        moves = self.inner.moves(state.state)
        if self.turn(state) != self.person:
            return {move: Try(to, state.wrong) for move, to in moves.items()}
        won = self._still_won(list(moves.values()))
        return {
            move: Try(to, () if right else (state.state,))
            for (move, to), right in zip(moves.items(), won)
        }

    def winner(self, state: Try) -> str | None:
        return None if self.inner.mover(state.state) else self.inner.winner(state.state)

    def ending(self, state: Try) -> Ending:
        end = (
            Ending(over=False)
            if self.inner.mover(state.state)
            else self.inner.ending(state.state)
        )
        return end._replace(solved=not state.wrong)

    @property
    def unlimited(self) -> Rules:
        return self.inner.unlimited

    def moves_left(self, state: Try) -> int | None:
        return self.inner.moves_left(state.state)

    def position(self, state: Try) -> State:
        return self.inner.position(state.state)
