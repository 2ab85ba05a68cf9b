class Coins:
    name = "Coins"
    intro = (
        "Take turns to keep the coin on the left or on the right. The greater sum wins."
    )
    list_moves = True
    # The row, X's lead so far, and who moves.
    start = ((3, 9, 1, 2), 0, "X")

    def turn(self, state):
        return state[2]

    def moves(self, state):
        row, lead, side = state
        sign, other = (1, "O") if side == "X" else (-1, "X")
        ends = {"left": (0, row[1:]), "right": (-1, row[:-1])} if row else {}
        return {m: (rest, lead + sign * row[n], other) for m, (n, rest) in ends.items()}

    def payoff(self, state):
        return state[1]

    def says(self, state, move):
        row, _, side = state
        return f"{side} takes the {row[0 if move == 'left' else -1]} on the {move}."

    def show(self, state):
        row, lead, _ = state
        coins = " ".join(f"({coin})" for coin in row) or "No coins are left."
        leader = "X" if lead > 0 else "O"
        return f"{coins}\n" + (
            f"{leader} leads by {abs(lead)}." if lead else "It is level."
        )


game = Coins()
