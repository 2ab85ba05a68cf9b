"""Walks through a graph that may have cycles: depth first, by the shortest way, at random."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from generator.support.errors import TooBig

Node = TypeVar("Node", bound=Hashable)


class DepthFirst(Generic[Node]):
    """A depth-first search from some roots, which finds a post-order and any cycles."""

    def __init__(
        self, roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
    ) -> None:
        #: Each node is here once, after all that it leads to without using a back edge.
        self.order: list[Node] = []
        #: These edges close a cycle. There are none exactly if the graph has no cycle.
        self.back_edges: list[tuple[Node, Node]] = []
        finished: dict[Node, bool] = {}
        path: list[Node] = []
        stack: list[Iterator[Node]] = [iter(roots)]
        while stack:
            for node in stack[-1]:
                done = finished.get(node)
                if done is None:
                    finished[node] = False
                    path.append(node)
                    stack.append(iter(children(node)))
                    break
                if not done:
                    self.back_edges.append((path[-1], node))
            else:
                stack.pop()
                if path:
                    finished[path[-1]] = True
                    self.order.append(path.pop())

    @property
    def loop_heads(self) -> list[Node]:
        """Return some nodes such that every cycle passes through one of them."""
        return list(dict.fromkeys([target for _, target in self.back_edges]))


def components(
    roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
) -> dict[Node, Node]:
    """Label each node with its strongly connected component.

    Two nodes get the same label exactly if each leads to the other.
    """
    order = DepthFirst(roots, children).order
    parents: dict[Node, list[Node]] = {node: [] for node in order}
    for node in order:
        for child in children(node):
            parents[child].append(node)
    labels: dict[Node, Node] = {}
    for first in reversed(order):
        stack = [first]
        while stack:
            node = stack.pop()
            if node not in labels:
                labels[node] = first
                stack += parents[node]
    return labels


#: A search for a position gives up after this many states.
MOST_STATES = 1_000_000

#: This pairs a state with both sides' moves in a game that reaches it.
Reached = tuple[Any, list[str]]
#: This gives each state's parent and the move from there, or None for the start.
CameFrom = dict[Any, tuple[Any, str] | None]


def trace_back(came_from: CameFrom, state: Any) -> list[str]:
    """Return the moves from the start to `state`, given each state's parent and move."""
    moves = []
    while step := came_from.get(state):
        state, move = step
        moves.append(move)
    return moves[::-1]


def search(
    start: Any,
    moves: Callable[[Any], Mapping[str, Any]],
    wanted: Callable[[Any], bool],
    deep_first: bool = False,
    most: int = MOST_STATES,
) -> Iterator[Reached]:
    """Yield each wanted state with the moves that reach it.

    These are as few as possible, unless `deep_first` is set.
    """
    came_from: CameFrom = {start: None}
    waiting = deque([start])
    while waiting:
        state = waiting.pop() if deep_first else waiting.popleft()
        if wanted(state):
            yield state, trace_back(came_from, state)
        for move, child in moves(state).items():
            if child not in came_from:
                came_from[child] = state, move
                waiting.append(child)
        if len(came_from) > most:
            raise TooBig(
                f"looking for that position took over {most:,} states;"
                " give the moves that lead to it"
            )


def playout(
    start: Node, options: Callable[[Node], Sequence[Node]], random: Random
) -> Iterator[tuple[Node, int]]:
    """Walk at random, and yield each new node with the number that it was picked from."""
    node = start
    while choices := options(node):
        node = pick_one(random, choices)
        yield node, len(choices)


def pick_one(random: Random, options: Sequence[Node]) -> Node:
    """Return a random option, the same one for a given seed in every version of Python."""
    # Of a generator's methods, only `random` is promised never to change.
    return options[int(random.random() * len(options))]
