"""The symmetry of Mastermind: guesses that differ only in what no guess has yet told apart.

Permute the pegs, and rename the colours, so that every guess so far stays as it is. Then a
guess and its image are equally good, and only one of them needs to be tried.
"""

from __future__ import annotations

from functools import cached_property
from itertools import islice, permutations

import numpy as np

from generator.guessing.pools import EVERY_QUESTION, Array, Pool

#: Only this many orders of the pegs are looked at. Leaving some out only costs time.
MOST_ORDERS = 720

#: This holds an order of the pegs, and the new name of each colour that has been used.
Symmetry = tuple[tuple[int, ...], dict[int, int]]


class SymmetricPool(Pool):
    """One guess from each set of guesses that are alike."""

    def __init__(
        self, codes: Array, colours: int, symmetries: list[Symmetry] | None = None
    ) -> None:
        """Start a pool of the `codes`, which are the guesses in ascending order."""
        self._codes = codes
        self._colours = colours
        orders = islice(permutations(range(codes.shape[1])), MOST_ORDERS)
        self._symmetries = symmetries or [(order, {}) for order in orders]
        self._after: dict[int, Pool] = {}

    def after(self, question: int, answer: int) -> Pool:
        if question not in self._after:
            guess = self._codes[question].tolist()
            kept = [_keeping(guess, symmetry) for symmetry in self._symmetries]
            symmetries = [symmetry for symmetry in kept if symmetry]
            unused = self._colours - len(symmetries[0][1])
            if len(symmetries) > 1 or unused > 1:
                pool: Pool = SymmetricPool(self._codes, self._colours, symmetries)
            else:
                pool = EVERY_QUESTION
            self._after[question] = pool
        return self._after[question]

    @cached_property
    def questions(self) -> Array:
        """The guesses that come before all their images."""
        used = self._symmetries[0][1]
        unused = np.array([n for n in range(self._colours) if n not in used], int)
        digits = self._colours ** np.arange(self._codes.shape[1])[::-1]
        places = np.arange(len(self._codes))
        for order, renamed in self._symmetries:
            codes = self._codes[places]
            image = _renamed(codes[:, order], renamed, unused, self._colours)
            places = places[codes @ digits <= image @ digits]
        return places


def _keeping(guess: list[int], symmetry: Symmetry) -> Symmetry | None:
    """Return the symmetry with the names that keep this guess too, or None if none do."""
    order, earlier = symmetry
    renamed = dict(earlier)
    for colour, peg in zip(guess, order):
        if renamed.setdefault(guess[peg], colour) != colour:
            return None
    is_one_to_one = len(set(renamed.values())) == len(renamed)
    return (order, renamed) if is_one_to_one else None


def _renamed(
    codes: Array, renamed: dict[int, int], unused: Array, colours: int
) -> Array:
    """Rename the used colours as given, and the others in the order in which they come."""
    rows = np.arange(len(codes))
    names = np.tile([renamed.get(n, -1) for n in range(colours)], (len(codes), 1))
    taken = np.zeros(len(codes), int)
    for column in codes.T:
        new = rows[names[rows, column] < 0]
        names[new, column[new]] = unused[taken[new]]
        taken[new] += 1
    image: Array = names[rows[:, None], codes]
    return image
