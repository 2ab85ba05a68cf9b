"""In the form of CS50 AI: the centre, or else the first free cell."""


def minimax(board):
    free = [(i, j) for i in range(3) for j in range(3) if board[i][j] is None]
    return (1, 1) if (1, 1) in free else free[0]
