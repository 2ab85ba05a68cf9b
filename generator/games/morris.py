"""Define three men's morris, in which each side places three men and then slides them."""

from __future__ import annotations

from collections.abc import Iterable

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

#: A man can slide from each cell to these cells.
NEIGHBOURS = dict(
    zip(CELLS, ["245", "135", "256", "157", "12346789", "359", "458", "579", "568"])
)


def _in_order(cells: Iterable[str]) -> str:
    return "".join(sorted(cells))


def _canonical(state: Marks) -> Marks:
    """Return the least of a state's rotations and reflections."""
    x, o, turn = state
    return min(
        (_in_order(x.translate(v)), _in_order(o.translate(v)), turn) for v in VIEWS
    )


class Morris(SmallBoard):
    """These rules of three men's morris keep each side's cells sorted."""

    spec = "morris"
    symmetry = Symmetry(_canonical)

    def moves(self, state: Marks) -> dict[str, Marks]:
        x, o, turn = state
        if x in LINES or o in LINES:
            return {}
        men = x if turn == "X" else o
        taken = x + o
        if len(men) < 3:
            after = {to: men + to for to in CELLS if to not in taken}
        else:
            after = {
                f"{man}-{to}": men.replace(man, to)
                for man in men
                for to in NEIGHBOURS[man]
                if to not in taken
            }
        if turn == "X":
            return {move: (_in_order(new), o, "O") for move, new in after.items()}
        return {move: (x, _in_order(new), "X") for move, new in after.items()}


class MorrisView(SmallView):
    """This view draws the board as points that are joined by lines."""

    look = "points"


def morris() -> Game:
    """Return the game of three men's morris."""
    name = "Three men's morris: place three men, then slide one, as in 5-9"
    goal = (
        "Place your three men, then slide one a step along a line.\n"
        "Get all three in a line, or leave the other side no move, to win."
    )
    return small_game(Morris(), MorrisView(), name, goal)
