"""Tic-tac-toe and the big boards."""

import gc
import os
import shutil
import subprocess
import sys
from statistics import median
from time import perf_counter

import jinja2

from generator import Limits, Recipe
from generator.emit import make_script
from generator.pipeline import Pipeline
from generator.plan import plan
from tests.benchmarks.timing import (
    IFPRINT,
    JINJA,
    ROOT,
    YARDSTICKS,
    race,
    row,
    size_row,
)


def tic_tac_toe(scratch):
    for folder in "generator", "templates":
        junk = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, scratch / folder, ignore=junk)
    commands = [*IFPRINT, "generate", "-o", "out.py"], JINJA
    for name in "from source", "from bytecode":
        ours, yardstick = race(commands, 40, scratch)
        note = f"{ours.megabytes:.0f} MB"
        yield row(
            f"tic-tac-toe, {name} / import jinja2",
            ours.seconds,
            yardstick.seconds,
            2.5 if name == "from bytecode" else None,
            note,
        )
        subprocess.run([sys.executable, "-m", "compileall", "-q", scratch], check=True)
        # Once without -B, which compiles the template too.
        warming = ["env", "PYTHONDONTWRITEBYTECODE=", sys.executable, *commands[0][2:]]
        race([warming], 1, scratch)


def big_boards(scratch):
    solver = scratch / "solve"
    subprocess.run(
        ["cc", "-O2", "-o", solver, YARDSTICKS / "solve.c", "-lm"], check=True
    )
    shared = [
        "generate",
        "--strategy",
        "shortest",
        "--layout",
        "shared",
        "-o",
        "out.py",
    ]
    for game, arguments, jobs in (
        ("mnk:4,4,4", "4 4 4", [(["solve"], 0.35), (shared, 3)]),
        ("connect:5,4,4", "5 4 4 gravity", [(["solve"], 1.5)]),
    ):
        commands = [[*IFPRINT, *job, "--game", game] for job, _ in jobs]
        yardstick, *costs = race([[solver, *arguments.split()], *commands], 5, scratch)
        for (job, goal), ours in zip(jobs, costs):
            name, note = f"{job[0]} {game} / C solver", f"{ours.megabytes:.0f} MB"
            yield row(name, ours.seconds, yardstick.seconds, goal, note)


def emitting():
    """From the collapsed tree to the null device, layout included."""
    gc.disable()
    pipeline = Pipeline(plan(Recipe(game="mnk:4,4,4"), Limits(max_lines=10**7)))
    lines = pipeline.script.lines
    loop = jinja2.Template(
        "{% for _ in range(lines) %}{{ pad }}{{ text }}\n{% endfor %}"
    )

    def ours(file):
        script = make_script(pipeline.tree, pipeline.opening, pipeline.recipe)
        file.writelines(script.chunks())

    def bare(file):
        file.writelines(loop.generate(lines=lines, pad=" " * 28, text="x" * 52))

    times = {ours: [], bare: []}
    for job in [ours, bare] * 3:
        with open(os.devnull, "w") as file:
            started = perf_counter()
            job(file)
            times[job].append(perf_counter() - started)
    yield row(
        f"emit {lines:,} lines / bare Jinja loop", *map(median, times.values()), None
    )


def vanishing(scratch):
    generate = [*IFPRINT, "generate", "-o", "out.py"]
    for side in "xo":
        [ours] = race(
            [[*generate, "--game", "vanishing", "--computer", side]], 3, scratch
        )
        yield row(f"generate vanishing as {side.upper()} / 5 s", ours.seconds, 5, 1)


def opponents(scratch):
    mancala = ROOT / "docs" / "examples" / "mancala.py"
    for game in "tic-tac-toe", "connect:4,4,4", "morris", mancala:
        plain = [*IFPRINT, "generate", "--game", game, "-o", "a.py"]
        yardstick, ours = race([plain, [*plain, "--beatable", "0.3"]], 5, scratch)
        name = f"--beatable 0.3, {os.path.basename(game)} / generate"
        yield row(name, ours.seconds, yardstick.seconds, 5)
    commands = [*IFPRINT, "generate", "-o", "a.py"], [*IFPRINT, "balance"]
    yardstick, ours = race(commands, 5, scratch)
    yield row("balance / generate", ours.seconds, yardstick.seconds, 10)
    for game in "vanishing", "chess", ROOT / "tests/benchmarks/games/othello.py:8,8":
        [ours] = race([[*IFPRINT, "balance", "--game", game]], 1, scratch)
        yield row(
            f"balance {os.path.basename(game)} / a minute", ours.seconds, 60, None
        )


def coach(scratch):
    for game in "tic-tac-toe", "connect:4,4,4", "pig:20":
        command = [*IFPRINT, "generate", "--game", game, "-o", "-"]
        ours, plain = race([[*command, "--coach"], command], 7, scratch)
        yield row(f"--coach, {game} / without", ours.seconds, plain.seconds, 2)
        yield size_row(
            "its lines", ours.output.count(b"\n") / plain.output.count(b"\n"), 1.5
        )
