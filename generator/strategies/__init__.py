"""The ways of choosing a move."""

from __future__ import annotations

from collections.abc import Callable

from generator.games.base import Game
from generator.graph.figures import Solution
from generator.strategies import ranked
from generator.strategies.player import Player
from generator.support.limits import Limits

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

        return Minimax(solve().graph, limits.max_states)
    makers = {
        "averaged": ranked.averaged,
        "shortest": ranked.shortest,
        "most-wins": ranked.most_wins,
    }
    return makers[strategy](solve(), side)
