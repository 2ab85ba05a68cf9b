"""The analysis of a hidden game, which gives no solver that could see what is hidden."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from generator.game import Game
from generator.hidden.memory import memory_of
from generator.hidden.script_game import script_game
from generator.hidden.solution import Solution
from generator.hidden.states import Repeats, list_to_solve
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Solver
from generator.support import limits
from generator.support.errors import TooBig, Unfit

#: A solitaire's greeting states its chance if its tree is within this. No flag changes it.
GREETING_NODES = 300_000
GREETING_STATES = 20_000


class HiddenAnalysis(Analysis):
    """A hidden game, with its equilibrium once that is asked for."""

    is_vast = True

    def choose_solver(self) -> Solver:
        raise Unfit(
            f"{self.rules.spec} is hidden, so a position has no value of its own"
        )

    @cached_property
    def solution(self) -> Solution:
        """The checked equilibrium."""
        most_states = self.max_states or limits.HIDDEN_STATES
        most_nodes = max(limits.HIDDEN_NODES, self.max_states or 0)
        return Solution(list_to_solve(self.game, most_states, most_nodes))

    def as_played_by(self, computer: str | None) -> Analysis:
        if computer:
            memory = memory_of(self.solution.strategy(computer))
            game = script_game(self.game, computer, memory)
        else:
            game = script_game(self.with_target(), None)
        played = HiddenAnalysis(game, self.max_states, self.quick)
        played.horizon = self.horizon
        return played

    def with_target(self) -> Game:
        """Return a solitaire whose greeting says how best play does, if that is soon found."""
        if self.rules.goal.dialogue.has_target:
            with suppress(TooBig, Repeats):
                table = list_to_solve(self.game, GREETING_STATES, GREETING_NODES)
                best = Solution(table).value
                target = self.rules.goal.dialogue.target(best, self.horizon)
                return self.game._replace(target=target)
        return self.game
