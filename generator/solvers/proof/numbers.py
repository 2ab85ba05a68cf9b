"""Depth-first proof-number search. It suits games in which some lines are much narrower.

It always works where the least work seems to be left, and turns back once that has grown
past the next best. An open node holds the two numbers, the mover as 0 or 1, and its moves.
"""

from __future__ import annotations

from math import exp, fsum, inf

from generator.games.rules import State
from generator.solvers.proof.table import (
    SIZE,
    VALUE,
    Node,
    Records,
    Table,
    TooDeep,
    by_all,
    by_one,
)

#: How far past the next best a line is followed.
PATIENCE = 1.1
#: An opponent's moves share much of their work. This part of their sum is taken as shared.
SHARED = 0.23
#: The first guess at a move's work, for the mover and for the other side: a factor, then
#: the powers of the count of moves and of the odds against.
OWN, OWN_WIDTH, OWN_ODDS = 1.3, 0.9, 0.6
OTHER, OTHER_WIDTH, OTHER_ODDS = 1.8, 1.8, 0.65
#: The power of e that a usual gap between hints is worth.
HINT_WEIGHT = 1.0
#: Round a loop, numbers can grow without end.
LARGEST = 1e100
#: What is worth keeping when memory is freed.
KEPT_WORK, KEPT_SIZE = 32, 12


class Numbers:
    def __init__(self, table: Table, records: Records) -> None:
        self._table, self._records = table, records
        self._line: set[int] = set()

    def search(self, state: State) -> Node:
        self._line.clear()
        key = self._table.key(state)
        node = self._table.nodes.get(key) or self._open(key, state)
        if node[0] and node[1]:
            self._work(node, inf, inf, "")
        return node

    def forget(self) -> None:
        """Free memory between turns: drop what is quickly found again, and share the rest."""
        nodes, sign, dropped = self._table.nodes, self._table.sign, []
        shared: dict[tuple[int, int], Node] = {}
        for key, node in nodes.items():
            if not (node[0] and node[1]):
                # Every win stays, since a script is made of them.
                if node[VALUE] != sign and node[SIZE] < KEPT_SIZE:
                    dropped.append(key)
                elif node[SIZE] < 1000:
                    nodes[key] = shared.setdefault((node[VALUE], node[SIZE]), node)
            elif len(node) == 4 or node[-1] < KEPT_WORK:
                dropped.append(key)
            else:
                node[6] = [
                    it if it and not (it[0] and it[1]) else None for it in node[6]
                ]
        for key in dropped:
            del nodes[key]

    def _open(self, key: State, state: State) -> Node:
        table = self._table
        node, moves = table.open(key, state)
        if not node:
            node = table.nodes[key] = [1.0, 1.0, table.rules.turn(state) == "O", moves]
        return node

    def _guess(self, node: Node, last: str) -> None:
        """Add the states that it leads to, their keys and nodes, and both sides' numbers."""
        mover, moves = node[2:]
        chances = self._records.chances(mover, last, moves)
        width = len(moves)
        states = list(moves.values())
        scale = OWN * width**OWN_WIDTH
        own = [scale * (2 * it + 0.02) ** -OWN_ODDS for it in chances]
        scale = OTHER * width**OTHER_WIDTH
        other = [scale * (2.02 - 2 * it) ** -OTHER_ODDS for it in chances]
        if hint := self._table.rules.hint:
            for n, it in enumerate(self._records.scaled(list(map(hint, states)))):
                factor = exp(HINT_WEIGHT * (-it if mover else it))
                own[n] /= factor
                other[n] *= factor
        node[3:] = (
            list(moves),
            states,
            self._table.keys(states),
            [None] * width,
            own,
            other,
            0,
        )

    def _work(self, node: Node, most_own: float, most_other: float, last: str) -> None:
        """Until it is settled, or the mover's number or the other's reaches its most."""
        if len(node) == 4:
            self._guess(node, last)
        table, line = self._table, self._line
        mover, moves, states, keys, children, own, other, work = node[2:]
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
                node[mover] = least
                node[waiter] = total
                node[-1] = work + table.visits - visits
                line.remove(id(node))
                if visits == table.visits:
                    table.visit()  # Round a loop, numbers can grow with nothing opened.
                return
            n = own.index(least)
            child = children[n] or find(keys[n]) or self._open(keys[n], states[n])
            if id(child) in line:
                child = table.came_again(keys[n], states[n])
            elif child[0] and child[1]:
                own[n] = inf
                ours = min(most_own, min(own) * PATIENCE)
                theirs = most_other - total + other[n]
                own[n] = least
                if child[2] == mover:
                    self._work(child, ours, theirs, moves[n])
                else:
                    self._work(child, theirs, ours, moves[n])
            children[n], own[n], other[n] = child, child[mover], child[waiter]
        line.remove(id(node))
        if least:
            node[:] = by_all(mover, children)
        else:
            n = own.index(0)
            failures = [
                move for move, it, left in zip(moves, children, own) if it and left
            ]
            self._records.learn(
                mover, last, moves[n], failures, work + table.visits - visits
            )
            node[:] = by_one(children[n])
