"""`generate`: writing a recipe's script."""

from __future__ import annotations

import os
from typing import BinaryIO, NamedTuple

from generator.emit.script import Summary
from generator.guard import Stream
from generator.languages import LANGUAGES, Form
from generator.pipeline import Pipeline
from generator.plan import plan
from generator.recipe import Recipe, for_output, require_recipe
from generator.subject import guarded
from generator.support import progress
from generator.support.arguments import as_path, require_stream
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output

GIANT_BRANCHES = 100_000


class Written(NamedTuple):
    summary: Summary
    executable: bool
    files_read: list[tuple[str, str]]
    #: What a command adds to its summary.
    remarks: list[str]


def generate(
    recipe: Recipe,
    output: str | os.PathLike[str] | BinaryIO,
    *,
    limits: Limits = DEFAULT_LIMITS,
) -> Summary:
    """Write the script to a path, whole or not at all, or to an open binary file.

    If the recipe names no language, the path's suffix decides.
    """
    return write_script(recipe, output, limits).summary


def write_script(
    recipe: Recipe, output: str | os.PathLike[str] | BinaryIO, limits: Limits
) -> Written:
    require_recipe(recipe)
    if not isinstance(output, str | bytes | os.PathLike):
        require_stream("output", output, "write")
        return guarded(_write, recipe, limits, Stream(output))
    target = Output(as_path("output", output))
    recipe = for_output(recipe, target.path)
    if objection := LANGUAGES[recipe.language].objection(target.path):
        raise IfprintError(f"cannot write {target.path}: {objection}; pick another -o")
    target.spare(recipe.files_named())
    with target.replacing() as file:
        written = guarded(_write, recipe, limits, Stream(file))
        target.spare(written.files_read)
        target.executable = written.executable
    return written


def _write(recipe: Recipe, limits: Limits, file: BinaryIO) -> Written:
    job = plan(recipe, limits)
    pipeline, remarks = Pipeline(job), []
    if (branches := pipeline.tree.branches) >= GIANT_BRANCHES:
        # A page's lines say little of its size, and are known only after most of the work.
        size = (
            f"{branches:,} links"
            if job.language.form is Form.PAGE
            else f"{pipeline.script.lines:,} lines"
        )
        progress.note(f"this is a giant of {size}; writing it now")
    summary, executable = pipeline.script.write(file)
    if job.computer and job.strategy.needs in ("values", "sums"):
        job.subject.note_remarks()
    if summary.lines >= (job.language.slow_lines or summary.lines + 1):
        remarks.append(
            "note: a script this big is slow to start, and needs much memory; -o"
            " FILE.pyz starts at once"
        )
    if warning := dict(job.strategy.warnings).get(job.computer or ""):
        remarks.append(
            f"warning: {job.recipe.strategy} {warning}; `ifprint verify` shows how"
        )
    return Written(summary, executable, list(pipeline.files_read()), remarks)
