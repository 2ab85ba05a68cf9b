"""The `check` command shows that a recipe always gives the same bytes.

It generates the script in several fresh processes, each with another hash seed, locale and
folder, and compares every run with the first.
"""

from __future__ import annotations

import os
import tempfile

from generator.checks.check.archives import digest_inside
from generator.checks.check.diffs import describe_difference
from generator.checks.check.formatting import black_verdict
from generator.checks.check.move_order import faults_in_move_order
from generator.checks.check.report import Check, FreshRun
from generator.checks.check.surroundings import PortableRecipe, locale_of, worker_in
from generator.plan import with_implied
from generator.recipe import Recipe, require_recipe
from generator.support import progress
from generator.support.arguments import as_count
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.output import digest_of
from generator.write_script import generate

MOST_RUNS = 1000


def check(recipe: Recipe, *, runs: int = 5, limits: Limits = DEFAULT_LIMITS) -> Check:
    """Generate a script in `runs` fresh processes, and report whether they all agree."""
    require_recipe(recipe)
    require_limits(limits)
    runs = as_count("--runs", runs, -MOST_RUNS)
    if not 2 <= runs <= MOST_RUNS:
        raise IfprintError(f"--runs must be from 2 to {MOST_RUNS}, not {runs}")
    recipe = with_implied(recipe)
    with tempfile.TemporaryDirectory(
        prefix="ifprint-", ignore_cleanup_errors=True
    ) as scratch:
        return _compare_runs(recipe, runs, limits, scratch)


def _compare_runs(recipe: Recipe, runs: int, limits: Limits, scratch: str) -> Check:
    """Generate the script `runs` times in a scratch folder, and gather what is wrong."""
    # A script can be huge, so only the first and the latest are kept on disk.
    first = os.path.join(scratch, "first")
    latest = os.path.join(scratch, "latest")
    done: list[FreshRun] = []
    faults: list[str] = []
    diff = ""
    for seed in range(runs):
        progress.report("checking", seed, "runs", runs)
        path = first if seed == 0 else latest
        run = _generate_in_a_fresh_process(recipe, limits, seed, scratch, path)
        done.append(run)
        if run.sha256 != done[0].sha256 and not faults:
            fault, diff = describe_difference(recipe, first, latest, f"run {seed + 1}")
            faults.append(fault)

    faults += faults_in_move_order(recipe, scratch)
    black = black_verdict(recipe, first)
    return Check(
        runs=tuple(done),
        black_lines=black.lines,
        faults=(*faults, *black.faults),
        diff=diff + black.diff,
        contents=digest_inside(recipe, first),
    )


def _generate_in_a_fresh_process(
    recipe: Recipe, limits: Limits, seed: int, scratch: str, path: str
) -> FreshRun:
    """Have a new Python, with a hash seed, locale and folder of its own, write `path`."""
    folder = os.path.join(scratch, f"run {seed + 1}")
    os.mkdir(folder)
    try:
        users_code = recipe.code
        limit_memory = bool(users_code and not limits.max_states)
        arguments = PortableRecipe(recipe), limits, os.fsencode(path)
        worker = worker_in(seed, folder)
        lines = worker.run_job(users_code, limit_memory, _write_script, *arguments)
    except IfprintError as error:
        # What only a later run meets is no fault of the recipe alone.
        cause = f"run {seed + 1}: {error}" if seed else str(error)
        raise IfprintError(cause) from None
    return FreshRun(seed, locale_of(seed), lines, digest_of(path))


def _write_script(recipe: PortableRecipe, limits: Limits, path: bytes) -> int:
    """Write the script and return its number of lines. The fresh process runs this."""
    with open(path, "wb") as file:
        return generate(recipe.restored(), file, limits=limits).lines
