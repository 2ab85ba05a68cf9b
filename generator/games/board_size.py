"""How many states a board has, found without visiting them."""

from __future__ import annotations

from math import comb
from random import Random

from generator.games.board import Board

PLAYOUTS = 100
EFFORT = 100_000
ASTRONOMICAL = 1e30


def count_arrangements(board: Board) -> int:
    """The boards with a possible number of each mark: an upper bound on the states."""
    if board.cells > 900:
        return int(3**board.cells)
    if board.falls:
        shapes = [1]
        for _ in range(board.columns):
            shapes = [
                sum(shapes[max(0, marks - board.rows) : marks + 1])
                for marks in range(len(shapes) + board.rows)
            ]
    else:
        shapes = [comb(board.cells, marks) for marks in range(board.cells + 1)]
    return sum(count * comb(marks, marks // 2) for marks, count in enumerate(shapes))


def estimate_states(board: Board) -> float:
    """An estimate that errs low, from seeded random games.

    Along a random game, the product of the numbers of moves estimates the width of
    the tree. Dividing by the ways into each state turns that into the width of the
    graph. Some of those ways cannot arise, which is why the estimate errs low.
    """
    random = Random(0)
    total, effort, playouts = 0.0, 0, 0
    while playouts < PLAYOUTS and effort < EFFORT and total < ASTRONOMICAL:
        playouts += 1
        state, width = board.start, 1.0
        while width < ASTRONOMICAL and (moves := list(board.moves(state).values())):
            effort += len(moves) + 10
            state = moves[int(random.random() * len(moves))]
            width *= len(moves) / _ways_in(board, state)
            total += width
    return total / playouts


def _ways_in(board: Board, state: int) -> int:
    x, o = state & board.full, state >> board.cells
    removable = x if board.turn(state) == "O" else o
    if board.falls:
        removable &= ~((x | o) << board.columns)
    return removable.bit_count()
