"""Weighted set cover, greedily, on arrays."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]


def totals(index: Array, amounts: Array, size: int) -> Array:
    """Return the sum of the amounts at each index, in integers."""
    sums = np.zeros(size, np.int64)
    np.add.at(sums, index, amounts)
    return sums


def least(index: Array, amounts: Array, size: int) -> Array:
    """Return the least of the amounts at each index."""
    smallest = np.full(size, np.iinfo(np.int64).max)
    np.minimum.at(smallest, index, amounts)
    return smallest


def cover(needs: int, need: ArrayLike, offer: ArrayLike, costs: ArrayLike) -> Array:
    """Return, for each need, the index of the pair (need, offer) that serves it.

    Each pass takes every offer that is the best buy for all of the needs that it can
    serve, which is what taking the single best buy again and again would do.
    """
    need = np.asarray(need)
    offer = np.asarray(offer)
    costs = np.asarray(costs)
    picks = np.full(needs, -1)
    count = len(costs)
    pairs: Array = np.arange(len(need))
    while len(pairs):
        prices = costs // np.maximum(np.bincount(offer, minlength=count), 1)
        ranks = np.empty(count, np.int64)
        ranks[np.argsort(prices, kind="stable")] = np.arange(count)
        beaten = np.zeros(count, np.bool_)
        best_ranks = least(need, ranks[offer], needs)
        beaten[offer[best_ranks[need] != ranks[offer]]] = True
        taken = ~beaten[offer]
        np.maximum.at(picks, need[taken], pairs[taken])
        left = picks[need] < 0
        need = need[left]
        offer = offer[left]
        pairs = pairs[left]
    return picks
