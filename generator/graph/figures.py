"""Exact values, averaged scores and other sums over a graph. X is positive."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from generator.games.base import State
from generator.graph.base import Figure, Graph, Number

# Scores are fixed point: a float mean depends on the order of addition, so symmetric
# moves would stop tying.
ONE = 1 << 40
MILLION = 10**6
HORIZON = 1 << 30


def signum(number: Number) -> Number:
    return (number > 0) * 1 - (number < 0)


class Solution:
    """A graph with the figures that no strategy changes. Each is computed on demand."""

    def __init__(self, graph: Graph, decay: float) -> None:
        self.graph, self.game, self.decay = graph, graph.game, decay

    @cached_property
    def outcomes(self) -> Figure:
        """The exact value times (HORIZON - moves to the end): quicker wins are larger."""
        maximum = self.graph.maximum

        def rule(sign: int, children: Sequence[Number], outcomes: Figure) -> Number:
            best = sign * maximum([sign * outcomes[child] for child in children])
            return best - (best > 0) + (best < 0)

        return self.graph.sweep({1: HORIZON, 0: 0, -1: -HORIZON}, rule, HORIZON)

    @cached_property
    def scores(self) -> Figure:
        """The averaged, decayed score, in units of 1 / ONE."""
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

        return graph.sweep({1: ONE, 0: 0, -1: -ONE}, rule, 2 * ONE * MILLION)

    @cached_property
    def lengths(self) -> Figure:
        """Moves to the end under best play. A draw is played out as long as it lasts."""
        outcomes, best = self.outcomes, self.graph.best

        def rule(sign: int, children: Sequence[Number], lengths: Figure) -> Number:
            return 1 + best([(sign * outcomes[n], lengths[n]) for n in children])[1]

        return self.graph.sweep({1: 0, 0: 0, -1: 0}, rule, HORIZON)

    @cached_property
    def tree_sizes(self) -> Figure:
        """The nodes of the whole game tree from each state down."""

        def rule(sign: int, children: Sequence[Number], sizes: Figure) -> Number:
            return 1 + sum(sizes[child] for child in children)

        bound = self.graph.denominator(1) * self.graph.denominator(-1)
        return self.graph.sweep(
            {1: 1, 0: 1, -1: 1}, rule, bound * (self.graph.depth + 1)
        )

    def look_up(self, figure: Figure, states: Sequence[State]) -> list[int]:
        return self.graph.read(figure.__getitem__, self.graph.nodes(states))

    def values(self, states: Sequence[State]) -> list[int]:
        """The result of best play from each state: 1, 0 or -1."""
        return [signum(outcome) for outcome in self.look_up(self.outcomes, states)]


def is_decisive(score: Number) -> Number:
    return abs(score) >= ONE // 2
