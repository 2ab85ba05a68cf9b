"""The command `generate` writes a recipe's script."""

from __future__ import annotations

import os
from typing import BinaryIO, NamedTuple

from generator.emit.script import Summary
from generator.languages import Form, Language
from generator.pipeline import Pipeline
from generator.plan import guarded, language_named, plan, with_implied
from generator.recipe import Recipe, require_recipe
from generator.support import progress
from generator.support.arguments import as_path, require_stream
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output
from generator.undeclared import note_peeking
from generator.workers.worker import Lent

#: A page of more bytes than this is slow on a phone.
PHONE_BYTES = 10_000_000
#: A page of this many links is announced as a giant before it is written.
GIANT_BRANCHES = 100_000
#: A program of this many lines is announced as a giant before it is written.
GIANT_LINES = 200_000


class Written(NamedTuple):
    """What came of writing a script."""

    summary: Summary
    executable: bool
    files_read: list[tuple[str, str]]
    #: The command adds these lines to its summary.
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
    """Write the script as `generate` does, and return all that the command reports."""
    require_recipe(recipe)
    if not isinstance(output, str | bytes | os.PathLike):
        require_stream("output", output, "write")
        return guarded(_write, recipe, limits, Lent(output))
    target = Output(as_path("output", output))
    recipe = with_implied(recipe, target.path)
    objection = language_named(recipe.language).objection(target.path)
    if objection:
        raise IfprintError(f"cannot write {target.path}: {objection}; pick another -o")
    target.spare(recipe.files_named())
    with target.replacing() as file:
        written = guarded(_write, recipe, limits, Lent(file))
        target.spare(written.files_read)
        target.executable = written.executable
    return written


def _write(recipe: Recipe, limits: Limits, file: BinaryIO) -> Written:
    """Compile the recipe into an open file. With a user's code, this runs in a worker."""
    job = plan(recipe, limits)
    pipeline = Pipeline(job)
    remarks = []
    branches = pipeline.tree.branches
    if job.language.form is Form.PAGE:
        # A page's lines say little of its size, and are known only after most of the work.
        if branches >= GIANT_BRANCHES:
            progress.note(f"this is a giant of {branches:,} links; writing it now")
    else:
        _announce(pipeline.script.lines, job.language)
    summary, executable = pipeline.script.write(file)
    if job.language.form is Form.PAGE and summary.bytes > PHONE_BYTES:
        remarks.append(
            f"warning: a page of {summary.bytes / 1e6:,.0f} MB is slow on a phone; it gets"
            " lighter with a smaller game, such as fewer men or a lower target, or a later"
            " --start, and -o FILE.pyz plays the same in a terminal"
        )
    is_solved = job.strategy.needs in ("values", "sums")
    note_peeking(job.analysis, [job.computer] if job.computer else [], is_solved)
    if job.computer and is_solved:
        for remark in job.analysis.remarks():
            progress.note(remark)
    reason = job.coach.why_nothing_to_teach() if job.coach else ""
    if reason:
        progress.note(
            f"the coach has nothing to teach here, since {reason}; a bigger game or"
            " another --start may have choices that matter"
        )
    warning = dict(job.strategy.warnings).get(job.computer or "")
    if warning:
        remarks.append(
            f"warning: {job.recipe.strategy} {warning}; `ifprint verify` shows how"
        )
    if pipeline.player:
        remarks += pipeline.player.remarks()
    return Written(summary, executable, list(pipeline.files_read()), remarks)


def _announce(lines: int, language: Language) -> None:
    """Say that a program is a giant, or will be slow to start, before it is written."""
    if lines >= GIANT_LINES:
        progress.note(f"this is a giant of {lines:,} lines; writing it now")
    gigabytes = lines * language.bytes_to_start_a_line / 2**30
    if gigabytes >= 2:
        progress.note(
            f"Python will need some {gigabytes:.0f} GB of memory just to start this script,"
            " which many machines lack; -o FILE.pyz plays the same, and starts at once"
        )
    elif gigabytes >= 0.2:
        progress.note(
            "a script this big is slow to start, and needs much memory; -o FILE.pyz"
            " starts at once"
        )
