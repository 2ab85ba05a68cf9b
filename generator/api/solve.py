"""`solve`: a game's states, value and best openings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from generator.games.base import SIGN, VALUE_NAME
from generator.graph.figures import HORIZON, signum
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.support.limits import DEFAULT_LIMITS, Limits


class Opening(NamedTuple):
    move: str
    value: str
    #: Counting this move, under best play. None for a draw.
    moves_to_win: int | None


@dataclass(frozen=True)
class Solved:
    game: str
    #: All reachable states, symmetric ones counted apart.
    states: int
    #: "X", "O" or "draw".
    value: str
    #: The first moves that keep the value; the quickest wins or slowest losses first.
    best_openings: tuple[str, ...]
    openings: tuple[Opening, ...]


def solve(game: str = "tic-tac-toe", *, limits: Limits = DEFAULT_LIMITS) -> Solved:
    """Solve the game that `game` names, as `--game` would."""
    solution = Pipeline(Recipe(game=game), limits).solution
    rules = solution.game
    moves = rules.moves(rules.start)
    [value] = solution.values([rules.start])
    outcomes = dict(
        zip(moves, solution.look_up(solution.outcomes, list(moves.values())))
    )
    best = [move for move in moves if signum(outcomes[move]) == value]
    best.sort(key=lambda move: -SIGN[rules.turn(rules.start)] * outcomes[move])
    openings = tuple(
        Opening(move, VALUE_NAME[signum(n)], HORIZON - abs(n) + 1 if n else None)
        for move, n in outcomes.items()
    )
    states = solution.graph.states
    return Solved(rules.spec, states, VALUE_NAME[value], tuple(best), openings)
