"""`minimax` as a strategy: it searches afresh at each move, with both savings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from generator.games.rules import SIGN, State
from generator.games.wrappers.horizon import Horizon
from generator.strategies.minimax_trace import (
    BoundedSearch,
    OutOfRoom,
    RecordedSearch,
    Visit,
    repeats,
)
from generator.strategies.player import Brief, Player
from generator.support import limits
from generator.support.errors import TooBig
from generator.support.stack import SHALLOW, call_with_depth

T = TypeVar("T")
S = TypeVar("S", bound=BoundedSearch)

DEEPEST = 1_000_000


def _best_move(search: BoundedSearch, state: State) -> tuple[str, int]:
    return search.best_move(state)


class Minimax(Player):
    searches = True

    def __init__(self, brief: Brief) -> None:
        self.rules = brief.game.rules
        self._brief = brief
        self._lookahead = brief.lookahead
        self._budget = max(limits.MINIMAX_VISITS, brief.limits.max_states or 0)
        self._largest_memory: dict[State, tuple[int, int]] = {}
        self._room = SHALLOW
        self._seen = (
            Horizon(self.rules, self._lookahead) if self._lookahead else self.rules
        )

    def require_whole_game(self) -> None:
        if self._lookahead:
            return
        solver = self._brief.solver()
        if solver.unlisted:
            raise TooBig(f"minimax needs a --lookahead, since {solver.unlisted}")
        if solver.complete and solver.may_repeat:
            raise repeats(self.rules)
        states, most = solver.count_states() or 0, limits.PLAIN_STATES
        if states > most and not self._brief.limits.max_states:
            raise TooBig(
                f"minimax would search afresh for every move of a game of {states:,}"
                f" states, past its limit of {most:,}; use averaged, or give"
                " --max-states as the number of states that its searches may visit in all"
            )

    def _search(
        self, kind: type[S], visited: int, state: State, ask: Callable[[S, State], T]
    ) -> tuple[S, T]:
        """How deep the game goes is not known, so the stack grows until it is enough."""
        limited = bool(self._lookahead)
        top = (state, self._lookahead) if limited else state
        while self._room <= DEEPEST:
            search = kind(self._seen, self._budget, visited, self._room, limited)
            try:
                return search, call_with_depth(self._room, partial(ask, search, top))
            except OutOfRoom:
                self._room *= 9
        raise TooBig(
            f"minimax went {self._room // 9:,} moves deep in {self.rules.spec} and found"
            " no end; give it a --lookahead"
        )

    def decide(self, state: State) -> tuple[str, str]:
        moves = self.rules.moves(state)
        if len(moves) == 1:
            self.visited += 1
            return next(iter(moves)), "the only move"
        search, best = self._search(BoundedSearch, self.visited, state, _best_move)
        move, rating = best
        self.visited = search.visited
        self._largest_memory = max(self._largest_memory, search.memory, key=len)
        rating *= SIGN[self.rules.turn(state)]
        found = "quickest win" if rating > 0 else "slowest loss" if rating else "draw"
        which = "best-looking" if self._lookahead else "first"
        return move, f"the {which} move with the best rating: the {found}"

    def trace(self, state: State, depth: int, remember: bool = True) -> Visit:
        def record(search: RecordedSearch, top: State) -> Visit:
            search.depth, search.remember = depth, remember
            return search.record(top)

        return self._search(RecordedSearch, 0, state, record)[1]

    def data(self) -> object:
        return self._largest_memory
