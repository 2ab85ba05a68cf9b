"""A game that stops after a number of moves."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from generator.games.game import Game
from generator.games.rules import Ending, Rules, State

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
