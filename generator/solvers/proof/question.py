"""Whether one side can force a win. Two ways of searching take turns on one table."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from generator.game.rules import Rules, State
from generator.solvers.proof.dive import Dive
from generator.solvers.proof.numbers import Numbers
from generator.solvers.proof.referee import Referee
from generator.solvers.proof.table import (
    OPEN,
    VALUE,
    VISITS_PER_LOOK,
    Node,
    Pause,
    Records,
    TooDeep,
    TranspositionTable,
)
from generator.support.errors import TooBig
from generator.support.stack import SHALLOW, call_with_depth, in_one_block

#: The way that leads gets this many visits for each one of the other's.
LEAD = 32
FIRST_TURN, LONGEST_TURN = 256, 100_000
#: Memory is freed each time that the table has grown by this many states.
GROWTH = 600_000
DEEPEST = 100_000


class Question:
    def __init__(self, rules: Rules, sign: int, spend: Callable[[int], None]) -> None:
        """`spend` is told of the visits, and raises past a limit."""
        self.table = table = TranspositionTable(rules, sign, self._look, spend)
        self._ways = Numbers(table, Records()), Dive(table, Records())
        self._spend, table.room = spend, SHALLOW
        self._referee, self._kept = Referee(table, self._ways[0]), 0
        #: The visits that each way has had, and those at which the present turn ends.
        self._spent, self._turn_ends = [0, 0], 0.0

    def known(self, state: State) -> Node | None:
        node = self.table.nodes.get(self.table.key(state))
        return node if node and node[VALUE] is not OPEN else None

    def settle(self, state: State, most: float = float("inf")) -> Node | None:
        """None if that takes over `most` visits."""
        table, end = self.table, self.table.visits + most
        while not (node := self.known(state)) and table.visits < end:
            try:
                call_with_depth(table.room, partial(self._settle, state, end))
            except TooDeep:
                if table.room > DEEPEST:
                    raise TooBig(
                        f"the search went {table.room:,} moves deep in {table.rules.spec} and"
                        " found no end; give a --horizon, or a --lookahead"
                    ) from None
                table.room *= 9
            finally:
                if table.assumed:
                    self._keep_only_wins()
        return node

    def _settle(self, state: State, end: float) -> None:
        """A draw by repetition holds if no state that came again turns out to be won."""
        table, waiting, hope = self.table, [state], self.table.sign < 0
        while waiting:
            node = self._in_turns(next_ := waiting.pop(), end)
            if not node or (not node[hope] and table.key(next_) in table.assumed):
                return
            if not waiting:
                unsure = [
                    (self.known(again), again) for again in table.assumed.values()
                ]
                waiting = [
                    again for node, again in unsure if not node or not node[hope]
                ]
        table.assumed.clear()

    def _keep_only_wins(self) -> None:
        nodes = self.table.nodes
        for key in [key for key, node in nodes.items() if not node[VALUE]]:
            del nodes[key]
        self.table.assumed.clear()

    def _in_turns(self, state: State, end: float) -> Node | None:
        table, spent = self.table, self._spent
        while (start := table.visits) < end:
            if len(table.nodes) > self._kept + GROWTH and not table.assumed:
                self._ways[0].forget()
                self._kept = len(table.nodes)
            leader = not self._referee.prefers_numbers()
            is_due = LEAD * (spent[not leader] + FIRST_TURN) < spent[leader]
            way = leader != is_due
            # Turns grow, since each begins by finding its way back down.
            turn = FIRST_TURN + min(spent[way] // 2, LONGEST_TURN)
            self._turn_ends = min(start + turn, end)
            try:
                with suppress(Pause):
                    return in_one_block(partial(self._ways[way].search, state))
            finally:
                spent[way] += table.visits - start
        return None

    def _look(self) -> None:
        self._spend(VISITS_PER_LOOK)
        if self.table.visits >= self._turn_ends:
            raise Pause
