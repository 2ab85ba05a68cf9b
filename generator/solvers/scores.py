"""The averaged score of each state, worked out from the endings up.

An ending scores 1 if X has won, -1 if O has, and 0 for a draw. Any other state takes the
score of its mover's best move, if that is decisive, and otherwise the mean of all its moves.
So among moves that draw, the one that leaves the opponent most ways to go wrong scores best.
Each move back from the end multiplies the score by a decay, so a quicker win scores higher.
"""

from __future__ import annotations

from collections.abc import Sequence

from generator.solvers.graph import Figure, Graph, Number

#: This stands for a score of 1. Scores are whole numbers because a mean of floats depends on
#: the order of addition, so symmetric moves would stop tying.
ONE = 1 << 40
MILLION = 10**6


def is_decisive(score: Number) -> Number:
    """Tell whether a score is at least half way to a win for either side."""
    return abs(score) >= ONE // 2


def averaged_scores(graph: Graph, decay: float) -> Figure:
    """Return the averaged score of every node, in units of 1 / ONE, with X positive."""
    # The decay is kept to twelve places, in two halves so that products fit 64 bits.
    high, low = divmod(round(decay * MILLION**2), MILLION)

    def score(sign: int, children: Sequence[Number], scores: Figure) -> Number:
        for_the_mover = [sign * scores[child] for child in children]
        best = graph.maximum(for_the_mover)
        count = len(children)
        total = graph.where(is_decisive(best), best * count, sum(for_the_mover))
        # Dividing the size alone rounds towards 0, which treats X and O alike.
        size = abs(total) // count
        decayed = (size * high + size * low // MILLION) // MILLION
        return sign * graph.where(total < 0, -decayed, decayed)

    return graph.sweep({1: ONE, 0: 0, -1: -ONE}, score, lambda: 2 * ONE * MILLION)
