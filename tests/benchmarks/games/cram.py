"""Cram: either side lays a domino either way. No move loses."""


class Cram:
    def __init__(self, rows=5, columns=5):
        self.start = (0, "X")
        self.dominoes = {
            f"{r},{c}h": 3 << r * columns + c
            for r in range(rows)
            for c in range(columns - 1)
        }
        self.dominoes |= {
            f"{r},{c}v": (1 + (1 << columns)) << r * columns + c
            for r in range(rows - 1)
            for c in range(columns)
        }

    def turn(self, state):
        return state[1]

    def moves(self, state):
        other = "XO"[state[1] == "X"]
        return {
            name: (state[0] | cells, other)
            for name, cells in self.dominoes.items()
            if not state[0] & cells
        }

    def winner(self, state):
        return "XO"[state[1] == "X"]

    def show(self, state):
        return f"{state[0]:b}"


game = Cram
