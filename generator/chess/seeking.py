"""Prove mates for a lesson by a bounded search, and the results of endings by tables."""

from __future__ import annotations

from generator.chess.mates import MateSearch
from generator.chess.rules import TABLE_MEN, Chess
from generator.game.rules import State
from generator.game.values import SIGN, Value
from generator.game.wrappers import starting_at

#: A mate of up to this many moves is sought where the file gives no line.
USUAL_MATE = 4
#: Up to this length a search of every move costs no more than writing the puzzle.
CHEAP_MATE = 2


def _by_the_tables(chess: Chess, board: State) -> Value:
    from generator.chess.endgame import Endgame  # It needs numpy.

    ending = starting_at(chess, board)
    return Endgame(ending, ending).values([board])[0]


def table_value(chess: Chess, board: State) -> int:
    """Return 1 if White wins an ending of at most three men, -1 if Black does, or else 0."""
    return int(_by_the_tables(chess, board).worth)


class MateProver:
    """A prover finds one side's mates, and raises TooMany past its limit of visits."""

    def __init__(
        self, chess: Chess, side: str, visits: int, checks_only: bool = False
    ) -> None:
        self._chess = chess
        self._side = side
        self._search = MateSearch(chess, visits)
        #: If this is true, the side tries only moves that give check.
        self.checks_only = checks_only
        self._search.checks_only = checks_only

    def mates(self, board: State, count: int) -> bool:
        """Return whether the side has mated, or can within `count` more of its moves."""
        chess = self._chess
        sign = SIGN[self._side]
        if count > CHEAP_MATE and chess.men(board) <= TABLE_MEN:
            worth, length, _ = _by_the_tables(chess, board)
            return worth == sign and (length or 0) <= 2 * count
        return self._search.forces(board, sign, 2 * count)

    def length(self, board: State, most: int) -> int | None:
        """Return the length of the side's quickest mate, if it takes at most `most` moves.

        The side must be to move.
        """
        return next((n for n in range(1, most + 1) if self.mates(board, n)), None)
