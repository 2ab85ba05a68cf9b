"""What the solver says of a position, in the words that reports use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.rules import VALUE_NAME, State
from generator.pipeline import Pipeline


class Rating(NamedTuple):
    """A field is None where the game's solver cannot give it."""

    #: The result of best play: "X", "O" or "draw".
    value: str | None = None
    moves_to_end: int | None = None
    #: The averaged score, X positive.
    score: float | None = None
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str | None = None


def rate(pipeline: Pipeline, states: Sequence[State]) -> list[Rating]:
    rules, solver, sums = pipeline.game.rules, pipeline.solver, pipeline.sums
    if solver and sums:
        return [
            Rating(VALUE_NAME[value], it.moves_to_end, it.score, it.basis)
            for value, it in zip(solver.values(states), sums.summaries(states))
        ]
    outcomes = solver.outcomes(states) if solver else [None] * len(states)
    ratings = []
    for state, outcome in zip(states, outcomes):
        if not rules.mover(state):
            ratings.append(Rating(rules.winner(state) or "draw", 0, None, "ending"))
        elif outcome:
            ratings.append(Rating(VALUE_NAME[outcome.value], outcome.length))
        else:
            ratings.append(Rating())
    return ratings
