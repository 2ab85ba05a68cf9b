"""A second yardstick: a search that tries first the moves that have won most often.

Usage: python history.py GAME.py [ARGUMENT ...]. Prints the value and the states visited.
It serves games that never repeat.
"""

import gc
import runpy
import sys
from collections import defaultdict


def wins(game, side):
    """Whether `side` can force a win, whether a draw was met, and the states visited."""
    known, drawn = {}, False
    records = {
        it: (defaultdict(float), defaultdict(lambda: 1.0), defaultdict(lambda: 0.5))
        for it in "XO"
    }

    def settle(state):
        nonlocal drawn
        children = game.moves(state)
        if not children:
            winner = game.winner(state)
            drawn |= winner is None
            return winner == side
        mover, waiting, before = game.turn(state), [], len(known)
        wanted = mover == side
        for move, child in children.items():
            found = known.get(child)
            if found is wanted:
                return wanted
            if found is None:
                waiting.append(move)
        successes, trials, rate = records[mover]
        waiting.sort(key=rate.__getitem__, reverse=True)
        for count, move in enumerate(waiting, 1):
            found = known.get(child := children[move])
            if found is None:
                found = known[child] = settle(child)
            if found is wanted:
                weight = (len(known) - before + 1) ** 0.35
                successes[move] += weight
                for tried in waiting[:count]:
                    trials[tried] += weight
                    rate[tried] = (successes[tried] + 0.5) / trials[tried]
                return wanted
        return not wanted

    return settle(game.start), drawn, len(known)


if __name__ == "__main__":
    gc.disable()
    rules = runpy.run_path(sys.argv[1])["game"](*map(int, sys.argv[2:]))
    x_wins, met_a_draw, visited = wins(rules, "X")
    o_wins = not x_wins
    if o_wins and met_a_draw:
        o_wins, _, more = wins(rules, "O")
        visited += more
    print("X" if x_wins else "O" if o_wins else "draw", visited)
