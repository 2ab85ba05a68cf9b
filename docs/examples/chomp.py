class Chomp:
    """A state is the length of each row, and who moves."""

    name = "Chomp"
    sides = ("First", "Second")
    intro = (
        "Bite a square, and all below it and to its right goes too.\n"
        "The top left square is poison: whoever must bite it loses.\n"
        "A square is named by its column and its row, such as b2."
    )
    list_moves = True

    def __init__(self, rows=3, columns=4):
        self.start = ((columns,) * rows, "First")

    def turn(self, state):
        return state[1]

    def moves(self, state):
        rows, player = state
        other = "Second" if player == "First" else "First"
        return {
            f"{chr(ord('a') + column)}{row + 1}": (
                rows[:row] + tuple(min(length, column) for length in rows[row:]),
                other,
            )
            for row in range(len(rows))
            for column in range(rows[row])
            if row or column
        }

    def winner(self, state):
        return "Second" if state[1] == "First" else "First"

    def show(self, state):
        letters = " ".join(chr(ord("a") + column) for column in range(state[0][0]))
        rows = [f"{n} {'# ' * size}".rstrip() for n, size in enumerate(state[0], 1)]
        return "\n".join([f"  {letters}", *rows]).replace("#", "!", 1)

    def cells(self, state):
        columns = self.start[0][0]
        bar = [["▦"] * size + [None] * (columns - size) for size in state[0]]
        bar[0][0] = "☠"
        return bar

    def taps(self, state):
        return {
            move: [(int(move[1:]) - 1, ord(move[0]) - ord("a"))]
            for move in self.moves(state)
        }

    def ending(self, state):
        return f"Only the poison is left for {state[1]}."

    def canonical(self, state):
        """A bar and its mirror image in the diagonal are the same game."""
        rows = tuple(length for length in state[0] if length)
        columns = tuple(sum(length > n for length in rows) for n in range(rows[0]))
        return min(rows, columns), state[1]


game = Chomp
