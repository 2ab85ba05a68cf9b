"""Solve chess by a search for mates, or from the tables of an ending."""

from __future__ import annotations

from generator.chess.mates import MateSearch
from generator.chess.rules import TABLE_MEN, Chess
from generator.chess.shown import ChessNotation, moves_to_mate
from generator.game import Game
from generator.game.values import SIGN
from generator.game.wrappers import unwrapped
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Solver
from generator.support.errors import TooBig

#: Up to this horizon a search is done sooner than a table of the whole ending.
SHORT_HORIZON = 7
#: The fifty-move rule applies after this many plies.
FIFTY_MOVES = 100


class ChessAnalysis(Analysis):
    """This analysis picks a solver for chess by the number of men and the horizon."""

    def __init__(self, game: Game, max_states: int | None, quick: bool) -> None:
        super().__init__(game, max_states, quick)
        chess = unwrapped(game.rules)
        notation = game.notation
        assert isinstance(chess, Chess) and isinstance(notation, ChessNotation)
        self._chess = chess
        self._clock = notation.clocks.get(chess.start, 0)
        self.is_vast = not self.horizon

    def choose_solver(self) -> Solver:
        chess = self._chess
        men = chess.men(chess.start)
        if not chess.mover(chess.start):
            return self.make_listing()
        if self.horizon and (men > TABLE_MEN or self.horizon <= SHORT_HORIZON):
            return MateSearch(self.rules, self.max_states)
        if men > TABLE_MEN:
            raise TooBig(
                f"chess with {men} men and no horizon is too big; what fits is a problem"
                " (--mate-in 2), a few moves (--horizon 4, from any --start), or an"
                " ending of three men"
            )
        from generator.chess.endgame import Endgame  # It needs numpy.

        return Endgame(self.rules, chess)

    def remarks(self) -> list[str]:
        chess = self._chess
        start = self.rules.start
        words = self.game.words
        side = chess.turn(chess.start)
        count = moves_to_mate(chess, chess.start, self.horizon)
        if count and self.solver.worths([start]) != [SIGN[side]]:
            return [
                f"{words.name_of(side)} has no mate in {count}, so this problem has no"
                " solution"
            ]
        if self._clock and self.solver.worths([start]) != [0] and self._runs_out():
            return [
                f"the FEN's counter is {self._clock}, so over the board the fifty-move"
                " rule would allow a draw before the mate; ifprint does not apply it"
            ]
        return []

    def _runs_out(self) -> bool:
        """Return whether the fifty-move rule would apply before the best line ends."""
        clock = self._clock
        line, _ = self.solver.best_line(self.rules.start)
        for move in line[:-1]:
            is_pawn_move = move[0].islower()
            takes = "x" in move
            clock = 0 if is_pawn_move or takes else clock + 1
            if clock >= FIFTY_MOVES:
                return True
        return False
