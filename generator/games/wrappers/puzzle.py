"""A won position as a puzzle: a move that gives the win away is answered, and play ends."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.rules import Ending, Rules, State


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
