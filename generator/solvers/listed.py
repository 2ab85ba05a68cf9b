"""The solver that knows every state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import inf

from generator.games.rules import Rules, State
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
        self._graph, self.rules = graph, graph.rules
        self.may_repeat, self.has_sums = graph.repeats, not graph.repeats
        self._sums: dict[float, Sums] = {}

    @cached_property
    def _outcomes(self) -> Figure:
        return self._graph.outcomes()

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        return list(map(_unpack, self._graph.look_up(self._outcomes, states)))

    def count_states(self) -> int | None:
        return self._graph.states if self.rules.countable else None

    def sums(self, decay: float) -> Sums | None:
        if self.has_sums and decay not in self._sums:
            self._sums[decay] = Sums(self._graph, self._outcomes, decay)
        return self._sums.get(decay)

    def data(self) -> object:
        return self._graph, self._outcomes


class Capped(Solver):
    """A horizon on a game that is known whole: a win counts if it comes in time."""

    may_repeat = False

    def __init__(self, rules: Rules, whole: Solver) -> None:
        self.rules, self._whole = rules, whole

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        parts = [self.rules.split(state) for state in states]
        found = self._whole.outcomes([state for state, _ in parts])
        return [
            it if (it.length or 0) <= (left or 0) else DRAW
            for it, (_, left) in zip(found, parts)
        ]
