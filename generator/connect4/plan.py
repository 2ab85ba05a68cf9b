"""Picks the computer's move in every position of a won game, a ply at a time.

The positions that need a move must each reach a prompt that keeps the win. Picking few
and cheap prompts to serve them all is weighted set cover. A few plans are drafted with
different estimates of the cost. Then the sizes are known, and the best of all drafts is
picked by them. A position with a win in one is left out: it needs no plan.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from generator.connect4 import boards
from generator.connect4.boards import Array
from generator.connect4.costs import DRAFTS, HASTY, LINE, Weights, estimate, own_lines
from generator.connect4.distances import NO_WIN, Distances, solve_job
from generator.connect4.solver import CELLS
from generator.strategies.cover import cover, least, totals
from generator.support import progress
from generator.support.errors import TooLong
from generator.workers.worker import on_every_core

# A win may take this many more of the computer's moves than the quickest is known to.
SLACK = 1
FUNCTION_LINES = 3
SMALL_LINES = 200_000
ROUNDS = 3
# Up to this ply, the opening book answers for one more move of each side too.
LAST_LOOK_AHEAD = 9
MOST_WORKERS = 8
# A draft after the first finds much of its work done.
LATER_DRAFT = 0.6


class Offers(NamedTuple):
    """The moves from some positions that let the human win none at once."""

    needs: int
    #: For each move: its position, its column, and which of `prompts` it reaches.
    need: Array
    column: Array
    offer: Array
    prompts: Array
    #: For each prompt, the most moves of the computer's that are worth looking for.
    most: Array

    def pick(self, costs: Array) -> Array:
        """A move for each position. A prompt that costs 0 cannot serve."""
        usable = np.flatnonzero(costs[self.offer])
        moves: Array = usable[
            cover(self.needs, self.need[usable], self.offer[usable], costs)
        ]
        return moves


class Layer(NamedTuple):
    #: The positions that need a move, sorted, and the column to play in each.
    turns: Array
    columns: Array
    #: The prompts that those moves reach, sorted, and which one each move reaches.
    prompts: Array
    reached: Array
    #: The computer's moves still needed from each prompt.
    distances: Array


#: From what is on offer to each prompt's cost and distance.
Pricing = Callable[[Offers], tuple[Array, Array]]


class Planner:
    def __init__(self, side: str, mirror: bool, most_lines: int) -> None:
        """With `mirror`, a position and its mirror image are planned as one."""
        self._side, self._mirror, self._most_lines = side, mirror, most_lines

    def fold(self, keys: Array) -> Array:
        return np.minimum(keys, boards.mirrored(keys)) if self._mirror else keys

    def replies(self, prompts: Array) -> tuple[Array, Array, Array]:
        """The positions after the human's moves; and for each move, from and to where."""
        taken, own = boards.cells_of(prompts)
        source, _, cell = boards.each_move(boards.safe_moves(taken, own))
        keys = self.fold(boards.key_of(taken[source] | cell, own[source]))
        turns, target = np.unique(keys, return_inverse=True)
        return turns, source, target

    def _offers(self, turns: Array, bounds: Array) -> Offers:
        taken, own = boards.cells_of(turns)
        need, column, cell = boards.each_move(boards.safe_moves(taken, taken ^ own))
        keys = self.fold(boards.key_of(taken[need] | cell, own[need] | cell))
        prompts, offer = np.unique(keys, return_inverse=True)
        most = -least(offer, -bounds[need] - SLACK, len(prompts))
        return Offers(len(turns), need, column, offer, prompts, most)

    def plan(self, turns: Array) -> list[Layer]:
        """From won positions of one ply, with the computer to move."""
        drafts: list[list[Layer]] = []
        with on_every_core(solve_job, MOST_WORKERS) as solve:
            self._distances = Distances(solve)
            ends = [1 + LATER_DRAFT * n for n in range(len(DRAFTS))]
            for weights, first, last in zip(DRAFTS, [0, *ends], ends):
                self._distances.span = first / ends[-1], last / ends[-1]
                drafts.append(self._descend(turns, partial(self._estimated, weights)))
            # Haste pays in a short fight. In a long one it would take too long to draft.
            if self.lines(drafts[0]) < SMALL_LINES:
                drafts.append(self._descend(turns, partial(self._estimated, HASTY)))
        del self._distances
        for done in range(ROUNDS):
            progress.report("choosing among the drafts", done, "rounds")
            drafts = [self._descend(turns, self._measured(drafts))]
        return drafts[0]

    def lines(self, plies: Sequence[Layer]) -> int:
        """Fewer than the script will have: no function's head, and no mirror image."""
        return sum(int(own_lines(ply.prompts).sum()) for ply in plies)

    def _descend(self, turns: Array, pricing: Pricing) -> list[Layer]:
        bounds: Array = np.full(len(turns), CELLS)
        plies = []
        while len(turns):
            offers = self._offers(turns, bounds)
            costs, distances = pricing(offers)
            moves = offers.pick(costs)
            chosen, reached = np.unique(offers.offer[moves], return_inverse=True)
            prompts, distances = offers.prompts[chosen], distances[chosen]
            plies.append(
                Layer(turns, offers.column[moves], prompts, reached, distances)
            )
            if self.lines(plies) > 2 * self._most_lines:
                raise TooLong(
                    "the script would have far more lines than the limit of"
                    f" {self._most_lines:,}; try a later --start, or -o FILE.pyz, or raise"
                    " --max-lines"
                )
            turns, source, target = self.replies(prompts)
            bounds = least(target, distances[source] - 1, len(turns))
        return plies

    def _guess(self, weights: Weights, offers: Offers) -> tuple[Array, Array]:
        distances = self._distances.within(offers.prompts, offers.most)
        wins, costs = distances < NO_WIN, np.zeros(len(distances), np.int64)
        costs[wins] = estimate(
            offers.prompts[wins], distances[wins], self._side, weights
        )
        return costs, distances

    def _estimated(self, weights: Weights, offers: Offers) -> tuple[Array, Array]:
        costs, distances = self._guess(weights, offers)
        if boards.ply_of(offers.prompts) <= LAST_LOOK_AHEAD:
            costs = self._looked_ahead(weights, offers, costs, distances)
        return costs, distances

    def _looked_ahead(
        self, weights: Weights, offers: Offers, costs: Array, distances: Array
    ) -> Array:
        """Price a prompt by what follows it, less what other likely prompts will share."""
        wins = np.flatnonzero(costs)
        turns, source, target = self.replies(offers.prompts[wins])
        if not len(turns):
            return costs
        source, count = wins[source], len(turns)
        following = self._offers(turns, least(target, distances[source] - 1, count))
        later = self._guess(weights, following)[0]
        usable = later[following.offer] > 0
        need, offer = following.need[usable], following.offer[usable]
        own = np.where(costs, LINE * own_lines(offers.prompts), 0)
        # How likely each prompt is to be picked, in quarters.
        likely = None
        for _ in range(ROUNDS):
            picked = 4 * np.isin(
                np.arange(len(costs)), offers.offer[offers.pick(costs)]
            )
            likely = picked if likely is None else (likely + picked) // 2
            ways = totals(target, likely[source], count)
            needed = np.minimum(ways, 4)[need]
            sharers = totals(offer, needed, len(later))[offer] - needed
            prices = least(need, later[offer] * 20 // (20 + 3 * sharers), count)
            shares = prices[target] * 4 // (4 + ways[target] - likely[source])
            costs = own + totals(source, shares, len(costs))
        return costs

    def _sizes(self, plies: list[Layer]) -> list[Array]:
        """A prompt costs its own lines, and its share of each prompt that it leads to."""
        sizes = [LINE * own_lines(ply.prompts) for ply in plies]
        for n in reversed(range(1, len(plies))):
            _, source, target = self.replies(plies[n - 1].prompts)
            reached = plies[n].reached[target]
            uses = np.bincount(reached)
            shares = (sizes[n] + LINE * FUNCTION_LINES * (uses > 1)) // uses
            sizes[n - 1] += totals(source, shares[reached], len(sizes[n - 1]))
        return sizes

    def _measured(self, drafts: list[list[Layer]]) -> Pricing:
        """Only the prompts of some draft can serve, each at its least size."""
        levels: Iterator[Sequence[tuple[Layer, Array] | None]]
        levels = zip_longest(*[zip(plies, self._sizes(plies)) for plies in drafts])

        def pricing(offers: Offers) -> tuple[Array, Array]:
            costs, distances = np.zeros((2, len(offers.prompts)), np.int64)
            for ply, sizes in filter(None, next(levels)):
                at = np.minimum(
                    ply.prompts.searchsorted(offers.prompts), len(sizes) - 1
                )
                held = ply.prompts[at] == offers.prompts
                better = held & ((costs == 0) | (sizes[at] < costs))
                costs[better] = sizes[at][better]
                distances[held] = ply.distances[at][held]
            return costs, distances

        return pricing
