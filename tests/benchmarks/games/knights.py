"""Two knights, and no square may be used twice. Who cannot move loses."""

LEAPS = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]


class Knights:
    def __init__(self, rows=6, columns=6):
        last = rows * columns - 1
        self.start = (0, last, 1 | 1 << last, "X")
        self.leaps = [
            [
                (row + r) * columns + column + c
                for r, c in LEAPS
                if 0 <= row + r < rows and 0 <= column + c < columns
            ]
            for row in range(rows)
            for column in range(columns)
        ]

    def turn(self, state):
        return state[3]

    def moves(self, state):
        own, other, used, side = state
        return {
            str(to): (other, to, used | 1 << to, "XO"[side == "X"])
            for to in self.leaps[own]
            if not used >> to & 1
        }

    def winner(self, state):
        return "XO"[state[3] == "X"]

    def show(self, state):
        return str(state)


game = Knights
