"""Depth-first proof-number search. It suits games in which lines seldom meet.

It always works where the least work seems to be left, and turns back once that has grown
past the next best.
"""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from math import fsum, inf
from typing import Any

from generator.game.rules import State
from generator.solvers.proof.table import (
    FRONT,
    OPEN,
    PLACE,
    SIZE,
    VALUE,
    Node,
    Records,
    TooDeep,
    TranspositionTable,
    by_all,
    by_one,
)

#: How far past the next best a line is followed.
PATIENCE = 1.1
#: An opponent's moves share much of their work. This part of their sum is taken as shared.
SHARED = 0.25
#: In the first guess at a move's work, this is added to its chance, so that none is hopeless.
DOUBT = 0.2
#: It counts the states that several lines share, among the first so many that it sees.
COUNTED = 100_000
SAMPLED_WORK = range(60, 300)
#: Round a loop, numbers can grow without end.
LARGEST = 1e100
#: What is worth keeping when memory is freed.
KEPT_WORK, KEPT_SIZE = 32, 12


@dataclass(slots=True, eq=False, repr=False)
class Front:
    """The moves of an open node. Each list has an item for each move."""

    #: 0 for X, 1 for O.
    mover: int
    moves: list[str]
    states: list[State]
    keys: list[State]
    children: list[Any]
    #: The work that seems to be left, for the mover and for the other side.
    own: list[float]
    other: list[float]
    #: The visits that it has had.
    work: int = 0


class Numbers:
    def __init__(self, table: TranspositionTable, records: Records) -> None:
        self._table, self._records = table, records
        self._line: set[int] = set()
        self._seen, self._sightings = set[State](), 0
        #: The latest small states that it has settled, each with the visits that it took.
        self.samples: deque[tuple[State, int]] = deque(maxlen=2)

    @property
    def overlap(self) -> float:
        """The part of its states that it has come to by more than one line."""
        return 1 - len(self._seen) / self._sightings if self._sightings else 0

    def search(self, state: State) -> Node:
        self._line.clear()
        key = self._table.key(state)
        node = self._table.nodes.get(key) or self._open(key, state)
        if node[VALUE] is OPEN:
            self._work(node, inf, inf)
        return node

    def forget(self) -> None:
        """Free memory between turns: drop what is quickly found again, and share the rest."""
        nodes, sign, dropped = self._table.nodes, self._table.sign, []
        shared: dict[tuple[int, int], Node] = {}
        for key, node in nodes.items():
            if node[VALUE] is not OPEN:
                # Every win stays, since a script is made of them.
                if node[VALUE] != sign and node[SIZE] < KEPT_SIZE:
                    dropped.append(key)
                elif node[SIZE] < 1000:
                    nodes[key] = shared.setdefault((node[VALUE], node[SIZE]), node)
            elif (front := node[FRONT]).work < KEPT_WORK:
                dropped.append(key)
            else:
                front.children = [
                    child if child and child[VALUE] is not OPEN else None
                    for child in front.children
                ]
        for key in dropped:
            del nodes[key]

    def _open(self, key: State, state: State) -> Node:
        """With a first guess at each move's work."""
        table, rules = self._table, self._table.rules
        if not (moves := table.open(key, state)):
            return table.nodes[key]
        mover, width, states = PLACE[rules.turn(state)], len(moves), [*moves.values()]
        chances = [*map(self._records.chances[mover].__getitem__, moves)]
        own = [width / (DOUBT + chance) for chance in chances]
        other = [width * width / (DOUBT + 1 - chance) for chance in chances]
        if hint := rules.guide.hint:
            for n, favour in enumerate(
                self._records.favours(mover, [*map(hint, states)])
            ):
                own[n] /= favour
                other[n] *= favour
        children = table.below(state, moves)
        keys = [*map(table.key, states)] if rules.symmetry.canonical else states
        if self._sightings < COUNTED:
            self._sightings += width
            self._seen.update(keys)
        front = Front(mover, [*moves], states, keys, children, own, other)
        node = table.nodes[key] = [1.0, 1.0, OPEN, front]
        return node

    def _work(self, node: Node, most_own: float, most_other: float) -> None:
        """Until it is settled, or the mover's number or the other's reaches its most."""
        table, line, front = self._table, self._line, node[FRONT]
        mover, keys, children = front.mover, front.keys, front.children
        own, other = front.own, front.other
        find, visits, waiter = table.nodes.get, table.visits, 1 - mover
        for n, child in enumerate(children):
            if other[n] and (child := child or find(keys[n])):
                children[n], own[n], other[n] = child, child[mover], child[waiter]
        if len(line) > table.room:
            raise TooDeep
        line.add(id(node))
        # `sum` rounds in another way from Python 3.12 on, which would change a script.
        while (least := min(own)) and (total := fsum(other)):
            total += SHARED * (max(other) + len(other) - other.count(0) - 1 - total)
            total = total if total < LARGEST else LARGEST
            if least >= most_own or total >= most_other:
                node[mover], node[waiter] = least, total
                front.work += table.visits - visits
                line.remove(id(node))
                if visits == table.visits:
                    table.idle()  # Round a loop, numbers can grow with nothing opened.
                return
            n = own.index(least)
            key, state = keys[n], front.states[n]
            child = children[n] or find(key) or self._open(key, state)
            if id(child) in line:
                child = table.came_again(key, state)
            elif child[VALUE] is OPEN:
                own[n] = inf
                ours = min(most_own, min(own) * PATIENCE)
                theirs = most_other - total + other[n]
                own[n] = least
                if (below := child[FRONT]).mover == mover:
                    self._work(child, ours, theirs)
                else:
                    self._work(child, theirs, ours)
                if child[VALUE] is not OPEN and below.work in SAMPLED_WORK:
                    self.samples.append((state, below.work))
            children[n], own[n], other[n] = child, child[mover], child[waiter]
        line.remove(id(node))
        front.work += table.visits - visits
        if least:
            node[:] = by_all(mover, children)
        else:
            n = own.index(0)
            tried = zip(front.moves, children, own)
            failures = [move for move, child, left in tried if child and left]
            self._records.learn(mover, [*failures, front.moves[n]], front.work)
            node[:] = by_one(children[n])
