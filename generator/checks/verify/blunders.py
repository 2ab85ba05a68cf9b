"""Holds the computer's moves in a script to the exact worths."""

from __future__ import annotations

from collections.abc import Sequence

from generator.checks.script.places import Places, Played, PointInPlay
from generator.game.rules import State
from generator.game.values import SIGN, Value, loss_of
from generator.solvers.analysis import Analysis
from generator.solvers.solver import CIRCLE

#: This is said of a computer whose moves keep the worth, but need never end the game.
WAITS = "can be led to wait for ever, and so gives its worth away"


class BlunderFinder:
    """A finder of the moves in which the computer gives value away.

    Making one raises TooBig where the game cannot be solved.
    """

    def __init__(self, analysis: Analysis, side: str, sound_levels: set[int]) -> None:
        self._rules = analysis.rules
        self._solver = analysis.solver
        self._side = side
        #: The levels that are not meant to be beaten. There, a blunder is a fault.
        self._sound_levels = sound_levels
        #: With dice, the computer's moves that are not the solver's, and so may never end.
        self._own_moves: dict[State, list[State]] = {}
        self._solver.worths([])  # Solve now, so that a game too big is refused at once.

    def note_moves(self, reached: Places, place: int, played: Sequence[Played]) -> None:
        """Look at the computer's moves in one place that play reaches."""
        states = list(dict.fromkeys([state for move in played for state in move[:2]]))
        worth = dict(zip(states, self._solver.worths(states)))
        for before, after, mark in played:
            cause = self._rules.goal.reports.loss(
                self._side, Value(worth[before]), Value(worth[after])
            )
            if not cause:
                continue
            mark = mark._replace(cause=f"the last move {cause}")
            reached.blunders.add(before)
            reached.note("blunder", place, mark)
            if self._sound_levels and before.place in self._sound_levels:
                reached.note("fault", place, mark)
        if self._solver.has_dice:
            options = self._solver.options([before for before, _, _ in played])
            for (before, after, mark), (_, is_best) in zip(played, options):
                if not is_best(mark.moves[-1]):
                    self._own_moves[before] = [after]

    def note_loops(self, reached: Places) -> None:
        """Look for moves that each keep the worth, yet lose it by never ending the game."""
        if not self._solver.has_dice:
            self._note_wandering(reached)
        elif self._own_moves and not reached.blunders and self._only_waits():
            reached.blunders.add(self._rules.start)
            reached.note("blunder", 0, PointInPlay(0, (), f"the computer {WAITS}"))

    def _note_wandering(self, reached: Places) -> None:
        """Note each loop in a won position as a blunder, since endless play is a draw."""
        heads = reached.loop_heads
        values = self._solver.worths([reached.states[head] for head in heads])
        for place, value in zip(heads, values):
            if SIGN[self._side] * value > 0:
                reached.blunders.add(reached.states[place])
                reached.note(
                    "blunder", place, PointInPlay(0, (), f"here the computer {CIRCLE}")
                )

    def _only_waits(self) -> bool:
        """Tell whether the computer's own moves, taken together, lose worth anywhere."""
        states = list(self._own_moves)
        worths = self._solver.worths_if(self._own_moves, states, False)
        pairs = zip(self._solver.worths(states), worths or ())
        return any(loss_of(self._side, best, own) for best, own in pairs)
