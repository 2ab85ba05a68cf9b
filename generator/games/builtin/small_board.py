"""What the two games that repeat on tic-tac-toe's board have in common."""

from __future__ import annotations

from itertools import permutations

from generator.games.rules import Game, Grid, State

_LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
#: The cells of each line, in every order.
LINES = frozenset("".join(order) for line in _LINES for order in permutations(line))
CELLS = "123456789"
#: The rotations and reflections, as tables for `str.translate`.
VIEWS = [
    str.maketrans(CELLS, view[::step])
    for view in (CELLS, "321654987", "147258369", "741852963")
    for step in (1, -1)
]

#: X's cells, O's cells, and who moves.
Marks = tuple[str, str, str]


class SmallBoard(Game):
    start: Marks = ("", "", "X")
    grid = Grid(3, 3)
    symmetric = even_text = True

    def turn(self, state: Marks) -> str:
        return state[2]

    def marks(self, state: Marks) -> str:
        return "".join(
            ["X" if n in state[0] else "O" if n in state[1] else "." for n in CELLS]
        )

    def rows(self, state: State) -> list[list[str]]:
        shown = [
            n if mark == "." else mark for n, mark in zip(CELLS, self.marks(state))
        ]
        return [shown[:3], shown[3:6], shown[6:]]

    def show(self, state: Marks) -> str:
        return "\n".join(map(" | ".join, self.rows(state)))

    def label(self, state: Marks) -> str:
        return f"x{state[0]} o{state[1]} {state[2]}"

    def appeal(self, state: Marks, move: str) -> int:
        return sum(move[-1] in line for line in _LINES)
