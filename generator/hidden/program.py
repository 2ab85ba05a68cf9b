"""One side's linear program, cut down to some sequences of each side, and solved by HiGHS.

The side picks a plan `x`. For each information set `I` of the other side, `v[I]` is what the
side is sure to get from there on, and `v[root]` is what it is sure of in all.

    for each own set:             the plans of its moves add up to the plan that leads to it
    for each other's sequence s:  v[set of s] <= (payoffs of s) . x + sum of v[sets after s]

The duals of the second kind of row are a plan for the other side.
"""

from __future__ import annotations

from typing import NamedTuple

import highspy
import numpy as np

from generator.hidden.payoffs import Payoffs
from generator.hidden.sequences import Array, Sequences
from generator.support.errors import IfprintError

#: This is HiGHS's method. Tests set "ipm" too, since no byte may depend on it.
METHOD = "simplex"
TOLERANCE = 1e-9
#: These are HiGHS's rules for a pivot. Its own choice is slow to start again after a change.
CHOOSE = -1
DEVEX = 1
INFINITY = highspy.kHighsInf


class Entries(NamedTuple):
    """Some entries of a sparse matrix."""

    rows: Array
    columns: Array
    values: Array


class Solution(NamedTuple):
    """An optimum of the program as it is cut down, with 0 for each sequence left out."""

    plan: Array
    other_plan: Array
    guarantee: float


def _tree_entries(sequences: Sequences) -> Entries:
    """Return a row for the root and for each set: its sequences, less the one before it."""
    sets = np.arange(len(sequences.parents))
    return Entries(
        np.concatenate([sequences.sets + 1, sets + 1]),
        np.concatenate([np.arange(sequences.count), sequences.parents]),
        np.concatenate([np.ones(sequences.count), -np.ones(len(sets))]),
    )


class Program:
    """The program of one side. It starts empty, and keeps its basis as it is widened."""

    def __init__(self, payoffs: Payoffs, side: int, will_widen: bool) -> None:
        self._payoffs = payoffs
        self._side = side
        self._own = payoffs.sides[side]
        self._other = payoffs.sides[1 - side]
        # The whole program has a column for each own sequence and then for each `v`, and a
        # row for each of the other's sequences and then for the root and each own set.
        self._column_count = self._own.count + 1 + len(self._other.parents)
        self._row_count = self._other.count + 1 + len(self._own.parents)
        own_tree = _tree_entries(self._own)
        other_tree = _tree_entries(self._other)
        self._trees = Entries(
            np.concatenate([own_tree.rows + self._other.count, other_tree.columns]),
            np.concatenate([own_tree.columns, other_tree.rows + self._own.count]),
            np.concatenate([own_tree.values, other_tree.values]),
        )
        #: These give HiGHS's number for each column and row, or -1 while it is left out.
        self._columns = np.full(self._column_count, -1)
        self._rows = np.full(self._row_count, -1)
        self._costs = np.zeros(self._column_count)
        self._costs[self._own.count] = -1
        self._highs = highspy.Highs()
        for name, value in {
            "output_flag": False,
            "solver": METHOD,
            "threads": 1,
            "primal_feasibility_tolerance": TOLERANCE,
            "dual_feasibility_tolerance": TOLERANCE,
            "simplex_dual_edge_weight_strategy": DEVEX if will_widen else CHOOSE,
        }.items():
            self._highs.setOptionValue(name, value)

    def widen(self, own: Array, other: Array) -> None:
        """Include these sequences of each side, and the sets that they lead to."""
        own_sets = np.concatenate([[True], own[self._own.parents]])
        other_sets = np.concatenate([[True], other[self._other.parents]])
        is_new_column = np.concatenate([own, other_sets]) & (self._columns < 0)
        is_new_row = np.concatenate([other, own_sets]) & (self._rows < 0)
        columns = np.flatnonzero(is_new_column)
        rows = np.flatnonzero(is_new_row)
        self._columns[columns] = self._highs.getNumCol() + np.arange(len(columns))
        self._rows[rows] = self._highs.getNumRow() + np.arange(len(rows))

        entries = self._entries_within(own, other)
        in_new_row = is_new_row[entries.rows]
        in_old_row = is_new_column[entries.columns] & ~in_new_row
        row_numbers = self._rows[entries.rows]
        column_numbers = self._columns[entries.columns]
        self._highs.addCols(
            len(columns),
            self._costs[columns],
            np.where(columns < self._own.count, 0, -INFINITY),
            np.full(len(columns), INFINITY),
            *_packed(
                self._columns[columns],
                column_numbers[in_old_row],
                row_numbers[in_old_row],
                entries.values[in_old_row],
            ),
        )
        right_sides = (rows == self._other.count).astype(float)
        self._highs.addRows(
            len(rows),
            np.where(rows < self._other.count, -INFINITY, right_sides),
            right_sides,
            *_packed(
                self._rows[rows],
                row_numbers[in_new_row],
                column_numbers[in_new_row],
                entries.values[in_new_row],
            ),
        )

    def _entries_within(self, own: Array, other: Array) -> Entries:
        """Return the entries whose row and column are both included."""
        payoffs = self._payoffs
        columns = payoffs.pairs[self._side]
        rows = payoffs.pairs[1 - self._side]
        endings = np.flatnonzero(own[columns])
        endings = endings[other[rows[endings]]]
        sign = 1 if self._side else -1
        trees = self._trees
        inside = np.flatnonzero((self._columns >= 0)[trees.columns])
        inside = inside[self._rows[trees.rows[inside]] >= 0]
        return Entries(
            np.concatenate([rows[endings], trees.rows[inside]]),
            np.concatenate([columns[endings], trees.columns[inside]]),
            np.concatenate([payoffs.entries[endings] * sign, trees.values[inside]]),
        )

    def prefer(self, preferences: Array, guarantee: float) -> None:
        """From now on, seek the most preferred of the plans that are sure of `guarantee`."""
        self._costs[: self._own.count] = -preferences
        self._costs[self._own.count] = 0
        included = np.flatnonzero(self._columns >= 0)
        self._highs.changeColsCost(
            len(included),
            self._columns[included].astype(np.int32),
            self._costs[included],
        )
        root = int(self._columns[self._own.count])
        self._highs.changeColBounds(root, guarantee, INFINITY)

    def hold_indifferent(self, other: Array) -> None:
        """Require each of these sequences to be one of the other side's best in its set."""
        rows = self._rows[: self._other.count][other].astype(np.int32)
        zeros = np.zeros(len(rows))
        self._highs.changeRowsBounds(len(rows), rows, zeros, zeros)

    def solve(self) -> Solution:
        """Return an optimum. After `prefer`, the other's plan is scaled by its price."""
        self._highs.run()
        status = self._highs.getModelStatus()
        if status != highspy.HighsModelStatus.kOptimal:
            raise IfprintError(
                "no equilibrium was found, since"
                f" HiGHS ended with {self._highs.modelStatusToString(status)!r}"
            )
        solution = self._highs.getSolution()
        # The 0 at the end is found by the number -1.
        values = np.array([*solution.col_value, 0])[self._columns]
        duals = np.array([*solution.row_dual, 0])[self._rows]
        return Solution(
            plan=values[: self._own.count],
            other_plan=-duals[: self._other.count],
            guarantee=float(values[self._own.count]),
        )


def _packed(
    lines: Array, majors: Array, minors: Array, values: Array
) -> tuple[int, Array, Array, Array]:
    """Return entries as HiGHS takes them: line by line, and added up where they coincide."""
    width = int(minors.max(initial=0)) + 1
    places, groups = np.unique(majors * width + minors, return_inverse=True)
    starts = np.searchsorted(places, lines * width)
    return (
        len(places),
        starts.astype(np.int32),
        (places % width).astype(np.int32),
        np.bincount(groups, values, len(places)),
    )
