"""How soon a `.pyz` asks and answers, however big it is."""

import os
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

from generator.checks.script.read.archive import contents_digest
from tests.benchmarks.timing import IFPRINT, JINJA, measure, race, row

GAMES = 30


def timed_game(path, random):
    """The wait for the first prompt, the waits for each answer, and the megabytes."""
    waits, megabytes, started = [], 0, perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, path], bufsize=0, **pipes) as game:

        def read():
            text = b""
            while not text.endswith(b"Your move: ") and (
                more := game.stdout.read(1 << 16)
            ):
                text += more
            return text

        while read().endswith(b"Your move: "):
            waits.append(perf_counter() - started)
            megabytes = max(megabytes, peak_of(game.pid))
            game.stdin.write(b"?\n")
            moves = read().split(b"Legal moves: ")[1].split(b"\n")[0].split(b", ")
            started = perf_counter()
            game.stdin.write(random.choice(moves) + b"\n")
    return waits[0], [*waits[1:], perf_counter() - started], megabytes


def peak_of(process):
    if not os.path.exists(status := f"/proc/{process}/status"):
        return 0
    with open(status) as lines:
        return next(int(it.split()[1]) for it in lines if it.startswith("VmHWM")) / 1024


def waits(path):
    random, jinja, games = Random(0), [], []
    for _ in range(GAMES):
        jinja.append(measure(JINJA, ".").seconds)
        games.append(timed_game(path, random))
    firsts, answers, megabytes = zip(*games)
    name, note = os.path.basename(path), f"{max(megabytes):.0f} MB"
    yield row(
        f"{name}, first prompt / import jinja2", median(firsts), median(jinja), 3, note
    )
    slowest = max(map(max, answers))
    yield row(f"{name}, slowest answer / import jinja2", slowest, median(jinja), 3)
    lines, digest = contents_digest(path)
    yield f"{name}: {lines:,} lines, {os.path.getsize(path):,} bytes, contents {digest}"


def nested_giant(scratch):
    race([[*IFPRINT, "generate", "--game", "mnk:4,4,4", "-o", "four.pyz"]], 1, scratch)
    yield from waits(scratch / "four.pyz")
