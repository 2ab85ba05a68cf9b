"""What the two games that repeat on tic-tac-toe's board have in common."""

from __future__ import annotations

from itertools import permutations

from generator.game import Game
from generator.game.board_text import GridNotation
from generator.game.rules import Guide, Rules
from generator.game.values import OTHER
from generator.game.view import Size, Spot, View
from generator.game.words import Captions, Words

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


class SmallBoard(Rules):
    start: Marks = ("", "", "X")

    def turn(self, state: Marks) -> str:
        return state[2]

    def winner(self, state: Marks) -> str:
        return OTHER[state[2]]

    def __init__(self) -> None:
        self.guide = Guide(appeals=self._appeals)

    def _appeals(self, state: Marks) -> list[int]:
        return [sum(move[-1] in line for line in _LINES) for move in self.moves(state)]


class SmallView(View):
    size = Size(3, 3)

    def marks(self, position: Marks) -> str:
        x, o, _ = position
        return "".join(["X" if n in x else "O" if n in o else "." for n in CELLS])

    def line(self, position: Marks) -> list[Spot]:
        return [
            self.spot(int(n) - 1)
            for men in position[:2]
            if men in LINES
            for n in sorted(men)
        ]


class SmallWords(Words):
    even_text = True

    def __init__(self, name: str, view: SmallView) -> None:
        self.name, self._marks = name, view.marks

    def show(self, position: Marks, side: str) -> str:
        cells = [
            n if mark == "." else mark for n, mark in zip(CELLS, self._marks(position))
        ]
        return "\n".join([" | ".join(cells[first : first + 3]) for first in (0, 3, 6)])

    def label(self, position: Marks) -> str:
        return "x{} o{} {}".format(*position)


def _reason(position: Marks) -> str:
    x, o, turn = position
    return "3 in a line." if x in LINES or o in LINES else f"{turn} cannot move."


def small_game(rules: SmallBoard, view: SmallView, name: str, goal: str) -> Game:
    return Game(
        rules, SmallWords(name, view), view, GridNotation(), Captions(goal, _reason)
    )
