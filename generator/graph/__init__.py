"""Every state of a game, once."""

from __future__ import annotations

from generator.games.base import Game
from generator.games.board import Board
from generator.graph.base import Graph
from generator.graph.plain import PlainGraph

# Fewer cells are done before numpy has loaded; more do not fit a 64-bit key.
BITBOARD_CELLS = range(11, 33)


def build_graph(game: Game, max_states: int | None = None) -> Graph:
    if isinstance(game, Board) and game.cells in BITBOARD_CELLS:
        from generator.graph.bitboard import BitboardGraph

        return BitboardGraph(game, max_states)
    return PlainGraph(game, max_states)
