"""Define the tic-tac-toe in which a side's fourth mark removes its oldest."""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import Symmetry
from generator.games.small_board import (
    CELLS,
    LINES,
    VIEWS,
    Marks,
    SmallBoard,
    SmallView,
    small_game,
)


def _canonical(state: Marks) -> Marks:
    """Return the least of a state's rotations and reflections."""
    x, o, turn = state
    return min((x.translate(view), o.translate(view), turn) for view in VIEWS)


class Vanishing(SmallBoard):
    """These rules of vanishing tic-tac-toe keep each side's cells oldest first."""

    spec = "vanishing"
    symmetry = Symmetry(_canonical)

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


class VanishingView(SmallView):
    """This view shows the mark that will vanish next in lower case."""

    click = "cell"

    def marks(self, position: Marks) -> str:
        oldest = [cells[0] for cells in position[:2] if len(cells) == 3]
        marks = zip(CELLS, super().marks(position))
        return "".join([mark.lower() if n in oldest else mark for n, mark in marks])


def vanishing() -> Game:
    """Return the game of vanishing tic-tac-toe."""
    name = "Vanishing tic-tac-toe: a fourth mark removes the one in lower case"
    return small_game(Vanishing(), VanishingView(), name, "Three in a line wins.")
