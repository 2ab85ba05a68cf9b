"""Decide whether X can force a given worth, by two methods that take turns on one table."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from generator.game.rules import Rules, State
from generator.solvers.proof.alpha_beta import AlphaBeta
from generator.solvers.proof.proof_numbers import ProofNumbers
from generator.solvers.proof.table import Bounds, Pause, TooDeep, TranspositionTable
from generator.support.errors import TooBig
from generator.support.stack import SHALLOW, call_with_depth

#: The method that leads gets this many visits for each one of the other's.
LEAD = 32
#: Proof numbers count twice the work that two lines share, so they lead only while less than
#: this part of their states is shared.
MOST_OVERLAP = 0.05
#: A method's first turn lasts this many visits.
FIRST_TURN = 256
#: A method's later turns are longer by up to this many visits.
LONGEST_TURN = 100_000
#: Memory is freed each time that the table has grown by this many states.
GROWTH = 600_000
#: The search gives up on a line of more moves than this.
DEEPEST = 100_000

Method = AlphaBeta | ProofNumbers


class ProofSearch:
    """Alpha-beta and proof-number search, taking turns on one transposition table."""

    def __init__(self, rules: Rules, spend: Callable[[int], None]) -> None:
        """Set up a search that reports its visits to `spend`, which raises past a limit."""
        self._spend = spend
        self.table = TranspositionTable(rules, self._check)
        self.table.room = SHALLOW
        self.numbers = ProofNumbers(self.table)
        self.alpha_beta = AlphaBeta(self.table)
        #: This counts the visits that each method has had.
        self.spent: dict[Method, int] = {self.numbers: 0, self.alpha_beta: 0}
        self._turn_ends: float = 0
        #: The table had this many entries when memory was last freed.
        self._kept = 0
        #: These are the sides whose wins have been asked for.
        self._winners: set[str] = set()

    def decide(self, state: State, target: float, most_visits: float = inf) -> Bounds:
        """Return the state's bounds, which settle the target unless the visits run out."""
        table = self.table
        end = self.table.visits + most_visits
        bounds = table.bounds(state)
        while not bounds.settles(target) and table.visits < end:
            if target != table.target:
                table.target = target
                self.numbers.nodes.clear()
            self._winners.add("X" if target > 0 else "O")
            try:
                call_with_depth(table.room, partial(self._attempt, state, end))
            except TooDeep:
                self._make_room()
            bounds = table.bounds(state)
        return bounds

    def _attempt(self, state: State, end: float) -> None:
        """Search, and tidy the table in the same thread, since no other may read it yet."""
        try:
            self._prove(state, end)
        finally:
            if self.table.assumed:
                self.table.drop_assumptions()
                self.numbers.nodes.clear()

    def _make_room(self) -> None:
        """Allow the next attempt a deeper stack, or refuse a game that seems endless."""
        table = self.table
        if table.room > DEEPEST:
            raise TooBig(
                f"the search went {table.room:,} moves deep in {table.rules.spec} and found"
                " no end; give a --horizon, or a --lookahead"
            ) from None
        table.room *= 9

    def _prove(self, state: State, end: float) -> None:
        """Settle a state, and then every state that was assumed to be endless play.

        The assumptions hold if no state that came again turns out to be won. They are cleared
        if so, and else left to be dropped.
        """
        table = self.table
        waiting = [state]
        while waiting:
            state = waiting.pop()
            bounds = self._take_turns(state, end)
            if not bounds:
                return
            if table.key(state) in table.assumed and not self._is_held(bounds):
                return
            if not waiting:
                assumed = table.assumed.values()
                waiting = [s for s in assumed if not self._is_held(table.bounds(s))]
        table.assumed.clear()

    def _is_held(self, bounds: Bounds) -> bool:
        """Tell whether the side that is content with endless play has its way."""
        target = self.table.target
        return bounds.upper < target if target > 0 else bounds.lower >= target

    def _take_turns(self, state: State, end: float) -> Bounds | None:
        """Alternate the methods until one settles the state, or return None at visit `end`."""
        table = self.table
        while table.visits < end:
            if len(table.entries) > self._kept + GROWTH and not table.assumed:
                self._free_memory()
            method = self._whose_turn()
            start = table.visits
            # Turns grow, since each begins by finding its way back down.
            turn = FIRST_TURN + min(self.spent[method] // 2, LONGEST_TURN)
            self._turn_ends = min(start + turn, end)
            try:
                with suppress(Pause):
                    return method.search(state)
            finally:
                self.spent[method] += table.visits - start
        return None

    def _whose_turn(self) -> Method:
        leader: Method = self.numbers
        follower: Method = self.alpha_beta
        if self.numbers.overlap > MOST_OVERLAP:
            leader, follower = follower, leader
        is_due = LEAD * (self.spent[follower] + FIRST_TURN) < self.spent[leader]
        return follower if is_due else leader

    def _check(self, visits: int) -> None:
        """Report some visits, and raise Pause if the current method's turn is over."""
        self._spend(visits)
        if self.table.visits >= self._turn_ends:
            raise Pause

    def _free_memory(self) -> None:
        self.numbers.forget()
        nodes = self.numbers.nodes
        winners = self._winners

        def is_needed(entry: Bounds) -> bool:
            # A script is made of its side's wins.
            return (
                (entry.lower > 0 and "X" in winners)
                or (entry.upper < 0 and "O" in winners)
                or entry in nodes
            )

        self.table.forget(is_needed)
        self._kept = len(self.table.entries)
