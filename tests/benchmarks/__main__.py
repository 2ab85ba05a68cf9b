"""`make bench`: each speed as a ratio to a yardstick that is timed in the same run."""

import argparse
import gc
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import jinja2

from generator import Limits, Recipe
from generator.emit import make_script
from generator.pipeline import Pipeline

ROOT = Path(__file__).parent.parent
IFPRINT = [sys.executable, "-B", "-m", "generator"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command, folder):
    started = perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(perf_counter() - started, usage.ru_maxrss / unit)


def race(commands, rounds, folder=ROOT):
    """The median cost of each. They take turns, so that noise falls on all alike."""
    costs = [[measure(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*own))) for own in zip(*costs)]


def row(name, ours, yardstick, goal, note=""):
    ratio = ours / yardstick
    verdict = "met" if ratio <= goal else "MISSED"
    return f"{name:44}{ours:8.3f} s{yardstick:8.3f} s{ratio:7.2f}{goal:6}{note:>8}  {verdict}"


def tic_tac_toe(scratch):
    for folder in "generator", "templates":
        junk = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, scratch / folder, ignore=junk)
    commands = [*IFPRINT, "generate", "-o", "out.py"], [
        sys.executable,
        "-c",
        "import jinja2",
    ]
    for name in "from source", "from bytecode":
        ours, yardstick = race(commands, 40, scratch)
        note = f"{ours.megabytes:.0f} MB"
        yield row(
            f"tic-tac-toe, {name} / import jinja2",
            ours.seconds,
            yardstick.seconds,
            2,
            note,
        )
        subprocess.run([sys.executable, "-m", "compileall", "-q", scratch], check=True)


def big_boards(scratch, baseline):
    solver = scratch / "solve"
    subprocess.run(["cc", "-O2", "-o", solver, baseline, "-lm"], check=True)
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
    pipeline = Pipeline(Recipe(game="mnk:4,4,4"), Limits(max_lines=10**7))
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
        f"emit {lines:,} lines / bare Jinja loop", *map(median, times.values()), 2
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, help="the C solver's source")
    baseline = parser.parse_args().baseline
    if baseline and not baseline.is_file():
        parser.error(f"there is no file {baseline}")
    print(f"{'ours / yardstick':44}{'ours':>10}{'yardstick':>10}  ratio  goal  memory")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        boards = [
            "big boards left out: give the C solver with make bench BASELINE=FILE.c"
        ]
        if baseline:
            boards = big_boards(scratch, baseline)
        for part in tic_tac_toe(scratch), boards, emitting():
            for line in part:
                print(line, flush=True)


if __name__ == "__main__":
    main()
