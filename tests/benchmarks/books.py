"""Books of puzzles for the benchmarks, found in seeded random games."""

from itertools import islice, pairwise
from random import Random

from generator.chess.game import chess_rules
from generator.chess.mates import MateSearch
from generator.game.values import SIGN
from generator.game.wrappers import Horizon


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


def middlegames(count, mates=0):
    """As Lichess rows: lines of two or three moves, of which `mates` are mates in two."""
    chess = chess_rules()
    search, rows = MateSearch(chess, 10**9), {True: [], False: []}

    def row(state, line):
        ucis, board = [], state
        for san in line:
            ucis += [named.uci for named in chess.named(board) if named.san == san]
            board = chess.moves(board)[san]
        return f"{chess.epd(state)} 0 1,{' '.join(ucis)}"

    for game in random_games(chess):
        if len(rows[False]) < count - mates and len(game) > 50:
            part = game[40 : 44 + len(rows[False]) % 3 // 2 * 2]
            rows[False].append(row(part[0][0], [move for _, move in part]))
        for (before, move), (state, _) in pairwise(
            game[20:] if len(rows[True]) < mates else ()
        ):
            sign = SIGN[chess.turn(state)]
            if not search.forces(state, sign, 1) and search.forces(state, sign, 3):
                search.rules = Horizon(chess, 3)
                rows[True].append(row(before, [move, *search.best_line((state, 3))[0]]))
                break
        if len(rows[True]) + len(rows[False]) == count:
            return [
                f"p{n},{text},1500,80,90,100,short"
                for n, text in enumerate(rows[True] + rows[False])
            ]
