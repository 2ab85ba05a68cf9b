class Matches:
    name = "Matches: take 1 to 3, and the last one wins"
    start = (7, "X")

    def turn(self, state):
        return state[1]

    def moves(self, state):
        left, player = state
        other = "O" if player == "X" else "X"
        return {str(n): (left - n, other) for n in (1, 2, 3) if n <= left}

    def winner(self, state):
        return "O" if state[1] == "X" else "X"

    def show(self, state):
        return f"{state[0]} left"


game = Matches()
