"""The figures that strategies and reports read from a listed game that never repeats."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.game.rules import State
from generator.game.values import SIGN
from generator.solvers.graph import FAR, Figure, Graph, Number
from generator.solvers.scores import ONE, averaged_scores, is_decisive


class ScoreSummary(NamedTuple):
    """What a report says about the averaged score of one state."""

    #: The averaged score is given to six places, with X positive.
    score: float
    #: The score comes from an "ending", a "decisive" move or a "mean".
    basis: str
    #: Best play lasts this long. A draw is played out for as long as it can last.
    moves_to_end: int


class Sums:
    """The figures of a graph, each computed when it is first asked for."""

    def __init__(self, graph: Graph, outcomes: Figure, decay: float) -> None:
        self.graph = graph
        self.outcomes = outcomes
        self.decay = decay
        self.rules = graph.rules

    @cached_property
    def scores(self) -> Figure:
        """Return the averaged score of every node, in units of 1 / ONE, with X positive."""
        return averaged_scores(self.graph, self.decay)

    @cached_property
    def _lengths(self) -> Figure:
        """Return the number of moves from every node to the end, under best play."""
        outcomes = self.outcomes
        best = self.graph.best

        def rule(sign: int, children: Sequence[Number], lengths: Figure) -> Number:
            return 1 + best([(sign * outcomes[n], lengths[n]) for n in children])[1]

        return self.graph.sweep({1: 0, 0: 0, -1: 0}, rule, lambda: FAR)

    def summaries(self, states: Sequence[State]) -> list[ScoreSummary]:
        """Return each state's score, where it comes from, and the moves that are left."""
        rules = self.rules
        look_up = self.graph.look_up
        options = [rules.children(state) for state in states]
        below = iter(look_up(self.scores, [s for moves in options for s in moves]))
        scores = look_up(self.scores, states)
        lengths = look_up(self._lengths, states)
        found = []
        for state, moves, score, length in zip(states, options, scores, lengths):
            basis = "ending"
            if moves:
                sign = SIGN[rules.turn(state)]
                best = max([sign * next(below) for _ in moves])
                basis = "decisive" if is_decisive(best) else "mean"
            # Adding 0 turns a negative zero into a plain one.
            found.append(ScoreSummary(round(score / ONE, 6) + 0, basis, length))
        return found

    def tree_size(self) -> int:
        """Count the nodes of the whole game tree, in which no two lines share a state."""

        def rule(sign: int, children: Sequence[Number], sizes: Figure) -> Number:
            return 1 + sum(sizes[child] for child in children)

        graph = self.graph
        sizes = graph.sweep({1: 1, 0: 1, -1: 1}, rule, lambda: graph.most_nodes(1, -1))
        return graph.look_up(sizes, [self.rules.start])[0]
