"""Clobber: move a stone onto a neighbouring enemy stone. No move loses."""


class Clobber:
    def __init__(self, rows=4, columns=5):
        self.rows, self.columns = rows, columns
        self.start = (
            "".join("XO"[(r + c) % 2] for r in range(rows) for c in range(columns)),
            "X",
        )

    def turn(self, state):
        return state[1]

    def moves(self, state):
        board, side = state
        other, legal = "XO"[side == "X"], {}
        for cell, mark in enumerate(board):
            if mark == side:
                r, c = divmod(cell, self.columns)
                for i, j in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                    if (
                        0 <= i < self.rows
                        and 0 <= j < self.columns
                        and board[to := i * self.columns + j] == other
                    ):
                        after = list(board)
                        after[cell], after[to] = ".", side
                        legal[f"{cell}-{to}"] = ("".join(after), other)
        return legal

    def winner(self, state):
        return "XO"[state[1] == "X"]

    def show(self, state):
        return state[0]


game = Clobber
