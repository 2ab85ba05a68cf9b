"""Domineering: X lays upright dominoes, O flat ones. Whoever cannot move loses."""


class Domineering:
    def __init__(self, rows=6, columns=6):
        self.rows, self.columns = rows, columns
        self.start = ("." * rows * columns, "X")

    def turn(self, state):
        return state[1]

    def moves(self, state):
        board, side = state
        step, other = (self.columns, "O") if side == "X" else (1, "X")
        legal = {}
        for cell in range(len(board) - step):
            row, column = divmod(cell, self.columns)
            if board[cell] == board[cell + step] == "." and (
                side == "X" or column + 1 < self.columns
            ):
                after = (
                    board[:cell]
                    + "#"
                    + board[cell + 1 : cell + step]
                    + "#"
                    + board[cell + step + 1 :]
                )
                legal[f"{'abcdefghij'[column]}{row + 1}"] = (after, other)
        return legal

    def winner(self, state):
        return "O" if state[1] == "X" else "X"

    def show(self, state):
        return "\n".join(
            state[0][i : i + self.columns]
            for i in range(0, len(state[0]), self.columns)
        )


game = Domineering
