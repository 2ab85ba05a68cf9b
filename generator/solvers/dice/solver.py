"""The solver of a listed game with dice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import cycle, islice

import numpy as np

from generator.game.rules import State
from generator.game.values import Shares, Value
from generator.solvers.dice.arena import Arena, Array, arena_of
from generator.solvers.dice.elimination import eliminate
from generator.solvers.dice.sweeps import Swept, sweep
from generator.solvers.listing import PlainGraph
from generator.solvers.solver import Knowledge, Options, Solver
from generator.support.errors import TooBig

#: Sweeps would take an ending that is rarer than their toll for endless play. So they are
#: not trusted in a game that has such odds, nor where it is cheap to do without them.
RARE, FEW_NODES = 1e-9, 1000
PLACES = 12
FEW_STEPS, STEPS_PER_EDGE, MOST_STEPS = 2_000_000, 50, 100_000_000
LEAPS = 24


def solve_arena(arena: Arena) -> Swept:
    """Elimination is slow where states are tangled, and sweeps where play is long. So each
    gets a short try before either gets a long one."""
    with suppress(TooBig):
        return _solve(arena, 0, FEW_STEPS + STEPS_PER_EDGE * len(arena.children))
    return _solve(arena, LEAPS, MOST_STEPS)


def _solve(arena: Arena, leaps: int, most_steps: int) -> Swept:
    swept = sweep(arena, leaps)
    if len(arena.signs) <= FEW_NODES or RARE * arena.weights.max(initial=1) > 1:
        swept.unsettled[:] = True
    return eliminate(arena, swept, most_steps) if swept.unsettled.any() else swept


def _tidy(numbers: Array) -> list[float]:
    return [round(number, PLACES) + 0.0 for number in numbers.tolist()]


class Expectimax(Solver):
    knows, has_dice = Knowledge.EVERY_STATE, True

    def __init__(self, graph: PlainGraph) -> None:
        self._graph, self.rules, self._arena = graph, graph.rules, arena_of(graph)
        graph.children, graph.odds = [], {}  # The arena has them, in less memory.
        self._worths, self._choices, _ = solve_arena(self._arena)

    def values(self, states: Sequence[State]) -> list[Value]:
        pairs = zip(self.worths(states), self._chances(states))
        return [Value(worth, None, chances) for worth, chances in pairs]

    def worths(self, states: Sequence[State]) -> list[float]:
        return _tidy(self._worths[self._graph.nodes(states)])

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        """Another move of the same worth may only be waiting, so just one is best. At a
        worth of 0 waiting does no harm."""
        worths = self._worths
        for state, node in zip(states, self._graph.nodes(states)):
            moves, choice = self.rules.moves(state), self._choices[node]
            children = zip(moves, self._graph.nodes(list(moves.values())))
            is_even = not worths[choice]
            best = {
                m for m, n in children if n == choice or (is_even and not worths[n])
            }
            yield moves, best.__contains__

    def _chance_of(self, endings: Array) -> Array:
        game = self._arena.following(self._choices)
        return solve_arena(game._replace(payoffs=endings.astype(np.int64))).worths

    @cached_property
    def _wins(self) -> tuple[Array, Array]:
        """By node, X's chance and O's."""
        goal, payoffs, worths = self.rules.goal, self._arena.payoffs, self._worths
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
        arena, nodes = self._arena, self._graph.nodes
        own = nodes(list(moves))
        choices = self._choices.copy()
        if own and not fixed:
            choices[arena.signs != arena.signs[own[0]]] = -1
        game = arena.following(choices)._replace(signs=arena.signs.copy())
        for node, children in zip(own, moves.values()):
            edges = islice(cycle(nodes(children)), arena.widths[node])
            game.children[arena.edges(node)] = list(edges)
        game.signs[own] *= -1
        return _tidy(solve_arena(game).worths[nodes(states)])

    def count_states(self) -> int | None:
        return self._graph.states if self.rules.symmetry.images else None

    def data(self) -> object:
        return self._graph, self._worths, self._choices
