"""Alpha-beta that learns the order of its moves. It is cheap, and does most of the work."""

from __future__ import annotations

from collections import defaultdict
from math import inf

from generator.game.rules import Moves, State
from generator.solvers.proof.table import (
    FRONT,
    OPEN,
    PLACE,
    VALUE,
    Node,
    Pause,
    Records,
    TooDeep,
    TranspositionTable,
    by_all,
    by_one,
)

#: A move's chance is this much better once the opponent has won by that same move.
STOLEN = 1.5
#: A look at every move's replies pays where a state takes this many visits for each move.
WORTH_A_LOOK = 16


class Dive:
    def __init__(self, table: TranspositionTable, records: Records) -> None:
        self._table, self._records = table, records
        self._turn, self._hint = table.rules.turn, table.rules.guide.hint
        self._canonical = table.rules.symmetry.canonical
        #: The keys of the line that it is on, by the ids of their nodes, which hash quicker.
        self._line: dict[int, State] = {}
        #: The move that won the latest state, if one did.
        self._reply = ""
        #: The line that it was on at the last pause.
        self._begun: dict[State, str] = {}
        #: By depth: how many states have been searched, and the visits that those took.
        self._searched: dict[int, int] = defaultdict(int)
        self._work: dict[int, int] = defaultdict(int)

    def search(self, state: State) -> Node:
        nodes, line = self._table.nodes, self._line
        try:
            return self._dive(state, None)
        finally:
            # It leaves no node of its own open.
            for key in line.values():
                if nodes[key][FRONT] is None:
                    del nodes[key]
            line.clear()

    def _dive(self, state: State, moves: Moves | None) -> Node:
        table, line = self._table, self._line
        key = self._canonical(state) if self._canonical else state
        node = table.nodes.setdefault(key, [1, 1, OPEN, None])
        self._reply = ""
        if node[VALUE] is not OPEN:
            return node
        if (name := id(node)) in line:
            return table.came_again(key, state)
        line[name] = key
        if not (moves := moves or table.open(key, state)):
            del line[name]
            return table.nodes[key]
        mover, waiting, failed, won = PLACE[self._turn(state)], [], [], None
        find, canonical = table.nodes.get, self._canonical
        try:
            for move, to in moves.items():
                child = find(canonical(to) if canonical else to)
                if not child or child[VALUE] is OPEN:
                    waiting.append(move)
                elif child[mover]:
                    failed.append(child)
                else:
                    self._reply, won = move, child
                    break
        except Exception:
            table.rules.moves(state)  # It names the fault, if that is the game's.
            raise
        if waiting and not won:
            visits, depth = table.visits, len(line)
            won = self._try(key, mover, moves, waiting, failed)
            self._searched[depth] += 1
            self._work[depth] += table.visits - visits
        node[:] = by_one(won) if won else by_all(mover, failed)
        del line[name]
        return node

    def _try(
        self,
        key: State,
        mover: int,
        moves: Moves,
        waiting: list[str],
        failed: list[Node],
    ) -> Node | None:
        """The node that the mover wins by. The others that are tried join `failed`."""
        table, order = self._table, self._records.chances[mover]
        visits, depth, replies = table.visits, len(self._line), {}
        if depth > table.room:
            raise TooDeep
        if (width := len(waiting)) > 1:
            if self._hint:
                favours = self._records.favours(
                    mover, [self._hint(moves[m]) for m in waiting]
                )
                order = {move: order[move] * n for move, n in zip(waiting, favours)}
            if self._work[depth] >= WORTH_A_LOOK * width * self._searched[depth]:
                replies = {
                    m: table.open(table.key(moves[m]), moves[m]) for m in waiting
                }
                order = {
                    m: self._promise(mover, moves[m], replies[m], order[m])
                    for m in waiting
                }
            waiting.sort(key=order.__getitem__, reverse=True)
            if self._begun and (move := self._begun.pop(key, "")) in waiting:
                waiting.sort(key=move.__ne__)
        for count, move in enumerate(waiting, 1):
            try:
                child = self._dive(moves[move], replies[move] if replies else None)
            except Pause:
                self._begun[key] = move
                raise
            if not child[mover]:
                self._records.learn(mover, waiting[:count], table.visits - visits)
                self._reply = move
                return child
            failed.append(child)
            if (
                (reply := self._reply) in moves
                and reply in waiting[count + 1 :]
                and STOLEN * order[reply] > order[waiting[count]]
            ):
                waiting.insert(count, waiting.pop(waiting.index(reply)))
        self._reply = ""
        return None

    def _promise(
        self, mover: int, state: State, replies: Moves, chance: float
    ) -> float:
        """A move's chance, less for each reply to it that is still to be refuted."""
        table = self._table
        if not replies:
            return 0 if table.nodes[table.key(state)][mover] else inf
        replier, unsettled = PLACE[self._turn(state)], 0
        for child in table.below(state, replies):
            if not child or child[VALUE] is OPEN:
                unsettled += 1
            elif not child[replier]:
                return inf if replier == mover else 0
        if not unsettled:
            return 0 if replier == mover else inf
        ways = 1 if replier == mover else 1 + unsettled
        return chance / (ways * ways)
