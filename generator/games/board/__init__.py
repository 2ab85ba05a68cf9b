"""Define the games of k in a row: tic-tac-toe, `mnk`, and `connect`, where marks fall."""

from __future__ import annotations

from generator.game import Game
from generator.games.board.rules import Board
from generator.games.board.shown import (
    BoardNotation,
    BoardView,
    BoardWords,
    board_captions,
)
from generator.games.board.solving import BoardAnalysis


def k_in_a_row(
    columns: int, rows: int, k: int, falls: bool = False, misere: bool = False
) -> Game:
    """Return the game in which k marks in a line win, or lose if `misere`."""
    board = Board(columns, rows, k, falls, misere)
    return Game(
        board,
        BoardWords(board),
        BoardView(board),
        BoardNotation(board),
        board_captions(board),
        solved_by=BoardAnalysis,
    )
