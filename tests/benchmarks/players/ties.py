"""The commonest good answer: a cached minimax that breaks ties by chance."""

import random
from functools import cache


@cache
def value(position):
    if position.over:
        return {"X": 1, "O": -1, None: 0}[position.winner]
    best = max if position.turn == "X" else min
    return best(value(position.after(move)) for move in position.moves)


def choose(position):
    moves = position.moves
    return random.choice(
        [m for m in moves if value(position.after(m)) == value(position)]
    )
