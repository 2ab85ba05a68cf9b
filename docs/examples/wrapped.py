from my_ai import best_move


def choose(position):
    # best_move plays O, on a list of nine cells with " " for a free one.
    swap = {"X": "O", "O": "X"} if position.turn == "X" else {}
    board = [swap.get(mark, mark).replace(".", " ") for mark in position.board]
    # It counts cells from 0, and ifprint counts them from 1.
    return best_move(board) + 1
