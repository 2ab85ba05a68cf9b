"""Hex with no swap rule: X joins the top to the bottom, O the left to the right."""


class Hex:
    def __init__(self, size=4):
        self.size, self.start = size, ("." * size * size, "X")
        steps = (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)
        self.near = [
            [
                (r + i) * size + c + j
                for i, j in steps
                if 0 <= r + i < size and 0 <= c + j < size
            ]
            for r in range(size)
            for c in range(size)
        ]

    def turn(self, state):
        return state[1]

    def joined(self, board, side):
        n = self.size
        todo = [
            cell
            for cell in (range(n) if side == "X" else range(0, n * n, n))
            if board[cell] == side
        ]
        seen = set(todo)
        for cell in todo:
            if divmod(cell, n)[side == "O"] == n - 1:
                return True
            for near in self.near[cell]:
                if board[near] == side and near not in seen:
                    seen.add(near)
                    todo.append(near)
        return False

    def moves(self, state):
        board, side = state
        other = "O" if side == "X" else "X"
        if self.joined(board, other):
            return {}
        return {
            f"{'abcdef'[cell % self.size]}{cell // self.size + 1}": (
                board[:cell] + side + board[cell + 1 :],
                other,
            )
            for cell, mark in enumerate(board)
            if mark == "."
        }

    def winner(self, state):
        return "O" if state[1] == "X" else "X"

    def show(self, state):
        n = self.size
        return "\n".join(
            " " * r + " ".join(state[0][r * n : r * n + n]) for r in range(n)
        )


game = Hex
