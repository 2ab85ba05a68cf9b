"""Fox and hounds: the fox, X, steps diagonally and must get past; hounds only advance."""


class Hounds:
    def __init__(self, size=8):
        self.size = size
        self.start = ((size - 1, 0), tuple((0, c) for c in range(1, size, 2)), "X")

    def turn(self, state):
        return state[2]

    def escaped(self, state):
        return state[0][0] <= min(row for row, _ in state[1])

    def moves(self, state):
        fox, hounds, side = state
        if self.escaped(state):
            return {}

        def steps(man, downs):
            places = [
                (man[0] + down, man[1] + across) for down in downs for across in (-1, 1)
            ]
            return [
                p
                for p in places
                if min(p) >= 0 and max(p) < self.size and p != fox and p not in hounds
            ]

        if side == "X":
            return {f"{to[0]}{to[1]}": (to, hounds, "O") for to in steps(fox, (-1, 1))}
        return {
            f"{dog[0]}{dog[1]}-{to[0]}{to[1]}": (
                fox,
                tuple(sorted(to if it == dog else it for it in hounds)),
                "X",
            )
            for dog in hounds
            for to in steps(dog, (1,))
        }

    def winner(self, state):
        return "X" if self.escaped(state) or state[2] == "O" else "O"

    def show(self, state):
        return f"{state[0]} {state[1]}"


game = Hounds
