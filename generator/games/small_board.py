"""Hold what morris and vanishing tic-tac-toe share, since both use a 3x3 board."""

from __future__ import annotations

from itertools import permutations

from generator.game import Game
from generator.game.board_text import GridNotation
from generator.game.rules import Guide, Rules
from generator.game.values import OTHER
from generator.game.view import Size, Spot, View
from generator.game.words import Captions, Words

_LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
#: This holds the cells of each line, in every order.
LINES = frozenset("".join(order) for line in _LINES for order in permutations(line))
CELLS = "123456789"
#: These are the rotations and reflections, as tables for `str.translate`.
VIEWS = [
    str.maketrans(CELLS, view[::step])
    for view in (CELLS, "321654987", "147258369", "741852963")
    for step in (1, -1)
]

#: A state is X's cells, O's cells, and the side to move.
Marks = tuple[str, str, str]


class SmallBoard(Rules):
    """These are the shared rules of a 3x3 game that the last side to move wins."""

    start: Marks = ("", "", "X")

    def turn(self, state: Marks) -> str:
        return state[2]

    def winner(self, state: Marks) -> str:
        return OTHER[state[2]]

    def __init__(self) -> None:
        self.guide = Guide(appeals=self._appeals)

    def _appeals(self, state: Marks) -> list[int]:
        """Rate each move by the number of lines through the cell that it fills."""
        return [sum(move[-1] in line for line in _LINES) for move in self.moves(state)]


class SmallView(View):
    """This view draws a 3x3 board and its winning line."""

    size = Size(3, 3)

    def marks(self, position: Marks) -> str:
        x, o, _ = position
        marks = ""
        for cell in CELLS:
            if cell in x:
                marks += "X"
            elif cell in o:
                marks += "O"
            else:
                marks += "."
        return marks

    def line(self, position: Marks) -> list[Spot]:
        return [
            self.spot(int(n) - 1)
            for men in position[:2]
            if men in LINES
            for n in sorted(men)
        ]


class SmallWords(Words):
    """These words show a 3x3 board with a number in each free cell."""

    even_text = True

    def __init__(self, name: str, view: SmallView) -> None:
        self.name = name
        self._marks = view.marks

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
    """Return a game on the 3x3 board, with the words and the notation that such games share."""
    return Game(
        rules, SmallWords(name, view), view, GridNotation(), Captions(goal, _reason)
    )
