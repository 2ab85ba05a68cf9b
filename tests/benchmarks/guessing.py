"""Guessing games, against a plain branch and bound.

Wordle's lists are not ours. WORDS may name a folder with `secrets.txt` and `guesses.txt`.
"""

import json
import os
import sys
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks.timing import IFPRINT, YARDSTICKS, race, row


def _contest(game, arguments, width, goal, scratch):
    """Both times, and a row."""
    ours, theirs = race(
        [
            [*IFPRINT, "solve", "--json", "--game", game],
            [sys.executable, YARDSTICKS / "guess.py", *arguments, str(width)],
        ],
        1,
        scratch,
    )
    found, total = json.loads(ours.output), int(theirs.output.split()[0])
    name = "Wordle" if arguments[0] == "wordle" else game
    proved = ", proved" * found["proved"]
    line = row(
        f"{name}: {found['total']:,}{proved} / width {width}: {total:,}",
        ours.seconds,
        theirs.seconds,
        goal,
        f"{ours.megabytes:.0f} MB",
    )
    if found["total"] > total or not (width or proved):
        sys.exit(f"worse than the yardstick: {line}")
    return (ours.seconds, theirs.seconds), line


def guessing(scratch):
    def mastermind(board):
        return f"mastermind:{board}", ["mastermind", *board.split(",")]

    for board in "4,4", "3,6":
        yield _contest(*mastermind(board), 0, 1, scratch)[1]
    games = [(*mastermind(board), 30) for board in ("4,6", "4,7")]
    if folder := os.environ.get("WORDS"):
        lists = [
            Path(folder, f"{name}.txt").resolve() for name in ("secrets", "guesses")
        ]
        games.append(("wordle:{},{}".format(*lists), ["wordle", *lists], 10))
    else:
        yield "Wordle is left out: give WORDS=FOLDER, with secrets.txt and guesses.txt"
    times = []
    for game in games:
        both, line = _contest(*game, None, scratch)
        times.append(both)
        yield line
    yield row("the big ones' geometric mean", *map(geometric_mean, zip(*times)), 0.5)
