"""Work out which rows of a table fit some answers, and with what share of their weight."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import lcm, prod
from typing import NamedTuple

from generator.guessing.traits.columns import column_of, values_in
from generator.guessing.traits.model import Measure, Trait, TraitTable
from generator.support.errors import IfprintError, Unfit

#: A table may have this many cells.
MOST_CELLS = 2_000_000
#: The squares of the numbers of different values in its columns may add up to this.
MOST_SQUARES = 2_000_000_000
#: To tell whether some names are alike, this many cells may be read beyond the table's own.
ALIKE_WORK = 3_000_000


class Left(NamedTuple):
    """Hold what is left of a table after some answers."""

    rows: tuple[int, ...]
    #: Each row has this much of its weight left, as a whole number.
    shares: tuple[int, ...]
    #: Each column has this set of values left.
    values: tuple[int, ...]


class Sieve:
    """A sieve sends each row of a table down every answer that it may give.

    A row's weight is shared evenly among the values of each of its cells.
    """

    def __init__(self, spec: str, table: TraitTable) -> None:
        _require_room(spec, table)
        self.spec = spec
        self.columns = [column_of(own, table.asks_yes_no) for own in table.columns]
        self.secrets = list(dict.fromkeys(table.names))
        places = {name: place for place, name in enumerate(self.secrets)}
        #: This has the place of each row's secret.
        self.names = [places[name] for name in table.names]
        #: This has each question's column, and its number in that column.
        self.questions: list[tuple[int, int]] = []
        #: This has the place of each column's first question.
        self.firsts = []
        for place, column in enumerate(self.columns):
            self.firsts.append(len(self.questions))
            self.questions += [(place, n) for n in range(len(column.lines))]
        self.lines = [line for column in self.columns for line in column.lines]
        for line, times in Counter(self.lines).most_common(1):
            if times > 1:
                raise IfprintError(f"{spec}: two columns both ask {line!r:.80}")
        #: These are the places of the columns in which some cell has several values.
        self.vague = [
            place
            for place, column in enumerate(self.columns)
            if any(cell & (cell - 1) for cell in column.cells)
        ]
        rows = range(len(self.names))
        ways = [
            prod(self.columns[place].cells[row].bit_count() for place in self.vague)
            for row in rows
        ]
        #: A weight of 1 is this many shares, so that every share is a whole number.
        self.unit = lcm(*set(ways)) * lcm(*{own.denominator for own in table.weights})
        self.whole = Left(
            tuple(rows),
            tuple(
                own.numerator * self.unit // own.denominator for own in table.weights
            ),
            tuple(column.whole for column in self.columns),
        )

    def key(self, left: Left) -> Hashable:
        """Return a value that is equal wherever the same is left to be told apart."""
        return left.rows, *[left.values[place] for place in self.vague]

    def names_in(self, left: Left) -> tuple[str, ...]:
        """Return the names of the secrets that are left, in the table's order."""
        places = {self.names[row] for row in left.rows}
        return tuple(self.secrets[place] for place in sorted(places))

    def answers_to(self, question: int) -> Sequence[str]:
        """Return the words of all the answers to a question."""
        return self.columns[self.questions[question][0]].answers

    def cells_of(self, left: Left, place: int) -> list[int]:
        """Return what is left of each row's cell in one column."""
        column = self.columns[place]
        cells = column.cells
        values = left.values[place]
        if values == column.whole:
            return [cells[row] for row in left.rows]
        return [cells[row] & values for row in left.rows]

    def useful(self, left: Left) -> Iterator[int]:
        """Yield the questions that help to tell the rows apart."""
        for place, column in enumerate(self.columns):
            cells = dict.fromkeys(self.cells_of(left, place))
            if len(cells) > 1:
                for question in column.useful(column.stretches(cells)):
                    yield self.firsts[place] + question

    def split(self, left: Left, question: int) -> dict[int, Left]:
        """Map the place of each answer that some row may give to what it leaves."""
        place, number = self.questions[question]
        sets = self.columns[place].sets(number)
        parts: dict[int, tuple[list[int], list[int]]] = {}
        for row, share, cell in zip(left.rows, left.shares, self.cells_of(left, place)):
            # With more than two answers, each answer is one value.
            for answer in values_in(cell) if len(sets) > 2 else range(len(sets)):
                kept = cell & sets[answer]
                if kept:
                    rows, shares = parts.setdefault(answer, ([], []))
                    rows.append(row)
                    shares.append(share * kept.bit_count() // cell.bit_count())
        before = left.values[:place]
        after = left.values[place + 1 :]
        return {
            answer: Left(
                tuple(rows),
                tuple(shares),
                (*before, left.values[place] & sets[answer], *after),
            )
            for answer, (rows, shares) in sorted(parts.items())
        }

    def is_settled(self, left: Left) -> bool:
        """Tell whether no answers to any further questions could rule out a name."""
        names = self.names
        count = len({names[row] for row in left.rows})
        if count == 1:
            return True
        work = ALIKE_WORK + len(left.rows) * len(self.columns)
        waiting = [(left.rows, 0)]
        seen = set()
        while waiting:
            rows, place = waiting.pop()
            if place == len(self.columns):
                continue
            column = self.columns[place]
            having: dict[int, list[int]] = {}
            for row in rows:
                cell = column.cells[row] & left.values[place]
                having.setdefault(cell, []).append(row)
            for stretch in column.stretches(having):
                part = tuple(
                    sorted(row for own in stretch.cells for row in having[own])
                )
                work -= len(part)
                if len({names[row] for row in part}) < count:
                    return False
                if (part, place) not in seen:
                    seen.add((part, place))
                    waiting.append((part, place + 1))
            if work < 0:
                raise self.too_tangled()
        return True

    def too_tangled(self) -> Unfit:
        """Return the refusal of a table whose key would be too big."""
        cause = "its rows take too many questions to tell apart; leave some out"
        if self.vague:
            cause = (
                "too many of its cells are unknown, ranges or lists, and such a row goes"
                " down every branch that it fits; fill some in, or leave columns out"
                " with skip="
            )
        return Unfit(f"the key for {self.spec} would be too big: {cause}")


def _count_values(column: Trait | Measure) -> int:
    """Count the different answers or numbers in a column."""
    if isinstance(column, Trait):
        return len(column.answers)
    return len({end for cell in column.cells for span in cell for end in span})


def _require_room(spec: str, table: TraitTable) -> None:
    """Refuse a table that has too many cells, or too many different values."""
    cells = len(table.names) * len(table.columns)
    if cells > MOST_CELLS:
        raise Unfit(
            f"{spec} has {cells:,} cells to ask about, and the limit is {MOST_CELLS:,}"
        )
    counts = [_count_values(column) for column in table.columns]
    if sum(count**2 for count in counts) > MOST_SQUARES:
        head = table.columns[counts.index(max(counts))].head
        raise Unfit(
            f"{spec} has too many different values, such as {max(counts):,} under"
            f" {head!r:.80}; round them, or leave columns out with skip="
        )
