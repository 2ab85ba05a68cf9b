"""What counts as giving the value away, for `verify` and `grade` alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.games.rules import SIGN, State

Values = Callable[[Sequence[State]], list[int]]
WORTH = {1: "a win", 0: "a draw", -1: "a loss"}
#: Endless play is only a draw.
CIRCLE = "has a win, but can be led round in a circle"


def given_away(side: str, before: int, after: int) -> str | None:
    """What is wrong with a move of `side` between these values. None if it is no blunder."""
    if before == after:
        return None
    return f"turns {WORTH[SIGN[side] * before]} into {WORTH[SIGN[side] * after]}"
