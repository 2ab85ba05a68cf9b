"""Games with points, games with dice, and solitaires."""

import sys
from importlib.util import find_spec
from statistics import geometric_mean

from tests.benchmarks.timing import (
    GAMES,
    IFPRINT,
    YARDSTICKS,
    Cost,
    race,
    row,
    size_row,
)

POINTS, CHANCE = GAMES.parent / "points", GAMES.parent / "chance"
SOLITAIRES = GAMES.parent / "solitaires"
SEARCHED = ["kalah.py:4,3", "kalah.py:5,2", "boxes.py:2,3", "othello.py:4,6"]
#: The same game, played only to win.
FOR_A_WIN = """
import runpy
Points = runpy.run_path({!r})["game"]
payoff = Points.payoff
del Points.payoff

class game(Points):
    def winner(self, state):
        lead = payoff(self, state)
        return "X" if lead > 0 else "O" if lead < 0 else None
"""
VALUE_ITERATION = """
import pyspiel, sys, unittest.mock
sys.modules["cvxpy"] = unittest.mock.Mock()  # It serves only other kinds of game.
from open_spiel.python.algorithms.value_iteration import value_iteration
value_iteration(pyspiel.load_game({!r}), -1, 1e-9, cyclic_game=True)
"""


def _yardstick(game, *command):
    name, arguments = str(game).rsplit(":", 1)
    return [
        sys.executable,
        YARDSTICKS / command[0],
        *command[1:],
        name,
        *arguments.split(","),
    ]


def points(scratch):
    def costs(game, rounds):
        ours = [*IFPRINT, "solve", "--quick", "--game", POINTS / game]
        return race([ours, _yardstick(POINTS / game, "margin.py")], rounds, scratch)

    starts, found = costs("boxes.py:1,1", 9), []
    for game in SEARCHED:
        both = costs(game, 1 if "othello" in game else 3)
        found.append(
            [cost.seconds - start.seconds for cost, start in zip(both, starts)]
        )
        memory = f"{both[0].megabytes:.0f} MB"
        yield row(f"solve --quick {game} / margin.py", *found[-1], None, memory)
    yield row("their geometric mean", *map(geometric_mean, zip(*found)), 0.5)
    (scratch / "to_win.py").write_text(FOR_A_WIN.format(str(POINTS / "kalah.py")))
    games = f"{POINTS}/kalah.py:4,2", "to_win.py:4,2"
    ours, plain = race([[*IFPRINT, "solve", "--game", it] for it in games], 5, scratch)
    yield row("solve kalah.py:4,2 / with no payoff", ours.seconds, plain.seconds, 1.3)


def dice(scratch):
    for game in "pig.py:100", "ur.py:3":
        listing = _yardstick(CHANCE / game, "iterate.py", "--list")
        ours, floor = race(
            [[*IFPRINT, "solve", "--game", CHANCE / game], listing], 1, scratch
        )
        memory = f"{ours.megabytes:.0f} MB"
        yield row(
            f"solve {game} / listing it", ours.seconds, floor.seconds, 3.5, memory
        )
    if find_spec("pyspiel"):
        name = "pig(winscore=30)"
        commands = (
            [*IFPRINT, "solve", "--game", f"openspiel:{name}"],
            [sys.executable, "-c", VALUE_ITERATION.format(name)],
        )
        ours, theirs = race(commands, 1, scratch)
        yield row(f"solve {name} / OpenSpiel's own", ours.seconds, theirs.seconds, None)


def solitaires(scratch):
    def costs(moves, rounds):
        game = SOLITAIRES / "fifteen.py"
        ours = [*IFPRINT, "solve", "--quick", "--game", f"{game}:{moves}"]
        yardstick = [sys.executable, YARDSTICKS / "breadth.py", game, str(moves)]
        return race([ours, yardstick], rounds, scratch)

    ours, theirs = (
        Cost(cost.seconds - start.seconds, cost.megabytes - start.megabytes)
        for cost, start in zip(costs(16, 5), costs(1, 9))
    )
    yield row(
        "solve --quick fifteen.py:16 / breadth.py", ours.seconds, theirs.seconds, 1.5
    )
    yield size_row("its memory", ours.megabytes / theirs.megabytes, 1.5)
    page = [
        *IFPRINT,
        "generate",
        "--game",
        SOLITAIRES / "sokoban.py",
        "-o",
        "pack.html",
    ]
    for flags, goal in ([], 5), (["--spare", "0"], 1):
        race([[*page, *flags]], 1, scratch)
        megabytes = (scratch / "pack.html").stat().st_size / 1e6
        yield size_row(
            " ".join(["twenty levels as a page, in MB", *flags]), megabytes, goal
        )
