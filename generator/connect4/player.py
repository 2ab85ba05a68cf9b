"""The player that follows a plan."""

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

UNPLANNED = -1


class PlanFollower(Player):
    def __init__(self, setup: Setup) -> None:
        self.rules, self._side = setup.rules, setup.side
        self._off_plan = quickest.Quickest(setup)
        start = turns = self._keys([self.rules.start])
        mirror = bool((start == boards.mirrored(start)).all())
        self._planner = Planner(setup.side, mirror, setup.max_lines)
        if self.rules.mover(self.rules.start) != setup.side:
            turns = self._planner.replies(start)[0]
        if not self.rules.mover(self.rules.start) or (
            turns is start and self._wins(start)[0]
        ):
            turns = turns[:0]
        plies = self._planner.plan(turns)
        # The key 0 is no position's. It keeps the table from being empty.
        keys = np.concatenate([np.zeros(1, np.uint64), *(ply.turns for ply in plies)])
        columns = np.concatenate(
            [np.zeros(1, np.int8), *(ply.columns for ply in plies)]
        )
        order = np.argsort(keys)
        self._turns, self._columns = keys[order], columns[order]

    def _keys(self, states: Sequence[State]) -> Array:
        taken, x = np.array([bitboards(state) for state in states], np.uint64).T
        return boards.key_of(taken, x if self._side == "X" else taken ^ x)

    def _wins(self, keys: Array) -> Array:
        taken, own = boards.cells_of(keys)
        cells: Array = boards.threats(taken, own) & boards.playable(taken)
        return cells

    def _columns_for(self, states: Sequence[State]) -> list[int]:
        keys = self._keys(states)
        folded, wins = self._planner.fold(keys), self._wins(keys)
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
                choices.append((move := str(column + 1), self.rules.moves(state)[move]))
        return choices

    def decide(self, state: State) -> tuple[str, str]:
        [(move, child)] = self.choose([state])
        if self._columns_for([state]) == [UNPLANNED] or not self.rules.mover(child):
            return move, self._off_plan.decide(state)[1]
        return move, "the win with the fewest lines below it, as far as can be told"

    def data(self) -> object:
        return self._turns, self._columns
