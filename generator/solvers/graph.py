"""What both graph builders give, so that each sum over a graph is written once.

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

Number: TypeAlias = Any  # an int, or an array of them
Figure: TypeAlias = Any  # a list of ints, or an array of them
#: From the mover's sign, the node's children and the figure so far, to the node's figure.
Rule: TypeAlias = Callable[[int, Sequence[Number], Figure], Number]

FAR = 1 << 30
# Past this many states, no setting of --max-states fits in one machine's memory.
HOPELESS = 2_000_000_000
PART_OF_IT = "a later --start or a short --horizon takes a part of it"


class Graph(ABC):
    rules: Rules
    #: All reachable states, symmetric ones counted apart.
    states: int
    #: Whether a position can come again. Then `outcomes` is the only figure.
    repeats = False
    #: Then it has no figure at all, and the package `dice` solves it.
    has_dice = False

    @property
    @abstractmethod
    def depth(self) -> int:
        """The moves in the longest game, if none repeats."""

    @abstractmethod
    def nodes(self, states: Sequence[State]) -> list[int]:
        """The node of each reachable state."""

    @abstractmethod
    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        """`key` of each node."""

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
        """Each (layer, mover's sign, number of moves). A game meets a layer only once."""

    @abstractmethod
    def maximum(self, numbers: Sequence[Number]) -> Number: ...

    @abstractmethod
    def best(self, rows: Sequence[Sequence[Number]]) -> Sequence[Number]:
        """The greatest of some tuples."""

    @abstractmethod
    def where(self, condition: Number, yes: Number, no: Number) -> Number: ...

    def outcomes(self) -> Figure:
        """The worth times FAR, nearer to 0 by the moves to the end."""
        maximum = self.maximum

        def rule(sign: int, children: Sequence[Number], outcomes: Figure) -> Number:
            best = sign * maximum([sign * outcomes[child] for child in children])
            return best - (best > 0) + (best < 0)

        return self.sweep_worths(rule)

    def sweep_worths(self, rule: Rule) -> Figure:
        """A sweep in which an ending gives its worth times FAR."""
        return self.sweep({1: FAR, 0: 0, -1: -FAR}, rule, lambda: FAR)

    def listed_states(self) -> Iterable[State] | None:
        """Every state, if it holds them as they are."""
        return None

    def look_up(self, figure: Figure, states: Sequence[State]) -> list[int]:
        return self.read(figure.__getitem__, self.nodes(states))

    def most_nodes(self, *signs: int) -> int:
        """A bound on the tree in which only those sides' moves branch."""
        return prod(map(self.denominator, signs)) * (self.depth + 1)

    def denominator(self, sign: int) -> int:
        """A number that makes every chance whole, when side `sign` moves at random."""
        layers: dict[int, int] = {}
        for layer, mover, width in self.widths():
            if mover == sign:
                layers[layer] = lcm(layers.get(layer, 1), width)
        return prod(layers.values())


def worth_in(outcome: Number) -> Number:
    """From an item of `Graph.outcomes`."""
    return (outcome + (outcome > 0) * (FAR - 1)) // FAR


def too_many_states(rules: Rules, limit: int) -> TooMany:
    most = rules.extent().most_states
    if most is None:
        size, advice = "", "if the game does end, raise --max-states"
    elif most > HOPELESS:
        size = f" (at most {amount(most)})"
        advice = "no --max-states would fit in memory"
    else:
        size, advice = f" (at most {amount(most)})", f"--max-states {most} fits"
    return TooMany(
        f"{rules.spec} has more states{size} than the limit of {limit:,}; {PART_OF_IT};"
        f" {advice}"
    )


def too_big_for_dice(rules: Rules, limit: int, is_sure: bool = True) -> TooMany:
    has = "it has" if is_sure else "random games suggest that it has"
    return TooMany(
        f"{rules.spec} has dice, so it must be listed, and {has} over {limit:,}"
        " states; a smaller goal or fewer men would fit, or a later --start or a short"
        " --horizon; --max-states lifts this limit, and balance samples any game"
    )
