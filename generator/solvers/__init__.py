"""Values and lengths, from whichever solver the game says can serve it.

The choice follows from the game, its start and its horizon alone. No limit, clock or
installed package changes it, since it decides the default strategy.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module

from generator.games.rules import Game
from generator.graph import build_graph
from generator.graph.base import too_many_states
from generator.solvers.base import Solver
from generator.solvers.listed import Listed
from generator.support import limits

# Under a horizon a search is quick, so it takes over sooner.
LISTED_UNDER_A_HORIZON = 200_000
# With no horizon, no search gets through a game of this many states.
UNSEARCHABLE = 10**11

Maker = Callable[[Game, int | None], Solver]


def _load(module: str, name: str, game: Game, max_states: int | None) -> Solver:
    maker: Maker = getattr(import_module(f"{__name__}.{module}"), name)
    return maker(game, max_states)


#: For each name that `Game.searcher` may give.
SEARCHES: dict[str, Maker] = {
    "plain": partial(_load, "search", "Search"),
    "lines": partial(_load, "lines", "LineSearch"),
    "mates": partial(_load, "mates", "MateSearch"),
}


def list_states(game: Game, max_states: int | None) -> Solver:
    return Listed(build_graph(game, max_states))


def search_on_demand(game: Game, max_states: int | None) -> Solver:
    if not game.horizon and not max_states and game.surely_exceeds(UNSEARCHABLE):
        raise too_many_states(game, limits.SEARCH_VISITS)
    return SEARCHES[game.unlimited.searcher](game, max_states)


def _list_or_search(game: Game, max_states: int | None) -> Solver:
    from generator.graph.plain import TrialGraph

    most = LISTED_UNDER_A_HORIZON if game.horizon else limits.PLAIN_STATES
    if game.surely_exceeds(most):
        return search_on_demand(game, max_states)
    graph = TrialGraph(game, max_states)
    # No search can show that endless play is a draw, so a game that loops is listed.
    if graph.explore(most) or (graph.has_looped() and graph.explore()):
        return Listed(graph)
    return search_on_demand(game, max_states)


#: For each name that `Game.solver` may give.
SOLVERS: dict[str, Maker] = {
    "graph": list_states,
    "search": search_on_demand,
    "either": _list_or_search,
    "endgame": partial(_load, "endgame", "Endgame"),
    "connect4": partial(_load, "connect4", "ConnectFour"),
}


def solver_name(game: Game) -> str:
    return game.unlimited.solver(game.horizon)


def make_solver(game: Game, max_states: int | None = None) -> Solver:
    return SOLVERS[solver_name(game)](game, max_states)
