"""Every state of a game, once."""

from __future__ import annotations

from importlib import import_module

from generator.games.rules import Game
from generator.graph.base import Graph

#: For each name that `Game.builder` may give, the class in the module of that name.
BUILDERS = {"plain": "PlainGraph", "bitboard": "BitboardGraph"}


def build_graph(game: Game, max_states: int | None = None) -> Graph:
    module = import_module(f"{__name__}.{game.builder}")
    graph: Graph = getattr(module, BUILDERS[game.builder])(game, max_states)
    return graph
