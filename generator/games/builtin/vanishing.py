"""Tic-tac-toe in which a side's fourth mark removes its oldest."""

from __future__ import annotations

from generator.games.builtin.small_board import CELLS, LINES, VIEWS, Marks, SmallBoard
from generator.games.rules import OTHER, Grid


class Vanishing(SmallBoard):
    """A side's cells are held oldest first."""

    name = "Vanishing tic-tac-toe: a fourth mark removes the one in lower case"
    spec = "vanishing"
    grid = Grid(3, 3, "cell")

    def mover(self, state: Marks) -> str | None:
        return None if state[0] in LINES or state[1] in LINES else state[2]

    def moves(self, state: Marks) -> dict[str, Marks]:
        x, o, turn = state
        if x in LINES or o in LINES:
            return {}
        taken = x + o
        if turn == "X":
            return {n: (x[-2:] + n, o, "O") for n in CELLS if n not in taken}
        return {n: (x, o[-2:] + n, "X") for n in CELLS if n not in taken}

    def winner(self, state: Marks) -> str:
        return OTHER[state[2]]

    def marks(self, state: Marks) -> str:
        oldest = [cells[0] for cells in state[:2] if len(cells) == 3]
        marks = zip(CELLS, super().marks(state))
        return "".join([mark.lower() if n in oldest else mark for n, mark in marks])

    def cells(self, state: Marks, side: str) -> list[list[str]]:
        return self.rows(state)

    def canonical(self, state: Marks) -> Marks:
        x, o, turn = state
        return min((x.translate(view), o.translate(view), turn) for view in VIEWS)
