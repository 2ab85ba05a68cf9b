"""One side's information sets and sequences, and its best response.

A *sequence* is a list of a side's own moves, named by the last of them: an information set
and a move there. Sequence 0 is the empty one. A *plan* gives, for each sequence, the chance
that the side makes all of its moves if it gets the opportunity.
"""

from __future__ import annotations

from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Layer(NamedTuple):
    """The information sets that follow equally many of the side's own moves."""

    sets: slice
    sequences: slice


class Sequences:
    """One side's sequences. Those of a set stand together, and so do the sets of a layer."""

    def __init__(self, parents: Array, widths: Array, depths: Array) -> None:
        #: This gives the sequence that leads to each set.
        self.parents = parents
        #: This gives the number of moves in each set.
        self.widths = widths
        self._depths = depths
        ends = np.concatenate([[1], 1 + np.cumsum(widths)])
        #: This gives the first sequence of each set.
        self.firsts = ends[:-1]
        self.count = int(ends[-1])
        #: This gives the set of each sequence. The empty sequence has -1.
        self.sets = np.concatenate([[-1], np.repeat(np.arange(len(widths)), widths)])
        starts = np.flatnonzero(np.diff(depths, prepend=-1, append=-2))
        self._layers = [
            Layer(slice(first, last), slice(ends[first], ends[last]))
            for first, last in pairwise(starts.tolist())
        ]

    def without_forced_moves(self) -> tuple[Sequences, Array]:
        """Return the sets that have a choice, and each sequence's number among theirs.

        A forced move is made whenever its set is reached, so it counts as the sequence before.
        """
        has_a_choice = self.widths > 1
        numbers = np.cumsum(np.concatenate([[0], has_a_choice[self.sets[1:]]]))
        for sets, _ in self._layers:
            forced = sets.start + np.flatnonzero(~has_a_choice[sets])
            numbers[self.firsts[forced]] = numbers[self.parents[forced]]
        choices = Sequences(
            numbers[self.parents[has_a_choice]],
            self.widths[has_a_choice],
            self._depths[has_a_choice],
        )
        return choices, numbers

    def plan_of(self, odds: Array) -> Array:
        """Return the plan of a side that makes the last move of each sequence so often."""
        plan = odds.astype(float)
        plan[0] = 1
        for sets, sequences in self._layers:
            plan[sequences] *= np.repeat(plan[self.parents[sets]], self.widths[sets])
        return plan

    def random_plan(self) -> Array:
        """Return the plan of a side that picks evenly among its legal moves."""
        odds = np.repeat(1 / self.widths, self.widths)
        return self.plan_of(np.concatenate([[1], odds]))

    def worths(self, gains: Array) -> Array:
        """Return what each sequence is worth if the side makes its best moves after it.

        `gains` has what the side gets from the endings that directly follow each sequence.
        """
        worths = gains.astype(float)
        for sets, sequences in reversed(self._layers):
            starts = self.firsts[sets] - sequences.start
            best = np.maximum.reduceat(worths[sequences], starts)
            worths[: sequences.start] += np.bincount(
                self.parents[sets], best, sequences.start
            )
        return worths

    def without_regret(self, gains: Array, slack: float) -> Array:
        """Return the sequences in which each move is within `slack` of the best there."""
        worths = self.worths(gains)
        is_sound = np.ones(self.count, bool)
        for sets, sequences in self._layers:
            starts = self.firsts[sets] - sequences.start
            best = np.maximum.reduceat(worths[sequences], starts)
            bar = np.where(is_sound[self.parents[sets]], best - slack, np.inf)
            is_sound[sequences] = worths[sequences] >= np.repeat(bar, self.widths[sets])
        return is_sound

    def best_response(self, gains: Array) -> Array:
        """Return the sequences of a side that always makes its first best move."""
        worths = self.worths(gains)
        is_played = np.zeros(self.count, bool)
        is_played[0] = True
        for sets, _ in self._layers:
            reached = sets.start + np.flatnonzero(is_played[self.parents[sets]])
            if not len(reached):
                continue
            widths = self.widths[reached]
            starts = np.cumsum(widths) - widths
            options = ranges(self.firsts[reached], widths)
            best = np.repeat(np.maximum.reduceat(worths[options], starts), widths)
            candidates = np.where(worths[options] == best, options, self.count)
            is_played[np.minimum.reduceat(candidates, starts)] = True
        return is_played


def ranges(firsts: Array, lengths: Array) -> Array:
    """Return, one after the other, the runs of whole numbers with these starts and lengths."""
    ends = np.cumsum(lengths)
    runs: Array = np.repeat(firsts - ends + lengths, lengths)
    runs += np.arange(len(runs))
    return runs
