"""The history heuristic: a move that has often succeeded is likely to do so again.

The searches use only whole numbers and the four operations, which give the same result on
every system.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import isqrt


class MoveHistory:
    """The record of how often each of one side's moves has succeeded."""

    def __init__(self, side: str) -> None:
        self._is_x = side == "X"
        #: This gives, for each move, the share of its trials in which it succeeded.
        self.chances: dict[str, float] = defaultdict(lambda: 0.5)
        self._successes: dict[str, int] = defaultdict(int)
        self._trials: dict[str, int] = defaultdict(int)
        #: This sums the gaps between the best and worst hint, over `_hinted` states.
        self._spread = 0.0
        self._hinted = 0

    def learn(self, tried: Sequence[str], work: int) -> None:
        """Record that the last of these moves succeeded, and that the others failed.

        A trial that took much work counts for more.
        """
        weight = isqrt(work + 1)
        chances = self.chances
        successes = self._successes
        trials = self._trials
        successes[tried[-1]] += weight
        for move in tried:
            trials[move] = total = trials[move] + weight
            chances[move] = (successes[move] + 0.5) / (total + 1)

    def favours(self, hints: list[float]) -> list[float]:
        """Turn the game's hints into a factor for each move's chance.

        The usual gap between a state's best and worst move is worth a factor of about three.
        """
        self._spread += max(hints) - min(hints)
        self._hinted += 1
        unit = self._hinted / self._spread if self._spread else 0
        factors = []
        for hint in hints:
            root = 1 + min(abs(hint * unit), 40) / 4
            factor = root * root * root * root
            factors.append(factor if (hint > 0) == self._is_x else 1 / factor)
        return factors
