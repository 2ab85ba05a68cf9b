"""Games too big to list, against a plain alpha-beta and against easyAI's own solver."""

import sys
from statistics import geometric_mean

from tests.benchmarks.timing import GAMES, IFPRINT, ROOT, YARDSTICKS, race, row

QUICK = [
    "kalah.py:4,3",
    "othello.py:4,6",
    "domineering.py:5,5",
    "breakthrough.py:3,5",
    "hex.py:4",
    "clobber.py:3,6",
    "cram.py:4,6",
    "boxes.py:2,3",
    "hounds.py:8",
]
UNTUNED = [
    "amazons.py:4,4",
    "konane.py:5,6",
    "drop.py:5,4",
    "kayles.py:18",
    "snort.py:3,7",
    "tron.py:5,5",
    "sim.py:6",
    "toads.py:2,11",
    "spread.py:4,6",
]
#: With the most lines that each script may have, where there is a goal.
WRITTEN = {
    "kalah.py:5,4": 4663,
    "kalah.py:6,3": 30_030,
    "othello.py:4,8": 1522,
    "domineering.py:6,6": 1_126_962,
}
EASYAI = """
from easyAI import Human_Player, solve_with_depth_first_search
from easyAI.games import {0}
solve_with_depth_first_search({0}([Human_Player(), Human_Player()], {1}), 100)
"""


def _search_times(folder, games, yardsticks, scratch):
    """For each game, the yardsticks' times and then ours, less those on a game of no size."""

    def times(game, rounds):
        name, arguments = str(game).rsplit(":", 1)
        commands = [
            [sys.executable, YARDSTICKS / y, name, *arguments.split(",")]
            for y in yardsticks
        ]
        commands.append([*IFPRINT, "solve", "--quick", "--game", game])
        # The plain alpha-beta is slow enough for one run to tell.
        plain = race(commands[1:-1], 1, scratch)
        history, ours = race([commands[0], commands[-1]], rounds, scratch)
        return [cost.seconds for cost in (history, *plain, ours)]

    starts = times(GAMES / "cram.py:1,2", 9)
    for game in games:
        # No search is taken to be quicker than the noise in starting.
        yield game, [
            max(t - start, 0.01) for t, start in zip(times(folder / game, 3), starts)
        ]


def quick(scratch):
    found = []
    for game, times in _search_times(
        GAMES, QUICK, ["history.py", "alphabeta.py"], scratch
    ):
        found.append(times)
        note = f"  ({times[0]:.2f} s, {times[1]:.2f} s)"
        yield row(
            f"solve --quick {game} / the quicker", times[2], min(times[:2]), 2
        ) + note
    history, plain, ours = map(geometric_mean, zip(*found))
    yield row("their geometric mean / history.py", ours, history, 0.7)
    yield row("their geometric mean / alphabeta.py", ours, plain, 0.25)


def untuned(scratch):
    found = []
    for game, times in _search_times(
        GAMES.parent / "untuned", UNTUNED, ["history.py"], scratch
    ):
        found.append(times)
        yield row(f"solve --quick {game} / history.py", times[1], times[0], None)
    history, ours = map(geometric_mean, zip(*found))
    yield row("their geometric mean / history.py", ours, history, 0.9)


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
