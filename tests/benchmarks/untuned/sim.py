"""Sim: colour a line between two dots. Who closes a triangle of one colour loses."""

from itertools import combinations


class Sim:
    def __init__(self, dots=6):
        self.dots = range(dots)
        self.start = (frozenset(), frozenset(), False, "X")

    def turn(self, state):
        return state[3]

    def moves(self, state):
        own, other, is_over, side = state
        if is_over:
            return {}
        legal = {}
        for a, b in combinations(self.dots, 2):
            if (a, b) not in own and (a, b) not in other:
                closes = any((a, c) in own and (b, c) in own for c in self.dots)
                drawn = own | {(a, b), (b, a)}
                legal[f"{a}-{b}"] = (other, drawn, closes, "XO"[side == "X"])
        return legal

    def winner(self, state):
        return state[3] if state[2] else None

    def show(self, state):
        return f"{sorted(state[0])} {sorted(state[1])}"


game = Sim
