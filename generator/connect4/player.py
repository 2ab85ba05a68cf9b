"""Play Connect Four by a plan that keeps the script short."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from generator.connect4 import boards
from generator.connect4.boards import Array
from generator.connect4.plan import Planner
from generator.connect4.solver import COLUMNS, bitboards
from generator.game.rules import State
from generator.strategies import quickest
from generator.strategies.player import Choice, Player, Setup

#: This stands in place of a column for a position that the plan does not hold.
UNPLANNED = -1


class PlanFollower(Player):
    """This player makes a plan and follows it, and plays the quickest win outside it."""

    def __init__(self, setup: Setup) -> None:
        self.rules = setup.rules
        self._side = setup.side
        self._off_plan = quickest.Quickest(setup)
        start = self._keys([self.rules.start])
        mirror = bool((start == boards.mirrored(start)).all())
        self._planner = Planner(setup.side, mirror, setup.max_lines)
        turns = self._first_turns(start)
        plies = self._planner.plan(turns)
        # The key 0 is no position's. It keeps the table from being empty.
        keys = np.concatenate([np.zeros(1, np.uint64), *(ply.turns for ply in plies)])
        columns = np.concatenate(
            [np.zeros(1, np.int8), *(ply.columns for ply in plies)]
        )
        order = np.argsort(keys)
        self._turns = keys[order]
        self._columns = columns[order]

    def _first_turns(self, start: Array) -> Array:
        """Return the keys of the first positions in which the computer needs a plan."""
        mover = self.rules.mover(self.rules.start)
        if not mover:
            return start[:0]
        if mover != self._side:
            return self._planner.replies(start)[0]
        return start[:0] if self._wins(start)[0] else start

    def _keys(self, states: Sequence[State]) -> Array:
        taken, x = np.array([bitboards(state) for state in states], np.uint64).T
        return boards.key_of(taken, x if self._side == "X" else taken ^ x)

    def _wins(self, keys: Array) -> Array:
        """Return the cells on which the computer wins at once in each position."""
        taken, own = boards.cells_of(keys)
        cells: Array = boards.threats(taken, own) & boards.playable(taken)
        return cells

    def _columns_for(self, states: Sequence[State]) -> list[int]:
        """Return the column to play in each state, counted from 0, or UNPLANNED."""
        keys = self._keys(states)
        folded = self._planner.fold(keys)
        wins = self._wins(keys)
        at = np.minimum(self._turns.searchsorted(folded), len(self._turns) - 1)
        columns = np.where(
            folded == keys, self._columns[at], COLUMNS - 1 - self._columns[at]
        )
        columns = np.where(self._turns[at] == folded, columns, UNPLANNED)
        first_win = boards.count((wins & -wins) - 1) // 9
        listed: list[int] = np.where(wins, first_win, columns).tolist()
        return listed

    def choose(self, states: Sequence[State]) -> list[Choice]:
        self.visited += len(states)
        choices = []
        for state, column in zip(states, self._columns_for(states) if states else ()):
            if column == UNPLANNED:
                choices += self._off_plan.choose([state])
            else:
                move = str(column + 1)
                choices.append((move, self.rules.moves(state)[move]))
        return choices

    def decide(self, state: State) -> tuple[str, str]:
        [(move, child)] = self.choose([state])
        if self._columns_for([state]) == [UNPLANNED] or not self.rules.mover(child):
            return move, self._off_plan.decide(state)[1]
        return move, "the win with the fewest lines below it, as far as can be told"

    def data(self) -> object:
        return self._turns, self._columns
