"""Define the sides, how a game has ended, and what best play comes to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

SIGN: Mapping[str | None, int] = {"X": 1, "O": -1, None: 0}
OTHER = {"X": "O", "O": "X"}
#: This takes the place of the side to move where the dice are thrown.
CHANCE = "chance"
#: With dice, two worths count as equal if they differ by this part of their scale.
TOLERANCE = 1e-8
#: Rounding alone can make two floats differ by this part of their size.
ROUNDING = 1e-15


def value_of(worth: float) -> str:
    """Return who is ahead: "X", "O" or "draw"."""
    if worth > 0:
        return "X"
    return "O" if worth < 0 else "draw"


class Mean(float):
    """A mean is a worth in a game with dice, right to six places of its scale."""

    __slots__ = ("scale",)
    scale: float

    def __new__(cls, worth: float, scale: float = 1) -> Mean:
        mean = super().__new__(cls, worth)
        mean.scale = scale
        return mean


class Shares(NamedTuple):
    """Shares tell how likely each result is, under the names that JSON gives them."""

    X: float
    O: float  # noqa: E741
    draw: float


class Value(NamedTuple):
    """A value is what best play comes to: the quickest win against the slowest loss."""

    #: The worth is the payoff, or else 1 if X wins, -1 if O wins and 0 for a draw. With dice
    #: it is the mean of those, as a float.
    worth: float
    #: This counts both sides' moves to the end. It is None for a draw, or if unknown.
    length: int | None = None
    #: Only a game with dice has a chance of each result.
    chances: Shares | None = None

    @property
    def is_a_mean(self) -> bool:
        return isinstance(self.worth, float)

    def rank(self, side: str) -> tuple[float, int]:
        """Return a sort key that is higher where the value is better for `side`."""
        worth = SIGN[side] * self.worth
        length = self.length or 0
        if worth > 0:
            return worth, -length
        return worth, length if worth < 0 else 0

    def a_move_earlier(self) -> Value:
        """Return the same result as seen from one move before."""
        return self if self.length is None else self._replace(length=self.length + 1)


DRAW = Value(0)


def loss_of(side: str, before: float, after: float) -> float:
    """Return what `side` gives away by a move from one worth to the other."""
    loss = SIGN[side] * (before - after)
    if not isinstance(loss, float):
        return loss
    scale = max(w.scale if isinstance(w, Mean) else 1 for w in (before, after))
    return 0 if loss <= TOLERANCE * scale + ROUNDING * abs(before) else loss


class Ending(NamedTuple):
    """An ending tells why play has stopped."""

    winner: str | None = None
    #: This is false where a horizon or a puzzle stops a game that could go on.
    over: bool = True
    out_of_moves: bool = False
    #: In a puzzle or a solitaire, this tells whether the person has solved it.
    solved: bool | None = None
    #: This is the payoff of a finished game, if it has one.
    points: int | None = None
    #: In a guessing game, this is the secret, or all that no question tells apart.
    found: tuple[str, ...] = ()
