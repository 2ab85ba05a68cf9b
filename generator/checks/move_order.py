"""Finds a user's game whose moves come in an order that changes between runs.

Run as a module, it prints the order in each of the game's first positions.
"""

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from itertools import islice

from generator.checks.fresh import run_module
from generator.games import load_game
from generator.games.base import State
from generator.support.errors import after

# Two moves from a set keep their order under this many seeds once in 2,048 games.
SEEDS = 12
POSITIONS = 2000


def changing_order(game: str, folder: str) -> str | None:
    """A description of the fault, or None if no run showed it."""
    first: list[list[list[str]]] = []
    for seed in range(SEEDS):
        listing = json.loads(run_module(__name__, [game], seed, folder).stdout or "[]")
        first = first or listing
        for (path, old), (_, new) in zip(first, listing):
            if old != new and sorted(old) == sorted(new):
                return (
                    f"the game lists its moves in an order that changes between runs:"
                    f" {after(path)}, one run has {', '.join(old):.60} and another"
                    f" {', '.join(new):.60}. Do they come from a set? Sort them."
                )
    return None


def _list_orders(spec: str) -> list[tuple[list[str], list[str]]]:
    game = load_game(spec)
    queue: list[tuple[State, list[str]]] = [(game.start, [])]
    seen, orders = {game.start}, []
    for state, path in islice(queue, POSITIONS):
        moves = game.moves(state)
        if len(moves) > 1:
            orders.append((path, list(moves)))
        for move in sorted(moves):
            if moves[move] not in seen:
                seen.add(moves[move])
                queue.append((moves[move], [*path, move]))
    return orders


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        found = _list_orders(sys.argv[1])
    json.dump(found, sys.stdout)
