"""Solve 7x6 Connect Four with the optional package `bitbully` and its opening book.

Its bitboards give each column nine bits, from the bottom up. Its score is positive if
the side to move wins, and counts the marks that the winner has to spare, plus one.
"""

from __future__ import annotations

from functools import cache
from threading import Lock
from typing import Any

from bitbully.bitbully_core import BitBullyCore, BoardCore
from bitbully_databases import BitBullyDatabases

from generator.game.rules import most_moves
from generator.game.values import DRAW, SIGN, Value
from generator.solvers.search import OnDemand
from generator.support import progress
from generator.support.errors import TooLong

COLUMNS = 7
ROWS = 6
CELLS = COLUMNS * ROWS
#: With more moves than this left, only a forced win keeps a script within any limit.
LONG_GAME = 30
#: No script of the whole game has been found that is anywhere near this short.
WHOLE_GAME_LINES = 8_000_000
#: For each set of the cells of a row, these are the engine's bits in the bottom row.
_BOTTOM_BITS = [int("00000000".join(f"{row:b}"), 2) for row in range(128)]
#: For each row of ours, top first, and each set of its cells, these are the engine's bits.
_ROW_BITS = [
    [bits << height for bits in _BOTTOM_BITS] for height in reversed(range(ROWS))
]


def bitboards(state: int) -> tuple[int, int]:
    """Return the taken cells and X's cells, in the engine's layout."""
    x = 0
    o = 0
    for row, bits in enumerate(_ROW_BITS):
        x |= bits[state >> COLUMNS * row & 127]
        o |= bits[state >> COLUMNS * row + CELLS & 127]
    return x | o, x


#: The engine has one board and one table for all threads.
_one_at_a_time = Lock()


@cache
def _engine() -> tuple[Any, Any]:
    return BitBullyCore(BitBullyDatabases.get_database_path("12-ply-dist")), BoardCore()


def score(taken: int, own: int, least: int = -CELLS, most: int = CELLS) -> int:
    """Return the score of the side to move, which has the cells `own`, cut to a range.

    A narrow range takes much less time.
    """
    engine, board = _engine()
    left = CELLS - taken.bit_count()
    board.setRawState(taken, own, left)
    # The book holds no position with a win in one.
    if board.canWin():
        return max(least, min((left + 1) // 2, most))
    guess = min(max(0, least), most)
    while least < most:
        beta = max(guess, least + 1)
        guess = max(least, min(engine.negamax(board, beta - 1, beta, 0), most))
        if guess < beta:
            most = guess
        else:
            least = guess
    return least


def moves_to_win(marks: int, own_score: int) -> int:
    """Return the number of both sides' moves to the end, for a score that is not 0."""
    left = CELLS - marks
    wins = own_score > 0
    return 2 * ((left + wins) // 2 - abs(own_score) + 1) - wins


class ConnectFour(OnDemand):
    """A solver that asks bitbully for the value of each position as it is needed."""

    collapsible = 0
    #: The engine has been asked about this many positions.
    _asked = 0

    def _score(self, state: int, least: int = -CELLS, most: int = CELLS) -> int:
        self._asked += 1
        if not self._asked % 16:
            progress.report("solving", self._asked, "positions")
        taken, x = bitboards(state)
        with _one_at_a_time:
            return score(taken, taken ^ x if state.bit_count() & 1 else x, least, most)

    def _least_score(self, state: int, to_move: bool, moves: int) -> int:
        """Return what a side scores if it wins with the last of its marks within `moves`."""
        left = CELLS - state.bit_count()
        return max(1, (left + to_move) // 2 - (moves + to_move) // 2 + 1)

    def find(self, state: int, left: int | None) -> Value:
        mover = self.unlimited.mover(state)
        if mover is None:
            value = SIGN[self.unlimited.winner(state)]
            return Value(value, 0) if value else DRAW
        found = self._score(state)
        length = moves_to_win(state.bit_count(), found)
        if not found or length > (CELLS if left is None else left):
            return DRAW
        return Value(SIGN[mover] if found > 0 else -SIGN[mover], length)

    def forces(self, state: int, sign: int, moves: int) -> bool:
        mover = self.unlimited.mover(state)
        if mover is None:
            return SIGN[self.unlimited.winner(state)] == sign
        need = self._least_score(state, SIGN[mover] == sign, moves)
        if SIGN[mover] == sign:
            return self._score(state, need - 1, need) == need
        return self._score(state, -need, 1 - need) == -need

    def require_script(self, side: str, most_lines: int) -> None:
        start = self.unlimited.start
        left = most_moves(self.rules, self.rules.start) or 0
        if left <= LONG_GAME:
            return
        if (not start and side == "O") or self.find(start, left).worth != SIGN[side]:
            raise TooLong(
                f"{side} has no win from this start of {self.rules.spec}, so a script"
                " would be far too big; `ifprint play` plays it live, and a later --start"
                " or a short --horizon takes a part of it"
            )
        if not start and most_lines < WHOLE_GAME_LINES:
            raise TooLong(
                f"the whole of {self.rules.spec} takes more lines than the limit of"
                f" {most_lines:,}; -o FILE.pyz has a higher limit, and a later --start or"
                " a short --horizon takes a part of it"
            )
