"""A listed game, played again on the numbers of its nodes."""

from __future__ import annotations

from functools import cache

from generator.game.rules import Rules
from generator.game.values import CHANCE, value_of
from generator.solvers.plain_graph import PlainGraph


class NumberedRules(Rules):
    """A listed game whose states are the graph's nodes, which are quick to look up."""

    def __init__(self, graph: PlainGraph) -> None:
        self.spec = graph.rules.spec
        self.start = 0
        self._signs = graph.signs
        self._children = graph.children
        self._odds = graph.odds
        self.goal = graph.rules.goal
        self.may_throw = graph.has_dice
        self._rules = graph.rules

        #: This holds the state of each node, with symmetric states folded into one.
        self.states = list(graph.node_of)

    def turn(self, state: int) -> str:
        return value_of(self._signs[state]) if self._signs[state] else CHANCE

    def mover(self, state: int) -> str | None:
        return self.turn(state) if self._children[state] else None

    def winner(self, state: int) -> str | None:
        return self._rules.winner(self.states[state])

    def points(self, state: int) -> int | None:
        return self._rules.points(self.states[state])

    def odds(self, state: int) -> tuple[int, ...] | None:
        return self._odds.get(state)

    def children(self, state: int) -> list[int]:
        return self._children[state]

    def moves(self, state: int) -> dict[str, int]:
        return dict(zip(_move_names(len(self._children[state])), self._children[state]))


@cache
def _move_names(count: int) -> list[str]:
    return list(map(str, range(count)))
