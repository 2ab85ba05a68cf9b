"""The ways of choosing a move."""

from __future__ import annotations

from collections.abc import Callable

from generator.errors import IfprintError
from generator.games.base import Game
from generator.graph.base import Graph
from generator.graph.figures import Solution
from generator.limits import MINIMAX_VISITS, PLAIN_STATES, Limits
from generator.strategies import ranked
from generator.strategies.player import Player

#: Each strategy, and the games that it can play.
STRATEGIES = {
    "averaged": "any",
    "shortest": "any",
    "most-wins": "any",
    "table": "mnk, connect to 12 cells",
    "rules": "tic-tac-toe",
    "minimax": "any",
}
#: The strategies that may give away a game's exact value.
BEATABLE = {"rules"}


def make_player(
    strategy: str, side: str, game: Game, solve: Callable[[], Solution], limits: Limits
) -> Player:
    """`solve` is called late, so that a strategy can turn a game down at once."""
    if strategy == "rules":
        from generator.strategies.rules import Rules

        return Rules(game)
    if strategy == "table":
        from generator.strategies.table import Table, require_small_board

        return Table(require_small_board(game), solve())
    if strategy == "minimax":
        from generator.strategies.minimax import Minimax

        budget = max(MINIMAX_VISITS, limits.max_states or 0)
        # The search reads nothing from the graph, which only proves that the game ends.
        return Minimax(game, solve().graph.depth, budget)
    makers = {
        "averaged": ranked.averaged,
        "shortest": ranked.shortest,
        "most-wins": ranked.most_wins,
    }
    return makers[strategy](solve(), side)


def require_searchable(graph: Graph, limits: Limits) -> None:
    """Refuse at once a whole script that minimax would spend its budget on."""
    if graph.states > PLAIN_STATES and not limits.max_states:
        raise IfprintError(
            f"minimax would search afresh for every move of a game of {graph.states:,}"
            f" states, past its limit of {PLAIN_STATES:,}; use averaged, or give"
            " --max-states as the number of states that its searches may visit in all"
        )
