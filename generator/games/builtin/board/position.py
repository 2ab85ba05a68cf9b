"""Whether a board of k in a row can arise, and by which moves."""

from __future__ import annotations

from functools import partial

from generator.games.board_text import read_cells
from generator.games.builtin.board.rules import Board
from generator.games.routes import Reached, search
from generator.support.errors import IfprintError


def find_marks(board: Board, text: str) -> Reached:

    cells = read_cells(text, board.columns, board.rows).upper()
    x, o = (sum(1 << n for n, c in enumerate(cells) if c == side) for side in "XO")
    state, lead = x | o << board.size, x.bit_count() - o.bit_count()
    earlier = search(
        state, partial(_take_backs, board), board.start.__eq__, deep_first=True
    )
    if lead not in (0, 1):
        cause = (
            f"wrong count of marks, {x.bit_count()} X and {o.bit_count()} O; X moves"
            " first, so it has as many as O or one more"
        )
    elif board.has_line(x) and board.has_line(o):
        cause = "two winners, since both X and O have a line"
    elif board.falls and (x | o) & ~board.bottom & ~((x | o) >> board.columns):
        cause = "a mark floats above a free cell"
    elif board.has_line(o if lead else x):
        cause = f"play after the end, since {'O' if lead else 'X'} had a line already"
    elif board.start & ~state:
        cause = "it lacks a mark of the start position"
    elif found := next(earlier, None):
        return state, found[1][::-1]
    elif board.has_line(x if lead else o):
        cause = (
            "play after the end, since every order of these moves makes a line sooner"
        )
    else:
        cause = "no order of alternating moves stacks the marks that way"
    raise IfprintError(f"this position cannot arise: {cause}")


def _take_backs(board: Board, state: int) -> dict[str, int]:
    shift = 0 if state.bit_count() & 1 else board.size
    before = {m: state ^ bit << shift for m, bit in board.named(board.removable(state))}
    return {move: state for move, state in before.items() if board.mover(state)}
