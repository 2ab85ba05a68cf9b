"""Games too big to list, against a plain alpha-beta and against easyAI's own solver."""

import sys
from math import prod

from tests.benchmarks.timing import GAMES, IFPRINT, ROOT, YARDSTICKS, race, row

QUICK = [
    "kalah.py:4,3",
    "othello.py:4,6",
    "domineering.py:5,5",
    "breakthrough.py:3,5",
    "hex.py:4",
]
#: With the most lines that each script may have, where there is a goal.
WRITTEN = {
    "kalah.py:5,4": 8000,
    "kalah.py:6,3": None,
    "othello.py:4,8": 2000,
    "domineering.py:6,6": None,
}
EASYAI = """
from easyAI import Human_Player, solve_with_depth_first_search
from easyAI.games import {0}
solve_with_depth_first_search({0}([Human_Player(), Human_Player()], {1}), 100)
"""


def quick(scratch):
    ratios = []
    for game in QUICK:
        name, arguments = game.split(":")
        commands = [
            sys.executable,
            YARDSTICKS / "alphabeta.py",
            GAMES / name,
            *arguments.split(","),
        ], [
            *IFPRINT,
            "solve",
            "--quick",
            "--game",
            GAMES / game,
        ]
        yardstick, ours = race(commands, 3, scratch)
        ratios.append(ours.seconds / yardstick.seconds)
        yield row(
            f"solve --quick {game} / alpha-beta", ours.seconds, yardstick.seconds, 0.6
        )
    yield row("their geometric mean", prod(ratios) ** (1 / len(ratios)), 1, 0.2)


def written(scratch):
    for game, most in WRITTEN.items():
        command = [
            *IFPRINT,
            "generate",
            "--game",
            GAMES / game,
            "--computer",
            "x",
            "--layout",
            "shared",
            "-o",
            "out.py",
        ]
        [ours] = race([command], 1, scratch)
        yield row(
            f"generate {game} / two minutes",
            ours.seconds,
            120,
            1,
            f"{ours.megabytes:.0f} MB",
        )
        lines = (scratch / "out.py").read_text().count("\n")
        yield f"  {lines:,} lines" + (
            f", goal {most:,}: {'met' if lines <= most else 'MISSED'}" if most else ""
        )


def easyai(scratch):
    adapter = ROOT / "docs" / "examples" / "from_easyai.py"
    for name, arguments in ("Nim", "piles=(3,4,5,2)"), ("TicTacToe", ""):
        commands = [sys.executable, "-c", EASYAI.format(name, arguments)], [
            *IFPRINT,
            "solve",
            "--quick",
            "--game",
            f"{adapter}:{name},{arguments}",
        ]
        yardstick, ours = race(commands, 3, scratch)
        yield row(
            f"solve --quick its {name} / easyAI", ours.seconds, yardstick.seconds, None
        )
