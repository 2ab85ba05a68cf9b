"""The speed baseline for chess problems: a plain proof search on python-chess.

usage: mate.py FEN N    prints every first move that mates in at most N
"""

import sys

import chess


def mates(board, n):
    """Whether the side to move can force mate in n of its moves. Checks are tried first."""
    moves = list(board.legal_moves)
    if n > 1:
        moves.sort(key=lambda move: not board.gives_check(move))
    return any(mates_by(board, move, n) for move in moves)


def mates_by(board, move, n):
    board.push(move)
    found = board.is_checkmate() or (n > 1 and cannot_escape(board, n - 1))
    board.pop()
    return found


def cannot_escape(board, n):
    replies = list(board.legal_moves)
    for reply in replies:
        board.push(reply)
        mated = mates(board, n)
        board.pop()
        if not mated:
            return False
    return bool(replies)


if __name__ == "__main__":
    start, depth = chess.Board(sys.argv[1]), int(sys.argv[2])
    print(
        *[
            start.san(move)
            for move in list(start.legal_moves)
            if mates_by(start, move, depth)
        ]
    )
