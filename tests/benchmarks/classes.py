"""Grading one player, and a class of thirty as a folder and one by one."""

import runpy
import shutil
import sys
from statistics import median
from time import perf_counter

from generator.catalog import load_game
from generator.grading.position import Position
from tests.benchmarks.timing import IFPRINT, ROOT, measure, race, row

EXAMPLES = ROOT / "docs" / "examples"


def thirty(scratch):
    (folder := scratch / "class").mkdir()
    files = [
        shutil.copy(EXAMPLES / "class/alice.py", folder / f"s{n}.py") for n in range(30)
    ]
    ours, *alone = race(
        [[*IFPRINT, "grade", it] for it in [folder, *files]], 3, scratch
    )
    yield row(
        "grade thirty as a folder / one by one",
        ours.seconds,
        sum(it.seconds for it in alone),
        0.65,
    )


def thinking(path):
    """The seconds inside `choose`, over every position that it reaches on either side."""
    sys.path.insert(0, str(path.parent))
    choose, game, seconds = runpy.run_path(path)["choose"], load_game("tic-tac-toe"), 0
    for side in "XO":
        states, seen = [game.rules.start], set()
        for state in states:
            moves = picked = game.rules.moves(state)
            if game.rules.mover(state) == side:
                position = Position(game, state, tuple, after=moves)
                started = perf_counter()
                given = choose(position)
                seconds += perf_counter() - started
                picked = given if isinstance(given, list) else [str(given)]
            states += [moves[it] for it in picked if moves[it] not in seen]
            seen.update(moves[it] for it in picked)
    return seconds


def one_player(scratch):
    generate = [*IFPRINT, "generate", "-o", "out.py"]
    for name in "rules", "wrapped.py", "greedy.py":
        path, rounds = EXAMPLES / name, []
        grade = [*IFPRINT, "grade", path if path.suffix else name]
        for _ in range(30):
            ours, yardstick = (measure(it, scratch).seconds for it in (grade, generate))
            rounds.append((ours, yardstick, thinking(path) if path.suffix else 0))
        ours, yardstick, theirs = map(median, zip(*rounds))
        yield row(f"grade {name} / generate", ours, yardstick, None)
        if theirs:
            yield row("  without the time inside choose", ours - theirs, yardstick, 2)
