"""Finds a user's game whose moves come in an order that changes between runs."""

from __future__ import annotations

from itertools import islice

from generator.checks.portable import Portable, elsewhere
from generator.games.rules import State
from generator.guard.job import run_job
from generator.subject import Subject
from generator.support.errors import after, listed
from generator.support.user_file import Source

# Two moves from a set keep their order under this many seeds once in 2,048 games.
SEEDS = 12
POSITIONS = 2000

#: The moves to a position, and the moves there.
Order = tuple[list[str], list[str]]


def changing_order(recipe: Portable, game: Source | None, folder: str) -> str | None:
    """A description of the fault, or None if no run showed it."""
    first: list[Order] = []
    for seed in range(SEEDS):
        orders = run_job(elsewhere(seed, folder), game, True, list_orders, recipe)
        first = first or orders
        for (path, old), (_, new) in zip(first, orders):
            if old != new and sorted(old) == sorted(new):
                return (
                    f"the game lists its moves in an order that changes between runs:"
                    f" {after(path)}, one run has {listed(old):.60} and another"
                    f" {listed(new):.60}. Do they come from a set? Sort them."
                )
    return None


def list_orders(recipe: Portable) -> list[Order]:
    rules = Subject(recipe.restored()).game.rules
    queue: list[tuple[State, list[str]]] = [(rules.start, [])]
    seen, orders = {rules.start}, []
    for state, path in islice(queue, POSITIONS):
        moves = rules.moves(state)
        if len(moves) > 1:
            orders.append((path, list(moves)))
        for move in sorted(moves):
            if moves[move] not in seen:
                seen.add(moves[move])
                queue.append((moves[move], [*path, move]))
    return orders
