"""Breakthrough: two rows of pawns each. A pawn steps straight or diagonally forward, and
takes only diagonally. Reach the far row, or leave the other side no move."""


class Breakthrough:
    def __init__(self, columns=3, rows=6):
        self.columns = columns
        self.start = (
            "X" * 2 * columns + "." * (rows - 4) * columns + "O" * 2 * columns,
            "X",
        )

    def turn(self, state):
        return state[1]

    def name_of(self, cell):
        return f"{'abcdefgh'[cell % self.columns]}{cell // self.columns + 1}"

    def moves(self, state):
        board, side = state
        width = self.columns
        if "O" in board[:width] or "X" in board[-width:]:
            return {}
        ahead, other = (width, "O") if side == "X" else (-width, "X")
        legal = {}
        for cell, mark in enumerate(board):
            if mark != side:
                continue
            for across in -1, 0, 1:
                to = cell + ahead + across
                if 0 <= cell % width + across < width and (
                    board[to] == "." or (across and board[to] == other)
                ):
                    after = list(board)
                    after[cell], after[to] = ".", side
                    legal[self.name_of(cell) + self.name_of(to)] = (
                        "".join(after),
                        other,
                    )
        return legal

    def winner(self, state):
        return "O" if state[1] == "X" else "X"

    def show(self, state):
        return "\n".join(
            state[0][i : i + self.columns]
            for i in range(0, len(state[0]), self.columns)[::-1]
        )


game = Breakthrough
