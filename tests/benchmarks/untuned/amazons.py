"""Amazons, one a side: move as a queen, then burn a square in the same way."""

STEPS = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


class Amazons:
    def __init__(self, rows=4, columns=4):
        self.start = (0, rows * columns - 1, 0, "X")
        self.rays = [
            [
                [
                    (row + n * r) * columns + column + n * c
                    for n in range(1, max(rows, columns))
                    if 0 <= row + n * r < rows and 0 <= column + n * c < columns
                ]
                for r, c in STEPS
            ]
            for row in range(rows)
            for column in range(columns)
        ]

    def turn(self, state):
        return state[3]

    def reach(self, at, blocked):
        for ray in self.rays[at]:
            for square in ray:
                if blocked >> square & 1:
                    break
                yield square

    def moves(self, state):
        own, other, burnt, side = state
        blocked = burnt | 1 << other
        return {
            f"{to}/{arrow}": (other, to, burnt | 1 << arrow, "XO"[side == "X"])
            for to in self.reach(own, blocked)
            for arrow in self.reach(to, blocked)
        }

    def winner(self, state):
        return "XO"[state[3] == "X"]

    def show(self, state):
        return str(state)


game = Amazons
