"""Marks fall down columns, and four in a line wins. Small boards are draws."""


class Drop:
    def __init__(self, columns=5, rows=4):
        self.columns, self.rows, self.start = columns, rows, (0, 0, "X")

    def turn(self, state):
        return state[2]

    def has_line(self, marks):
        for step in 1, self.rows, self.rows + 1, self.rows + 2:
            pairs = marks & marks >> step
            if pairs & pairs >> 2 * step:
                return True
        return False

    def moves(self, state):
        own, other, side = state
        if self.has_line(other):
            return {}
        legal = {}
        for column in range(self.columns):
            foot, taken = 1 << column * (self.rows + 1), own | other
            if not taken & foot << self.rows - 1:
                mark = (taken + foot) & ~taken
                legal[str(column + 1)] = (other, own | mark, "XO"[side == "X"])
        return legal

    def winner(self, state):
        return "XO"[state[2] == "X"] if self.has_line(state[1]) else None

    def show(self, state):
        return str(state)


game = Drop
