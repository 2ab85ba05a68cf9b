"""Solve Connect Four on 7x6 with an outside solver, and plan its giant script."""

from __future__ import annotations

from importlib.util import find_spec

from generator.game import Game
from generator.game.values import SIGN
from generator.games.board.solving import BoardAnalysis
from generator.solvers.solver import Solver
from generator.strategies.player import Player, Setup
from generator.strategies.quickest import Quickest
from generator.support.errors import TooBig

SPEC = "connect:7,6,4"
#: Our own search serves when at most this many cells are free.
LATE_CELLS = 16
#: Our own search also serves when the horizon is at most this long.
SHORT_HORIZON = 9


class ConnectFourAnalysis(BoardAnalysis):
    """This analysis uses our own search for a small part of the game, and else bitbully."""

    def __init__(self, game: Game, max_states: int | None, quick: bool) -> None:
        super().__init__(game, max_states, quick)
        is_late = self.board.free_cells(self.board.start) <= LATE_CELLS
        self._is_small = is_late or bool(self.horizon and self.horizon <= SHORT_HORIZON)
        self.is_vast = not self._is_small and not self.horizon
        if not self._is_small:
            self.own_shortest = _shortest

    def choose_solver(self) -> Solver:
        if self._is_small:
            return self.make_search()
        if not (find_spec("bitbully") and find_spec("bitbully_databases")):
            raise TooBig(
                f"{SPEC} is too big for our own search, unless a late --start or a"
                " short --horizon takes a part of it; the extra ifprint[connect4] solves"
                " all of it, for `ifprint play` too: pip install bitbully"
            )
        from generator.connect4.solver import ConnectFour  # It needs bitbully.

        return ConnectFour(self.rules)


def _shortest(setup: Setup) -> Player:
    """Return the player that gives the shortest script.

    Only a win with no horizon is planned. Any other game is played as by `quickest`.
    """
    analysis = setup.analysis
    if analysis.horizon or analysis.solver.worths([setup.rules.start]) != [
        SIGN[setup.side]
    ]:
        return Quickest(setup)
    from generator.connect4.player import PlanFollower  # It needs numpy.

    return PlanFollower(setup)
