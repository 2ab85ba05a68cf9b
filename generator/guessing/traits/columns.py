"""Turn each column of a table into the questions that may be asked about it.

A column has *values*: the answers of a trait, or the stretches between a measure's
thresholds. A set of values is an integer with a bit for each. A cell is such a set, and so
is each answer to a question.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from generator.guessing.traits.model import Measure, Trait
from generator.guessing.traits.thresholds import thresholds_between, written

YES_NO = ("yes", "no")


@lru_cache(1 << 12)
def values_in(cell: int) -> tuple[int, ...]:
    """Return the values in a set, from the lowest up."""
    lowest = (cell & -cell).bit_length() - 1
    digits = reversed(f"{cell >> lowest:b}")
    return tuple(value for value, digit in enumerate(digits, lowest) if digit == "1")


def holders_of(cells: Iterable[int]) -> dict[int, list[int]]:
    """Map each value that any of these cells holds, from the lowest up, to those cells."""
    holders: dict[int, list[int]] = {}
    for cell in cells:
        for value in values_in(cell):
            holders.setdefault(value, []).append(cell)
    return dict(sorted(holders.items()))


class Column(ABC):
    """A column has a cell for each row, and questions that are numbered from 0."""

    #: This is the set of all its values.
    whole: int
    cells: list[int]
    #: This has the line that asks each question.
    lines: list[str]
    answers: Sequence[str] = YES_NO

    @abstractmethod
    def sets(self, question: int) -> Sequence[int]:
        """Return the set of values for which each answer to a question is given."""

    @abstractmethod
    def useful(self, holders: Mapping[int, list[int]]) -> Iterator[int]:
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

    def useful(self, holders: Mapping[int, list[int]]) -> Iterator[int]:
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

    def useful(self, holders: Mapping[int, list[int]]) -> Iterator[int]:
        cells = {cell for own in holders.values() for cell in own}
        for value, own in holders.items():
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
        self._ends = ends
        self.thresholds = thresholds_between(
            ends, [span for own in spans.values() for span in own]
        )
        head = measure.head.rstrip("?: ")
        self.lines = [f"Is {head} under {written(cut)}?" for cut in self.thresholds]
        self._in_gaps: dict[tuple[int, int], int] = {}

    def sets(self, question: int) -> Sequence[int]:
        under = (2 << question) - 1
        return under, self.whole ^ under

    def useful(self, holders: Mapping[int, list[int]]) -> Iterator[int]:
        for below, above in pairwise(holders):
            if holders[below] != holders[above]:
                yield below if above == below + 1 else self._midway(below, above)

    def _midway(self, below: int, above: int) -> int:
        """Return the question whose threshold is nearest to the middle of two values."""
        if (below, above) not in self._in_gaps:
            middle = (self._ends[below] + self._ends[above]) / 2
            higher = bisect_left(self.thresholds, middle, below, above - 1)
            self._in_gaps[below, above] = min(
                (max(higher - 1, below), higher),
                key=lambda question: abs(self.thresholds[question] - middle),
            )
        return self._in_gaps[below, above]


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
