"""Hexapawn: three chess pawns each. Reach the far row, or leave no move, to win."""

from __future__ import annotations

from generator.games.rules import OTHER, Game, Grid

PawnState = tuple[str, str]
SQUARES = [file + rank for rank in "321" for file in "abc"]


class Hexapawn(Game):
    name = "Hexapawn"
    former_name = "Hexapawn: a1a2 moves the pawn on a1 to a2"
    intro = (
        "A pawn steps forward to a free square, or takes diagonally. X goes up.\n"
        "Reach the far row, or leave the other side no move, to win.\n"
        "Type where the pawn is and where it goes: a1a2 moves it from a1 to a2."
    )
    grid = Grid(3, 3)
    symmetric = True
    spec = "hexapawn"
    start = ("OOO...XXX", "X")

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
                    cells[source], cells[target] = ".", side
                    move = SQUARES[source] + SQUARES[target]
                    found[move] = ("".join(cells), OTHER[side])
        return dict(sorted(found.items()))

    def winner(self, state: PawnState) -> str:
        return OTHER[state[1]]

    def marks(self, state: PawnState) -> str:
        return state[0]

    def canonical(self, state: PawnState) -> PawnState:
        return min(state, ("".join(row[::-1] for row in _rows(state)), state[1]))

    def show(self, state: PawnState) -> str:
        rows = zip("321", _rows(state))
        lines = [f"{rank}  {' | '.join(row)}" for rank, row in rows]
        return "\n".join([*lines, "   a   b   c"])


def _rows(state: PawnState) -> list[str]:
    return [state[0][first : first + 3] for first in (0, 3, 6)]
