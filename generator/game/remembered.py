"""Rules that keep their latest answers, and count the work of finding them."""

from __future__ import annotations

from functools import lru_cache
from math import inf

from generator.game.rules import Guide, Moves, Rules, State
from generator.game.wrappers import unwrapped

KEPT_MOVES, KEPT_MOVERS = 1 << 12, 1 << 16
#: Work is counted in moves made. To ask for a state's moves costs this many more.
CALL = 10


class Spent(Exception):
    """The work that was allowed has been done."""


class Remembered(Rules):
    """For players that ask about the same states again and again."""

    def __init__(self, inner: Rules, price: int = 1) -> None:
        """One of its moves counts as `price`."""
        self.inner, self.spec, self.start = inner, inner.spec, inner.start
        self.guide, self.price = Guide(inner.guide.hint), price
        self.goal, self.may_throw = inner.goal, inner.may_throw
        self._moves = lru_cache(KEPT_MOVES)(self._make_moves)
        has_a_shortcut = type(unwrapped(inner)).mover is not Rules.mover
        self._mover = lru_cache(KEPT_MOVERS)(
            inner.mover if has_a_shortcut else super().mover
        )
        #: Past this, any question raises `Spent`.
        self.work_left = inf

    def _spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise Spent

    def _make_moves(self, state: State) -> Moves:
        moves = self.inner.moves(state)
        self._spend(self.price * (CALL + len(moves)))
        return moves

    def turn(self, state: State) -> str:
        return self.inner.turn(state)

    def winner(self, state: State) -> str | None:
        return self.inner.winner(state)

    def points(self, state: State) -> int | None:
        return self.inner.points(state)

    def odds(self, state: State) -> tuple[int, ...] | None:
        return self.inner.odds(state)

    def moves(self, state: State) -> Moves:
        self._spend(2)
        return self._moves(state)

    def mover(self, state: State) -> str | None:
        self._spend(2)
        return self._mover(state)
