"""The one depth-first walk, for any graph that may have cycles."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class DepthFirst(Generic[Node]):
    def __init__(
        self, roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
    ) -> None:
        #: Each node once, after all that it leads to by other edges than `back_edges`.
        self.order: list[Node] = []
        #: The edges that close a cycle. There are none exactly if the graph has none.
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
        """Nodes such that every cycle passes through one."""
        return list(dict.fromkeys([target for _, target in self.back_edges]))


def components(
    roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
) -> dict[Node, Node]:
    """A label for each node, equal for two nodes if each leads to the other."""
    order = DepthFirst(roots, children).order
    parents: dict[Node, list[Node]] = {node: [] for node in order}
    for node in order:
        for child in children(node):
            parents[child].append(node)
    labels: dict[Node, Node] = {}
    for first in reversed(order):
        stack = [first]
        while stack:
            if (node := stack.pop()) not in labels:
                labels[node] = first
                stack += parents[node]
    return labels
