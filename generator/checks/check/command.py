"""`check`: the same bytes from fresh processes, and for Python, black's approval."""

from __future__ import annotations

import difflib
import io
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import BinaryIO, NamedTuple

from generator.checks.check.surroundings import (
    Portable,
    changing_order,
    locale_of,
    worker_in,
)
from generator.checks.script.read.archive import contents_digest, members
from generator.languages.literals import BLACK_LINE_LENGTH
from generator.plan import language_named, with_implied
from generator.recipe import Recipe, require_recipe
from generator.support import progress
from generator.support.arguments import as_count
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.output import digest_of
from generator.support.report import Block, Shown, Table
from generator.write_script import generate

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
class Check(Shown):
    runs: tuple[FreshRun, ...]
    #: How many lines black judged. 0 unless the script is the package's own Python.
    black_lines: int
    #: One line for each thing that is wrong.
    faults: tuple[str, ...]
    diff: str
    #: For a `.pyz`, a digest of the files inside, which no build of zlib changes.
    contents: str | None = None

    @property
    def ok(self) -> bool:
        return not self.faults

    def blocks(self) -> Iterator[Block]:
        rows = [
            (n, *run[:2], f"{run.lines:,}", run.sha256)
            for n, run in enumerate(self.runs, 1)
        ]
        parts = [str(Table((">run", ">hash seed", "locale", ">lines", "sha256"), rows))]
        if self.contents:
            parts.append(f"What is inside, whatever the build of zlib: {self.contents}")
        if not self.ok:
            parts += [self.diff.rstrip("\n"), *(f"FAILED: {f}" for f in self.faults)]
        else:
            parts.append(f"The same bytes in all {len(rows)} runs.")
        if self.ok and self.black_lines:
            part = self.black_lines < self.runs[0].lines
            scope = f" in the first {self.black_lines:,} lines" if part else ""
            parts.append(f"black changes nothing{scope}.")
        yield "\n".join(filter(None, parts))


def check(recipe: Recipe, *, runs: int = 5, limits: Limits = DEFAULT_LIMITS) -> Check:
    """Generate in `runs` processes with different hash seeds, locales and folders."""
    require_recipe(recipe)
    require_limits(limits)
    if not 2 <= (runs := as_count("--runs", runs, -MOST_RUNS)) <= MOST_RUNS:
        raise IfprintError(f"--runs must be from 2 to {MOST_RUNS}, not {runs}")
    recipe = with_implied(recipe)
    language = language_named(recipe.language)
    faults, diff, black_lines = list[str](), "", 0
    with tempfile.TemporaryDirectory(
        prefix="ifprint-", ignore_cleanup_errors=True
    ) as scratch:
        first, later = os.path.join(scratch, "first"), os.path.join(scratch, "later")
        done: list[FreshRun] = []
        for seed in range(runs):
            progress.report("checking", seed, "runs", runs)
            os.mkdir(folder := os.path.join(scratch, f"run {seed + 1}"))
            done.append(_run(recipe, limits, seed, folder, later if seed else first))
            if not faults and done[-1].sha256 != done[0].sha256:
                differ = _diff_archives if language.packs else _diff_files
                diff = differ(first, later, f"run {seed + 1}")
                inside = "" if diff else ", though the files inside are the same"
                faults.append(f"run {seed + 1} wrote other bytes than run 1{inside}")
        if recipe.game_source or not isinstance(recipe.game, str):
            faults += filter(
                None, [changing_order(Portable(recipe), recipe.game_source, scratch)]
            )
        contents = contents_digest(first)[1] if language.packs else None
        if language.judged_by_black and not recipe.template:
            judge = _black_changes_inside if language.packs else black_changes
            black_lines, changes = judge(first, _is_narrow(recipe))
            if changes:
                faults.append("black would change the script")
                diff += changes
    return Check(tuple(done), black_lines, tuple(faults), diff, contents)


def _is_narrow(recipe: Recipe) -> bool:
    """Whether its lines fit black's default length."""
    usual = (
        not recipe.horizon and recipe.computer != "none" and recipe.language != "pyz"
    )
    return (
        usual
        and not (recipe.has_levels or recipe.coach)
        and recipe.game == "tic-tac-toe"
    )


def write_afresh(recipe: Portable, limits: Limits, path: bytes) -> int:
    with open(path, "wb") as file:
        return generate(recipe.restored(), file, limits=limits).lines


def _run(recipe: Recipe, limits: Limits, seed: int, folder: str, path: str) -> FreshRun:
    try:
        given, game = Portable(recipe), recipe.code
        capped = bool(game and not limits.max_states)
        arguments = given, limits, os.fsencode(path)
        lines = worker_in(seed, folder).run_job(game, capped, write_afresh, *arguments)
    except IfprintError as error:
        # What only a later run meets is no fault of the recipe alone.
        cause = f"run {seed + 1}: {error}" if seed else str(error)
        raise IfprintError(cause) from None
    return FreshRun(seed, locale_of(seed), lines, digest_of(path))


def _diff_files(first: str, later: str, name: str) -> str:
    with open(first, "rb") as old, open(later, "rb") as new:
        return _diff(old, new, "run 1", name)


def _diff_archives(first: str, later: str, name: str) -> str:
    """Of the first two files inside that differ."""
    for old, new in zip_longest(members(first), members(later), fillvalue=("", b"")):
        if old != new:
            files = (
                io.BytesIO(f"# {member[0]}\n".encode() + member[1])
                for member in (old, new)
            )
            return _diff(next(files), next(files), "run 1", name)
    return ""


def _diff(old: BinaryIO, new: BinaryIO, *names: str) -> str:
    """A diff from the first difference on. difflib cannot take a giant whole."""
    same = next(n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b)
    skipped = max(0, same - 3)
    sides = []
    for file in old, new:
        file.seek(0)
        window = islice(file, skipped, skipped + DIFF_WINDOW)
        # Equal padding keeps the line numbers in the diff true.
        sides.append([""] * skipped + [s.decode(errors="replace") for s in window])
    return _unified(difflib.unified_diff(sides[0], sides[1], names[0], names[1]))


def _unified(lines: Iterable[str]) -> str:
    shown = list(islice(lines, DIFF_LINES + 1))
    if len(shown) > DIFF_LINES:
        shown[-1] = "(the rest of the diff is left out)\n"
    return "".join(shown)


def black_changes(path: str, default_length: bool) -> tuple[int, str]:
    """How many lines black judged, and a diff of what it would change."""
    with open(path, encoding="utf-8", newline="\n") as file:
        lines = list(islice(file, BLACK_LINES))
        if file.readline():
            while re.fullmatch(r"\n|.*:(  # fmt: skip)?\n", lines[-1]):
                lines.pop()
            # Half of a `try` is no Python.
            if "try:\n" in lines:
                del lines[lines.index("try:\n") :]
    return _black_changes(lines, default_length)


def _black_changes_inside(path: str, default_length: bool) -> tuple[int, str]:
    """The same for the first modules of an archive."""
    judged, diff = 0, ""
    for _, data in members(path):
        if diff or judged >= BLACK_LINES:
            break
        lines = [f"{line}\n" for line in data.decode().split("\n")[:-1]]
        count, diff = _black_changes(lines, default_length)
        judged += count
    return judged, diff


def _black_changes(lines: list[str], default_length: bool) -> tuple[int, str]:
    import black

    progress.report("running black", len(lines), "lines")
    mode = black.Mode() if default_length else black.Mode(line_length=BLACK_LINE_LENGTH)
    formatted = black.format_str("".join(lines), mode=mode)
    theirs = [line + "\n" for line in formatted.split("\n")[:-1]]
    same = theirs == lines
    diff = (
        "" if same else _unified(difflib.unified_diff(lines, theirs, "script", "black"))
    )
    return len(lines), diff
