"""A game whose states remember the moves that led to them."""

from __future__ import annotations

from typing import NamedTuple

from generator.games.rules import Ending, Rules, State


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
