"""Find what a solitaire's positions would be worth if its moves were not counted."""

from __future__ import annotations

from contextlib import suppress

from generator.game.rules import Rules, State
from generator.game.values import DRAW, Value
from generator.game.wrappers import position_of, unwrapped
from generator.presenting.menu import MenuRules
from generator.solvers.plain_graph import TrialGraph
from generator.solvers.solver import Listed
from generator.support.errors import TooMany

#: At most this many states are listed. A script's words depend on it, so no flag changes it.
MOST_STATES = 200_000


class Untimed:
    """This lists a game, or a level of a book, without its horizon when first asked."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._listings: dict[int, Listed | None] = {}

    def value(self, state: State) -> Value | None:
        """Return the value with no horizon, or None if the game is too big to tell."""
        rules = unwrapped(self._rules)
        position = position_of(self._rules, state)
        level = 0
        if isinstance(rules, MenuRules):
            level = position.place
            rules = unwrapped(rules.entries[level].rules)
            position = position.inside
        if not rules.mover(position) and not rules.winner(position):
            return DRAW
        if level not in self._listings:
            self._listings[level] = _listing_of(rules)
        listing = self._listings[level]
        return listing.values([position])[0] if listing else None


def _listing_of(rules: Rules) -> Listed | None:
    with suppress(TooMany):
        graph = TrialGraph(rules)
        if graph.explore(MOST_STATES) and not graph.has_dice:
            return Listed(graph)
    return None
