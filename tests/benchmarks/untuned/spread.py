"""Put a stone beside one of yours, and turn the enemies beside it. Most stones win."""


class Spread:
    def __init__(self, rows=4, columns=5):
        cells = [(r, c) for r in range(rows) for c in range(columns)]
        self.near = [
            sum(
                1 << n for n, (i, j) in enumerate(cells) if abs(i - r) + abs(j - c) == 1
            )
            for r, c in cells
        ]
        self.start = (1, 1 << len(cells) - 1, "X")

    def turn(self, state):
        return state[2]

    def moves(self, state):
        own, other, side = state
        return {
            str(n): (other & ~near, own | 1 << n | other & near, "XO"[side == "X"])
            for n, near in enumerate(self.near)
            if own & near and not (own | other) >> n & 1
        }

    def winner(self, state):
        lead = state[0].bit_count() - state[1].bit_count()
        return "XO"[(lead > 0) != (state[2] == "X")] if lead else None

    def show(self, state):
        return f"{state[0]:b} {state[1]:b}"


game = Spread
