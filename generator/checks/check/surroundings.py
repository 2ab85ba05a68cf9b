"""A recipe in a process with other surroundings: a hash seed, a locale and a folder."""

from __future__ import annotations

import os
from dataclasses import fields
from itertools import islice
from typing import Any

from generator.game.rules import State
from generator.plan import analysis_of
from generator.recipe import Recipe
from generator.support.errors import after, listed
from generator.support.user_file import Source
from generator.workers.process import temporary_files_in
from generator.workers.worker import Worker

LOCALES = ("C.UTF-8", "C", "en_US.UTF-8", "tr_TR.UTF-8", "de_DE.ISO-8859-1")
PATHS = ("game", "strategy", "evaluate", "template", "folder")


class Portable:
    def __init__(self, recipe: Recipe) -> None:
        given = {
            flag.name: getattr(recipe, flag.name)
            for flag in fields(recipe)
            if flag.init
        }
        given["folder"] = recipe.locate(".")
        # A path travels as its bytes, since each locale spells it in its own way.
        self._given = {
            name: (
                os.fsencode(value)
                if name in PATHS and isinstance(value, str)
                else value
            )
            for name, value in given.items()
        }

    def restored(self) -> Recipe:
        given: dict[str, Any] = {
            name: os.fsdecode(value) if isinstance(value, bytes) else value
            for name, value in self._given.items()
        }
        return Recipe(**given)


def locale_of(seed: int) -> str:
    return LOCALES[seed % len(LOCALES)]


def worker_in(seed: int, folder: str) -> Worker:
    surroundings = {
        "PYTHONHASHSEED": str(seed),
        "LC_ALL": locale_of(seed),
        # Or Python would use UTF-8 whatever the locale says.
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        **temporary_files_in(folder),
    }
    return Worker(surroundings, folder, most_printed=0)


# Two moves from a set keep their order under this many seeds once in 2,048 games.
SEEDS = 12
POSITIONS = 2000

#: The moves to a position, and the moves there.
Order = tuple[list[str], list[str]]


def changing_order(recipe: Portable, game: Source | None, folder: str) -> str | None:
    """A description of the fault, or None if no run showed it."""
    first: list[Order] = []
    for seed in range(SEEDS):
        orders = worker_in(seed, folder).run_job(game, True, list_orders, recipe)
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
    rules = analysis_of(recipe.restored()).game.rules
    queue: list[tuple[State, list[str]]] = [(rules.start, [])]
    seen, orders = {rules.start}, []
    for state, path in islice(queue, POSITIONS):
        if len(seen) > 100 * POSITIONS:
            break
        moves = rules.moves(state)
        if len(moves) > 1:
            orders.append((path, list(moves)))
        for move in sorted(moves):
            if moves[move] not in seen:
                seen.add(moves[move])
                queue.append((moves[move], [*path, move]))
    return orders
