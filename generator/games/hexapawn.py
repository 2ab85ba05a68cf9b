"""Define Hexapawn, in which each side has three chess pawns on a 3x3 board."""

from __future__ import annotations

from collections.abc import Sequence

from generator.game import Game
from generator.game.board_text import GridNotation, label_of
from generator.game.rules import Rules, State, Symmetry
from generator.game.values import OTHER
from generator.game.view import Rows, Size, Spot, View, cell_for
from generator.game.words import Captions, Words

#: A state is the nine squares, from a3 to c1, and the side to move.
PawnState = tuple[str, str]
SQUARES = [file + rank for rank in "321" for file in "abc"]
GOAL = (
    "A pawn steps forward to a free square, or takes diagonally. X goes up.\n"
    "Reach the far row, or leave the other side no move, to win."
)


def hexapawn() -> Game:
    """Return the game of Hexapawn."""
    return Game(
        Hexapawn(), PawnWords(), PawnView(), GridNotation(), Captions(GOAL, _reason)
    )


def _rows(state: PawnState) -> list[str]:
    return [state[0][first : first + 3] for first in (0, 3, 6)]


def _canonical(state: PawnState) -> PawnState:
    """Return the lesser of a state and its mirror image."""
    return min(state, ("".join(row[::-1] for row in _rows(state)), state[1]))


class Hexapawn(Rules):
    """A side wins by reaching the far row, or by leaving the other side no move."""

    spec = "hexapawn"
    start = ("OOO...XXX", "X")
    symmetry = Symmetry(_canonical)

    def turn(self, state: PawnState) -> str:
        return state[1]

    def moves(self, state: PawnState) -> dict[str, PawnState]:
        board, side = state
        if "X" in board[:3] or "O" in board[6:]:
            return {}
        found = {}
        for source in (square for square in range(9) if board[square] == side):
            ahead = source - 3 if side == "X" else source + 3
            for target in ahead - 1, ahead, ahead + 1:
                needed = "." if target == ahead else OTHER[side]
                if target // 3 == ahead // 3 and board[target] == needed:
                    cells = list(board)
                    cells[source] = "."
                    cells[target] = side
                    move = SQUARES[source] + SQUARES[target]
                    found[move] = ("".join(cells), OTHER[side])
        return dict(sorted(found.items()))

    def winner(self, state: PawnState) -> str:
        return OTHER[state[1]]


class PawnWords(Words):
    """These words show Hexapawn's board with its ranks and files."""

    name = "Hexapawn"
    intro = f"{GOAL}\nType where the pawn is and where it goes: a1a2 moves it from a1 to a2."

    def show(self, position: PawnState, side: str) -> str:
        lines = [f"{n}  {' | '.join(row)}" for n, row in zip("321", _rows(position))]
        return "\n".join([*lines, "   a   b   c"])

    def label(self, position: PawnState) -> str:
        return label_of(position[0])


def _reason(position: PawnState) -> str:
    top, _, bottom = _rows(position)
    home = "X" in top or "O" in bottom
    return "A pawn has crossed." if home else f"{position[1]} cannot move."


class PawnView(View):
    """This view takes a move as a tap on a pawn and a tap on its target."""

    size = Size(3, 3)

    def marks(self, position: PawnState) -> str:
        return position[0]

    def cells(self, position: PawnState, side: str) -> Rows:
        return self.in_rows(list(map(cell_for, position[0])))

    def taps(self, position: PawnState, move: str, side: str) -> Sequence[Spot]:
        return [self.spot(SQUARES.index(square)) for square in (move[:2], move[2:])]

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return "abc", "321"
