"""What a recipe is about: its game from its start to its horizon, and its solver."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from generator.games import load_game
from generator.games.rules import Game
from generator.recipe import Recipe, require_recipe
from generator.solvers import list_states, make_solver, solver_name
from generator.solvers.base import Solver
from generator.support.errors import TooBig, Unfit
from generator.support.limits import (
    DEFAULT_LIMITS,
    Limits,
    require_limits,
)

if TYPE_CHECKING:
    from generator.graph.sums import Sums


class Subject:
    """A game from its start to its horizon, with its solver. Recipes can share one."""

    def __init__(self, recipe: Recipe, limits: Limits = DEFAULT_LIMITS) -> None:
        require_recipe(recipe)
        require_limits(limits)
        self._max_states = limits.max_states
        self.game: Game = load_game(recipe.game, recipe.folder)
        #: The start as a header gives it.
        self.start: str | None = None
        if recipe.start:
            from generator.games.positions import read_start

            state, text = read_start(self.game, recipe.start)
            if state != self.game.start:
                self.game, self.start = self.game.starting_at(state), text
        if recipe.horizon:
            from generator.games.wrappers.horizon import Horizon

            self.game = Horizon(self.game, recipe.horizon)

    @cached_property
    def solver_name(self) -> str:
        return solver_name(self.game)

    @cached_property
    def solver(self) -> Solver:
        return make_solver(self.game, self._max_states)

    @cached_property
    def solver_if_any(self) -> Solver | None:
        """For a report that is of use without values too."""
        try:
            return self.solver
        except TooBig:
            return None

    @cached_property
    def listed(self) -> Solver | TooBig:
        """The solver that knows every state, even where a search would do for values."""
        try:
            solver = self.solver
            if solver.has_sums or (solver.complete and solver.may_repeat):
                return solver
            return list_states(self.game, self._max_states)
        except TooBig as refusal:
            return refusal.with_traceback(None)

    def sums(self, strategy: str, decay: float) -> Sums:
        needs = f"{strategy} needs sums over every state"
        if isinstance(self.listed, TooBig):
            raise TooBig(f"{needs}, where quickest does not, and {self.listed}")
        if not (sums := self.listed.sums(decay)):
            raise Unfit(
                f"{needs}, and {self.game.spec} repeats positions, so they have no end;"
                " use quickest, or end the game with --horizon"
            )
        return sums
