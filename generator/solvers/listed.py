"""The solver that knows every state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import inf

from generator.games.rules import State
from generator.graph.base import FAR, Figure, Graph
from generator.graph.sums import Sums, signum
from generator.solvers.base import DRAW, Outcome, Solver


@lru_cache(1024)
def _unpack(number: int) -> Outcome:
    return Outcome(signum(number), FAR - abs(number)) if number else DRAW


class Listed(Solver):
    complete = True
    collapsible = inf

    def __init__(self, graph: Graph) -> None:
        self._graph, self.game = graph, graph.game
        self.may_repeat, self.has_sums = graph.repeats, not graph.repeats
        self._sums: dict[float, Sums] = {}

    @cached_property
    def _outcomes(self) -> Figure:
        return self._graph.outcomes()

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        return list(map(_unpack, self._graph.look_up(self._outcomes, states)))

    def count_states(self) -> int | None:
        return self._graph.states if self.game.countable else None

    def sums(self, decay: float) -> Sums | None:
        if self.has_sums and decay not in self._sums:
            self._sums[decay] = Sums(self._graph, self._outcomes, decay)
        return self._sums.get(decay)

    def data(self) -> object:
        return self._graph, self._outcomes
