"""`generate`: writing a recipe's script."""

from __future__ import annotations

import os
from typing import BinaryIO

from generator.emit.script import Summary
from generator.languages import LANGUAGES
from generator.pipeline import Pipeline
from generator.recipe import Recipe, for_output, require_recipe
from generator.support.arguments import as_path, require_stream
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output


def generate(
    recipe: Recipe,
    output: str | os.PathLike[str] | BinaryIO,
    *,
    limits: Limits = DEFAULT_LIMITS,
) -> Summary:
    """Write the script to a path, whole or not at all, or to an open binary file.

    If the recipe names no language, the path's suffix decides.
    """
    return write_script(recipe, output, limits)[0]


def write_script(
    recipe: Recipe, output: str | os.PathLike[str] | BinaryIO, limits: Limits
) -> tuple[Summary, Pipeline]:
    require_recipe(recipe)
    if not isinstance(output, str | bytes | os.PathLike):
        require_stream("output", output, "write")
        pipeline = Pipeline(for_output(recipe), limits)
        return pipeline.script.write(output)[0], pipeline
    target = Output(as_path("output", output))
    recipe = for_output(recipe, target.path)
    if objection := LANGUAGES[recipe.language].objection(target.path):
        raise IfprintError(f"cannot write {target.path}: {objection}; pick another -o")
    pipeline = Pipeline(recipe, limits)
    target.spare(pipeline.files_read())
    script = pipeline.script
    with target.replacing() as file:
        summary, target.executable = script.write(file)
        target.spare(pipeline.files_read())
    return summary, pipeline
