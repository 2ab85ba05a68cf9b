"""The solver of a listed game with dice."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import cycle, islice

import numpy as np

from generator.game.rules import State
from generator.game.values import Mean, Shares, Value
from generator.solvers.dice.arena import Arena, Array, Solution, arena_of
from generator.solvers.dice.bounds import is_within
from generator.solvers.dice.elimination import eliminate
from generator.solvers.dice.sweeps import groups_of, sweep
from generator.solvers.plain_graph import PlainGraph
from generator.solvers.solver import Knowledge, Options, Solver
from generator.support.errors import TooBig

#: A game of up to this many nodes is solved exactly, which costs little and keeps the faintest
#: chance.
FEW_NODES = 1000
#: Sweeps aim for an error within this part of a worth's scale.
FINE = 4e-9
#: After a long try, sweeps are accepted with an error within this part of the scale.
COARSE = 4e-7
#: Worths and chances are given to this many places.
PLACES = 12
#: A worth from sweeps keeps so many places, counted from the first digit of its scale.
SWEPT_PLACES = 9
POWERS_OF_TEN = [10**power for power in range(1, 19)]
#: A short try at elimination gets this many steps, and more for each edge.
FEW_STEPS = 2_000_000
#: Each edge adds this many steps to a short try at elimination.
STEPS_PER_EDGE = 50
#: The last try at elimination gets this many steps.
MOST_STEPS = 100_000_000
#: A long try at sweeps may extrapolate this many times.
LEAPS = 24


def solve_arena(arena: Arena, is_hurried: bool = False) -> Solution:
    """Solve the game in the unit of its payoffs, so that scaling them changes nothing."""
    unit = int(np.gcd.reduce(arena.payoffs)) or 1
    found = _solve(arena._replace(payoffs=arena.payoffs // unit), is_hurried)
    return Solution(found.worths * unit, found.choices, found.scales * unit)


def _solve(arena: Arena, is_hurried: bool) -> Solution:
    """Try each method in turn, and raise TooBig if all fail.

    Elimination is slow where states are tangled, and sweeps where play is long. So each
    gets a short try before either gets a long one.
    """
    groups = list(groups_of(arena))
    guess = sweep(arena, groups)
    may_guess = is_hurried or len(arena.signs) > FEW_NODES
    if may_guess and is_within(arena, groups, guess, FINE):
        return _rounded(guess)
    with suppress(TooBig):
        return eliminate(arena, guess, FEW_STEPS + STEPS_PER_EDGE * len(arena.children))
    guess = sweep(arena, groups, LEAPS)
    if is_within(arena, groups, guess, COARSE):
        return _rounded(guess)
    return eliminate(arena, guess, MOST_STEPS)


def _rounded(guess: Solution) -> Solution:
    """Round away the traces of the toll, by which a level game would seem to lean."""
    digits = np.searchsorted(POWERS_OF_TEN, guess.scales, side="right")
    worths = guess.worths.copy()
    for count in np.unique(digits).tolist():
        alike = digits == count
        worths[alike] = worths[alike].round(SWEPT_PLACES - count)
    return guess._replace(worths=worths)


def mean_results(
    below: Sequence[Sequence[int]],
    odds: Mapping[int, Sequence[int]],
    payoffs: Sequence[int],
    gains: Sequence[float] | None = None,
) -> list[float]:
    """Return the worth of each node of a game with no choices. Only endings have payoffs."""
    arena = arena_of(payoffs, below, odds)
    if gains is not None:
        arena = arena._replace(gains=np.array(gains))
    worths: list[float] = solve_arena(arena, is_hurried=True).worths.tolist()
    return worths


def _tidy(numbers: Array) -> list[float]:
    """Round the numbers to PLACES, and turn negative zeros into plain ones."""
    return [round(number, PLACES) + 0.0 for number in numbers.tolist()]


def _means(solution: Solution, nodes: Sequence[int]) -> list[float]:
    """Return the worths of these nodes, each with its scale."""
    worths = solution.worths[nodes].tolist()
    scales = solution.scales[nodes].tolist()
    return [
        Mean(round(worth, PLACES - bisect(POWERS_OF_TEN, scale)) + 0.0, scale)
        for worth, scale in zip(worths, scales)
    ]


class Expectimax(Solver):
    """A solver that knows the mean worth of every state of a game with dice."""

    knows = Knowledge.EVERY_STATE
    has_dice = True

    def __init__(self, graph: PlainGraph) -> None:
        self._graph = graph
        self.rules = graph.rules
        self._arena = arena_of(graph.signs, graph.children, graph.odds)
        graph.children = []
        graph.odds = {}  # The arena has them, in less memory.
        self._solution = solve_arena(self._arena)
        self._worths = self._solution.worths
        self._choices = self._solution.choices

    def values(self, states: Sequence[State]) -> list[Value]:
        pairs = zip(self.worths(states), self._chances(states))
        return [Value(worth, None, chances) for worth, chances in pairs]

    def worths(self, states: Sequence[State]) -> list[float]:
        return _means(self._solution, self._graph.nodes(states))

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        """Yield each state's moves, with a test of whether a move is best.

        Another move of the same worth may only be waiting, so just one is best. At a worth of
        0, waiting does no harm.
        """
        worths = self._worths
        for state, node in zip(states, self._graph.nodes(states)):
            moves = self.rules.moves(state)
            choice = self._choices[node]
            children = zip(moves, self._graph.nodes(list(moves.values())))
            is_even = not worths[choice]
            best = {
                move
                for move, child in children
                if child == choice or (is_even and not worths[child])
            }
            yield moves, best.__contains__

    def _chance_of(self, endings: Array) -> Array:
        """Return each node's chance of reaching one of the marked endings, under best play."""
        game = self._arena.following(self._choices)
        return solve_arena(game._replace(payoffs=endings.astype(np.int64))).worths

    @cached_property
    def _wins(self) -> tuple[Array, Array]:
        """Return X's chance to win from each node, and O's."""
        goal = self.rules.goal
        payoffs = self._arena.payoffs
        worths = self._worths
        if goal.is_alone and goal.has_points:
            solved = np.zeros(len(payoffs), np.bool_)
            solved[self._graph.won] = True
            return self._chance_of(solved), np.zeros(len(worths))
        if goal.has_points:
            return self._chance_of(payoffs > 0), self._chance_of(payoffs < 0)
        if goal.is_alone:
            return worths, np.zeros(len(worths))
        # A draw, and endless play, would each pass a node whose worth is 0.
        x_wins = (1 + worths) / 2 if worths.all() else self._chance_of(payoffs > 0)
        return x_wins, x_wins - worths

    def _chances(self, states: Sequence[State]) -> list[Shares]:
        """Return each state's chances of a win for X, a win for O and a draw."""
        nodes = self._graph.nodes(states)
        x_wins, o_wins = (wins[nodes] for wins in self._wins)
        shares = (
            np.clip(s, 0, 1).round(10) for s in (x_wins, o_wins, 1 - x_wins - o_wins)
        )
        return list(map(Shares, *map(_tidy, shares)))

    def worths_if(
        self,
        moves: Mapping[State, Sequence[State]],
        states: Sequence[State],
        fixed: bool,
    ) -> list[float]:
        arena = self._arena
        nodes = self._graph.nodes
        own = nodes(list(moves))
        choices = self._choices.copy()
        if own and not fixed:
            choices[arena.signs != arena.signs[own[0]]] = -1
        game = arena.following(choices)._replace(signs=arena.signs.copy())
        for node, children in zip(own, moves.values()):
            edges = islice(cycle(nodes(children)), arena.widths[node])
            game.children[arena.edges(node)] = list(edges)
        game.signs[own] *= -1
        return _means(solve_arena(game), nodes(states))

    def listed_states(self) -> Iterable[State] | None:
        return self._graph.listed_states()

    def count_states(self) -> int | None:
        return self._graph.states if self.rules.symmetry.images else None

    def data(self) -> object:
        return self._graph, self._solution
