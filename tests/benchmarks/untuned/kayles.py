"""Kayles: knock down one pin, or two that stand together. Who takes the last loses."""


class Kayles:
    def __init__(self, pins=20):
        self.start = ((1 << pins) - 1, "X")
        self.shots = {f"{n}": 1 << n for n in range(pins)}
        self.shots |= {f"{n}+{n + 1}": 3 << n for n in range(pins - 1)}

    def turn(self, state):
        return state[1]

    def moves(self, state):
        pins, side = state
        other = "XO"[side == "X"]
        return {
            name: (pins ^ shot, other)
            for name, shot in self.shots.items()
            if pins & shot == shot
        }

    def winner(self, state):
        return state[1]

    def show(self, state):
        return f"{state[0]:b}"


game = Kayles
