"""Exact chances, where each side picks evenly among some of its moves."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from math import lcm, prod
from typing import Generic, NamedTuple, TypeVar

from generator.support import progress
from generator.support.errors import TooBig
from generator.support.traversal import DepthFirst

Node = TypeVar("Node", bound=Hashable)

#: A step is given this worth, since a length need not be right to as many places as a chance.
STEP = 1e-4


class Chances(NamedTuple):
    """The chances of each result of a game, with its mean length and lead."""

    x_wins: Fraction
    #: Endless play counts as a draw.
    draws: Fraction
    o_wins: Fraction
    #: This is the mean number of steps in the games that end, or None if none does.
    steps: Fraction | None
    #: This is X's mean lead in points.
    lead: Fraction

    def for_side(self, side: str) -> tuple[Fraction, Fraction, Fraction]:
        """Return a side's chances to win, to draw and to lose."""
        return self[:3] if side == "X" else (self.o_wins, self.draws, self.x_wins)


class EvenPlay(Generic[Node]):
    """The chances at every node below some roots, when each child is picked at random."""

    def __init__(
        self,
        roots: Iterable[Node],
        children: Callable[[Node], Sequence[Node]],
        winner: Callable[[Node], str | None],
        odds: Callable[[Node], Sequence[int] | None] = lambda node: None,
        payoff: Callable[[Node], int] = lambda node: 0,
    ) -> None:
        """Explore the nodes below the roots, and sum their chances.

        A child that is listed twice is twice as likely. `odds` may weigh the children.
        """
        below: dict[Node, Sequence[Node]] = {}
        self._odds: dict[Node, Sequence[int]] = {}
        self._winner = winner
        self._payoff = payoff

        def explore(node: Node) -> Sequence[Node]:
            below[node] = children(node)
            weights = below[node] and odds(node)
            if weights:
                self._odds[node] = weights
            if not len(below) % 4096:
                progress.report("counting", len(below), "positions")
            return below[node]

        #: Each node comes after those below it.
        self.order = DepthFirst(roots, explore).order
        self.below = below
        # Fractions would be slow, so all chances are numerators over one number.
        self._certain = self._denominator()
        self._sums = self._sum_from_the_endings()

    def _sum_from_the_endings(self) -> dict[Node, tuple[int, int, int, int]]:
        """Return X's wins, O's wins, the steps and the lead at each node above no loop."""
        certain = self._certain
        below = self.below
        wins = {"X": (certain, 0), "O": (0, certain), None: (0, 0)}
        sums: dict[Node, tuple[int, int, int, int]] = {}
        for node in self.order:
            if not below[node]:
                sums[node] = *wins[self._winner(node)], 0, certain * self._payoff(node)
                continue
            x_wins = o_wins = steps = lead = count = 0
            for child, weight in zip(below[node], self._weights(node)):
                known = sums.get(child)
                if not known:
                    break
                x_wins += weight * known[0]
                o_wins += weight * known[1]
                steps += weight * known[2]
                lead += weight * known[3]
                count += weight
            else:
                steps = steps // count + certain
                sums[node] = x_wins // count, o_wins // count, steps, lead // count
        return sums

    def _weights(self, node: Node) -> Sequence[int]:
        return self._odds.get(node) or [1] * len(self.below[node])

    def _denominator(self) -> int:
        """Return a common denominator of the chances at all nodes that are above no loop.

        It is a product over heights, since a game passes through each height at most once.
        """
        heights: dict[Node, int] = {}
        totals: dict[int, int] = {}
        for node in self.order:
            below = [heights.get(child, -1) for child in self.below[node]]
            if -1 not in below:
                height = heights[node] = 1 + max(below, default=0)
                totals[height] = lcm(
                    totals.get(height, 1), sum(self._weights(node)) or 1
                )
        return prod(totals.values())

    def at(self, node: Node) -> Chances | None:
        """Return the exact chances at a node, or None if play from it can loop."""
        if node not in self._sums:
            return None
        x_wins, o_wins, steps, lead = (
            Fraction(total, self._certain) for total in self._sums[node]
        )
        return Chances(x_wins, 1 - x_wins - o_wins, o_wins, steps, lead)

    def in_the_limit(self, node: Node) -> Chances | None:
        """Return the chances at a node, exactly or, above a loop, to six places.

        Return None if that is too much work.
        """
        exact = self.at(node)
        if exact:
            return exact
        place = self._nodes.index(node)
        try:
            x_wins, o_wins = (self._mean_of(self._wins(side))[place] for side in "XO")
            ends = self._mean_of(lambda ending: 1)
            # A step counts as far as the game goes on to end.
            steps = self._mean_of(lambda ending: 0, [STEP * end for end in ends])[place]
            lead = self._mean_of(self._payoff)[place]
        except TooBig:
            return None
        return Chances(
            Fraction(x_wins),
            Fraction(max(round(1 - x_wins - o_wins, 8), 0)),
            Fraction(o_wins),
            Fraction(steps / STEP / ends[place]) if ends[place] else None,
            Fraction(lead),
        )

    def chance_of(self, side: str, node: Node) -> float | None:
        """Return one side's chance to win, or None if that is too much work."""
        exact = self.at(node)
        if exact:
            return float(exact.for_side(side)[0])
        with suppress(TooBig):
            return self._mean_of(self._wins(side))[self._nodes.index(node)]
        return None

    def _wins(self, side: str) -> Callable[[Node], int]:
        """Return a payoff function that gives 1 where this side has won."""
        return lambda ending: int(self._winner(ending) == side)

    @cached_property
    def _nodes(self) -> list[Node]:
        """Return the nodes from the top down, as a listing has them."""
        return self.order[::-1]

    def _mean_of(
        self, payoff: Callable[[Node], int], gains: Sequence[float] | None = None
    ) -> list[float]:
        """Return the mean payoff from each of `_nodes`, treating every pick as a throw."""
        from generator.solvers.dice.solver import mean_results  # It needs numpy.

        nodes = self._nodes
        below = self.below
        places = {node: place for place, node in enumerate(nodes)}
        return mean_results(
            [[places[child] for child in below[node]] for node in nodes],
            {places[node]: self._odds[node] for node in nodes if node in self._odds},
            [0 if below[node] else payoff(node) for node in nodes],
            gains,
        )
