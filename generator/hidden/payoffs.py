"""The payoffs of a sequence form, as a sparse matrix. Side 0 is X, and side 1 is O."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from generator.hidden.sequences import Array, Sequences


class Payoffs(NamedTuple):
    """What X gets from each pair of sequences that ends the game."""

    sides: list[Sequences]
    #: These give X's sequence, and O's, for each entry. A pair may have several entries.
    pairs: list[Array]
    #: Each entry is an ending's worth, times how likely the dice make it.
    entries: Array

    def gains(self, side: int, other_plan: Array) -> Array:
        """Return what a side gets right after each sequence, against the other's plan."""
        entries = self.entries * other_plan[self.pairs[1 - side]]
        gains = np.bincount(self.pairs[side], entries, self.sides[side].count)
        return -gains if side else gains

    def best_against(self, side: int, other_plan: Array) -> float:
        """Return the most that a side can get, on average, against the other's plan."""
        return float(self.sides[side].worths(self.gains(side, other_plan))[0])

    def without_forced_moves(self) -> tuple[Payoffs, list[Array]]:
        """Return the game less each set that has one move, and where each sequence goes."""
        sides, numbers = zip(*(side.without_forced_moves() for side in self.sides))
        pairs = [own[sequences] for own, sequences in zip(numbers, self.pairs)]
        return Payoffs(list(sides), pairs, self.entries), list(numbers)
