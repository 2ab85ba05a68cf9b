"""Books of puzzles for the benchmarks, found in seeded random games."""

from itertools import islice
from random import Random

from generator.chess.game import chess_rules
from generator.chess.mates import MateSearch
from generator.game.rules import SIGN


def random_games(chess):
    """The positions of each, with the move that is played there."""
    random = Random(0)
    while True:
        state, game = chess.start, []
        while len(game) < 90 and (moves := chess.moves(state)):
            game.append((state, move := random.choice(list(moves))))
            state = moves[move]
        yield game


def mates_in_two(count):
    """As PGN. Each game gives at most one."""
    chess = chess_rules()
    search = MateSearch(chess, 10**9)

    def is_mate_in_two(state):
        sign = SIGN[chess.turn(state)]
        return not search.forces(state, sign, 1) and search.forces(state, sign, 3)

    firsts = (
        next((state for state, _ in game[20:] if is_mate_in_two(state)), None)
        for game in random_games(chess)
    )
    found = islice((state for state in firsts if state is not None), count)
    return "".join(
        f'[Event "Mate {number}"]\n[FEN "{chess.epd(state)} 0 1"]\n\n*\n\n'
        for number, state in enumerate(found, 1)
    )
