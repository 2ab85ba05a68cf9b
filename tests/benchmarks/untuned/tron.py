"""Two kings leave trails that nobody may enter. Who cannot move loses."""


class Tron:
    def __init__(self, rows=5, columns=5):
        self.cells = {(r, c) for r in range(rows) for c in range(columns)}
        ends = (0, 0), (rows - 1, columns - 2)
        self.start = (*ends, frozenset(ends), "X")

    def turn(self, state):
        return state[3]

    def moves(self, state):
        (row, column), other, used, side = state
        near = [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        return {
            f"{to[0]}{to[1]}": (other, to, used | {to}, "XO"[side == "X"])
            for to in near
            if to in self.cells and to not in used
        }

    def winner(self, state):
        return "XO"[state[3] == "X"]

    def show(self, state):
        return f"{state[:2]} {sorted(state[2])}"


game = Tron
