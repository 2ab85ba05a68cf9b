"""Program 2 of Rich and Knight's *Artificial Intelligence*: a rule for each turn.

Squares are 1 to 9, row by row, and hold 2 (blank), 3 (X) or 5 (O). The product of
a line then tells what is on it: 3 * 3 * 2 = 18 means that X can win there, and
5 * 5 * 2 = 50 that O can.

As O it can be beaten, for example by 1, 8, 7, 4. The flaw is the textbook's, and is
kept on purpose. Where the textbook allows any square, the lowest is taken.
"""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import State
from generator.strategies.player import Player, Setup
from generator.support.errors import Unfit

BLANK = 2
X = 3
O = 5  # noqa: E741
ROWS = (1, 2, 3), (4, 5, 6), (7, 8, 9)
COLUMNS = (1, 4, 7), (2, 5, 8), (3, 6, 9)
DIAGONALS = (1, 5, 9), (3, 5, 7)
LINES = ROWS + COLUMNS + DIAGONALS


class Program2:
    """The textbook's program, with its own names for the board and the procedures."""

    def __init__(self, marks: str) -> None:
        values = {".": BLANK, "X": X, "O": O}
        self.board = {n: values[mark] for n, mark in enumerate(marks, 1)}
        self.turn = 10 - marks.count(".")

    def blank(self, *squares: int) -> int:
        """Return the first of these squares that is blank, or 0 if none is."""
        return next((n for n in squares if self.board[n] == BLANK), 0)

    def make2(self) -> int:
        """Return the centre if it is blank, or else a blank edge, or else 0."""
        return self.blank(5, 2, 4, 6, 8)

    def posswin(self, p: int) -> int:
        """Return the square on which player `p` would win, or 0 if there is none."""
        for a, b, c in LINES:
            if self.board[a] * self.board[b] * self.board[c] == p * p * BLANK:
                return self.blank(a, b, c)
        return 0

    def go(self, n: int) -> None:
        """Mark square `n` for the side to move, and end the turn."""
        self.board[n] = X if self.turn % 2 else O
        self.turn += 1

    def rules(self) -> dict[str, int]:
        """Return this turn's rules in order, each with its square, or 0 if it has none."""
        posswin = self.posswin
        blank = self.blank
        match self.turn:
            case 1:
                return {"square 1": 1}
            case 2:
                return {"5 if blank": blank(5), "else 1": blank(1)}
            case 3:
                return {"9 if blank": blank(9), "else 3": blank(3)}
            case 4:
                return {"block": posswin(X), "make2": self.make2()}
            case 5:
                return {
                    "win": posswin(X),
                    "block": posswin(O),
                    "7 if blank": blank(7),
                    "else 3": blank(3),
                }
            case 6:
                return {"win": posswin(O), "block": posswin(X), "make2": self.make2()}
            case 8:
                return {"win": posswin(O), "block": posswin(X)}
            case _:  # 7 and 9
                return {"win": posswin(X), "block": posswin(O)}

    def move(self) -> tuple[int, str]:
        """Play the first rule that applies, and return the square and the rule."""
        rules = {**self.rules(), "any blank": self.blank(*self.board)}
        rule, square = next((rule, n) for rule, n in rules.items() if n)
        reason = f"turn {self.turn}: {rule}"
        self.go(square)
        return square, reason


def require_tic_tac_toe(game: Game) -> None:
    """Refuse any game but 3x3 tic-tac-toe."""
    if game.rules.spec != "tic-tac-toe":
        raise Unfit(
            "rules knows only 3x3 tic-tac-toe, because each rule names its squares;"
            " minimax plays any game"
        )


class RuleFollower(Player):
    """A player that makes the moves of the textbook's Program 2."""

    def __init__(self, setup: Setup) -> None:
        self.rules = setup.rules
        self._marks = setup.analysis.game.marks
        self._program = Program2("." * 9)

    def decide(self, state: State) -> tuple[str, str]:
        self.visited += 1
        self._program = Program2(self._marks(state))
        square, reason = self._program.move()
        return str(square), reason

    def data(self) -> object:
        return self._program.board, LINES
