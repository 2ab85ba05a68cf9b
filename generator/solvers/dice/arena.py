"""A listed game with dice, as arrays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Arena(NamedTuple):
    """The graph of a game with dice, as arrays that are indexed by node or by edge."""

    #: A node's sign is 1 where X moves, -1 where O does, and 0 at a throw or an ending.
    signs: Array
    #: A node's payoff is its worth if it is an ending, and else 0.
    payoffs: Array
    #: A node's width is the number of its edges.
    widths: Array
    #: This gives the index of each node's first edge.
    firsts: Array
    #: This gives the node that each edge leads to.
    children: Array
    #: This gives each edge's weight, which matters only at a throw.
    weights: Array
    #: A step from a node adds its gain to the worth. Only a game with no choices has any.
    gains: Array | None = None

    def edges(self, node: int) -> slice:
        """Return the slice of `children` and `weights` that belongs to a node."""
        return slice(self.firsts[node], self.firsts[node] + self.widths[node])

    def following(self, choices: Array) -> Arena:
        """Return the game in which each node leads only to its choice, unless that is -1."""
        chosen = np.repeat(choices, self.widths)
        return self._replace(children=np.where(chosen < 0, self.children, chosen))


class Solution(NamedTuple):
    """The worth of each node of an arena, and the moves that attain it."""

    worths: Array
    #: This gives the child that each node's mover picks, or -1 where nobody moves.
    choices: Array
    #: The error in each node's worth is measured against this size of payoff.
    scales: Array


def arena_of(
    numbers: Sequence[int],
    below: Sequence[Sequence[int]],
    odds: Mapping[int, Sequence[int]],
) -> Arena:
    """Build an arena from each node's number, children and odds.

    A number is a mover's sign, or an ending's payoff. `odds` must be in the order of the
    nodes.
    """
    count = len(numbers)
    widths = np.fromiter(map(len, below), np.int32, count)
    firsts = widths.cumsum(dtype=np.int64) - widths
    children = np.fromiter(chain.from_iterable(below), np.int32)
    known = np.array(numbers, np.int64)
    weights = np.ones(len(children))
    uneven = np.zeros(count, np.bool_)
    uneven[np.fromiter(odds, np.int32)] = True
    weights[np.repeat(uneven, widths)] = np.fromiter(
        chain.from_iterable(odds.values()), np.float64
    )
    signs = np.where(widths > 0, known, 0).astype(np.int8)
    return Arena(
        signs, np.where(widths > 0, 0, known), widths, firsts, children, weights
    )
