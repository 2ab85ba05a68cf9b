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
    """By folded state, the moves to a solution, for each state on one of at most `depth`
    moves. With no `depth`, that is the length of the shortest."""
    fold, children_of = rules.symmetry.fold, rules.unchecked_children
    is_plain, limit = rules.symmetry == Symmetry(), max_states or limits.PLAIN_STATES
    guard = MemoryGuard(
        f"the search of {rules.spec}", "raise --max-states", limits.PLAIN_MEGABYTES
    )
    # Nodes are numbered as they are found, so each layer is a range of them.
    states, numbers, layers = [start], {fold(start): 0}, [0, 1]
    number, below, firsts = numbers.setdefault, array("i"), array("q", [0])
    add_edge, add_state, count, may_throw = (
        below.append,
        states.append,
        1,
        rules.may_throw,
    )
    #: Each solved ending, with its depth.
    solved: dict[int, int] = {}
    while layers[-2] < layers[-1]:
        level = len(layers) - 2
        if count > limit:
            raise too_many_states(rules, limit)
        for node in range(layers[-2], layers[-1]):
            state = states[node]
            try:
                children = children_of(state)
                for child in children if level != depth else ():
                    found = number(child if is_plain else fold(child), count)
                    add_edge(found)
                    if found == count:
                        add_state(child)
                        count += 1
            except Exception as error:
                if not isinstance(error, IfprintError):
                    rules.children(state)  # It names the fault, if that is the game's.
                raise
            firsts.append(len(below))
            if not children and rules.winner(state) == "X":
                solved[node], depth = level, level if depth is None else depth
            elif children and may_throw and rules.turn(state) == CHANCE:
                raise meets_dice(rules.spec)
            if not node % 1024:
                progress.report("searching", len(states), "states")
                if not max_states:
                    guard.check()
                if level != depth and count > 2 * limit:
                    raise too_many_states(rules, limit)
        layers.append(len(states) if level != depth else layers[-1])

    lengths, nearer = dict.fromkeys(solved, 0), set(solved)
    shortest, length = min(solved.values(), default=0), 0
    while nearer and length < (depth or 0):
        length += 1
        # A state that is so many moves from a solution can lie only in these layers.
        last = min((depth or 0) - length + 1, len(layers) - 1)
        nearer = {
            node
            for node in range(layers[max(shortest - length, 0)], layers[last])
            if node not in lengths
            and not nearer.isdisjoint(below[firsts[node] : firsts[node + 1]])
        }
        lengths.update(dict.fromkeys(nearer, length))
    return {fold(states[node]): length for node, length in lengths.items()}


class BreadthFirst(Solver):
    """It searches again from any state that lies on no solution that it knows. With a
    `depth` it does not: such a state has no solution within so many moves of the start.
    """

    def __init__(
        self, rules: Rules, max_states: int | None, depth: int | None = None
    ) -> None:
        self.rules, self._max_states, self._depth = rules, max_states, depth
        self._fold = rules.symmetry.fold
        #: None where there is no solution.
        self._lengths: dict[State, int | None] = {}
        self._search(rules.start)

    def _search(self, state: State) -> None:
        self._lengths[self._fold(state)] = None
        self._lengths |= solutions_from(
            self.rules, state, self._depth, self._max_states
        )

    def as_far_as(self, depth: int) -> BreadthFirst:
        if depth != self._lengths[self._fold(self.rules.start)]:
            return BreadthFirst(self.rules, self._max_states, depth)
        same = copy(self)
        same._depth = depth
        return same

    def values(self, states: Sequence[State]) -> list[Value]:
        for state in states if self._depth is None else ():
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
        """Any other move would take a search of its own."""
        [(moves, is_best)] = self.options([state])
        is_solvable = self.worths([state]) == [1]
        return {move: moves[move] for move in moves if is_solvable and is_best(move)}


def shortest_solutions(solver: Solver) -> tuple[int | None, int | None]:
    """Their length, and how many there are. Both are None where that is not known, or is
    not what the game is played for."""
    rules = solver.rules
    if not rules.goal.has_solutions or solver.has_dice:
        return None, None
    [best] = solver.values([rules.start])
    if best.length is None:
        return None, None if best.worth else 0
    ways = Counter([rules.start])
    for _ in range(best.length):
        before, ways = ways, Counter()
        for count, (moves, is_best) in zip(
            before.values(), solver.options(list(before))
        ):
            for move in filter(is_best, moves):
                ways[moves[move]] += count
    return best.length, ways.total()
