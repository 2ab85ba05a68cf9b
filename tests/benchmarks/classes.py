"""Grading one player, and a class of thirty as a folder."""

import shutil
import sys

from tests.benchmarks.timing import IFPRINT, ROOT, race, row

PLAYERS = ROOT / "tests" / "benchmarks" / "players"
EXAMPLES = ROOT / "docs" / "examples"


def thirty(scratch):
    (folder := scratch / "class").mkdir()
    files = [
        shutil.copy(EXAMPLES / "class/alice.py", folder / f"s{n}.py") for n in range(30)
    ]
    [ours] = race([[*IFPRINT, "grade", folder]], 1, scratch)
    [alone] = race([[*IFPRINT, "grade", files[0]]], 3, scratch)
    yield row(
        "grade thirty as a folder / one of them", ours.seconds, alone.seconds, None
    )
    [again] = race([[*IFPRINT, "grade", folder]], 1, scratch)
    yield row(
        "the same class again / the first time", again.seconds, ours.seconds, 0.05
    )


def one_player(scratch):
    generate = [*IFPRINT, "generate", "-o", "out.py"]
    for player in "rules", EXAMPLES / "wrapped.py", EXAMPLES / "greedy.py":
        ours, yardstick = race([[*IFPRINT, "grade", player], generate], 10, scratch)
        name = getattr(player, "name", player)
        yield row(f"grade {name} / generate", ours.seconds, yardstick.seconds, None)
    ours, yardstick = race(
        [[*IFPRINT, "grade", PLAYERS / "ties.py"], generate], 3, scratch
    )
    yield row("grade ties.py / generate", ours.seconds, yardstick.seconds, 100)
    slow = PLAYERS / "unpruned.py"
    ours, yardstick = race(
        [[*IFPRINT, "grade", slow], [sys.executable, slow]], 1, scratch
    )
    yield row(
        "grade unpruned.py / each position once", ours.seconds, yardstick.seconds, 2
    )
