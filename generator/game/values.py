"""The sides, how a game has ended, and what best play comes to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

SIGN: Mapping[str | None, int] = {"X": 1, "O": -1, None: 0}
OTHER = {"X": "O", "O": "X"}
#: Whose turn it is where the dice are thrown.
CHANCE = "chance"
#: With dice, two worths count as equal if they differ by this part of their scale, or are as
#: near as floats get.
TOLERANCE, ROUNDING = 1e-8, 1e-15


def value_of(worth: float) -> str:
    """Who is ahead: "X", "O" or "draw"."""
    return "X" if worth > 0 else "O" if worth < 0 else "draw"


class Mean(float):
    """A worth in a game with dice, which is right to six places of its scale."""

    __slots__ = ("scale",)
    scale: float

    def __new__(cls, worth: float, scale: float = 1) -> Mean:
        mean = super().__new__(cls, worth)
        mean.scale = scale
        return mean


class Shares(NamedTuple):
    """How likely each result is. The names are those that JSON has."""

    X: float
    O: float  # noqa: E741
    draw: float


class Value(NamedTuple):
    """What best play comes to: the quickest win against the slowest loss."""

    #: 1 if X wins, -1 if O wins and 0 for a draw; or the payoff. With dice it is a float,
    #: and the mean of those.
    worth: float
    #: Both sides' moves to the end. None for a draw, and where it is not known.
    length: int | None = None
    #: Only a game with dice has them.
    chances: Shares | None = None

    @property
    def is_a_mean(self) -> bool:
        return isinstance(self.worth, float)

    def rank(self, side: str) -> tuple[float, int]:
        """Higher is better for `side`."""
        worth, length = SIGN[side] * self.worth, self.length or 0
        return worth, -length if worth > 0 else length if worth < 0 else 0

    def a_move_earlier(self) -> Value:
        return self if self.length is None else self._replace(length=self.length + 1)


DRAW = Value(0)


def loss_of(side: str, before: float, after: float) -> float:
    """What a move of `side` between these worths gives away."""
    loss = SIGN[side] * (before - after)
    if not isinstance(loss, float):
        return loss
    scale = max(w.scale if isinstance(w, Mean) else 1 for w in (before, after))
    return 0 if loss <= TOLERANCE * scale + ROUNDING * abs(before) else loss


class Ending(NamedTuple):
    """Why play has stopped."""

    winner: str | None = None
    #: False where a horizon or a puzzle stops a game that could go on.
    over: bool = True
    out_of_moves: bool = False
    #: In a puzzle or a solitaire, whether the person has solved it.
    solved: bool | None = None
    #: In a game with a payoff that is over.
    points: int | None = None
    #: In a guessing game: the secret, or all those that no question tells apart.
    found: tuple[str, ...] = ()
