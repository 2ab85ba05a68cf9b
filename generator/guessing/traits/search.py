"""Search for the key that takes the fewest questions.

The first key is the greedy one, by information gain. Branch and bound then improves on it,
trying ever more questions at each step, until it has tried all or its work is spent.
"""

from __future__ import annotations

import sys
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from generator.guessing.traits.bounds import Bound, Bounds
from generator.guessing.traits.gain import ranked
from generator.guessing.traits.sieve import Left, Sieve
from generator.support import progress

#: As a depth or a width, this sets no limit.
ANY = sys.maxsize
#: The passes of a search try this many questions at each step.
WIDTHS = (2, 4, ANY)
#: Work is counted in cells that are read. The greedy key may take this much,
GREEDY_WORK = 15_000_000
#: and this much more for each cell of the table.
GREEDY_WORK_PER_CELL = 70
#: To look at one part of a split is as much work as to read this many cells.
PART_WORK = 60


class Key(NamedTuple):
    """Hold the questions that tell some rows apart, or an ending if there are none."""

    #: This is the sum of the counts of questions, by the rows' shares.
    total: int = 0
    most: int = 0
    question: int | None = None
    #: Each answer that some row may give has a key of its own.
    below: tuple[Key, ...] = ()


ENDING = Key()


@dataclass(slots=True)
class Node:
    """Hold what the search has learnt about one set of rows."""

    left: Left
    is_settled: bool
    bound: Bound | None = None
    questions: list[int] | None = None
    parts: dict[int, list[Node]] = field(default_factory=dict)
    #: This has the best key so far within each depth.
    keys: dict[int, Key] = field(default_factory=dict)
    #: A pass of this width found no key within this depth whose total is under this floor.
    floors: dict[tuple[int, int], float] = field(default_factory=dict)

    def best(self, depth: int) -> Key | None:
        """Return the best key so far that asks at most `depth` questions, if any."""
        fitting = [key for key in self.keys.values() if key.most <= depth]
        return min(fitting, key=lambda key: key.total, default=None)


class KeySearch:
    """This searches for keys to one set of rows, and remembers what it has learnt."""

    def __init__(self, sieve: Sieve, left: Left) -> None:
        self._sieve = sieve
        self._bounds = Bounds(sieve, left)
        self._nodes: dict[Hashable, Node] = {}
        self._work = 0
        self._most_work = 0
        self._width = ANY
        self._takes_any = False
        #: This tells whether the present pass has left any question untried.
        self._is_cut = False
        self._root = self._node(left)

    def greedy(self) -> Key:
        """Return the key that always asks the most telling question, or refuse a huge one."""
        cells = len(self._sieve.names) * len(self._sieve.columns)
        self._allow(GREEDY_WORK + GREEDY_WORK_PER_CELL * cells)
        return self._greedy(self._root)

    def any_within(self, depth: int, work: int) -> tuple[Key | None, bool]:
        """Return some key within `depth`, or else None and whether there is surely none."""
        return self._passes(depth, work, takes_any=True)

    def best_within(self, depth: int, work: int) -> tuple[Key, bool]:
        """Improve on a known key within `depth`, and tell whether it is proved the best."""
        key, is_proved = self._passes(depth, work, takes_any=False)
        assert key is not None
        return key, is_proved

    def _allow(self, work: int) -> None:
        self._most_work = self._work + self._bounds.work + work

    def _is_spent(self) -> bool:
        return self._work + self._bounds.work > self._most_work

    def _passes(
        self, depth: int, work: int, takes_any: bool
    ) -> tuple[Key | None, bool]:
        """Search ever more widely, and return the key and whether nothing was left untried."""
        self._allow(work)
        self._takes_any = takes_any
        for node in self._nodes.values():
            node.floors.clear()
        for self._width in WIDTHS:
            self._is_cut = False
            key = self._solve(self._root, depth, inf)
            if not self._is_cut or self._is_spent() or (takes_any and key):
                break
        return key, not self._is_cut

    def _node(self, left: Left) -> Node:
        key = self._sieve.key(left)
        self._work += PART_WORK + 4 * len(left.rows)
        if key not in self._nodes:
            self._nodes[key] = Node(left, self._sieve.is_settled(left))
            if not len(self._nodes) % 4096:
                progress.report("searching", len(self._nodes), "sets of rows")
        return self._nodes[key]

    def _questions(self, node: Node) -> list[int]:
        if node.questions is None:
            node.questions, work = ranked(self._sieve, node.left)
            self._work += work
        return node.questions

    def _parts(self, node: Node, question: int) -> list[Node]:
        if question not in node.parts:
            parts = self._sieve.split(node.left, question)
            node.parts[question] = [self._node(part) for part in parts.values()]
        self._work += PART_WORK
        return node.parts[question]

    def _bound(self, node: Node) -> Bound:
        if node.bound is None:
            node.bound = Bound(0, 0) if node.is_settled else self._bounds.of(node.left)
        return node.bound

    def _greedy(self, node: Node) -> Key:
        if node.is_settled:
            return ENDING
        if self._is_spent():
            raise self._sieve.too_tangled()
        question = self._questions(node)[0]
        parts = self._parts(node, question)
        below = [self._greedy(part) for part in parts]
        keys = [_joined(node, question, below)]
        names = self._sieve.names_in(node.left)
        if all(self._sieve.names_in(part.left) == names for part in parts):
            # No answer rules out a name. If one answer's key does for all, none is needed.
            keys += filter(None, [self._reused(node, key) for key in below])
        node.keys[ANY] = min(keys, key=lambda key: key.total)
        return node.keys[ANY]

    def _reused(self, node: Node, key: Key) -> Key | None:
        """Return the key that asks a node what another key asks, if that settles it."""
        if node.is_settled:
            return ENDING
        if key.question is None:
            return None
        parts = self._parts(node, key.question)
        if len(parts) != len(key.below):
            return None
        below = []
        for part, own in zip(parts, key.below):
            reused = self._reused(part, own)
            if reused is None:
                return None
            below.append(reused)
        if key.question not in self._sieve.useful(node.left):
            return None
        return _joined(node, key.question, below)

    def _floor(self, node: Node, depth: int) -> float:
        """Return a total under which this pass can find no key within `depth`."""
        bound = self._bound(node)
        if bound.most > depth:
            return inf
        return max(bound.total, node.floors.get((self._width, depth), 0))

    def _solve(self, node: Node, depth: int, limit: float) -> Key | None:
        """Return the best key found within `depth`, if its total is under `limit`."""
        if node.is_settled:
            return ENDING if depth >= 0 and limit > 0 else None
        best = node.best(depth)
        if best and self._takes_any:
            return best
        floor = self._floor(node, depth)
        if best and best.total < limit:
            limit = best.total
        else:
            best = None
        if floor >= limit:
            return best
        if self._is_spent():
            self._is_cut = True
            return best
        for question in self._to_try(node, best):
            if self._is_spent():
                self._is_cut = True
                break
            better = self._ask(node, question, depth, limit)
            if better:
                best = better
                limit = better.total
                node.keys[depth] = better
                if self._takes_any:
                    return better
                if limit <= floor:
                    break
        node.floors[self._width, depth] = limit
        return best

    def _to_try(self, node: Node, best: Key | None) -> list[int]:
        """Return the questions that this pass tries, beginning with the best one so far."""
        questions = self._questions(node)
        if len(questions) > self._width:
            self._is_cut = True
        first = [best.question] if best and best.question is not None else []
        return list(dict.fromkeys(first + questions[: self._width]))

    def _ask(self, node: Node, question: int, depth: int, limit: float) -> Key | None:
        """Return the best key that begins with a question, if its total is under `limit`."""
        parts = self._parts(node, question)
        deeper = depth if depth == ANY else depth - 1
        floors = [self._floor(part, deeper) for part in parts]
        if inf in floors:
            return None
        total = sum(node.left.shares) + sum(floors)
        below = []
        for part, floor in zip(parts, floors):
            if total >= limit:
                return None
            total -= floor
            key = self._solve(part, deeper, inf if limit == inf else limit - total)
            if key is None:
                return None
            total += key.total
            below.append(key)
        return _joined(node, question, below)


def _joined(node: Node, question: int, below: Sequence[Key]) -> Key:
    """Return the key that asks a question, and goes on with a key for each answer."""
    total = sum(node.left.shares) + sum(key.total for key in below)
    return Key(total, 1 + max(key.most for key in below), question, tuple(below))
