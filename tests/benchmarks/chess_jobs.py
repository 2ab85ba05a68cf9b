"""Chess, against a plain mate search and against python-chess."""

import re
import shutil
import sys
from statistics import median

import chess

from tests.benchmarks import books
from tests.benchmarks.timing import IFPRINT, YARDSTICKS, race, row

MATE = YARDSTICKS / "mate.py"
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


def problem(scratch):
    flags = ["--game", f"chess:{EVERGREEN}", "--mate-in", "4"]
    names = "puzzle.py", "puzzle.html"
    jobs = [["solve"], *(["generate", "--puzzle", "-o", name] for name in names)]
    yardstick, *costs = race(
        [
            [sys.executable, MATE, EVERGREEN, "4"],
            *([*IFPRINT, *job, *flags] for job in jobs),
        ],
        1,
        scratch,
    )
    for job, ours in zip(jobs, costs):
        yield row(
            f"the Evergreen mate, {job[-1]} / plain search",
            ours.seconds,
            yardstick.seconds,
            0.05,
        )
    script, page = ((scratch / name).read_bytes() for name in names)
    yield f"  {len(script.splitlines()):,} lines, goal 1,000; {len(page):,} bytes, goal 400,000"


def scripts(scratch):
    generate = [*IFPRINT, "generate", "-o", "out.py", "--game"]
    sides = "white", "black"
    commands = [[*generate, f"chess:{ROOK}", "--computer", side] for side in sides]
    yardstick, *costs = race(
        [[sys.executable, "-c", LIST_STATES], *commands], 1, scratch
    )
    for side, ours in zip(sides, costs):
        name = f"rook ending as {side} / listing its states"
        note = f"{ours.megabytes:.0f} MB"
        yield row(
            name,
            ours.seconds,
            yardstick.seconds,
            0.2 if side == "white" else None,
            note,
        )
    joke = [*generate, "chess", "--computer", "none", "--horizon", "4"]
    yardstick, ours = race([[sys.executable, "-c", NAME_OPENINGS], joke], 3, scratch)
    yield row("the joke / naming its moves", ours.seconds, yardstick.seconds, None)


SOLVE_BOOK = """
import re, runpy, sys, chess
mates_by = runpy.run_path(sys.argv[1])["mates_by"]
for fen in re.findall('FEN "(.*)"', open(sys.argv[2], encoding="latin-1").read()):
    board = chess.Board(fen)
    [move for move in list(board.legal_moves) if mates_by(board, move, 2)]
"""


LIST_MOVES = """
import chess.pgn, sys
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        board = game.board()
        for move in game.mainline_moves():
            names = [board.san(legal) for legal in board.legal_moves]
            board.push(move)
"""


def collections(scratch):
    generate = [*IFPRINT, "generate", "-o", "book.html", "--game"]
    rows = books.middlegames(200, mates=50)
    (scratch / "rows.csv").write_text("\n".join(rows))
    race([[*generate, "rows.csv"]], 1, scratch)
    yield f"200 Lichess rows make {(scratch / 'book.html').stat().st_size:,} bytes (goal 4 MB)"
    with open(scratch / "million.csv", "w") as file:
        file.writelines(f"{rows[n % 200]}\n" for n in range(10**6))
        file.write(f"{rows[0]} fork\n")
    [ours] = race([[*generate, "million.csv:theme=fork"]], 1, scratch)
    yield f"a million rows filtered: {ours.seconds:.1f} s, {ours.megabytes:.0f} MB (goal 200)"
    with open(scratch / "lines.pgn", "w") as file:
        for _, fen, moves, *_ in (text.split(",") for text in books.middlegames(1000)):
            board, (first, *line) = chess.Board(fen), map(
                chess.Move.from_uci, moves.split()
            )
            board.push(first)
            file.write(f'[FEN "{board.fen()}"]\n\n{board.variation_san(line)} *\n\n')
    commands = [sys.executable, "-c", LIST_MOVES, "lines.pgn"], [*generate, "lines.pgn"]
    yardstick, ours = race(commands, 1, scratch)
    yield row(
        "1,000 middlegames / naming their moves", ours.seconds, yardstick.seconds, 20
    )


def book(scratch):
    (path := scratch / "mates.pgn").write_text(books.mates_in_two(166))
    commands = [sys.executable, "-c", SOLVE_BOOK, MATE, path], [
        *IFPRINT,
        "generate",
        "--game",
        path,
        "-o",
        "book.html",
    ]
    yardstick, ours = race(commands, 5, scratch)
    yield row(
        f"{path.name} as a page / solving it", ours.seconds, yardstick.seconds, 1.5
    )
    yield f"  {(scratch / 'book.html').stat().st_size:,} bytes"
    first = re.split(rb"(?=\[Event )", path.read_bytes())[:21]
    (scratch / "twenty.pgn").write_bytes(b"".join(first))
    race(
        [[*IFPRINT, "generate", "--game", "twenty.pgn", "-o", "twenty.html"]],
        1,
        scratch,
    )
    shown, loaded = map(median, zip(*opening_times(scratch / "twenty.html")))
    yield row("twenty show on a slow phone / two seconds", shown, 2, 1)
    yield row("twenty have loaded whole / two seconds", loaded, 2, 1)


def opening_times(path):
    """By the browser's own clock: until the list is painted, and until all has loaded."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(5):
            page = browser.new_page(viewport={"width": 360, "height": 640})
            page.context.new_cdp_session(page).send(
                "Emulation.setCPUThrottlingRate", {"rate": 4}
            )
            page.goto(path.as_uri())
            paint = (
                "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
            )
            load = "performance.getEntriesByType('navigation')[0].domComplete"
            yield [
                page.wait_for_function(it).json_value() / 1000 for it in (paint, load)
            ]
            page.close()


def study(scratch):
    """Middlegames that claim a long mate, which a search of every move is slow to settle."""
    fens = [row.split(",")[1] for row in books.middlegames(4)]
    entries = (f'[Event "Mate in 5"]\n[FEN "{fen}"]\n\n*\n\n' for fen in fens)
    (scratch / "study.pgn").write_text("".join(entries) + books.mates_in_two(20))
    generate = [*IFPRINT, "generate", "-o", "study.html", "--game", "study.pgn"]
    ours, yardstick = race([generate, [*generate, "--mate-in", "5"]], 1, scratch)
    yield row(
        "a study / the same with --mate-in 5", ours.seconds, yardstick.seconds, 0.5
    )
