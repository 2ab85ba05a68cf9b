"""Which of the two ways of searching does better at this game, judged by counts."""

from __future__ import annotations

from contextlib import suppress
from math import fsum

from generator.game.rules import State
from generator.solvers.proof.dive import Dive
from generator.solvers.proof.numbers import Numbers
from generator.solvers.proof.table import Pause, Records, TranspositionTable

#: Proof numbers count twice the work that two lines share, so they lead only while less than
#: this part of their states is shared.
MOST_OVERLAP = 0.05
#: A visit of theirs costs this many of alpha-beta's.
DEARER = 1.5
#: A race ends once alpha-beta has had this many times their visits.
OUTRUN = 4


class Referee:
    def __init__(self, table: TranspositionTable, numbers: Numbers) -> None:
        self._table, self._numbers, self._records = table, numbers, Records()
        #: For each race, alpha-beta's visits over theirs. They start with two wins, since a
        #: race on a small state flatters alpha-beta.
        self._ratios: list[float] = [OUTRUN, OUTRUN]

    def prefers_numbers(self) -> bool:
        if self._numbers.overlap > MOST_OVERLAP:
            return False
        while self._numbers.samples:
            state, work = self._numbers.samples.pop()
            self._ratios.append(self._race(state, OUTRUN * work) / work)
        return fsum(self._ratios) > DEARER * len(self._ratios)

    def _race(self, state: State, most: int) -> int:
        """The visits that alpha-beta takes, with nothing known."""

        def look() -> None:
            if table.visits >= most:
                raise Pause

        table = TranspositionTable(
            self._table.rules, self._table.sign, look, lambda _: None
        )
        table.room = self._table.room
        with suppress(Pause):
            Dive(table, self._records).search(state)
        return min(table.visits, most)
