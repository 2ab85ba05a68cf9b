"""Mancala as the shops sell it, written to be searched. `make mancala` compiles it.

A state is bytes, which are small and quick to hash: the mover's pits and store, the other
side's pits and store, and then 0 if South moves or 1 if North does.
"""


class ShopMancala:
    name = "Mancala"
    sides = ("South", "North")
    intro = (
        "Pick one of your pits, and its seeds are sown one by one, anticlockwise.\n"
        "End in your store to move again.\n"
        "End in an empty pit of yours to capture that seed and any that lie opposite.\n"
        "Whoever has over half of the seeds wins. When a side is empty, each keeps the rest.\n"
        "On the board, 1:4 is pit 1 with 4 seeds, and [0] is a store."
    )

    def __init__(self, pits=6, seeds=4):
        self.pits, self.half = pits, pits * seeds
        self.start = bytes([seeds] * pits + [0]) * 2 + b"\0"
        #: For a pit and its seeds: what sowing adds to the state, and where it ends.
        self.sown = [
            [self.sow(pit, n) for n in range(2 * self.half + 1)] for pit in range(pits)
        ]

    def sow(self, pit, seeds):
        holes = [(pit + n + 1) % (2 * self.pits + 1) for n in range(seeds)]
        return sum(256**hole for hole in holes) - seeds * 256**pit, holes and holes[-1]

    def turn(self, state):
        return self.sides[state[-1]]

    def moves(self, state):
        n = self.pits
        if max(state[n], state[-2]) > self.half or not any(state[n + 1 : -2]):
            return {}
        number = int.from_bytes(state, "little")
        waiter = bytes([1 - state[-1]])
        moves = {}
        for pit in range(n):
            if state[pit]:
                added, last = self.sown[pit][state[pit]]
                after = (number + added).to_bytes(len(state), "little")
                if last < n and after[last] == 1 and after[2 * n - last]:
                    holes = bytearray(after)
                    holes[n] += 1 + holes[2 * n - last]
                    holes[last] = holes[2 * n - last] = 0
                    after = bytes(holes)
                moves[pit + 1] = (
                    after if last == n else after[n + 1 : -1] + after[: n + 1] + waiter
                )
        return moves

    def halves(self, state):
        """South's pits and store, then North's."""
        own, other = state[: self.pits + 1], state[self.pits + 1 : -1]
        return (other, own) if state[-1] else (own, other)

    def winner(self, state):
        south, north = map(sum, self.halves(state))
        return "South" if south > north else "North" if north > south else None

    def ending(self, state):
        south, north = self.halves(state)
        if max(south[-1], north[-1]) > self.half:
            return f"{self.winner(state)} has over half of the seeds."
        return f"With the rest, South has {sum(south)}, and North {sum(north)}."

    def says(self, state, pit):
        seeds = state[pit - 1]
        added, last = self.sown[pit - 1][seeds]
        after = (int.from_bytes(state, "little") + added).to_bytes(len(state), "little")
        sentence = f"{self.turn(state)} sows {seeds} from pit {pit}"
        if last < self.pits and after[last] == 1 and after[2 * self.pits - last]:
            return f"{sentence}, and captures {1 + after[2 * self.pits - last]}."
        if last == self.pits and self.moves(after):
            return f"{sentence}, and earns another turn."
        return f"{sentence}."

    def hint(self, state):
        """The mover's lead in the stores, and what it is likely to add to that."""
        n, gain, again = self.pits, 0, 0
        for pit in range(n):
            last = pit + state[pit]
            if last == n:
                again += 1
            elif pit < last < n and not state[last]:
                gain = max(gain, state[2 * n - last])
        kept = sum(state[:n]) - sum(state[n + 1 : -2])
        choices = state[n + 1 : -2].count(0) - state[:n].count(0)
        likely = 1 + 0.25 * kept + 0.7 * gain + 0.5 * again + 0.1 * choices
        lead = state[n] - state[-2] + likely
        return -lead if state[-1] else lead

    def show(self, state):
        south, north = self.halves(state)
        top = "  ".join(f"{n + 1}:{north[n]}" for n in reversed(range(self.pits)))
        bottom = "  ".join(f"{n + 1}:{south[n]}" for n in range(self.pits))
        return f"North [{north[-1]}]\n  {top}\n  {bottom}\nSouth [{south[-1]}]"


game = ShopMancala
