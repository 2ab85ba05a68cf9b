"""What counts as giving the value away, for `verify` and `grade` alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.games.rules import SIGN, State

Values = Callable[[Sequence[State]], list[int]]
WORTH = {1: "a win", 0: "a draw", -1: "a loss"}
#: Endless play is only a draw.
CIRCLE = "has a win, but can be led round in a circle"


def given_away(
    values: Values, side: str, moves: Sequence[tuple[State, State]]
) -> list[str | None]:
    """For each move of `side`, as the states before and after it: what it gives away."""
    states = list(dict.fromkeys([state for move in moves for state in move]))
    value = {state: SIGN[side] * it for state, it in zip(states, values(states))}
    return [
        (
            None
            if value[old] == value[new]
            else f"turns {WORTH[value[old]]} into {WORTH[value[new]]}"
        )
        for old, new in moves
    ]
