"""CS50's assignment, with no pruning and no cache.

Run as a program, it asks itself once about each position that it can reach.
"""

ROWS = [[(row, column) for column in range(3)] for row in range(3)]
LINES = [*ROWS, *zip(*ROWS), [(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]


def player(board):
    return "X" if sum(row.count(None) for row in board) % 2 else "O"


def winner(board):
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] and board[a][b] == board[c][d] == board[e][f]:
            return board[a][b]
    return None


def actions(board):
    free = [
        (row, column)
        for cells in ROWS
        for row, column in cells
        if not board[row][column]
    ]
    return [] if winner(board) else free


def result(board, action):
    after = [row[:] for row in board]
    after[action[0]][action[1]] = player(board)
    return after


def value(board):
    values = [value(result(board, action)) for action in actions(board)]
    if not values:
        return {"X": 1, "O": -1, None: 0}[winner(board)]
    return max(values) if player(board) == "X" else min(values)


def minimax(board):
    best = max if player(board) == "X" else min
    return best(actions(board), key=lambda action: value(result(board, action)))


if __name__ == "__main__":
    for side in "XO":
        boards = [[[None] * 3] * 3]
        for board in boards:
            moves = actions(board)
            for action in (
                [minimax(board)] if moves and player(board) == side else moves
            ):
                if result(board, action) not in boards:
                    boards.append(result(board, action))
