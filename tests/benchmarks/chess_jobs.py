"""Chess, against a plain mate search and against python-chess."""

import sys

from tests.benchmarks.timing import IFPRINT, race, row

EVERGREEN = "1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21"
ROOK = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"
LIST_STATES = f"""
import chess
key = lambda b: (b.rooks, b.kings & b.occupied_co[0], b.kings & b.occupied_co[1], b.turn)
boards = [chess.Board({ROOK!r})]
seen = {{key(boards[0])}}
while boards:
    board = boards.pop()
    for move in [] if board.is_insufficient_material() else list(board.legal_moves):
        board.push(move)
        if key(board) not in seen:
            seen.add(key(board))
            boards.append(board.copy(stack=False))
        board.pop()
raise SystemExit(2 * (len(seen) != 402_676))
"""
NAME_OPENINGS = """
import chess
def visit(board, depth):
    for move in list(board.legal_moves) if depth else ():
        board.san_and_push(move)
        visit(board, depth - 1)
        board.pop()
visit(chess.Board(), 4)
"""


def problem(scratch, baseline):
    solve = [*IFPRINT, "solve", "--game", f"chess:{EVERGREEN}", "--mate-in", "4"]
    yardstick, ours = race(
        [[sys.executable, baseline, EVERGREEN, "4"], solve], 1, scratch
    )
    yield row(
        "solve the Evergreen mate / plain search", ours.seconds, yardstick.seconds, 0.05
    )


def scripts(scratch):
    generate = [*IFPRINT, "generate", "-o", "out.py", "--game"]
    sides = "white", "black"
    commands = [[*generate, f"chess:{ROOK}", "--computer", side] for side in sides]
    yardstick, *costs = race(
        [[sys.executable, "-c", LIST_STATES], *commands], 1, scratch
    )
    for side, ours in zip(sides, costs):
        name, note = (
            f"rook ending as {side} / listing its states",
            f"{ours.megabytes:.0f} MB",
        )
        yield row(name, ours.seconds, yardstick.seconds, 0.2, note)
    meme = [*generate, "chess", "--computer", "none", "--horizon", "4"]
    yardstick, ours = race([[sys.executable, "-c", NAME_OPENINGS], meme], 3, scratch)
    yield row("the meme / naming its moves", ours.seconds, yardstick.seconds, 1)
