"""Whether a user's game lists its moves in the same order in every process."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from generator.checks.check.surroundings import PortableRecipe, worker_in
from generator.game.rules import State
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_of
from generator.support.errors import after, listed

#: Two moves from a set keep their order under this many hash seeds once in 2,048 games.
SEEDS = 12
#: Only this many positions are compared, those nearest to the start.
POSITIONS = 2000
#: In a game with very many moves, the walk stops once it has met this many states.
MOST_STATES = 100 * POSITIONS


class MoveOrder(NamedTuple):
    """The moves that lead to a position, and its legal moves as the game lists them."""

    path: list[str]
    moves: list[str]


def faults_in_move_order(recipe: Recipe, folder: str) -> list[str]:
    """Return a fault if a user's game orders its moves differently under two hash seeds."""
    if isinstance(recipe.game, str) and not recipe.game_source:
        return []
    portable = PortableRecipe(recipe)
    first: list[MoveOrder] = []
    for seed in range(SEEDS):
        worker = worker_in(seed, folder)
        orders = worker.run_job(recipe.game_source, True, _list_orders, portable)
        first = first or orders
        for (path, old), (_, new) in zip(first, orders):
            if old != new and sorted(old) == sorted(new):
                fault = (
                    "the game lists its moves in an order that changes between runs:"
                    f" {after(path)}, one run has {listed(old):.60} and another"
                    f" {listed(new):.60}. Do they come from a set? Sort them."
                )
                return [fault]
    return []


def _list_orders(recipe: PortableRecipe) -> list[MoveOrder]:
    """Return the order of the moves in the game's first positions, breadth first."""
    rules = analysis_of(recipe.restored()).game.rules
    queue: list[tuple[State, list[str]]] = [(rules.start, [])]
    seen = {rules.start}
    orders = []
    for state, path in islice(queue, POSITIONS):
        if len(seen) > MOST_STATES:
            break
        moves = rules.moves(state)
        if len(moves) > 1:
            orders.append(MoveOrder(path, list(moves)))
        for move in sorted(moves):
            if moves[move] not in seen:
                seen.add(moves[move])
                queue.append((moves[move], [*path, move]))
    return orders
