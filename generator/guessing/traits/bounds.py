"""Bound from below the questions that some rows of a table must take.

The bounds look at *plain* rows, which have one value in each column. A plain row's *kind*
is the set of the names that may answer just as it does. No key ends with plain rows of two
kinds together, since some question would still rule out a name.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import accumulate
from operator import and_
from typing import NamedTuple

from generator.guessing.traits.columns import Choice, Scale
from generator.guessing.traits.sieve import Left, Sieve

#: To find the kinds costs more than it saves beyond this many pairs of plain and other rows.
MOST_PAIRS = 100_000


class Bound(NamedTuple):
    """Hold the least that a key can take: in all, by the shares, and for one secret."""

    total: int
    most: int


class Bounds:
    """This gives bounds for any part of what is left at the start of one search."""

    def __init__(self, sieve: Sieve, start: Left) -> None:
        self._sieve = sieve
        #: This counts the cells that have been read.
        self.work = 0
        columns = [sieve.cells_of(start, n) for n in range(len(sieve.columns))]
        self._plain: dict[int, tuple[int, ...]] = {}
        self._twins: dict[tuple[int, ...], set[int]] = {}
        self._vague: list[tuple[tuple[int, ...], int]] = []
        for row, cells in zip(start.rows, zip(*columns)):
            if all(cells[place].bit_count() == 1 for place in sieve.vague):
                self._plain[row] = cells
                self._twins.setdefault(cells, set()).add(sieve.names[row])
            else:
                self._vague.append((cells, sieve.names[row]))
        self._kinds: dict[int, frozenset[int]] = {}

    def _kind(self, row: int) -> frozenset[int]:
        """Return the names that may answer just as a plain row does."""
        if row not in self._kinds:
            cells = self._plain[row]
            others = [name for own, name in self._vague if all(map(and_, own, cells))]
            self._kinds[row] = frozenset(self._twins[cells].union(others))
            self.work += 4 * len(self._vague)
        return self._kinds[row]

    def of(self, left: Left) -> Bound:
        """Return a bound for rows that need at least one more question."""
        weight = sum(left.shares)
        plain = {
            row: share
            for row, share in zip(left.rows, left.shares)
            if row in self._plain
        }
        self.work += len(left.rows)
        if len(plain) < 3 or len(plain) * len(self._vague) > MOST_PAIRS:
            return Bound(weight, 1)
        kinds: Counter[frozenset[int]] = Counter()
        for row, share in plain.items():
            kinds[self._kind(row)] += share
        if len(kinds) < 3:
            return Bound(weight, 1)
        answers, peels = self._reach(list(plain))
        largest = max(Counter(map(self._kind, plain)).values())
        by_answers = _huffman(list(kinds.values()), answers)
        by_peeling = _peeled(list(plain.values()), peels, largest)
        total = max(by_answers.total, by_peeling.total) + weight - sum(plain.values())
        return Bound(total, max(by_answers.most, by_peeling.most))

    def _reach(self, rows: list[int]) -> tuple[int, list[int]]:
        """Return the most answers that a question gets from these plain rows, and its peels.

        A question's *peel* is the number of rows that do not give its commonest answer.
        """
        answers = 2
        peels = []
        for place, column in enumerate(self._sieve.columns):
            counts = Counter([self._plain[row][place] for row in rows])
            if isinstance(column, Choice):
                answers = max(answers, len(counts))
                peels.append(len(rows) - max(counts.values()))
            else:
                yeses = list(counts.values())
                if isinstance(column, Scale):
                    yeses = list(accumulate(counts[cell] for cell in sorted(counts)))
                peels += [min(yes, len(rows) - yes) for yes in yeses]
            self.work += len(rows) + 15
        return answers, peels


def _huffman(weights: list[int], answers: int) -> Bound:
    """Bound a key by the best one whose questions may part the kinds in any way."""
    heap = weights + [0] * ((1 - len(weights)) % (answers - 1))
    heapify(heap)
    total = 0
    while len(heap) > 1:
        merged = sum([heappop(heap) for _ in range(answers)])
        total += merged
        heappush(heap, merged)
    most = 1
    while answers**most < len(weights):
        most += 1
    return Bound(total, most)


def _peeled(shares: list[int], peels: Sequence[int], largest: int) -> Bound:
    """Bound a key by the rows that give the commonest answer to every question.

    Each question takes at most its peel from them, and at best the heaviest. The rest are
    asked again as long as they outnumber the `largest` kind.
    """
    lightest = [0, *accumulate(sorted(shares))]
    count = len(shares)
    total = 0
    most = 0
    for peel in sorted(peels, reverse=True):
        if count <= largest:
            break
        total += lightest[count]
        most += 1
        count -= peel
    return Bound(total, most)
