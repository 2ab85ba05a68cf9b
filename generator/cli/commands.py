"""One function for each command: call the API, and give the report and the exit status."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from contextlib import ExitStack, suppress
from time import perf_counter
from typing import Any, TextIO

import generator
from generator.cli.status_line import showing_progress
from generator.recipe import FLAGS, Recipe, for_output
from generator.support.limits import Limits

DEFAULT_FOLDER = "generated"
# Python takes about a second to compile this many lines.
SLOW_LINES = 100_000
POSITION = ("game", "start", "horizon", "mate_in")

Done = tuple[str, int]


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    values = {name: getattr(options, name, None) for name in names}
    return {name: value for name, value in values.items() if value is not None}


def _recipe(options: Namespace, output: str | None = None) -> Recipe:
    return for_output(
        Recipe(**_given(options, *FLAGS, "mate_in", "folder")), output or ""
    )


def _limits(options: Namespace, *more: str) -> Limits:
    return Limits(**_given(options, "max_states", "max_lines", *more))


def _call(options: Namespace, *given: object, flags: tuple[str, ...] = ()) -> Any:
    """The API's function of the command's name. --timeout is its own, or a player's."""
    limits = _limits(options, *{"timeout"} - set(flags))
    with showing_progress():
        function = getattr(generator, options.command)
        return function(*given, **_given(options, *flags), limits=limits)


def _report(options: Namespace, result: object) -> str:
    if getattr(options, "json", False):
        from generator.cli.json_form import as_json

        return as_json(result)
    from generator.reports.blocks import as_text
    from generator.reports.wording import blocks_of

    return as_text(blocks_of(result))


def _tell(*lines: str) -> None:
    with suppress(BrokenPipeError):
        print("\n".join(lines), file=sys.stderr)


def show(options: Namespace, screen: TextIO) -> Done:
    return options.text, 0


def generate(options: Namespace, screen: TextIO) -> Done:
    from generator.api.generate import write_script
    from generator.support.output import folder_if_used

    started = perf_counter()
    recipe, path = _recipe(options, options.output), options.output
    with ExitStack() as around:
        if path is None:
            from generator.cli.file_names import default_name

            around.enter_context(folder_if_used(DEFAULT_FOLDER))
            path = os.path.join(DEFAULT_FOLDER, default_name(recipe))
        if path != "-" or not screen.isatty():
            around.enter_context(showing_progress())
        output = screen.buffer if path == "-" else path
        (lines, size), pipeline = write_script(
            recipe, output, _limits(options, "timeout")
        )
    where = "standard output" if path == "-" else path
    notes = [
        f"{where}: {lines:,} lines, {size:,} bytes, {perf_counter() - started:.2f} s"
    ]
    if lines >= SLOW_LINES and not pipeline.script.language.packs:
        notes.append(
            "note: a script this big is slow to start, and needs much memory;"
            " -o FILE.pyz starts at once"
        )
    if pipeline.computer and (
        warning := dict(pipeline.strategy.warnings).get(pipeline.computer)
    ):
        notes.append(
            f"warning: {pipeline.recipe.strategy} {warning}; `ifprint verify` shows how"
        )
    _tell(*notes)
    return "", 0


def check(options: Namespace, screen: TextIO) -> Done:
    result = _call(options, _recipe(options, options.output), flags=("runs",))
    return _report(options, result), 0 if result.ok else 1


def verify(options: Namespace, screen: TextIO) -> Done:
    result = _call(options, options.file, flags=("game", "run", "timeout"))
    return _report(options, result), 0 if result.ok else 1


def diff(options: Namespace, screen: TextIO) -> Done:
    result = _call(options, options.old, options.new, flags=("run", "timeout"))
    return _report(options, result), 0 if result.same else 1


def solve(options: Namespace, screen: TextIO) -> Done:
    return _report(options, _call(options, flags=POSITION)), 0


def explain(options: Namespace, screen: TextIO) -> Done:
    return (
        _report(options, _call(options, _recipe(options), flags=("moves", "board"))),
        0,
    )


def tree(options: Namespace, screen: TextIO) -> Done:
    flags = "moves", "board", "depth", "full", "fold"
    picture = _call(options, _recipe(options), options.output, flags=flags)
    _tell(f"{options.output}: {len(picture.text.encode()):,} bytes")
    return "", 0


def compare(options: Namespace, screen: TextIO) -> Done:
    options.players = options.strategy
    result = _call(options, flags=(*POSITION, "players", "lookahead", "decay"))
    return _report(options, result), 0


def grade(options: Namespace, screen: TextIO) -> Done:
    players = options.player if len(options.player) > 1 else options.player[0]
    result = _call(
        options, players, flags=(*POSITION, "computer", "lookahead", "decay")
    )
    grades = getattr(result, "players", [result])
    return _report(options, result), max(
        2 if it.error else 1 - it.perfect for it in grades
    )


def play(options: Namespace, screen: TextIO) -> Done:
    from generator.api.play import converse
    from generator.pipeline import Pipeline

    with showing_progress():
        pipeline = Pipeline(
            _recipe(options), _limits(options, "timeout"), for_script=False
        )
        _ = pipeline.player
    try:
        converse(pipeline, sys.stdin.buffer, screen.buffer)
    except (EOFError, BrokenPipeError):
        return "", 1
    return "", 0
