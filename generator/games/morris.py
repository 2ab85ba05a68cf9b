"""Three men's morris: place three men each, then slide them along the lines."""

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

NEIGHBOURS = dict(
    zip(CELLS, ["245", "135", "256", "157", "12346789", "359", "458", "579", "568"])
)


def _in_order(cells: Iterable[str]) -> str:
    return "".join(sorted(cells))


def _canonical(state: Marks) -> Marks:
    x, o, turn = state
    return min(
        (_in_order(x.translate(v)), _in_order(o.translate(v)), turn) for v in VIEWS
    )


class Morris(SmallBoard):
    spec = "morris"
    symmetry = Symmetry(_canonical)

    def moves(self, state: Marks) -> dict[str, Marks]:
        x, o, turn = state
        if x in LINES or o in LINES:
            return {}
        men, taken = x if turn == "X" else o, x + o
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
    look = "points"


def morris() -> Game:
    name = "Three men's morris: place three men, then slide one, as in 5-9"
    goal = (
        "Place your three men, then slide one a step along a line.\n"
        "Get all three in a line, or leave the other side no move, to win."
    )
    return small_game(Morris(), MorrisView(), name, goal)
