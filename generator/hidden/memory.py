"""The computer's strategy in a hidden game, as a memory that events move on.

Two things that it might know become one memory if it would play alike ever after. The script
can then share the code that follows them.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from generator.hidden.knowledge import Event, Knowledge
from generator.support.traversal import DepthFirst


class Memory(Hashable, Protocol):
    """As much of what the computer knows as decides its later moves."""

    @property
    def weights(self) -> Sequence[int]:
        """The weight of each legal move, if the last event was to see those moves."""

    def after(self, event: Event) -> Memory:
        """Return the memory that holds this event too."""


@dataclass(eq=False)
class StrategyMemory:
    """A memory in a strategy that is known whole."""

    weights: tuple[int, ...] = ()
    following: dict[Event, StrategyMemory] = field(default_factory=dict)

    def after(self, event: Event) -> StrategyMemory:
        """Return the memory that holds this event too."""
        return self.following.get(event, NO_MORE_MOVES)


#: The computer has this memory once it is sure not to move again.
NO_MORE_MOVES = StrategyMemory()


def memory_of(strategy: Iterable[tuple[Knowledge, tuple[int, ...]]]) -> Memory:
    """Return the memory with which the computer starts, if it is to play this strategy."""
    start = StrategyMemory()
    for knowledge, weights in strategy:
        memory = start
        for event in knowledge:
            if event not in memory.following:
                memory.following[event] = StrategyMemory()
            memory = memory.following[event]
        memory.weights = weights
    return _merged(start)


def _merged(start: StrategyMemory) -> StrategyMemory:
    """Keep one of each set of memories that have the same weights and lead to the same."""
    kept: dict[StrategyMemory, StrategyMemory] = {}
    by_future: dict[Hashable, StrategyMemory] = {}
    for memory in DepthFirst([start], lambda one: one.following.values()).order:
        memory.following = {
            event: kept[later] for event, later in memory.following.items()
        }
        future = memory.weights, frozenset(memory.following.items())
        kept[memory] = by_future.setdefault(future, memory)
    return kept[start]
