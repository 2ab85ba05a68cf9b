"""What the solver says of a position, in the words that reports use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.base import SIGN, VALUE_NAME, State
from generator.graph.figures import ONE, Solution, is_decisive


class Rating(NamedTuple):
    #: The result of best play: "X", "O" or "draw".
    value: str
    moves_to_end: int
    #: The averaged score, X positive.
    score: float
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str


def rate(solution: Solution, states: Sequence[State]) -> list[Rating]:
    game = solution.game
    options = [game.moves(state) for state in states]
    children = [child for moves in options for child in moves.values()]
    below = iter(solution.look_up(solution.scores, children))
    ratings = []
    for state, moves, value, length, score in zip(
        states,
        options,
        solution.values(states),
        solution.look_up(solution.lengths, states),
        solution.look_up(solution.scores, states),
    ):
        basis = "ending"
        if moves:
            sign = SIGN[game.turn(state)]
            best = max([sign * next(below) for _ in moves])
            basis = "decisive" if is_decisive(best) else "mean"
        ratings.append(
            Rating(VALUE_NAME[value], length, round(score / ONE, 6) + 0, basis)
        )
    return ratings
