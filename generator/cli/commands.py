"""One function for each command: call the API, print, and give the exit status."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from contextlib import ExitStack
from time import perf_counter
from typing import Any, TextIO

import generator
from generator.cli.status_line import showing_progress
from generator.languages import language_of
from generator.recipe import FLAGS, Recipe
from generator.strategies import BEATABLE
from generator.support.limits import Limits

DEFAULT_FOLDER = "generated"
# Python takes about a second to compile this many lines.
SLOW_LINES = 100_000


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    values = {name: getattr(options, name, None) for name in names}
    return {name: value for name, value in values.items() if value is not None}


def _recipe(options: Namespace, output: str | None = None) -> Recipe:
    flags = _given(options, *FLAGS, "folder")
    template = flags.get("template", "").removesuffix(".jinja")
    if language := language_of(output or "") or language_of(template):
        flags.setdefault("language", language)
    return Recipe(**flags)


def _limits(options: Namespace) -> Limits:
    return Limits(**_given(options, "max_states", "max_lines"))


def _report(options: Namespace, result: Any, screen: TextIO) -> None:
    from generator.cli import text

    render = (
        text.as_json
        if getattr(options, "json", False)
        else getattr(text, options.command)
    )
    print(render(result), file=screen)


def show(options: Namespace, screen: TextIO) -> int:
    print(options.text, file=screen)
    return 0


def generate(options: Namespace, screen: TextIO) -> int:
    from generator.api.generate import default_name
    from generator.support.output import folder_if_used

    started = perf_counter()
    recipe, path = _recipe(options, options.output), options.output
    with ExitStack() as around:
        if path is None:
            around.enter_context(folder_if_used(DEFAULT_FOLDER))
            path = os.path.join(DEFAULT_FOLDER, default_name(recipe))
        if path != "-" or not screen.isatty():
            around.enter_context(showing_progress())
        output = screen.buffer if path == "-" else path
        lines, size = generator.generate(recipe, output, limits=_limits(options))
    where = "standard output" if path == "-" else path
    notes = [
        f"{where}: {lines:,} lines, {size:,} bytes, {perf_counter() - started:.2f} s"
    ]
    if lines >= SLOW_LINES:
        notes.append("note: a script this big is slow to start, and needs much memory")
    if recipe.strategy in BEATABLE and recipe.computer == "o":
        notes.append(
            f"warning: {recipe.strategy} can be beaten as O, just as in the textbook;"
            " `ifprint verify` shows how"
        )
    print("\n".join(notes), file=sys.stderr)
    return 0


def check(options: Namespace, screen: TextIO) -> int:
    with showing_progress():
        result = generator.check(
            _recipe(options), **_given(options, "runs"), limits=_limits(options)
        )
    _report(options, result, screen)
    return 0 if result.ok else 1


def verify(options: Namespace, screen: TextIO) -> int:
    given = _given(options, "game", "run", "timeout")
    with showing_progress():
        result = generator.verify(options.file, **given, limits=_limits(options))
    _report(options, result, screen)
    return 0 if result.ok else 1


def solve(options: Namespace, screen: TextIO) -> int:
    with showing_progress():
        result = generator.solve(**_given(options, "game"), limits=_limits(options))
    _report(options, result, screen)
    return 0


def explain(options: Namespace, screen: TextIO) -> int:
    given = _given(options, "moves", "board")
    with showing_progress():
        result = generator.explain(_recipe(options), **given, limits=_limits(options))
    _report(options, result, screen)
    return 0


def tree(options: Namespace, screen: TextIO) -> int:
    given = _given(options, "moves", "board", "depth", "full", "fold")
    with showing_progress():
        generator.tree(
            _recipe(options), options.output, **given, limits=_limits(options)
        )
    print(
        f"{options.output}: {os.path.getsize(options.output):,} bytes", file=sys.stderr
    )
    return 0


def compare(options: Namespace, screen: TextIO) -> int:
    given = _given(options, "game", "decay")
    with showing_progress():
        result = generator.compare(**given, limits=_limits(options))
    _report(options, result, screen)
    return 0


def play(options: Namespace, screen: TextIO) -> int:
    from generator.api.play import converse
    from generator.pipeline import Pipeline

    with showing_progress():
        pipeline = Pipeline(_recipe(options), _limits(options))
        _ = pipeline.player
    try:
        converse(pipeline, sys.stdin.buffer, screen.buffer)
    except EOFError:
        return 1
    return 0
