"""Guessing games, against a plain branch and bound.

Wordle's lists are not ours. WORDS may name a folder with the files that `WORDLES` names.
"""

import json
import os
import sys
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks.timing import IFPRINT, YARDSTICKS, measure, row

#: Each board has its least total.
PROVED_BOARDS = {"4,5": 2463, "3,8": 2359, "3,9": 3596, "4,6": 5625}
OTHER_BOARDS = {"4,7": 11228, "5,5": 13496, "4,10,unique": 26274}
#: Each game has its least total, and the time that Alex Selby's C++ takes to reach that, as a
#: share of the yardstick's time on the first.
WORDLES = [
    ("secrets.txt,guesses.txt", 7920, 0.13),
    ("secrets.txt,guesses.txt,hard", 8122, 0.21),
    ("secrets_2022.txt,guesses_2022.txt", 7883, 0.24),
    ("secrets_2023.txt,guesses_2022.txt", 11219, 0.61),
]


def _yardstick(folder, *arguments):
    command = [sys.executable, YARDSTICKS / "guess.py", *arguments]
    return measure(command, folder).seconds


def _solve(game, least, yardstick, goal, folder):
    """Return our time and its row, once the total is known to be the least."""
    ours = measure([*IFPRINT, "solve", "--json", game], folder)
    found = json.loads(ours.output)
    name = f"{game.replace('.txt', '')}: {found['total']:,}"
    name += ", proved" if found["proved"] else ""
    if found["total"] != least or (goal and not found["proved"]):
        sys.exit(f"{name}, where the least is {least:,}")
    note = f"{ours.megabytes:.0f} MB"
    return ours.seconds, row(name, ours.seconds, yardstick, goal, note)


def mastermind(scratch):
    yardstick = _yardstick(scratch, "mastermind", "4", "6", "30")
    for boards, goal in (PROVED_BOARDS, 1), (OTHER_BOARDS, None):
        for board, least in boards.items():
            yield _solve(f"mastermind:{board}", least, yardstick, goal, scratch)[1]


def wordle():
    if not os.environ.get("WORDS"):
        yield "Wordle is left out: give WORDS=FOLDER, with the lists that the manual names"
        return
    folder = Path(os.environ["WORDS"])
    yardstick = _yardstick(folder, "wordle", "secrets.txt", "guesses.txt", "10")
    times = []
    for lists, least, _ in WORDLES:
        seconds, line = _solve(f"wordle:{lists}", least, yardstick, None, folder)
        times.append(seconds)
        yield line
    selby = yardstick * geometric_mean(share for _, _, share in WORDLES)
    yield row("Wordle's geometric mean / Selby's", geometric_mean(times), selby, 0.5)
