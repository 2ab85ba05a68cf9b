"""Toads and frogs, in lanes: step forward, or hop over one enemy. No move loses."""


class Toads:
    def __init__(self, lanes=2, length=8):
        rows = ["XX" + "." * (length - 4 - lane) + "OO" for lane in range(lanes)]
        self.start = ("/".join(rows), "X")

    def turn(self, state):
        return state[1]

    def moves(self, state):
        board, side = state
        other, legal = "XO"[side == "X"], {}
        for before in ("X.", "XO.") if side == "X" else (".O", ".XO"):
            for at in range(len(board)):
                if board.startswith(before, at):
                    after = board[:at] + before[::-1] + board[at + len(before) :]
                    legal[str(at + before.index(side))] = (after, other)
        return legal

    def winner(self, state):
        return "XO"[state[1] == "X"]

    def show(self, state):
        return state[0].replace("/", "\n")


game = Toads
