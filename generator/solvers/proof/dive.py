"""Alpha-beta that learns the order of its moves. It suits wide games, such as Hex."""

from __future__ import annotations

from collections.abc import Mapping

from generator.game.rules import State
from generator.solvers.proof.table import (
    OPEN,
    VALUE,
    Node,
    Pause,
    Records,
    TooDeep,
    TranspositionTable,
    by_all,
    by_one,
)

#: What a move gains if the opponent has just won by it, and by a usual gap between hints.
STOLEN, HINT_WEIGHT = 0.5, 1.0


class Dive:
    def __init__(self, table: TranspositionTable, records: Records) -> None:
        self._table, self._records = table, records
        self._line: set[State] = set()
        #: The move that settled the latest state, if one did.
        self._reply = ""
        #: The line that it was on at the last pause.
        self._begun: dict[State, str] = {}

    def search(self, state: State) -> Node:
        self._line.clear()
        node = self._table.nodes.get(key := self._table.key(state))
        return node if node and node[VALUE] is not OPEN else self._dive(key, state, "")

    def _dive(self, key: State, state: State, last: str) -> Node:
        table, line = self._table, self._line
        if key in line:
            return table.came_again(key, state)
        node, moves = table.open(key, state)
        self._reply = ""
        if node:
            return node
        if len(line) > table.room:
            raise TooDeep
        line.add(key)
        node = self._try(key, table.rules.turn(state) == "O", moves, last)
        line.remove(key)
        if (old := table.nodes.setdefault(key, node)) is not node:
            old[:] = node
        return old

    def _try(
        self, key: State, mover: int, moves: Mapping[str, State], last: str
    ) -> Node:
        table, failed = self._table, list[Node]()
        find, visits = table.nodes.get, table.visits
        keys = moves
        if canonical := table.rules.symmetry.canonical:
            keys = dict(zip(moves, map(canonical, moves.values())))
        waiting = []
        for move, child_key in keys.items():
            if not (child := find(child_key)) or child[VALUE] is OPEN:
                waiting.append(move)
            elif child[mover]:
                failed.append(child)
            else:
                self._reply = move
                return by_one(child)
        order = dict(zip(waiting, self._records.chances(mover, last, waiting)))
        if (hint := table.rules.guide.hint) and waiting[1:]:
            hints = self._records.scaled([hint(moves[move]) for move in waiting])
            for move, lean in zip(waiting, hints):
                order[move] += HINT_WEIGHT * (-lean if mover else lean)
        if self._begun and (move := self._begun.pop(key, "")) in order:
            order[move] = 99
        failures: list[str] = []
        while order:
            del order[move := max(order, key=order.__getitem__)]
            if not (child := find(keys[move])) or child[VALUE] is OPEN:
                try:
                    child = self._dive(keys[move], moves[move], move)
                except Pause:
                    self._begun[key] = move
                    raise
            if not child[mover]:
                self._records.learn(mover, last, move, failures, table.visits - visits)
                self._reply = move
                return by_one(child)
            if self._reply in order:
                order[self._reply] += STOLEN
            failures.append(move)
            failed.append(child)
        self._reply = ""
        return by_all(mover, failed)
