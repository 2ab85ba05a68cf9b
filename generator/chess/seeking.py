"""Proofs for a lesson: mates by a search that is bounded by a count, and endings by tables."""

from __future__ import annotations

from generator.chess.mates import MateSearch
from generator.chess.rules import TABLE_MEN, Chess
from generator.game.rules import State
from generator.game.values import SIGN, Value
from generator.game.wrappers import starting_at

USUAL_MATE = 4
# Up to this length a search of every move costs no more than writing the puzzle.
CHEAP_MATE = 2


def _by_the_tables(chess: Chess, board: State) -> Value:
    from generator.chess.endgame import Endgame  # It needs numpy.

    ending = starting_at(chess, board)
    return Endgame(ending, ending).values([board])[0]


def table_value(chess: Chess, board: State) -> int:
    """Of an ending with at most three men: 1 if White wins, -1 if Black does, or 0."""
    return int(_by_the_tables(chess, board).worth)


class MateProver:
    """It finds one side's mates, and raises TooMany past its count of visits."""

    def __init__(
        self, chess: Chess, side: str, visits: int, checks_only: bool = False
    ) -> None:
        self._chess, self._side = chess, side
        self._search = MateSearch(chess, visits)
        self._search.checks_only = self.checks_only = checks_only

    def mates(self, board: State, count: int) -> bool:
        """Whether it has mated, or can within `count` more of its moves."""
        chess, sign = self._chess, SIGN[self._side]
        if count > CHEAP_MATE and chess.men(board) <= TABLE_MEN:
            worth, length, _ = _by_the_tables(chess, board)
            return worth == sign and (length or 0) <= 2 * count
        return self._search.forces(board, sign, 2 * count)

    def length(self, board: State, most: int) -> int | None:
        """Of the quickest mate, where it is to move."""
        return next((n for n in range(1, most + 1) if self.mates(board, n)), None)
