"""What a recipe is about: its game from its start to its horizon, and its solver."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from generator.catalog import is_book, load_game, require_chess
from generator.game.positions import with_start
from generator.game.rules import SIGN, VALUE_NAME
from generator.game.wrappers import with_horizon
from generator.grading.seat import Seat
from generator.recipe import Recipe, require_recipe
from generator.solvers.choice import Method, list_states, method_for, search_for_proof
from generator.solvers.puzzle import PuzzleSolver
from generator.solvers.scores import Sums
from generator.solvers.solver import Solver
from generator.support import progress
from generator.support.errors import IfprintError, TooBig, Unfit
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.user_file import Source
from generator.workers import Stream, is_fresh, sendable

if TYPE_CHECKING:
    from generator.solvers.proof.solver import Proof

T = TypeVar("T")


def guarded(job: Callable[..., T], recipe: Recipe, limits: Limits, *more: object) -> T:
    """Call `job` with the other arguments: in a fresh process, if the game is a user's file."""
    require_recipe(recipe)
    require_limits(limits)
    if not recipe.game_source or is_fresh():
        return job(
            recipe, limits, *[it.file if isinstance(it, Stream) else it for it in more]
        )
    from generator.workers.job import run_job  # It needs subprocess.

    return run_job(
        None, recipe.game_source, not limits.max_states, job, recipe, limits, *more
    )


class Subject:
    """A solver is made when it is first asked for. Recipes can share one."""

    def __init__(
        self, recipe: Recipe, limits: Limits = DEFAULT_LIMITS, searched: bool = False
    ) -> None:
        """A game that is `searched` is not listed, where a search for a proof can serve."""
        self._recipe, self._limits = recipe, limits
        #: As a header gives it.
        self.start: str | None
        if is_book(recipe.game):
            if recipe.start:
                raise IfprintError(
                    "a book takes no --start; each of its puzzles has its own"
                )
            require_chess()
            from generator.chess.book import open_book  # It needs python-chess.

            self.game, book = open_book(
                Source.at(recipe.game, recipe.folder), recipe.horizon, limits.max_states
            )
            self.start, self.method = None, Method(lambda *_: book)
            return
        game, self.start = with_start(
            load_game(recipe.game, recipe.folder), recipe.start
        )
        self.game = with_horizon(game, recipe.horizon)
        self.method = method_for(self.game.rules, searched)
        if recipe.puzzle:
            self._make_a_puzzle()

    def _make_a_puzzle(self) -> None:
        game, rules = self.game, self.game.rules
        if not (side := rules.mover(rules.start)):
            raise IfprintError("the game is over at its start, so it is no puzzle")
        whole = self.method.make(rules, self._limits.max_states)
        if not whole.wins(SIGN[side], [rules.start])[0]:
            verdict = game.verdict(
                rules.start, VALUE_NAME[whole.values([rules.start])[0]]
            )
            raise IfprintError(
                f"a puzzle needs a forced win for {game.words.name_of(side)}, who is to"
                f" move, and this start has none ({verdict}); give another --start"
            )
        solver = PuzzleSolver(whole)
        self.game = game._replace(rules=solver.rules, person_first=True)
        self.method = Method(lambda *_: solver, shared=not rules.horizon)

    def seat(self, player: str) -> Seat:
        """For a user's player, which loads the game in a process of its own."""
        recipe = self._recipe
        game = (
            str(recipe.game) if isinstance(recipe.game, str) else sendable(recipe.game)
        )
        source = Source.at(player, recipe.folder)
        return Seat(
            source,
            game,
            recipe.locate(""),
            recipe.start,
            recipe.horizon,
            self._limits.timeout,
        )

    @cached_property
    def solver(self) -> Solver:
        return self.method.make(self.game.rules, self._limits.max_states)

    def note_remarks(self) -> None:
        rules, solver = self.game.rules, self.solver
        for remark in self.game.words.remarks(
            rules,
            lambda: VALUE_NAME[solver.values([rules.start])[0]],
            lambda: solver.best_line(rules.start)[0],
        ):
            progress.note(remark)

    def prover(self) -> Proof:
        """The solver itself where it is one, so that nothing is proved twice."""
        solver = (
            self.solver
            if self.method.make is search_for_proof
            else vars(self).get("solver")
        )
        if solver and not solver.has_lengths:
            return cast("Proof", solver)
        return search_for_proof(self.game.rules, self._limits.max_states)

    @cached_property
    def solver_if_any(self) -> Solver | None:
        """For a report that is of use without values too."""
        try:
            if not self.solver.has_lengths:
                self.solver.values([self.game.rules.start])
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
            if solver.unlisted:
                return TooBig(solver.unlisted)
            return list_states(self.game.rules, self._limits.max_states)
        except TooBig as refusal:
            return refusal.with_traceback(None)

    def sums(self, strategy: str, decay: float) -> Sums:
        needs = f"{strategy} needs sums over every state"
        if isinstance(self.listed, TooBig):
            raise TooBig(f"{needs}, where quickest and proof do not, and {self.listed}")
        if not (sums := self.listed.sums(decay)):
            raise Unfit(
                f"{needs}, and {self.game.rules.spec} repeats positions, so they have no end;"
                " use quickest, or end the game with --horizon"
            )
        return sums
