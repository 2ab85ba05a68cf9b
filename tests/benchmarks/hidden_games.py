"""Hidden games, against one linear program of the whole tree. Neither's start is counted."""

import json
import sys
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks.timing import IFPRINT, YARDSTICKS, race, row

GAMES = Path(__file__).parent / "hidden"
#: It takes no time to solve, so it shows how long each takes to start.
TINY = "goofspiel.py:2"
TIMED = [
    "leduc.py:9",
    "goofspiel.py:4",
    "liars_dice.py:6",
    "liars_dice.py:4,2,1",
    "liars_dice.py:5,2,1",
]
UNTUNED = ["leduc.py:6", "liars_dice.py:7", "liars_dice.py:3,2,2"]


def _race(game, rounds, scratch):
    name, _, arguments = game.partition(":")
    yardstick = [sys.executable, YARDSTICKS / "sequence.py", GAMES / name]
    commands = [
        [*IFPRINT, "solve", "--json", GAMES / game],
        [*yardstick, *arguments.split(",")],
    ]
    ours, theirs = race(commands, rounds, scratch)
    if abs(json.loads(ours.output)["worth"] - float(theirs.output.split()[0])) > 1e-6:
        sys.exit(f"the yardstick finds another worth for {game}")
    return ours, theirs


def hidden(scratch):
    our_start, their_start = _race(TINY, 5, scratch)
    for games, name in (TIMED, "five"), (UNTUNED, "untuned"):
        times = []
        for game in games:
            ours, theirs = _race(game, 1 if game == TIMED[-1] else 3, scratch)
            times.append(
                (ours.seconds - our_start.seconds, theirs.seconds - their_start.seconds)
            )
            yield row(f"solve {game}", *times[-1], None, f"{ours.megabytes:.0f} MB")
        means = map(geometric_mean, zip(*times))
        yield row(f"the {name} hidden games' geometric mean", *means, 0.5)
