"""Pick the computer's move in every position of a won game, a ply at a time.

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

#: A win may take this many more of the computer's moves than the quickest is known to.
SLACK = 1
#: A prompt that is shared as a function costs this many more lines.
FUNCTION_LINES = 3
#: A plan with fewer lines than this is also drafted with the hasty weights.
SMALL_LINES = 200_000
#: Prompts are priced and picked again this many times.
ROUNDS = 3
#: Up to this ply, the opening book answers for one more move of each side too.
LAST_LOOK_AHEAD = 9
MOST_WORKERS = 8
#: A later draft finds much of its work done, and takes this fraction of the first's time.
LATER_DRAFT = 0.6


class Offers(NamedTuple):
    """Offers are the moves from some positions that do not let the human win at once."""

    #: This many positions need a move.
    needs: int
    #: These give each move's position, its column, and which of `prompts` it reaches.
    need: Array
    column: Array
    offer: Array
    prompts: Array
    #: From each prompt, a win is worth seeking within this many of the computer's moves.
    most: Array

    def pick(self, costs: Array) -> Array:
        """Return a move for each position, where a prompt that costs 0 cannot be used."""
        usable = np.flatnonzero(costs[self.offer])
        moves: Array = usable[
            cover(self.needs, self.need[usable], self.offer[usable], costs)
        ]
        return moves


class Layer(NamedTuple):
    """A layer is one ply of a plan: the computer's moves, and the prompts that they reach."""

    #: These are the positions that need a move, sorted, and the column to play in each.
    turns: Array
    columns: Array
    #: These are the prompts that those moves reach, sorted, and which one each move reaches.
    prompts: Array
    reached: Array
    #: The computer still needs this many moves from each prompt.
    distances: Array


#: A pricing returns the cost and the distance of each prompt that is on offer.
Pricing = Callable[[Offers], tuple[Array, Array]]


class Planner:
    """A planner picks the winning moves that keep the script short."""

    def __init__(self, side: str, mirror: bool, most_lines: int) -> None:
        """Plan for `side`, treating a position and its mirror image as one if `mirror`."""
        self._side = side
        self._mirror = mirror
        self._most_lines = most_lines

    def fold(self, keys: Array) -> Array:
        """Return the key under which each position is planned."""
        return np.minimum(keys, boards.mirrored(keys)) if self._mirror else keys

    def replies(self, prompts: Array) -> tuple[Array, Array, Array]:
        """Return the positions that the human's safe moves reach from the prompts.

        Also return, for each move, the index of its prompt and that of its position.
        """
        taken, own = boards.cells_of(prompts)
        source, _, cell = boards.each_move(boards.safe_moves(taken, own))
        keys = self.fold(boards.key_of(taken[source] | cell, own[source]))
        turns, target = np.unique(keys, return_inverse=True)
        return turns, source, target

    def _offers(self, turns: Array, bounds: Array) -> Offers:
        """Return the computer's safe moves, given a bound on each position's distance."""
        taken, own = boards.cells_of(turns)
        need, column, cell = boards.each_move(boards.safe_moves(taken, taken ^ own))
        keys = self.fold(boards.key_of(taken[need] | cell, own[need] | cell))
        prompts, offer = np.unique(keys, return_inverse=True)
        most = -least(offer, -bounds[need] - SLACK, len(prompts))
        return Offers(len(turns), need, column, offer, prompts, most)

    def plan(self, turns: Array) -> list[Layer]:
        """Return a plan from won positions of one ply, with the computer to move."""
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
        """Return a lower bound on the script's lines, without functions or mirror images."""
        return sum(int(own_lines(ply.prompts).sum()) for ply in plies)

    def _descend(self, turns: Array, pricing: Pricing) -> list[Layer]:
        """Draft a plan, picking the cheapest cover of each ply under the pricing."""
        bounds: Array = np.full(len(turns), CELLS)
        plies = []
        while len(turns):
            offers = self._offers(turns, bounds)
            costs, distances = pricing(offers)
            moves = offers.pick(costs)
            chosen, reached = np.unique(offers.offer[moves], return_inverse=True)
            prompts = offers.prompts[chosen]
            distances = distances[chosen]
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
        """Return each prompt's cost by its own features, and its distance."""
        distances = self._distances.within(offers.prompts, offers.most)
        wins = distances < NO_WIN
        costs = np.zeros(len(distances), np.int64)
        costs[wins] = estimate(
            offers.prompts[wins], distances[wins], self._side, weights
        )
        return costs, distances

    def _estimated(self, weights: Weights, offers: Offers) -> tuple[Array, Array]:
        """Return each prompt's cost and distance, looking ahead in the opening."""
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
        source = wins[source]
        count = len(turns)
        following = self._offers(turns, least(target, distances[source] - 1, count))
        later = self._guess(weights, following)[0]
        usable = later[following.offer] > 0
        need = following.need[usable]
        offer = following.offer[usable]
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
        """Return each prompt's cost: its own lines, and a share of those that follow it."""
        sizes = [LINE * own_lines(ply.prompts) for ply in plies]
        for n in reversed(range(1, len(plies))):
            _, source, target = self.replies(plies[n - 1].prompts)
            reached = plies[n].reached[target]
            uses = np.bincount(reached)
            shares = (sizes[n] + LINE * FUNCTION_LINES * (uses > 1)) // uses
            sizes[n - 1] += totals(source, shares[reached], len(sizes[n - 1]))
        return sizes

    def _measured(self, drafts: list[list[Layer]]) -> Pricing:
        """Return a pricing that allows only the drafts' prompts, each at its least size."""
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
