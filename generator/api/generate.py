"""Writing a recipe's script."""

from __future__ import annotations

import os
from itertools import chain
from typing import BinaryIO, NamedTuple

from generator.emit.names import slug
from generator.games import is_file
from generator.languages import LANGUAGES
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import replacing, require_writable


class Summary(NamedTuple):
    """The size of a script as written."""

    lines: int
    bytes: int


def generate(
    recipe: Recipe,
    output: str | os.PathLike[str] | BinaryIO,
    *,
    limits: Limits = DEFAULT_LIMITS,
) -> Summary:
    """Write the script to a path, whole or not at all, or to an open binary file."""
    path = ""
    if isinstance(output, str | os.PathLike):
        require_safe_output(recipe, path := os.fspath(output))
    script = Pipeline(recipe, limits).script
    chunks = script.chunks()
    first = next(chunks, "")

    def write(file: BinaryIO) -> Summary:
        lines = size = 0
        for chunk in chain([first], chunks):
            data = chunk.encode()
            file.write(data)
            lines, size = lines + data.count(b"\n"), size + len(data)
            progress.report("writing", lines, "lines", script.lines)
        file.flush()
        return Summary(lines, size)

    if not isinstance(output, str | os.PathLike):
        return write(output)
    with replacing(path, executable=first.startswith("#!")) as file:
        return write(file)


def require_safe_output(recipe: Recipe, path: str) -> None:
    require_writable(path)
    inputs = {"game": is_file(recipe.game) and recipe.game, "template": recipe.template}
    for what, source in inputs.items():
        if source and os.path.realpath(recipe.locate(source)) == os.path.realpath(path):
            raise IfprintError(
                f"cannot write {path}: it is the {what}; pick another -o"
            )


def default_name(recipe: Recipe) -> str:
    """A file name that says how the recipe differs from the default one."""
    usual, flags = Recipe().flags(), recipe.flags()
    words = [
        os.path.basename(recipe.game)[:-3] if is_file(recipe.game) else recipe.game
    ]
    for flag in "computer", "strategy", "decay", "layout":
        if flags[flag] != usual[flag]:
            words.append(flags[flag])
    if recipe.template:
        words.append(os.path.basename(recipe.template).partition(".")[0])
    stem = "_".join(slug(word) or "game" for word in words)
    return stem + LANGUAGES[recipe.language].suffixes[0]
