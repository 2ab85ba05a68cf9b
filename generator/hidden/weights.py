"""Rounds a plan to whole weights, which a script can throw for."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import floor, gcd, lcm

import numpy as np

from generator.hidden.sequences import Array, Sequences

#: A chance that is this near to 0, or to a simple fraction, is taken to be exactly that.
NEAR = 1e-9
#: A simple fraction has no larger denominator than this.
SIMPLE = 2000
#: Chances are rounded up from here and not from one half, on which some would lie exactly.
ROUNDS_UP_FROM = 0.5137

#: By information set, this gives the weight of each of its moves.
Weights = dict[int, tuple[int, ...]]


def weights_of(sequences: Sequences, plan: Array, total: int) -> Weights:
    """Return the weights in each set that the plan reaches, where they come to about `total`.

    They are the smallest whole numbers, wherever those are exact.
    """
    weights: Weights = {}
    played = {0}
    for reached in np.flatnonzero(plan[sequences.parents] > NEAR / 2).tolist():
        if sequences.parents[reached] in played:
            first = int(sequences.firsts[reached])
            shares = plan[first : first + sequences.widths[reached]].tolist()
            weights[reached] = whole_weights(shares, total)
            played.update(first + n for n, own in enumerate(weights[reached]) if own)
    return weights


def whole_weights(shares: Sequence[float], total: int) -> tuple[int, ...]:
    """Return whole numbers in the proportions of the shares."""
    least = min(NEAR, max(shares))
    shares = [share if share >= least else 0 for share in shares]
    whole = sum(shares)
    if whole in shares:
        return tuple(int(share > 0) for share in shares)
    chances = [share / whole for share in shares]
    simple = [Fraction(chance).limit_denominator(SIMPLE) for chance in chances]
    unit = lcm(*(fraction.denominator for fraction in simple))
    is_exact = all(abs(one - other) < NEAR for one, other in zip(chances, simple))
    if is_exact and unit <= total:
        weights = [int(fraction * unit) for fraction in simple]
    else:
        weights = [floor(chance * total + 1 - ROUNDS_UP_FROM) for chance in chances]
    divisor = gcd(*weights)
    return tuple(weight // divisor for weight in weights)


def plan_with(sequences: Sequences, weights: Weights) -> Array:
    """Return the plan of a side that picks by these weights."""
    odds = np.zeros(sequences.count)
    for reached, own in weights.items():
        first = sequences.firsts[reached]
        total = sum(own)
        odds[first : first + len(own)] = [weight / total for weight in own]
    return sequences.plan_of(odds)
