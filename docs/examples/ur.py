"""The Royal Game of Ur, by Finkel's rules.

`ur.py` has two men a side on a short track, so that it has choices and fits a phone.
`ur.py:3` has three men on the whole track, and `ur.py:3,7` three on the short one.
"""

from typing import NamedTuple

WAITING = 0
#: This move brings on a man that waits. Any other is the square that a man leaves.
NEW = "new"
OTHER = {"X": "O", "O": "X"}


class Track(NamedTuple):
    #: This gives the column of those that wait, of each square, and of those that are off.
    columns: tuple[int, ...]
    #: Both sides use these squares. The others are a side's own.
    shared: range
    #: Each of these gives another throw, and a man on the middle one is safe.
    rosettes: tuple[int, int, int]


TRACKS = {
    7: Track((1, 0, 0, 1, 2, 3, 4, 4, 3), range(2, 7), (1, 4, 7)),
    14: Track(
        (4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5), range(5, 13), (4, 8, 14)
    ),
}


class Ur:
    name = "The Royal Game of Ur"

    def __init__(self, men, squares):
        if squares not in TRACKS:
            raise ValueError("the track has 7 or 14 squares")
        self.columns, self.shared, self.rosettes = TRACKS[squares]
        self.safe = self.rosettes[1]
        self.off = squares + 1
        # A state holds X's men, O's men, whose turn it is, and the throw once it is made.
        self.start = (WAITING,) * men, (WAITING,) * men, "X", None
        self.intro = (
            f"Race your men over squares 1 to {squares}, and off by an exact throw.\n"
            "There are four dice, and each counts 0 or 1, so a throw is 0 to 4.\n"
            "A move is the square that a man leaves, or new to bring one on.\n"
            "Land on a rival to send it back. A * gives another throw,"
            f" and on {self.safe}* a man is safe."
        )

    def turn(self, state):
        _, _, side, throw = state
        return "chance" if throw is None else side

    def odds(self, state):
        """Count the ways in which four dice, each of 0 or 1, make each throw."""
        return {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}

    def moves(self, state):
        xs, os, side, throw = state
        if self.off in (xs[0], os[0]):
            return {}
        if throw:
            return self.steps(*state)
        passed = xs, os, OTHER[side], None
        return {
            n: (xs, os, side, n) if n and self.steps(xs, os, side, n) else passed
            for n in range(5)
        }

    def steps(self, xs, os, side, throw):
        own, rivals = (xs, os) if side == "X" else (os, xs)
        steps = {}
        for n, square in enumerate(own):
            to = square + throw
            hit = to if to in self.shared and to in rivals else None
            is_free = to == self.off or to not in own
            if to <= self.off and is_free and hit != self.safe:
                moved = tuple(sorted((*own[:n], to, *own[n + 1 :])))
                left = tuple(sorted(WAITING if man == hit else man for man in rivals))
                men = (moved, left) if side == "X" else (left, moved)
                thrower = side if to in self.rosettes else OTHER[side]
                steps[square or NEW] = *men, thrower, None
        return steps

    def winner(self, state):
        return "X" if state[0][0] == self.off else "O"

    def says(self, state, move):
        xs, os, side, throw = state
        if not throw:
            _, _, next_side, _ = self.moves(state)[move]
            stuck = "" if next_side == side else ", and cannot move"
            return f"{side} throws a {move}{stuck}."
        to = throw if move == NEW else move + throw
        if to == self.off:
            return f"{side} moves from {move} off the board."
        step = "puts a new man on" if move == NEW else f"moves from {move} to"
        if to in self.shared and to in (os if side == "X" else xs):
            return f"{side} {step} {to}, and sends {OTHER[side]}'s man back."
        again = ", and throws again" if to in self.rosettes else ""
        return f"{side} {step} {to}{again}."

    def spot(self, side, square):
        """Return a square's cell. X's own are in the bottom row, and O's in the top."""
        row = 1 if square in self.shared else 2 if side == "X" else 0
        return row, self.columns[square]

    def cells(self, state):
        rows = [[None] * len(self.shared) for _ in range(3)]
        for side, men in zip("XO", state):
            for square, name in (WAITING, NEW), (self.off, "off"):
                row, column = self.spot(side, square)
                rows[row][column] = f"{men.count(square)} {name}", side
            for square in range(1, self.off):
                row, column = self.spot(side, square)
                name = f"{square}*" if square in self.rosettes else str(square)
                if square in men:
                    rows[row][column] = f"{side}{name}", side
                elif not rows[row][column]:
                    rows[row][column] = name
        return rows

    def taps(self, state):
        _, _, side, _ = state
        return {
            move: [self.spot(side, WAITING if move == NEW else move)]
            for move in self.moves(state)
        }

    def show(self, state):
        xs, os, side, throw = state
        lines = ["".join(map(as_text, row)).rstrip() for row in self.cells(state)]
        if self.off not in (xs[0], os[0]):
            lines.append(
                f"{side} to move by {throw}." if throw else f"{side} to throw."
            )
        return "\n".join(lines)


def as_text(cell):
    text = cell[0] if isinstance(cell, tuple) else cell or ""
    return f"{text:^7}"


def game(men=None, squares=14):
    return Ur(2, 7) if men is None else Ur(men, squares)
