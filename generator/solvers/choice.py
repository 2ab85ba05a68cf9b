"""Which solver serves which game. Nothing else asks what game it has.

The choice follows from the game, its start, its horizon and counts of states. No clock
or installed package changes it, since it decides the default strategy. A solver that
a small game does not need is imported when it is chosen.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from generator.chess.rules import TABLE_MEN, Chess
from generator.game.rules import Rules
from generator.games.board.rules import Board
from generator.solvers.graph import too_many_states
from generator.solvers.listing import PlainGraph, TrialGraph
from generator.solvers.solver import Capped, Listed, Solver
from generator.support import limits, progress
from generator.support.errors import TooBig, TooMany
from generator.support.memory import Scales

if TYPE_CHECKING:
    from generator.solvers.proof.solver import Proof
    from generator.solvers.search import Search

# Under a horizon a search is quick, so it takes over sooner.
LISTED_UNDER_A_HORIZON = 200_000
# With no horizon, no search gets through a game of this many states.
UNSEARCHABLE = 10**11
# Fewer cells are done before numpy has loaded; more do not fit a 64-bit key.
BITBOARD_CELLS = range(11, 33)
# On 7x6, our own search serves with this few free cells, or this short a horizon.
LATE_CELLS, SHORT_CONNECT = 16, 9
# Up to this horizon a search of chess is done sooner than a table of the whole ending.
SHORT_CHESS = 7

CONNECT_FOUR = "connect:7,6,4"
# From a start, lengths are found if this many visits are enough.
VISITS_FOR_LENGTHS = 1_000_000
# With no hope of listing or of a long search, a proof is still sought for a moment.
HOPELESS_MOVES = 200_000

Maker = Callable[[Rules, "int | None"], Solver]


class Method(NamedTuple):
    make: Maker
    #: Whether a nested script would be so vast that the shared layout is the default.
    shared: bool = False


def method_for(rules: Rules, searched: bool = False) -> Method:
    """A game that is `searched` is not listed, unless its own solver is the quicker way."""
    game, horizon = rules.unlimited, rules.horizon
    if isinstance(game, Chess):
        return Method(_for_chess(game, horizon), shared=not horizon)
    if searched and rules.spec != CONNECT_FOUR:
        return Method(search_on_demand if horizon else search_for_proof)
    if isinstance(game, Board):
        return _for_board(game, horizon)
    return Method(_list_or_search)


def _for_board(board: Board, horizon: int | None) -> Method:
    if board.spec == CONNECT_FOUR:
        if board.split(board.start)[1] <= LATE_CELLS or (
            horizon and horizon <= SHORT_CONNECT
        ):
            return Method(search_on_demand)
        return Method(connect_four, shared=not horizon)
    if horizon or board.started:
        most = (
            limits.BITBOARD_STATES
            if board.size in BITBOARD_CELLS
            else limits.PLAIN_STATES
        )
        if board.starting_at(0).surely_exceeds(most // 2):
            return Method(search_on_demand if horizon else _search_from_a_start)
    return Method(_list_or_search if horizon else _list_or_prove)


def connect_four(rules: Rules, max_states: int | None) -> Solver:
    if not (find_spec("bitbully") and find_spec("bitbully_databases")):
        raise TooBig(
            f"{rules.spec} is too big for our own search, unless a late --start or a"
            " short --horizon takes a part of it; the extra ifprint[connect4] solves"
            " all of it, for `ifprint play` too: pip install bitbully"
        )
    from generator.connect4.solver import ConnectFour

    return ConnectFour(rules)


def _for_chess(chess: Chess, horizon: int | None) -> Maker:
    if not chess.mover(chess.start):
        return list_states
    if horizon and (chess.men(chess.start) > TABLE_MEN or horizon <= SHORT_CHESS):
        return search_on_demand
    return _endgame


def _endgame(rules: Rules, max_states: int | None) -> Solver:
    chess = rules.unlimited
    assert isinstance(chess, Chess)
    if (men := chess.men(chess.start)) > TABLE_MEN:
        raise TooBig(
            f"chess with {men} men and no horizon is too big; what fits is a problem"
            " (--mate-in 2), a few moves (--horizon 4, from any --start), or an"
            " ending of three men"
        )
    from generator.chess.endgame import Endgame

    return Endgame(rules, chess)


def list_states(rules: Rules, max_states: int | None) -> Solver:
    if isinstance(rules, Board) and rules.size in BITBOARD_CELLS:
        from generator.games.board.bitboard import BitboardGraph

        return Listed(BitboardGraph(rules, max_states))
    return Listed(PlainGraph(rules, max_states))


def search_on_demand(rules: Rules, max_states: int | None) -> Search:
    from generator.chess import mates
    from generator.games.board import solving as lines
    from generator.solvers import search

    game = rules.unlimited
    if isinstance(game, Board) and not game.misere:
        return lines.LineSearch(rules, max_states)
    return (mates.MateSearch if isinstance(game, Chess) else search.Search)(
        rules, max_states
    )


def search_for_proof(rules: Rules, max_states: int | None) -> Proof:
    from generator.solvers.proof.solver import Proof

    if not rules.surely_exceeds(UNSEARCHABLE):
        return Proof(rules, max_states)
    # A move that makes a large state is as much work as several.
    first = next(iter(rules.children(rules.start)), None)
    work = (1 + rules.width(rules.start)) * (1 + Scales().weigh(first) // 32)
    return Proof(rules, max_states, 1 + HOPELESS_MOVES // work)


def _too_big_to_list(rules: Rules, max_states: int | None, cause: str = "") -> Solver:
    if not rules.surely_exceeds(UNSEARCHABLE):
        progress.note(
            f"{rules.spec} is too big to list, so it is searched for a proof; solve --quick, or"
            " --strategy proof, goes straight to that"
        )
    solver = search_for_proof(rules, max_states)
    solver.unlisted = cause or str(too_many_states(rules, limits.PLAIN_STATES))
    return solver


def _search_from_a_start(rules: Rules, max_states: int | None) -> Solver:
    """Lengths make a better player, and near the end of a game they can be had."""
    if max_states or not rules.surely_exceeds(UNSEARCHABLE):
        with suppress(TooMany):
            search = search_on_demand(rules, max_states or VISITS_FOR_LENGTHS)
            search.outcomes([rules.start])
            search.visited, search.budget = 0, max_states or limits.SEARCH_VISITS
            return search
    return _too_big_to_list(rules, max_states)


def _list_or_prove(rules: Rules, max_states: int | None) -> Solver:
    try:
        return list_states(rules, max_states)
    except TooMany as refusal:
        return _too_big_to_list(rules, max_states, str(refusal))


def _list_or_search(rules: Rules, max_states: int | None) -> Solver:
    if not rules.horizon and not rules.started:
        return _list_or_prove(rules, max_states)
    most = LISTED_UNDER_A_HORIZON if rules.horizon else limits.PLAIN_STATES
    search = search_on_demand if rules.horizon else _search_from_a_start
    if rules.surely_exceeds(most):
        return search(rules, max_states)
    with suppress(TooMany):
        graph = TrialGraph(rules, max_states)
        if graph.explore(most):
            return Listed(graph)
        # It may be only the horizon that makes a small game big.
        whole = rules.horizon and TrialGraph(rules.unlimited, max_states)
        if whole and whole.explore(most):
            return Capped(rules, Listed(whole))
        # A search cannot find the lengths of a game that loops, so that is listed.
        if graph.has_looped() and graph.explore():
            return Listed(graph)
    return search(rules, max_states)
