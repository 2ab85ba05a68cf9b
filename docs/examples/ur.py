"""The Royal Game of Ur, by Finkel's rules. `ur.py:3` has three men a side."""

WAITING, HOME = 0, 15
ROSETTES, SAFE, SHARED = (4, 8, 14), 8, range(5, 13)
#: The column of each square, from waiting to home.
COLUMNS = 4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5
OTHER = {"X": "O", "O": "X"}


def spot(side, square):
    """X's own squares are in the bottom row, and O's in the top."""
    return 1 if square in SHARED else {"X": 2, "O": 0}[side], COLUMNS[square]


class Ur:
    name = "The Royal Game of Ur"
    intro = (
        "Race your men over squares 1 to 14, and home by an exact throw.\n"
        "A move is the square that a man leaves, or 0 for one that waits.\n"
        "Land on a rival to send it back.\n"
        "Squares 4, 8 and 14 give another throw, and on 8 a man is safe.\n"
        "On a drawn board, +2 is two men that wait, and ⌂1 is one that is home."
    )

    def __init__(self, men=1):
        # X's men, O's men, whose turn it is, and the throw once it is made.
        self.start = (WAITING,) * men, (WAITING,) * men, "X", None

    def turn(self, state):
        return "chance" if state[3] is None else state[2]

    def odds(self, state):
        """Four dice, each of which counts 0 or 1."""
        return {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}

    def moves(self, state):
        xs, os, side, throw = state
        if HOME in (xs[0], os[0]):
            return {}
        if throw:
            return self._steps(*state)
        passed = xs, os, OTHER[side], None
        return {
            n: (xs, os, side, n) if n and self._steps(xs, os, side, n) else passed
            for n in range(5)
        }

    def _steps(self, xs, os, side, throw):
        own, rivals = (xs, os) if side == "X" else (os, xs)
        steps = {}
        for n, square in enumerate(own):
            to = square + throw
            hit = to if to in SHARED and to in rivals else None
            if to <= HOME and (to == HOME or to not in own) and hit != SAFE:
                moved = tuple(sorted((*own[:n], to, *own[n + 1 :])))
                left = tuple(sorted(WAITING if man == hit else man for man in rivals))
                men = (moved, left) if side == "X" else (left, moved)
                steps[square] = *men, side if to in ROSETTES else OTHER[side], None
        return steps

    def winner(self, state):
        return "X" if state[0][0] == HOME else "O"

    def says(self, state, move):
        xs, os, side, throw = state
        if not throw:
            is_stuck = self.moves(state)[move][2] != side
            return f"{side} throws a {move}{', and cannot move' if is_stuck else ''}."
        to, rivals = move + throw, os if side == "X" else xs
        if to == HOME:
            return f"{side} brings a man home."
        step = f"moves from {move} to {to}" if move else f"enters a man on {to}"
        if to in SHARED and to in rivals:
            return f"{side} {step}, and sends {OTHER[side]}'s man back."
        return f"{side} {step}{', and throws again' if to in ROSETTES else ''}."

    def cells(self, state):
        rows = [[None] * 8 for _ in range(3)]
        for square in range(1, HOME):
            for row, column in spot("X", square), spot("O", square):
                rows[row][column] = f"{square}{'*' if square in ROSETTES else ''}"
        for side, men in zip("XO", state):
            for square in {*men, WAITING, HOME}:
                row, column = spot(side, square)
                name = {WAITING: "+", HOME: "⌂"}.get(square)
                rows[row][column] = f"{name}{men.count(square)}" if name else side, side
        return rows

    def taps(self, state):
        return {square: [spot(state[2], square)] for square in self.moves(state)}

    def show(self, state):
        xs, os, side, throw = state
        where = [" ".join(map(str, men)) for men in (xs, os)]
        text = f"X is on {where[0]}, and O on {where[1]}."
        if HOME in (xs[0], os[0]):
            return text
        return f"{text} {side} {f'moves a man by {throw}' if throw else 'throws'}."


game = Ur
