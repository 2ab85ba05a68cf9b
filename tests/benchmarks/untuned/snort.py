"""Snort: put a stone on a free cell that touches none of the other side's."""


class Snort:
    def __init__(self, rows=4, columns=5):
        full = (1 << rows * columns) - 1
        self.start = (full, full, "X")
        self.near = [
            sum(
                1 << r * columns + c
                for r in range(rows)
                for c in range(columns)
                if abs(r - row) + abs(c - column) <= 1
            )
            for row in range(rows)
            for column in range(columns)
        ]

    def turn(self, state):
        return state[2]

    def moves(self, state):
        own, other, side = state
        return {
            str(cell): (other & ~near, own ^ 1 << cell, "XO"[side == "X"])
            for cell, near in enumerate(self.near)
            if own >> cell & 1
        }

    def winner(self, state):
        return "XO"[state[2] == "X"]

    def show(self, state):
        return str(state)


game = Snort
