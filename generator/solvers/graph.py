"""The interface that both graph builders share, so that each sweep is written once.

A *node* is a class of symmetric states. A *figure* is a number for every node,
indexed by node. A rule for a figure is written for one node, with arithmetic and
the graph's `maximum`, `best` and `where`. The plain graph runs it on integers, a
node at a time; the bitboard graph runs the same rule on arrays of nodes.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import lcm, prod
from typing import Any, TypeAlias

from generator.game.rules import Rules, State
from generator.support.errors import TooMany, amount

#: A number is an int, or an array with an int for each of many nodes.
Number: TypeAlias = Any
#: A figure is a list or an array, with an int for every node.
Figure: TypeAlias = Any
#: A rule gives a node's figure from its mover's sign, its children and the figure so far.
Rule: TypeAlias = Callable[[int, Sequence[Number], Figure], Number]

#: This is more moves than any game lasts, so one integer can hold a worth and a length.
FAR = 1 << 30
#: Past this many states, no setting of --max-states fits in one machine's memory.
HOPELESS = 2_000_000_000
PART_OF_IT = "a later --start or a short --horizon takes a part of it"


class Graph(ABC):
    """All the states of a game and the moves between them, ready to be swept."""

    rules: Rules
    #: This counts all reachable states, with symmetric ones counted apart.
    states: int
    #: If a position can come again, `outcomes` is the only figure that can be computed.
    repeats = False
    #: A game with dice has no figures at all. The package `dice` solves it.
    has_dice = False

    @property
    @abstractmethod
    def depth(self) -> int:
        """Return the number of moves in the longest game, if no position repeats."""

    @abstractmethod
    def nodes(self, states: Sequence[State]) -> list[int]:
        """Return the node of each of these reachable states."""

    @abstractmethod
    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        """Apply `key` to each node, and return the results as plain integers."""

    @abstractmethod
    def sweep(
        self, endings: Mapping[int, int], rule: Rule, largest: Callable[[], int]
    ) -> Figure:
        """Compute a figure from the endings up.

        `endings` gives it for each sign of an ending's worth. No step of `rule` may give a
        number whose size is over `largest()`, which only arrays need to know.
        """

    @abstractmethod
    def widths(self) -> Iterable[tuple[int, int, int]]:
        """Return each (layer, mover's sign, number of moves) that some node has.

        A game passes through each layer at most once.
        """

    @abstractmethod
    def maximum(self, numbers: Sequence[Number]) -> Number:
        """Return the greatest of some numbers."""

    @abstractmethod
    def best(self, rows: Sequence[Sequence[Number]]) -> Sequence[Number]:
        """Return the greatest of some tuples, comparing their first items first."""

    @abstractmethod
    def where(self, condition: Number, yes: Number, no: Number) -> Number:
        """Return `yes` where the condition holds, and `no` elsewhere."""

    def outcomes(self) -> Figure:
        """Return each node's worth times FAR, brought nearer to 0 by its moves to the end."""
        maximum = self.maximum

        def rule(sign: int, children: Sequence[Number], outcomes: Figure) -> Number:
            best = sign * maximum([sign * outcomes[child] for child in children])
            return best - (best > 0) + (best < 0)

        return self.sweep_worths(rule)

    def sweep_worths(self, rule: Rule) -> Figure:
        """Compute a figure from the endings up, where each gives its worth times FAR."""
        return self.sweep({1: FAR, 0: 0, -1: -FAR}, rule, lambda: FAR)

    def listed_states(self) -> Iterable[State] | None:
        """Return every state, or None if the graph does not keep them unchanged."""
        return None

    def look_up(self, figure: Figure, states: Sequence[State]) -> list[int]:
        """Return the figure's number for each of these states."""
        return self.read(figure.__getitem__, self.nodes(states))

    def most_nodes(self, *signs: int) -> int:
        """Return a bound on the size of the tree in which only these sides' moves branch."""
        return prod(map(self.denominator, signs)) * (self.depth + 1)

    def denominator(self, sign: int) -> int:
        """Return a common denominator of all chances, when side `sign` moves at random."""
        layers: dict[int, int] = {}
        for layer, mover, width in self.widths():
            if mover == sign:
                layers[layer] = lcm(layers.get(layer, 1), width)
        return prod(layers.values())


def worth_in(outcome: Number) -> Number:
    """Return the worth that is packed into an item of `Graph.outcomes`."""
    return (outcome + (outcome > 0) * (FAR - 1)) // FAR


def too_many_states(rules: Rules, limit: int) -> TooMany:
    """Return the refusal of a game that has too many states to list."""
    most = rules.extent().most_states
    if most is None:
        size = ""
        advice = "if the game does end, raise --max-states"
    elif most > HOPELESS:
        size = f" (at most {amount(most)})"
        advice = "no --max-states would fit in memory"
    else:
        size = f" (at most {amount(most)})"
        advice = f"--max-states {most} fits"
    return TooMany(
        f"{rules.spec} has more states{size} than the limit of {limit:,}; {PART_OF_IT};"
        f" {advice}"
    )


def too_big_for_dice(rules: Rules, limit: int, is_sure: bool = True) -> TooMany:
    """Return the refusal of a game with dice that has too many states to list."""
    has = "it has" if is_sure else "random games suggest that it has"
    return TooMany(
        f"{rules.spec} has dice, so it must be listed, and {has} over {limit:,}"
        " states; a smaller goal or fewer men would fit, or a later --start or a short"
        " --horizon; --max-states lifts this limit, and balance samples any game"
    )
