"""Find how many moves the computer needs from each prompt, by solving on every core."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from generator.connect4 import boards
from generator.connect4.boards import Array
from generator.connect4.solver import CELLS, score
from generator.support import progress

#: This stands in place of a distance where no win is quick enough.
NO_WIN = 99
#: Each ply takes this percentage of a plan's solving, which the progress report goes by.
WORK = {13: 30, 15: 25, 17: 17, 19: 12, 21: 8, 23: 4, 25: 2, 27: 1, 29: 1}

#: A job has prompts of one ply, and for each the most moves that are worth looking for.
Job = tuple[Array, Array]


def solve_job(job: Job) -> list[int]:
    """Return the computer's distance to a win from each prompt of the job, or NO_WIN."""
    prompts, limits = job
    taken, own = boards.cells_of(prompts)
    found = []
    top = (CELLS - int(taken[0]).bit_count()) // 2 + 1
    rows = zip(taken.tolist(), (taken ^ own).tolist(), limits.tolist())
    for cells, human, most in rows:
        too_slow = min(most - top, -1) + 1
        result = score(cells, human, most=too_slow)
        found.append(top + result if result < too_slow else NO_WIN)
    return found


class Distances:
    """This cache holds the distance to a win from each prompt that has been solved."""

    def __init__(self, solve: Callable[[Iterable[Job]], Iterator[list[int]]]) -> None:
        self._solve_each = solve
        #: Each ply has its sorted prompts and their distances. A negative distance -n
        #: means that there is no win within n moves.
        self._known: dict[int, tuple[Array, Array]] = {}
        #: These fractions of all the work are done at the start and the end of this plan.
        self.span = 0.0, 1.0

    def within(self, prompts: Array, most: Array) -> Array:
        """Return the distance of each sorted prompt, or NO_WIN if it is over `most`."""
        ply = boards.ply_of(prompts)
        keys, values = self._known.get(ply, (prompts[:0], most[:0]))
        keys, place = np.unique(np.concatenate([keys, prompts]), return_inverse=True)
        known = np.zeros(len(keys), np.int8)
        known[place[: len(values)]] = values
        place = place[len(values) :]
        new = np.flatnonzero((known[place] <= 0) & (-known[place] < most))
        found = self._solve(ply, prompts[new], most[new])
        known[place[new]] = np.where(found < NO_WIN, found, -most[new])
        self._known[ply] = keys, known
        distances = known[place].astype(np.int64)
        return np.where((distances > 0) & (distances <= most), distances, NO_WIN)

    def _solve(self, ply: int, prompts: Array, most: Array) -> Array:
        # Early positions take far longer, so they go out in smaller jobs.
        size = 1 << min(max(ply - 7, 4), 12)
        starts = range(0, len(most), size)
        before = sum(share for earlier, share in WORK.items() if earlier < ply)
        first, last = self.span
        found: list[int] = []
        jobs = ((prompts[n : n + size], most[n : n + size]) for n in starts)
        for done in self._solve_each(jobs):
            found += done
            share = (before + WORK.get(ply, 0) * len(found) / len(most)) / 100
            progress.report(
                "solving", int(1000 * (first + (last - first) * share)), "steps", 1000
            )
        return np.array(found, np.int64)
