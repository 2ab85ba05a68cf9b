"""Cache the latest answers of a game's rules, and count the work of finding them."""

from __future__ import annotations

from functools import lru_cache
from math import inf

from generator.game.rules import Guide, Moves, Rules, State
from generator.game.wrappers import unwrapped

#: The moves of this many states are cached.
KEPT_MOVES = 1 << 12
#: The side to move is cached for this many states.
KEPT_MOVERS = 1 << 16
#: Work is counted in moves made. To ask for a state's moves costs this many more.
CALL = 10


class OutOfWork(Exception):
    """The work that was allowed has been done."""


class CachedRules(Rules):
    """These rules cache their answers, for players that revisit the same states."""

    def __init__(self, inner: Rules, price: int = 1) -> None:
        """Wrap `inner`, counting each move that it makes as `price` units of work."""
        self.inner = inner
        self.spec = inner.spec
        self.start = inner.start
        self.guide = Guide(inner.guide.hint)
        self.price = price
        self.goal = inner.goal
        self.may_throw = inner.may_throw
        self._moves = lru_cache(KEPT_MOVES)(self._make_moves)
        has_a_shortcut = type(unwrapped(inner)).mover is not Rules.mover
        self._mover = lru_cache(KEPT_MOVERS)(
            inner.mover if has_a_shortcut else super().mover
        )
        #: Once this much more work is done, any question raises `OutOfWork`.
        self.work_left = inf

    def _spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfWork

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
