"""A typical first player: win, else block, else the centre, a corner or an edge."""

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
LINES = [*ROWS, *zip(*ROWS), (0, 4, 8), (2, 4, 6)]


def best_move(board):
    for mark in "OX":
        for line in LINES:
            if sorted(board[cell] for cell in line) == [" ", mark, mark]:
                return next(cell for cell in line if board[cell] == " ")
    return next(cell for cell in (4, 0, 2, 6, 8, 1, 3, 5, 7) if board[cell] == " ")
