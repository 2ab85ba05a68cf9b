"""Konane with single jumps: hop over an enemy stone and take it. Who cannot, loses."""


class Konane:
    def __init__(self, rows=5, columns=5):
        cells = ["XO"[(r + c) % 2] for r in range(rows) for c in range(columns)]
        middle = rows // 2 * columns + columns // 2
        cells[middle] = cells[middle - 1] = "."
        self.start = ("".join(cells), "X")
        self.jumps = [
            (
                r * columns + c,
                (r + down) * columns + c + across,
                (r + 2 * down) * columns + c + 2 * across,
            )
            for r in range(rows)
            for c in range(columns)
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
            if 0 <= r + 2 * down < rows and 0 <= c + 2 * across < columns
        ]

    def turn(self, state):
        return state[1]

    def moves(self, state):
        board, side = state
        other, legal = "XO"[side == "X"], {}
        for at, over, to in self.jumps:
            if board[to] == "." and board[at] == side and board[over] == other:
                after = list(board)
                after[at], after[over], after[to] = ".", ".", side
                legal[f"{at}-{to}"] = ("".join(after), other)
        return legal

    def winner(self, state):
        return "XO"[state[1] == "X"]

    def show(self, state):
        return state[0]


game = Konane
