"""`check`: the same bytes from fresh processes, and for Python, black's approval."""

from __future__ import annotations

import difflib
import hashlib
import os
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import NamedTuple

from generator.checks.fresh import locale_of, run_module
from generator.checks.move_order import changing_order
from generator.emit.script import BLACK_LINE_LENGTH
from generator.games import is_file
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits

# black takes far longer than the compiler, so it reads only the start of a giant.
BLACK_LINES = 25_000
DIFF_WINDOW = 2000
DIFF_LINES = 200
MOST_RUNS = 1000


class FreshRun(NamedTuple):
    seed: int
    locale: str
    lines: int
    sha256: str


@dataclass(frozen=True)
class Check:
    runs: tuple[FreshRun, ...]
    #: How many lines black judged. 0 unless the script is the package's own Python.
    black_lines: int
    #: One line for each thing that is wrong.
    faults: tuple[str, ...]
    diff: str

    @property
    def ok(self) -> bool:
        return not self.faults


def check(recipe: Recipe, *, runs: int = 5, limits: Limits = DEFAULT_LIMITS) -> Check:
    """Generate in `runs` processes with different hash seeds, locales and folders."""
    if not 2 <= runs <= MOST_RUNS:
        raise IfprintError(f"--runs must be from 2 to {MOST_RUNS}, not {runs}")
    faults, diff, black_lines = [], "", 0
    with tempfile.TemporaryDirectory(prefix="ifprint-") as scratch:
        first, later = os.path.join(scratch, "first"), os.path.join(scratch, "later")
        done: list[FreshRun] = []
        for seed in range(runs):
            progress.report("checking", seed, "runs", runs)
            os.mkdir(folder := os.path.join(scratch, f"run {seed + 1}"))
            done.append(
                _generate(recipe, limits, seed, folder, later if seed else first)
            )
            if not diff and done[-1].sha256 != done[0].sha256:
                faults.append(f"run {seed + 1} wrote other bytes than run 1")
                diff = _diff_files(first, later, f"run {seed + 1}")
        if is_file(recipe.game):
            fault = changing_order(recipe.locate(recipe.game), scratch)
            faults += filter(None, [fault])
        if recipe.language == "python" and not recipe.template:
            black_lines, changes = black_changes(first, recipe.game == "tic-tac-toe")
            if changes:
                faults.append("black would change the script")
                diff += changes
    return Check(tuple(done), black_lines, tuple(faults), diff)


def _generate(
    recipe: Recipe, limits: Limits, seed: int, folder: str, path: str
) -> FreshRun:
    flags = {**recipe.flags(), "folder": recipe.locate("."), "output": path}
    flags["max-lines"] = str(limits.max_lines)
    if limits.max_states:
        flags["max-states"] = str(limits.max_states)
    arguments = ["generate", *(f"--{flag}={value}" for flag, value in flags.items())]
    process = run_module("generator", arguments, seed, folder)
    if process.returncode:
        said = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        cause = said.removeprefix("ifprint: ") or f"exit status {process.returncode}"
        raise IfprintError(f"run {seed + 1}: {cause}" if seed else cause)
    digest, lines = hashlib.sha256(), 0
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
            lines += block.count(b"\n")
    return FreshRun(seed, locale_of(seed), lines, digest.hexdigest())


def _diff_files(first: str, later: str, name: str) -> str:
    """A diff from the first difference on. difflib cannot take a giant whole."""
    with open(first, "rb") as old, open(later, "rb") as new:
        same = next(n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b)
        skipped = max(0, same - 3)
        sides = []
        for file in old, new:
            file.seek(0)
            window = islice(file, skipped, skipped + DIFF_WINDOW)
            # Equal padding keeps the line numbers in the diff true.
            sides.append([""] * skipped + [s.decode(errors="replace") for s in window])
    return _unified(difflib.unified_diff(sides[0], sides[1], "run 1", name))


def _unified(lines: Iterable[str]) -> str:
    shown = list(islice(lines, DIFF_LINES + 1))
    if len(shown) > DIFF_LINES:
        shown[-1] = "(the rest of the diff is left out)\n"
    return "".join(shown)


def black_changes(path: str, default_length: bool) -> tuple[int, str]:
    """How many lines black judged, and a diff of what it would change."""
    import black

    with open(path, encoding="utf-8", newline="\n") as file:
        lines = list(islice(file, BLACK_LINES))
        if file.readline():
            while lines[-1] == "\n" or lines[-1].split("  # fmt")[0].strip().endswith(
                ":"
            ):
                lines.pop()
    progress.report("running black", len(lines), "lines")
    mode = black.Mode() if default_length else black.Mode(line_length=BLACK_LINE_LENGTH)
    formatted = black.format_str("".join(lines), mode=mode)
    theirs = [line + "\n" for line in formatted.split("\n")[:-1]]
    same = theirs == lines
    diff = (
        "" if same else _unified(difflib.unified_diff(lines, theirs, "script", "black"))
    )
    return len(lines), diff
