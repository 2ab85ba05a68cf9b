"""Exact chances, where each side picks evenly among some of its moves."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm, prod
from typing import Generic, NamedTuple, TypeVar

from generator.support import progress
from generator.support.traversal import DepthFirst

Node = TypeVar("Node", bound=Hashable)


class Chances(NamedTuple):
    x_wins: Fraction
    draws: Fraction
    o_wins: Fraction
    #: The mean number of steps to the end.
    steps: Fraction

    def for_side(self, side: str) -> tuple[Fraction, Fraction, Fraction]:
        """Its chances to win, to draw and to lose."""
        return self[:3] if side == "X" else (self.o_wins, self.draws, self.x_wins)


class EvenPlay(Generic[Node]):
    """The chances at every node below the roots. A node above a loop has none."""

    def __init__(
        self,
        roots: Iterable[Node],
        children: Callable[[Node], Sequence[Node]],
        winner: Callable[[Node], str | None],
    ) -> None:
        """A child that is listed twice is twice as likely."""
        below: dict[Node, Sequence[Node]] = {}

        def explore(node: Node) -> Sequence[Node]:
            below[node] = children(node)
            if not len(below) % 4096:
                progress.report("counting", len(below), "positions")
            return below[node]

        #: Each node, after those below it.
        self.order = DepthFirst(roots, explore).order
        # Fractions would be slow, so all chances are numerators over one number.
        self._certain = certain = _denominator(self.order, below)
        self._sums: dict[Node, tuple[int, int, int]] = {}
        endings = {"X": (certain, 0, 0), "O": (0, certain, 0), None: (0, 0, 0)}
        sums = self._sums
        for node in self.order:
            if not (count := len(below[node])):
                sums[node] = endings[winner(node)]
            elif all(child in sums for child in below[node]):
                x_wins, o_wins, steps = map(
                    sum, zip(*map(sums.__getitem__, below[node]))
                )
                sums[node] = x_wins // count, o_wins // count, steps // count + certain

    def at(self, node: Node) -> Chances | None:
        if node not in self._sums:
            return None
        x_wins, o_wins, steps = (
            Fraction(total, self._certain) for total in self._sums[node]
        )
        return Chances(x_wins, 1 - x_wins - o_wins, o_wins, steps)


def _denominator(order: list[Node], below: Mapping[Node, Sequence[Node]]) -> int:
    """A number that makes every chance whole. A game meets each height only once."""
    heights: dict[Node, int] = {}
    widths: dict[int, int] = {}
    for node in order:
        if children := below[node]:
            height = heights[node] = 1 + max(
                [heights.get(child, 0) for child in children]
            )
            widths[height] = lcm(widths.get(height, 1), len(children))
    return prod(widths.values())
