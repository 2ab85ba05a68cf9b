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

BATCH_MOVES = 50_000


#: Moves of a state with a best one among them, and the test of whether one is best.
Options = tuple[Mapping[str, State], Callable[[str], bool]]


def moves_in_batches(
    rules: Rules, states: Sequence[State]
) -> Iterator[list[Mapping[str, State]]]:
    """Each state's moves: enough at once for arrays to pay, and no more."""
    batch, size = [], 0
    for state in states:
        batch.append(moves := rules.moves(state))
        size += len(moves)
        if size > BATCH_MOVES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def split(rules: Rules, state: State) -> tuple[State, int | None]:
    """The state without its horizon, and a bound on the moves left, if one is known."""
    return position_of(rules, state), most_moves(rules, state)


class Figures(NamedTuple):
    """What a solver adds to the report of `solve`."""

    #: By the name of a field of its result.
    fields: Mapping[str, Any] = {}
    blocks: Sequence[Block] = ()


class Knowledge(IntEnum):
    """What a solver can tell. Each level includes those before it."""

    #: The value of a position, which takes a search.
    VALUES = 1
    #: How long a win takes.
    LENGTHS = 2
    #: It has been through all the states, so any question is cheap.
    EVERY_STATE = 3
    #: Figures such as the averaged score. The game never repeats a position.
    SUMS = 4


class Solver(ABC):
    rules: Rules
    knows = Knowledge.LENGTHS
    has_dice = False
    #: How many branches a report may collapse, just to add a figure or a line number.
    collapsible: float = 30_000

    @property
    def may_repeat(self) -> bool:
        """False only where no position can come again."""
        return self.knows < Knowledge.SUMS and not self.rules.guide.most_moves

    @property
    def why_not_every_move(self) -> str:
        """Why it cannot rate any move that a person might make. Nothing, if it can."""
        if self.knows >= Knowledge.LENGTHS:
            return ""
        return f"{self.rules.spec} is searched only as far as its proof needs"

    @abstractmethod
    def values(self, states: Sequence[State]) -> list[Value]:
        """Of states that the game can reach."""

    def worths(self, states: Sequence[State]) -> list[float]:
        return [value.worth for value in self.values(states)]

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        """Where that side can force a win. A search does no more than that needs."""
        return [sign * worth > 0 for worth in self.worths(states)]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        """For states in which someone is to move."""
        movers = map(self.rules.turn, states)
        for listed in moves_in_batches(self.rules, states):
            below = iter(self.values([s for moves in listed for s in moves.values()]))
            for moves in listed:
                values, side = dict(zip(moves, below)), next(movers)
                top = max(set(values.values()), key=lambda value: value.rank(side))
                best = {move for move, value in values.items() if value == top}
                yield moves, best.__contains__

    def best_line(self, state: State) -> tuple[tuple[str, ...], bool]:
        """Both sides' best moves to the end, or until a position comes again; and which."""
        seen, line = set(), []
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
        """The moves that `solve` gives a value for. One at least keeps the state's."""
        if self.knows >= Knowledge.EVERY_STATE or not quick:
            return self.rules.moves(state)
        [(moves, is_best)] = self.options([state])
        return {(move := next(filter(is_best, moves))): moves[move]}

    def moves_to_explain(self, state: State) -> Mapping[str, State]:
        """The moves that `explain` lists."""
        return self.rules.moves(state)

    def figures(self) -> Figures:
        return Figures()

    def worths_if(
        self,
        moves: Mapping[State, Sequence[State]],
        states: Sequence[State],
        fixed: bool,
    ) -> list[float] | None:
        """For a game with dice: the worths if a side makes the worst of these moves, where
        it has any. The other side makes the most of that, unless its play is `fixed`.
        """
        return None

    def listed_states(self) -> Iterable[State] | None:
        """Every state, if it holds them as they are."""
        return None

    def count_states(self) -> int | None:
        """All reachable states, symmetric ones counted apart, if that is known."""
        return None

    def sums(self, decay: float) -> Sums | None:
        """Figures that need every state, and a game that never repeats."""
        return None

    def require_script(self, side: str, most_lines: int) -> None:  # noqa: B027
        """Refuse at once if a script for `side` is known to be far too long."""

    def data(self) -> object:
        """What it keeps in memory."""
        return self


@lru_cache(1024)
def _unpack(number: int) -> Value:
    worth = worth_in(number)
    return Value(worth, abs(worth * FAR - number)) if number else DRAW


class Listed(Solver):
    collapsible = inf

    def __init__(self, graph: Graph) -> None:
        self._graph, self.rules = graph, graph.rules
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


class Capped(Solver):
    """A horizon on a game that is known whole: a win counts if it comes in time."""

    def __init__(self, rules: Rules, whole: Solver) -> None:
        self.rules, self._whole = rules, whole

    def values(self, states: Sequence[State]) -> list[Value]:
        parts = [split(self.rules, state) for state in states]
        found = self._whole.values([state for state, _ in parts])
        return [
            value if (value.length or 0) <= (left or 0) else DRAW
            for value, (_, left) in zip(found, parts)
        ]


#: Endless play is only a draw.
CIRCLE = "has a win, but can be led round in a circle"
