"""Averaged scores and other sums over the graph of a game that never repeats."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.game.rules import State
from generator.game.values import SIGN
from generator.solvers.graph import FAR, Figure, Graph, Number

# Scores are fixed point: a float mean depends on the order of addition, so symmetric
# moves would stop tying.
ONE = 1 << 40
MILLION = 10**6


def signum(number: Number) -> Number:
    return (number > 0) * 1 - (number < 0)


def is_decisive(score: Number) -> Number:
    return abs(score) >= ONE // 2


class ScoreSummary(NamedTuple):
    #: The averaged score to six places, X positive.
    score: float
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str
    #: Under best play. A draw is played out as long as it lasts.
    moves_to_end: int


class Sums:
    """Each figure is computed on demand. Strategies read figures; reports ask by state."""

    def __init__(self, graph: Graph, outcomes: Figure, decay: float) -> None:
        self.graph, self.outcomes, self.decay = graph, outcomes, decay
        self.rules = graph.rules

    @cached_property
    def scores(self) -> Figure:
        """The averaged, decayed score, in units of 1 / ONE. X is positive."""
        graph = self.graph
        # The decay to twelve places, in two halves so that products fit 64 bits.
        high, low = divmod(round(self.decay * MILLION**2), MILLION)

        def rule(sign: int, children: Sequence[Number], scores: Figure) -> Number:
            below = [sign * scores[child] for child in children]
            best, count = graph.maximum(below), len(below)
            total = graph.where(is_decisive(best), best * count, sum(below))
            size = abs(total) // count
            size = (size * high + size * low // MILLION) // MILLION
            return sign * graph.where(total < 0, -size, size)

        return graph.sweep({1: ONE, 0: 0, -1: -ONE}, rule, lambda: 2 * ONE * MILLION)

    @cached_property
    def _lengths(self) -> Figure:
        outcomes, best = self.outcomes, self.graph.best

        def rule(sign: int, children: Sequence[Number], lengths: Figure) -> Number:
            return 1 + best([(sign * outcomes[n], lengths[n]) for n in children])[1]

        return self.graph.sweep({1: 0, 0: 0, -1: 0}, rule, lambda: FAR)

    def summaries(self, states: Sequence[State]) -> list[ScoreSummary]:
        rules, look_up = self.rules, self.graph.look_up
        options = [rules.children(state) for state in states]
        below = iter(look_up(self.scores, [s for moves in options for s in moves]))
        scores, lengths = look_up(self.scores, states), look_up(self._lengths, states)
        found = []
        for state, moves, score, length in zip(states, options, scores, lengths):
            basis = "ending"
            if moves:
                sign = SIGN[rules.turn(state)]
                best = max([sign * next(below) for _ in moves])
                basis = "decisive" if is_decisive(best) else "mean"
            found.append(ScoreSummary(round(score / ONE, 6) + 0, basis, length))
        return found

    def tree_size(self) -> int:
        """The nodes of the whole game tree."""

        def rule(sign: int, children: Sequence[Number], sizes: Figure) -> Number:
            return 1 + sum(sizes[child] for child in children)

        graph = self.graph
        sizes = graph.sweep({1: 1, 0: 1, -1: 1}, rule, lambda: graph.most_nodes(1, -1))
        return graph.look_up(sizes, [self.rules.start])[0]
