"""Name a move as the person sees it on a page, where nothing is typed."""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import State
from generator.game.view import Rows


def label_of(game: Game, state: State, move: str, viewer: str) -> str:
    """Return the words by which the person can find a move on the page.

    A word or a coordinate names itself. A bare number would be taken for the text of a cell,
    so if its cell shows something else, that text is given. Where the text is not enough to
    pick the cell, so are its row and column.
    """
    taps = game.taps(state, move, viewer)
    if not taps:
        return game.view.choice(move)
    drawn = game.drawn(state, viewer)
    if not drawn or drawn.column_names or len(taps) > 1 or not move.isdecimal():
        return move
    [(row, column)] = taps
    cell = drawn.rows[row][column]
    text = cell.text if cell else ""
    if text and _count(drawn.rows, text) == 1:
        return move if text == move else f"“{text}”"
    name = f"“{text}”" if text else "the empty cell"
    return f"{name} (row {row + 1}, column {column + 1})"


def _count(rows: Rows, text: str) -> int:
    """Count the cells that show a text."""
    return sum(cell.text == text for row in rows for cell in row if cell)
