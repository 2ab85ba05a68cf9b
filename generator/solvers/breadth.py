"""Breadth-first search of a solitaire, which goes no further out than its solutions."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy

from generator.game.rules import Rules, State, Symmetry
from generator.game.values import CHANCE, DRAW, Value
from generator.solvers.graph import too_many_states
from generator.solvers.solver import Options, Solver
from generator.support import limits, progress
from generator.support.errors import IfprintError, meets_dice
from generator.support.memory import MemoryGuard


def solutions_from(
    rules: Rules, start: State, depth: int | None, max_states: int | None
) -> dict[State, int]:
    """Return the moves left to a solution, for each folded state that lies on one.

    Only solutions of at most `depth` moves count. With no `depth`, only the shortest do.
    """
    layers = _Layers(rules, start, depth, max_states)
    layers.search()
    fold = rules.symmetry.fold
    return {
        fold(layers.states[node]): moves for node, moves in layers.moves_left().items()
    }


class _Layers:
    """A solitaire's states, in layers by their distance from the start.

    NumberedRules are numbered as they are found, so each layer is a range of them.
    """

    def __init__(
        self, rules: Rules, start: State, depth: int | None, max_states: int | None
    ) -> None:
        self._rules = rules
        #: The search ends with this layer. If it is None, the first solution sets it.
        self._depth = depth
        self._limit = max_states or limits.PLAIN_STATES
        self._is_guarded = not max_states
        self._guard = MemoryGuard(
            f"the search of {rules.spec}", "raise --max-states", limits.PLAIN_MEGABYTES
        )
        self.states = [start]
        self._node_of = {rules.symmetry.fold(start): 0}
        #: Layer n runs from node `_starts[n]` up to node `_starts[n + 1]`.
        self._starts = [0, 1]
        #: All nodes' children are in one array, and node n's begin at `_first_edges[n]`.
        self._edges = array("i")
        self._first_edges = array("q", [0])
        #: This gives the layer of each ending that solves the game.
        self._solved: dict[int, int] = {}

    def search(self) -> None:
        """Add layers until the last that is wanted, or until no new state is found."""
        starts = self._starts
        while starts[-2] < starts[-1]:
            layer = len(starts) - 2
            if len(self.states) > self._limit:
                raise too_many_states(self._rules, self._limit)
            self._expand(layer)
            starts.append(starts[-1] if layer == self._depth else len(self.states))

    def _expand(self, layer: int) -> None:
        """Note the solutions in a layer and, unless it is the last, list its children."""
        rules = self._rules
        states = self.states
        fold = rules.symmetry.fold
        has_symmetry = rules.symmetry != Symmetry()
        find_or_add = self._node_of.setdefault
        add_edge = self._edges.append
        count = len(states)
        for node in range(self._starts[layer], self._starts[layer + 1]):
            state = states[node]
            try:
                children = rules.unchecked_children(state)
                if layer != self._depth:
                    for child in children:
                        found = find_or_add(
                            fold(child) if has_symmetry else child, count
                        )
                        add_edge(found)
                        if found == count:
                            states.append(child)
                            count += 1
            except Exception as error:
                if not isinstance(error, IfprintError):
                    # The checked call names a fault of the game's.
                    rules.children(state)
                raise
            self._first_edges.append(len(self._edges))
            if not children and rules.winner(state) == "X":
                self._solved[node] = layer
                if self._depth is None:
                    self._depth = layer
            elif children and rules.may_throw and rules.turn(state) == CHANCE:
                raise meets_dice(rules.spec)
            if not node % 1024:
                self._check_limits(layer)

    def _check_limits(self, layer: int) -> None:
        progress.report("searching", len(self.states), "states")
        if self._is_guarded:
            self._guard.check()
        if layer != self._depth and len(self.states) > 2 * self._limit:
            raise too_many_states(self._rules, self._limit)

    def moves_left(self) -> dict[int, int]:
        """Work back from the solved endings, and return each node's distance from one."""
        starts = self._starts
        edges = self._edges
        firsts = self._first_edges
        depth = self._depth or 0
        shortest = min(self._solved.values(), default=0)
        lengths = dict.fromkeys(self._solved, 0)
        nearer = set(self._solved)
        length = 0
        while nearer and length < depth:
            length += 1
            # A state that is so many moves from a solution can lie only in these layers.
            first_layer = max(shortest - length, 0)
            end_layer = min(depth - length + 1, len(starts) - 1)
            nearer = {
                node
                for node in range(starts[first_layer], starts[end_layer])
                if node not in lengths
                and not nearer.isdisjoint(edges[firsts[node] : firsts[node + 1]])
            }
            lengths.update(dict.fromkeys(nearer, length))
        return lengths


class BreadthFirst(Solver):
    """A solver that finds a solitaire's shortest solutions.

    It searches again from any state that lies on no solution that it knows. With a `depth` it
    does not, since such a state has no solution within so many moves of the start.
    """

    def __init__(
        self, rules: Rules, max_states: int | None, depth: int | None = None
    ) -> None:
        self.rules = rules
        self._max_states = max_states
        self._depth = depth
        self._fold = rules.symmetry.fold
        #: This gives each folded state's moves to a solution, or None if it has none.
        self._lengths: dict[State, int | None] = {}
        self._search(rules.start)

    def _search(self, state: State) -> None:
        self._lengths[self._fold(state)] = None
        self._lengths |= solutions_from(
            self.rules, state, self._depth, self._max_states
        )

    def as_far_as(self, depth: int) -> BreadthFirst:
        """Return a solver that knows every solution of at most `depth` moves."""
        if depth != self._lengths[self._fold(self.rules.start)]:
            return BreadthFirst(self.rules, self._max_states, depth)
        same = copy(self)
        same._depth = depth
        return same

    def values(self, states: Sequence[State]) -> list[Value]:
        if self._depth is None:
            for state in states:
                if self._fold(state) not in self._lengths:
                    self._search(state)
        lengths = [self._lengths.get(self._fold(state)) for state in states]
        return [DRAW if length is None else Value(1, length) for length in lengths]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state, value in zip(states, self.values(states)):
            moves = self.rules.moves(state)
            best = {
                move
                for move, child in moves.items()
                if not value.length
                or self._lengths.get(self._fold(child)) == value.length - 1
            }
            yield moves, best.__contains__

    def moves_to_rate(self, state: State, quick: bool) -> Mapping[str, State]:
        """Return only the best moves, since any other would take a search of its own."""
        [(moves, is_best)] = self.options([state])
        is_solvable = self.worths([state]) == [1]
        return {move: moves[move] for move in moves if is_solvable and is_best(move)}


def shortest_solutions(solver: Solver) -> tuple[int | None, int | None]:
    """Return the length of the shortest solutions, and how many there are.

    Both are None where that is not known, or is not what the game is played for.
    """
    rules = solver.rules
    if not rules.goal.has_solutions or solver.has_dice:
        return None, None
    [best] = solver.values([rules.start])
    if best.length is None:
        count = None if best.worth else 0
        return None, count
    ways = Counter([rules.start])
    for _ in range(best.length):
        before = ways
        ways = Counter()
        options = solver.options(list(before))
        for count, (moves, is_best) in zip(before.values(), options):
            for move in filter(is_best, moves):
                ways[moves[move]] += count
    return best.length, ways.total()
