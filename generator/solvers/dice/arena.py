"""A listed game with dice, as arrays."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Arena(NamedTuple):
    #: By node: 1 where X moves, -1 where O does, and else 0.
    signs: Array
    #: By node: what an ending is worth.
    payoffs: Array
    #: By node: how many edges it has, and the first of them.
    widths: Array
    firsts: Array
    #: By edge: where it leads, and at a throw its weight.
    children: Array
    weights: Array
    #: By node: what a step from it adds to the worth. Only a game with no choices has any.
    gains: Array | None = None

    def edges(self, node: int) -> slice:
        return slice(self.firsts[node], self.firsts[node] + self.widths[node])

    def following(self, choices: Array) -> Arena:
        """The game in which a side has just the move to `choices[node]`, unless that is -1."""
        chosen = np.repeat(choices, self.widths)
        return self._replace(children=np.where(chosen < 0, self.children, chosen))


class Solution(NamedTuple):
    worths: Array
    #: By node: the child that its mover picks, or -1.
    choices: Array
    #: By node: the size of payoff that the error of its worth is a part of.
    scales: Array


def arena_of(
    numbers: Sequence[int],
    below: Sequence[Sequence[int]],
    odds: Mapping[int, Sequence[int]],
) -> Arena:
    """By node, and `odds` in the nodes' order. A number is a mover's sign, or a payoff."""
    count = len(numbers)
    widths = np.fromiter(map(len, below), np.int32, count)
    firsts = widths.cumsum(dtype=np.int64) - widths
    children = np.fromiter(chain.from_iterable(below), np.int32)
    known, weights = np.array(numbers, np.int64), np.ones(len(children))
    uneven = np.zeros(count, np.bool_)
    uneven[np.fromiter(odds, np.int32)] = True
    weights[np.repeat(uneven, widths)] = np.fromiter(
        chain.from_iterable(odds.values()), np.float64
    )
    signs = np.where(widths > 0, known, 0).astype(np.int8)
    return Arena(
        signs, np.where(widths > 0, 0, known), widths, firsts, children, weights
    )
