"""Turn each column of a table into the questions that may be asked about it.

A column has *values*: the answers of a trait, or the stretches between a measure's
thresholds. A set of values is an integer with a bit for each. A cell is such a set, and so
is each answer to a question.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import lcm
from typing import NamedTuple

from generator.guessing.traits.model import Measure, Trait
from generator.guessing.traits.thresholds import thresholds_between, written

YES_NO = ("yes", "no")


@lru_cache(1 << 12)
def values_in(cell: int) -> tuple[int, ...]:
    """Return the values in a set, from the lowest up."""
    values = []
    while cell:
        values.append(cell.bit_length() - 1)
        cell ^= 1 << values[-1]
    return tuple(reversed(values))


class Stretch(NamedTuple):
    """Hold some values in a row, from `first` to `last`, that just the same cells hold."""

    first: int
    last: int
    cells: list[int]


class Column(ABC):
    """A column has a cell for each row, and questions that are numbered from 0."""

    #: This is the set of all its values.
    whole: int
    cells: list[int]
    #: This has the line that asks each question.
    lines: list[str]
    answers: Sequence[str] = YES_NO

    def stretches(self, cells: Collection[int]) -> list[Stretch]:
        """Return the values that these cells hold, from the lowest up, each on its own."""
        holders: dict[int, list[int]] = {}
        for cell in cells:
            for value in values_in(cell):
                holders.setdefault(value, []).append(cell)
        return [Stretch(value, value, holders[value]) for value in sorted(holders)]

    @abstractmethod
    def sets(self, question: int) -> Sequence[int]:
        """Return the set of values for which each answer to a question is given."""

    @abstractmethod
    def useful(self, stretches: Sequence[Stretch]) -> Iterator[int]:
        """Yield the questions that help to tell apart some cells, which are not all alike."""


class Choice(Column):
    """This column is asked once, by its head, and each value is an answer."""

    def __init__(self, trait: Trait) -> None:
        self.whole = (1 << len(trait.answers)) - 1
        sets = {cell: sum(1 << n for n in cell) for cell in set(trait.cells)}
        self.cells = [sets[cell] for cell in trait.cells]
        self.lines = [trait.head]
        self.answers = trait.answers
        self._sets = [1 << value for value in range(len(trait.answers))]

    def sets(self, question: int) -> Sequence[int]:
        return self._sets

    def useful(self, stretches: Sequence[Stretch]) -> Iterator[int]:
        yield 0


class OneByOne(Column):
    """This column has a question of yes or no for each of its values."""

    def __init__(self, trait: Trait) -> None:
        choice = Choice(trait)
        self.whole = choice.whole
        self.cells = choice.cells
        head = trait.head.rstrip("?: ")
        self.lines = [f"{head}: is it {answer}?" for answer in trait.answers]

    def sets(self, question: int) -> Sequence[int]:
        return 1 << question, self.whole ^ (1 << question)

    def useful(self, stretches: Sequence[Stretch]) -> Iterator[int]:
        cells = {cell for stretch in stretches for cell in stretch.cells}
        for value, _, own in stretches:
            if len(own) < len(cells) or 1 << value in cells:
                yield value


class Scale(Column):
    """This column's question N asks whether the value is at most the Nth."""

    def __init__(self, measure: Measure) -> None:
        different = list(dict.fromkeys(measure.cells))
        ends = sorted({end for cell in different for span in cell for end in span})
        places = {end: place for place, end in enumerate(ends)}
        spans = {
            cell: [(places[low], places[high]) for low, high in cell]
            for cell in different
        }
        self.whole = (1 << max(len(ends), 1)) - 1
        sets = {cell: _covered(own) or self.whole for cell, own in spans.items()}
        self.cells = [sets[cell] for cell in measure.cells]
        thresholds = thresholds_between(
            ends, [span for own in spans.values() for span in own]
        )
        head = measure.head.rstrip("?: ")
        unit = f" {measure.unit}" if measure.unit else ""
        self.lines = [f"Is {head} under {written(cut)}{unit}?" for cut in thresholds]
        scale = 2 * lcm(*{number.denominator for number in ends + thresholds})
        self._ends = [int(end * scale) for end in ends]
        self._cuts = [int(cut * scale) for cut in thresholds]

    def sets(self, question: int) -> Sequence[int]:
        under = (2 << question) - 1
        return under, self.whole ^ under

    def useful(self, stretches: Sequence[Stretch]) -> Iterator[int]:
        for below, above in pairwise(stretches):
            if below.cells != above.cells:
                has_gap = below.last + 1 < above.first
                yield self._midway(below.last, above.first) if has_gap else below.last

    def stretches(self, cells: Collection[int]) -> list[Stretch]:
        """Return the longest stretches, since a measure may have thousands of values."""
        turning: dict[int, list[int]] = {}
        for cell in cells:
            # These are the values at which the cell begins, or has just stopped.
            for value in values_in(cell ^ (cell << 1)):
                turning.setdefault(value, []).append(cell)
        stretches = []
        holders: set[int] = set()
        for first, after in pairwise(sorted(turning)):
            holders.symmetric_difference_update(turning[first])
            if holders:
                stretches.append(Stretch(first, after - 1, sorted(holders)))
        return stretches

    def _midway(self, below: int, above: int) -> int:
        """Return the question whose threshold is nearest to the middle of two values."""
        # Both lists hold whole numbers, in the same units, since fractions are slow.
        middle = (self._ends[below] + self._ends[above]) // 2
        cuts = self._cuts
        higher = bisect_left(cuts, middle, below, above - 1)
        lower = max(higher - 1, below)
        return lower if middle - cuts[lower] <= cuts[higher] - middle else higher


def _covered(spans: Iterable[tuple[int, int]]) -> int:
    """Return the set of the values that lie in any of these spans."""
    values = 0
    for low, high in spans:
        values |= (2 << high) - (1 << low)
    return values


def column_of(column: Trait | Measure, asks_yes_no: bool) -> Column:
    """Return the questions for a column of a table."""
    if isinstance(column, Measure):
        return Scale(column)
    is_yes_no = {answer.casefold() for answer in column.answers} <= set(YES_NO)
    return OneByOne(column) if asks_yes_no and not is_yes_no else Choice(column)
