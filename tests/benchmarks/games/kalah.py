"""Kalah. A last seed in one's store moves again; one in an own empty pit captures,
even if the opposite pit is empty. A side with over half of the seeds has won."""


class Kalah:
    def __init__(self, pits=4, seeds=3):
        self.pits, self.half = pits, pits * seeds
        self.start = (((seeds,) * pits + (0,)) * 2, "X")

    def turn(self, state):
        return state[1]

    def moves(self, state):
        board, side = state
        n = self.pits
        if (
            max(board[n], board[-1]) > self.half
            or not any(board[:n])
            or not any(board[n + 1 : -1])
        ):
            return {}
        first, skipped, other = (0, 2 * n + 1, "O") if side == "X" else (n + 1, n, "X")
        legal = {}
        for pit in range(n):
            at = first + pit
            if not board[at]:
                continue
            after, hand = list(board), board[at]
            after[at] = 0
            while hand:
                at = (at + 1) % len(board)
                if at != skipped:
                    after[at] += 1
                    hand -= 1
            if first <= at < first + n and after[at] == 1:
                after[first + n] += 1 + after[2 * n - at]
                after[at] = after[2 * n - at] = 0
            legal[str(pit + 1)] = (tuple(after), side if at == first + n else other)
        return legal

    def winner(self, state):
        seeds = sum(state[0][: self.pits + 1])
        return "X" if seeds > self.half else "O" if seeds < self.half else None

    def show(self, state):
        board, n = state[0], self.pits
        return f"O [{board[-1]}] {board[-2:n:-1]}\nX {board[:n]} [{board[n]}]"


game = Kalah
