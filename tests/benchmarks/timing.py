"""Timing whole processes against each other."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median_high
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).parent.parent.parent
YARDSTICKS, GAMES = (Path(__file__).parent / name for name in ("yardsticks", "games"))
IFPRINT = [sys.executable, "-B", "-m", "generator"]
JINJA = [sys.executable, "-c", "import jinja2"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes = b""


def measure(command, folder):
    started = perf_counter()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, **streams) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    # Status 1 from `grade` is a verdict on the player.
    if process.returncode not in (0, "grade" in command):
        sys.exit(f"failed: {' '.join(map(str, command))}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(perf_counter() - started, usage.ru_maxrss / unit, output)


def race(commands, rounds, folder=ROOT):
    """The median cost of each. They take turns, so that noise falls on all alike."""
    costs = [[measure(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median_high, zip(*own))) for own in zip(*costs)]


def row(name, ours, yardstick, goal, note=""):
    ratio = ours / yardstick
    verdict = "" if not goal else "met" if ratio <= goal else "MISSED"
    return (
        f"{name:50}{ours:8.3f} s{yardstick:8.3f} s{ratio:7.2f}{goal or '':>6}{note:>8} "
        f" {verdict}"
    )


def size_row(name, size, goal):
    return f"{name:70}{size:7.2f}{goal:>6}{'':10}{'met' if size <= goal else 'MISSED'}"
