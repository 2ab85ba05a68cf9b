"""What every solver offers: the value of a position, and how long a win takes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from math import inf
from typing import Any, NamedTuple

from generator.game.rules import Rules, State, most_moves
from generator.game.values import DRAW, Value
from generator.game.wrappers import position_of
from generator.solvers.graph import FAR, Figure, Graph, worth_in
from generator.solvers.sums import Sums
from generator.support.report import Block

#: A batch of states is closed once it has more moves than this.
BATCH_MOVES = 50_000


#: This pairs some moves of a state, including a best one, with a test of whether a move is
#: best.
Options = tuple[Mapping[str, State], Callable[[str], bool]]


def moves_in_batches(
    rules: Rules, states: Sequence[State]
) -> Iterator[list[Mapping[str, State]]]:
    """Yield the states' moves in batches that are just big enough for arrays to pay."""
    batch = []
    size = 0
    for state in states:
        moves = rules.moves(state)
        batch.append(moves)
        size += len(moves)
        if size > BATCH_MOVES:
            yield batch
            batch = []
            size = 0
    if batch:
        yield batch


def split(rules: Rules, state: State) -> tuple[State, int | None]:
    """Return the state without its horizon, and a bound on the moves left, if one is known."""
    return position_of(rules, state), most_moves(rules, state)


class Figures(NamedTuple):
    """What a solver adds to the report of `solve`."""

    #: Each value is keyed by the name of its field in the result of `solve`.
    fields: Mapping[str, Any] = {}
    blocks: Sequence[Block] = ()


class Knowledge(IntEnum):
    """What a solver can tell. Each level includes those before it."""

    #: It can tell the value of a position, though that takes a search.
    VALUES = 1
    #: It can tell how long a win takes.
    LENGTHS = 2
    #: It has been through all the states, so any question is cheap.
    EVERY_STATE = 3
    #: It can give figures such as the averaged score. The game never repeats a position.
    SUMS = 4


class Solver(ABC):
    """A source of exact values for the states of one game."""

    rules: Rules
    knows = Knowledge.LENGTHS
    has_dice = False
    #: A report may collapse this many branches, just to add a figure or a line number.
    collapsible: float = 30_000

    @property
    def may_repeat(self) -> bool:
        """Tell whether a position may come again. False means that none can."""
        return self.knows < Knowledge.SUMS and not self.rules.guide.most_moves

    @property
    def why_not_every_move(self) -> str:
        """Return why some move that a person might make cannot be rated, or "" if all can."""
        if self.knows >= Knowledge.LENGTHS:
            return ""
        return f"{self.rules.spec} is searched only as far as its proof needs"

    @abstractmethod
    def values(self, states: Sequence[State]) -> list[Value]:
        """Return the value of each of these states, which the game must be able to reach."""

    def worths(self, states: Sequence[State]) -> list[float]:
        """Return what each state is worth to X under best play."""
        return [value.worth for value in self.values(states)]

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        """Tell for each state whether side `sign` can force a win.

        This may take less searching than to find the values.
        """
        return [sign * worth > 0 for worth in self.worths(states)]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        """Yield each state's moves, with a test of whether a move is best.

        Someone must be to move in every one of the states.
        """
        movers = map(self.rules.turn, states)
        for listed in moves_in_batches(self.rules, states):
            below = iter(self.values([s for moves in listed for s in moves.values()]))
            for moves in listed:
                values = dict(zip(moves, below))
                side = next(movers)
                top = max(set(values.values()), key=lambda value: value.rank(side))
                best = {move for move, value in values.items() if value == top}
                yield moves, best.__contains__

    def best_line(self, state: State) -> tuple[tuple[str, ...], bool]:
        """Return a line of best play by both sides, and whether it ends in a repetition."""
        seen = set()
        line = []
        while (
            (self.knows >= Knowledge.LENGTHS or self.rules.goal.is_alone)
            and not self.has_dice
            and state not in seen
            and self.rules.mover(state)
        ):
            seen.add(state)
            [(moves, is_best)] = self.options([state])
            line.append(next(filter(is_best, moves)))
            state = moves[line[-1]]
        return tuple(line), state in seen

    def moves_to_rate(self, state: State, quick: bool) -> Mapping[str, State]:
        """Return the moves that `solve` gives a value for, including a best one."""
        if self.knows >= Knowledge.EVERY_STATE or not quick:
            return self.rules.moves(state)
        [(moves, is_best)] = self.options([state])
        move = next(filter(is_best, moves))
        return {move: moves[move]}

    def moves_to_explain(self, state: State) -> Mapping[str, State]:
        """Return the moves that `explain` lists."""
        return self.rules.moves(state)

    def figures(self) -> Figures:
        """Return what this solver adds to the report of `solve`."""
        return Figures()

    def worths_if(
        self,
        moves: Mapping[State, Sequence[State]],
        states: Sequence[State],
        fixed: bool,
    ) -> list[float] | None:
        """Return the states' worths if a side makes the worst of `moves`, where it has any.

        The other side makes the most of that, unless its play is `fixed`. Only the solver for
        dice can tell, and the others return None.
        """
        return None

    def listed_states(self) -> Iterable[State] | None:
        """Return every state, or None if the solver does not keep them unchanged."""
        return None

    def count_states(self) -> int | None:
        """Count the reachable states, symmetric ones apart, or return None if not known."""
        return None

    def sums(self, decay: float) -> Sums | None:
        """Return the figures that need every state and no repeats, if it has them."""
        return None

    def require_script(self, side: str, most_lines: int) -> None:  # noqa: B027
        """Refuse at once if a script for `side` is known to be far too long."""

    def data(self) -> object:
        """Return what the solver keeps in memory, so that its size can be measured."""
        return self


@lru_cache(1024)
def _unpack(number: int) -> Value:
    """Turn an item of `Graph.outcomes` into a value with its length."""
    worth = worth_in(number)
    return Value(worth, abs(worth * FAR - number)) if number else DRAW


class Listed(Solver):
    """A solver that reads values from the graph of all the states of a game with no dice."""

    collapsible = inf

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.rules = graph.rules
        self.knows = Knowledge.EVERY_STATE if graph.repeats else Knowledge.SUMS
        self._sums: dict[float, Sums] = {}

    @cached_property
    def _outcomes(self) -> Figure:
        return self._graph.outcomes()

    def values(self, states: Sequence[State]) -> list[Value]:
        return list(map(_unpack, self._graph.look_up(self._outcomes, states)))

    def listed_states(self) -> Iterable[State] | None:
        return self._graph.listed_states()

    def count_states(self) -> int | None:
        return self._graph.states if self.rules.symmetry.images else None

    def sums(self, decay: float) -> Sums | None:
        if self.knows == Knowledge.SUMS and decay not in self._sums:
            self._sums[decay] = Sums(self._graph, self._outcomes, decay)
        return self._sums.get(decay)

    def data(self) -> object:
        return self._graph, self._outcomes


class HorizonSolver(Solver):
    """A solver that puts a horizon on a solved game, so a win counts if it comes in time."""

    def __init__(self, rules: Rules, whole: Solver) -> None:
        self.rules = rules
        self._whole = whole

    def values(self, states: Sequence[State]) -> list[Value]:
        parts = [split(self.rules, state) for state in states]
        found = self._whole.values([state for state, _ in parts])
        return [
            value if (value.length or 0) <= (left or 0) else DRAW
            for value, (_, left) in zip(found, parts)
        ]


#: This is said of a player that never finishes a won game, since endless play is only a draw.
CIRCLE = "has a win, but can be led round in a circle"
