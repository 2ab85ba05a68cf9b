"""List every state of a game once, and sweep the list from the endings up.

Many lines of play lead to the same state, so the list is far smaller than the game tree.
Each state gets a number, its *node*, which it shares with the states symmetric to it. A
*sweep* works out a figure for every node from the figures of its children.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from generator.game.cached_rules import OutOfWork
from generator.game.rules import Rules, State, Symmetry
from generator.solvers.graph import FAR, Figure, Graph, Number, Rule
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.traversal import DepthFirst


class Listing(Graph):
    """A game's states, numbered breadth first, so that the start is node 0.

    Run `list_states` to its end, and call `sort_nodes`. The listing can then be swept.
    """

    #: X wants high figures and O wants low ones.
    mover_signs: Mapping[str, int] = {"X": 1, "O": -1}

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        #: This holds the sign of each node's mover or, for an ending, its worth to X.
        self.signs: list[int] = []
        #: This holds, for each node, the nodes that its moves lead to.
        self.children: list[list[int]] = []
        #: This gives the node of each state, once symmetric states are folded into one.
        self.node_of: dict[State, int] = {rules.symmetry.fold(rules.start): 0}
        #: Each node's state waits here until its moves have been listed.
        self._queue: list[State] = [rules.start]

    def list_states(self) -> Iterator[tuple[int, State]]:
        """List the moves of each state that is not listed yet, and yield its node and state."""
        rules = self.rules
        queue = self._queue
        find_or_add = self.node_of.setdefault
        fold = rules.symmetry.fold
        has_symmetry = rules.symmetry != Symmetry()
        found = len(queue)
        listed = len(self.children)
        for node, state in enumerate(islice(queue, listed, None), listed):
            queue[node] = None
            children = []
            try:
                for child in rules.unchecked_children(state):
                    child_node = find_or_add(
                        fold(child) if has_symmetry else child, found
                    )
                    if child_node == found:
                        queue.append(child)
                        found += 1
                    children.append(child_node)
            except Exception as error:
                if not isinstance(error, IfprintError | OutOfWork):
                    # The checked call names a fault of the game's.
                    rules.children(state)
                raise
            sign = (
                self.mover_signs[rules.turn(state)] if children else rules.worth(state)
            )
            self.signs.append(sign)
            self.children.append(children)
            yield node, state

    def sort_nodes(self) -> None:
        """Put the nodes in the order of a sweep, in which each comes after its children."""
        # In many games every move leads to a node that was found later.
        if all(min(below) > node for node, below in enumerate(self.children) if below):
            self._order: Sequence[int] = range(len(self.children))[::-1]
        else:
            self._order = self._walk_depth_first().order

    def _walk_depth_first(self) -> DepthFirst[int]:
        return DepthFirst([0], self.children.__getitem__)

    def sweep(
        self, endings: Mapping[int, int], rule: Rule, largest: Callable[[], int]
    ) -> Figure:
        return self._sweep(lambda worth: endings[(worth > 0) - (worth < 0)], rule)

    def sweep_worths(self, rule: Rule) -> Figure:
        return self._sweep(lambda worth: FAR * worth, rule)

    def _sweep(self, ending: Callable[[int], int], rule: Rule) -> Figure:
        """Compute a figure by `ending` where the game is over, and by `rule` elsewhere."""
        signs = self.signs
        figure = [0] * len(self._order)
        for done, node in enumerate(self._order):
            children = self.children[node]
            if children:
                figure[node] = rule(signs[node], children, figure)
            else:
                figure[node] = ending(signs[node])
            if not done % 8192:
                progress.report("scoring", done, "states", len(signs))
        return figure

    def nodes(self, states: Sequence[State]) -> list[int]:
        node_of = self.node_of
        fold = self.rules.symmetry.fold
        return [node_of[fold(state)] for state in states]

    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        return list(map(key, nodes))

    @cached_property
    def _heights(self) -> list[int]:
        """Return, for each node, the number of moves in the longest game from it."""
        heights = [0] * len(self._order)
        for node in self._order:
            children = self.children[node]
            if children:
                heights[node] = max(map(heights.__getitem__, children)) + 1
        return heights

    @property
    def depth(self) -> int:
        return self._heights[0]

    def widths(self) -> Iterable[tuple[int, int, int]]:
        rows = zip(self._heights, self.signs, map(len, self.children))
        return {(height, sign, width) for height, sign, width in rows if width}

    # A rule works here on plain integers and tuples, so Python's own `max` serves for both.
    maximum = best = staticmethod(max)  # type: ignore[assignment]

    def where(self, condition: Number, yes: Number, no: Number) -> Number:
        return yes if condition else no
