"""A game with its solver, and the choice of that solver.

The choice follows from the game, its start, its horizon and counts of states. No clock
or installed package changes it, since it decides the default strategy.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from generator.game import Game
from generator.game.sizes import shows_dice
from generator.game.wrappers import horizon_of, turns_of, unwrapped
from generator.solvers.breadth import BreadthFirst
from generator.solvers.graph import too_many_states
from generator.solvers.listing_limits import flags_for_a_search
from generator.solvers.plain_graph import PlainGraph, TrialGraph
from generator.solvers.proof.solver import Proof
from generator.solvers.search import Search
from generator.solvers.solver import HorizonSolver, Knowledge, Listed, Solver
from generator.solvers.sums import Sums
from generator.support import limits, progress
from generator.support.errors import TooBig, TooMany, Unfit
from generator.support.memory import StateWeigher

#: Under a horizon a search is quick, so it takes over past this many states.
LISTED_UNDER_A_HORIZON = 200_000
#: With no horizon, no search gets through a game of this many states.
UNSEARCHABLE = 10**11
#: From a given start, the lengths of wins are found if this many visits are enough.
VISITS_FOR_LENGTHS = 1_000_000
#: In a game too big to list or to search, a proof is still sought for this many moves.
HOPELESS_MOVES = 200_000


def solver_of(graph: PlainGraph) -> Solver:
    """Return the solver that suits a fully explored graph, with dice or without."""
    if not graph.has_dice:
        return Listed(graph)
    from generator.solvers.dice.solver import Expectimax  # It needs numpy.

    return Expectimax(graph)


def analyse(game: Game, max_states: int | None = None, quick: bool = False) -> Analysis:
    """Return a game's analysis. A `quick` one searches rather than lists, where it can."""
    analysis: Analysis = (game.solved_by or Analysis)(game, max_states, quick)
    return analysis


class Analysis:
    """A game, with the solver that is chosen for it when one is first needed.

    This class suits any game. A game that knows a better way names a subclass in
    `Game.solved_by`, which may override `choose_solver`, `make_listing`, `make_search`,
    `remarks` and the class attributes.
    """

    #: This is True if a nested script would be so vast that the shared layout is the default.
    is_vast = False
    #: This makes a `shortest` player for a game too big for sums over every state.
    own_shortest: Callable[[Any], Any] | None = None

    def __init__(self, game: Game, max_states: int | None, quick: bool) -> None:
        self.game = game
        self.rules = game.rules
        self.max_states = max_states
        self.quick = quick
        self.horizon = horizon_of(game.rules)
        self._solver: Solver | None = None
        self._listing: Solver | None = None
        #: The horizon allows this many moves beyond the shortest solution.
        self.spare: int | None = None
        #: This is empty until a listing has been tried and has been refused.
        self.why_not_listed = ""

    def choose_solver(self) -> Solver:
        """Return the first solver that can serve. A listing knows most, and a proof least."""
        if shows_dice(self.rules):
            return self.make_listing()
        if self.quick:
            search = self.make_search() if self._is_searchable else None
            return self.breadth_first() or search or self._quick_proof
        if self.horizon or self.game.start_text or turns_of(self.rules):
            found = self.listing_of_a_part() or self.breadth_first()
            return found or self.search_if_it_fits() or self.proof()
        return self.listing_if_it_fits() or self.breadth_first() or self.proof()

    def make_listing(self) -> Solver:
        """List the whole game and return its solver, or raise TooMany."""
        return solver_of(PlainGraph(self.rules, self.max_states))

    def make_search(self) -> Search:
        """Return a new search for values and lengths."""
        return Search(self.rules, self.max_states)

    def as_played_by(self, computer: str | None) -> Analysis:
        """Return the analysis of the game that a script plays, with the computer on a side."""
        return self

    def remarks(self) -> list[str]:
        """Return what a user should know about the starting position."""
        return []

    @property
    def solver(self) -> Solver:
        """Return the game's solver, which is made when it is first asked for."""
        if self._solver is None:
            self._solver = self.choose_solver()
        return self._solver

    @cached_property
    def solver_if_any(self) -> Solver | None:
        """Return the solver, or None if the game is too big to solve."""
        try:
            if self.solver.knows == Knowledge.VALUES:
                self.solver.worths([self.rules.start])
        except TooBig:
            return None
        return self.solver

    @property
    def has_dice(self) -> bool:
        """Tell whether the game has dice, as far as is known without solving it."""
        solver = self._solver
        if solver and solver.knows >= Knowledge.EVERY_STATE:
            return solver.has_dice
        return shows_dice(self.rules)

    @property
    def _has_lengths(self) -> bool:
        """Tell whether the search for lengths applies. It counts moves and knows no points."""
        return not (self.rules.goal.has_points or turns_of(self.rules))

    @property
    def _is_searchable(self) -> bool:
        return bool(self.horizon) and self._has_lengths

    def with_spare(self, spare: int) -> Analysis:
        """Return the analysis of this game, stopped `spare` moves after its best solution."""
        self.rules.goal.require("--spare")
        solver = self.solver
        [best] = self.solver.values([self.rules.start])
        if best.length is None:
            verdict = self.game.verdict(self.rules.start, best)
            raise Unfit(
                f"--spare counts from a shortest solution, and this has none: {verdict}"
            )
        timed = Analysis(
            self.game.with_horizon(best.length + spare), self.max_states, False
        )
        if isinstance(solver, BreadthFirst):
            solver = solver.as_far_as(best.length + spare)
        timed._solver = HorizonSolver(timed.rules, solver) if timed.horizon else solver
        timed.spare = spare
        return timed

    def prover(self) -> Proof:
        """Return a search for proofs, reusing the solver if it is one."""
        if self.quick:
            return self._quick_proof
        return self._solver if isinstance(self._solver, Proof) else self._make_proof()

    def listing(self) -> Solver:
        """Return a solver that knows every state, even where a search would do for values."""
        if self._listing is None:
            solver = self.solver
            repeats = solver.knows == Knowledge.EVERY_STATE and solver.may_repeat
            if repeats or solver.knows == Knowledge.SUMS:
                return solver
            if self.why_not_listed:
                raise TooBig(self.why_not_listed)
            try:
                self._listing = self.make_listing()
            except TooBig as refusal:
                self.why_not_listed = str(refusal)
                raise
        return self._listing

    def sums(self, strategy: str, decay: float) -> Sums:
        """Return the figures that a strategy needs, or refuse in that strategy's name."""
        needs = f"{strategy} needs sums over every state"
        try:
            listing = self.listing()
        except TooBig as refusal:
            raise TooBig(
                f"{needs}, where quickest and proof do not, and {refusal}"
            ) from None
        if listing.has_dice:
            raise Unfit(f"{strategy} is not for a game with dice; use quickest")
        sums = listing.sums(decay)
        if not sums:
            raise Unfit(
                f"{needs}, and {self.rules.spec} repeats positions, so they have no end;"
                " use quickest, or end the game with --horizon"
            )
        return sums

    # The solvers to choose from. Each but the last gives None where it cannot serve.

    def listing_if_it_fits(self) -> Solver | None:
        """List the whole game, or note why it is too big and return None."""
        try:
            return self.make_listing()
        except TooMany as refusal:
            self.why_not_listed = str(refusal)
            return None

    def listing_of_a_part(self) -> Solver | None:
        """List a game that is cut down by a start or a horizon, or return None.

        Such a part can be searched instead, so this gives up sooner than a whole listing does.
        """
        rules = self.rules
        is_bounded = self.horizon or turns_of(rules)
        most = LISTED_UNDER_A_HORIZON if is_bounded else limits.PLAIN_STATES
        if rules.extent().exceeds(most):
            return None
        with suppress(TooMany):
            graph = TrialGraph(rules, self.max_states)
            if graph.explore(most):
                return solver_of(graph)
            return self._capped(graph, most) or self._listing_after_all(graph)
        return None

    def _capped(self, graph: TrialGraph, most: int) -> Solver | None:
        """List the game without its horizon, since that alone may make a small game big."""
        if not self._is_searchable or graph.has_dice:
            return None
        whole = TrialGraph(unwrapped(self.rules), self.max_states)
        fits = whole.explore(most) and not whole.has_dice
        return HorizonSolver(self.rules, Listed(whole)) if fits else None

    def _listing_after_all(self, graph: TrialGraph) -> Solver | None:
        """Finish the listing of a game with dice or loops, for which no search will do."""
        is_needed = graph.has_dice or graph.has_looped()
        return solver_of(graph) if is_needed and graph.explore() else None

    def breadth_first(self) -> Solver | None:
        """Return a breadth-first search, if the game is a solitaire that one can solve."""
        if self.rules.goal.has_solutions:
            with suppress(TooMany):
                search = BreadthFirst(
                    unwrapped(self.rules), self.max_states, self.horizon
                )
                return HorizonSolver(self.rules, search) if self.horizon else search
        return None

    def search_if_it_fits(self) -> Solver | None:
        """Return a search for lengths, if the game is near its horizon or its end.

        Lengths make a better player than values alone.
        """
        if self._is_searchable:
            return self.make_search()
        if not self._has_lengths or (self._is_hopeless and not self.max_states):
            return None
        search = self.make_search()
        fits = search.ends_within(self.max_states or VISITS_FOR_LENGTHS)
        return search if fits else None

    def proof(self) -> Solver:
        """Return a search for a proof, which is the last resort."""
        if not self._is_hopeless:
            progress.note(
                f"{self.rules.spec} is too big to list, so it is searched for a proof;"
                f" {flags_for_a_search(self.rules)} goes straight to that"
            )
        too_many = too_many_states(self.rules, limits.PLAIN_STATES)
        self.why_not_listed = self.why_not_listed or str(too_many)
        return self._make_proof()

    @cached_property
    def _is_hopeless(self) -> bool:
        return self.rules.extent().exceeds(UNSEARCHABLE)

    @cached_property
    def _quick_proof(self) -> Proof:
        return self._make_proof()

    def _make_proof(self) -> Proof:
        """Make a search for a proof, with only a small budget if the game is hopeless."""
        rules = self.rules
        if not self._is_hopeless:
            return Proof(rules, self.max_states)
        # A move that makes a large state is as much work as several.
        first = next(iter(rules.children(rules.start)), None)
        work = (1 + rules.width(rules.start)) * (1 + StateWeigher().weigh(first) // 32)
        return Proof(rules, self.max_states, 1 + HOPELESS_MOVES // work)
