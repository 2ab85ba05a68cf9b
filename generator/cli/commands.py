"""One function for each command: call the API, and give the report and the exit status."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from time import perf_counter
from typing import Any, BinaryIO, NamedTuple

import generator
from generator.cli.file_names import default_name
from generator.cli.json_form import as_json, plain
from generator.recipe import FLAGS, Recipe, for_output
from generator.support.limits import Limits
from generator.support.output import folder_if_used

DEFAULT_FOLDER = "generated"
#: The flags that were given. What a command does not take from them goes to the API.
Options = dict[str, Any]


class Done(NamedTuple):
    #: For standard output, and for standard error.
    report: str = ""
    status: int = 0
    summary: str = ""


def _take(options: Options, *names: str) -> Options:
    return {name: options.pop(name) for name in names if name in options}


def _recipe(options: Options, output: str = "") -> Recipe:
    return for_output(Recipe(**_take(options, *FLAGS, "mate_in", "folder")), output)


def _limits(options: Options, *more: str) -> Limits:
    return Limits(**_take(options, "max_states", "max_lines", *more))


def _report(
    function: Callable[..., Any], options: Options, *given: object, verdict: str = ""
) -> Done:
    """`verdict` names the field that decides the status."""
    # For the commands that run a script, --timeout is their own and not a player's.
    limits = _limits(
        options, *["timeout"] * (function.__name__ not in ("verify", "diff"))
    )
    json = options.pop("json", False)
    result = function(*given, **options, limits=limits)
    report = as_json(result) if json else result.report()
    return Done(report, int(bool(verdict) and not getattr(result, verdict)))


def generate(options: Options, screen: BinaryIO) -> Done:
    from generator.api.generate import write_script  # It needs Jinja.

    started, path = perf_counter(), options.get("output")
    recipe = _recipe(options, path or "")
    with folder_if_used(DEFAULT_FOLDER) if path is None else nullcontext():
        if path is None:
            path = os.path.join(DEFAULT_FOLDER, default_name(recipe))
        written = write_script(
            recipe, screen if path == "-" else path, _limits(options, "timeout")
        )
    (lines, size), where = written.summary, "standard output" if path == "-" else path
    summary = (
        f"{where}: {lines:,} lines, {size:,} bytes, {perf_counter() - started:.2f} s"
    )
    return Done(summary="\n".join([summary, *written.remarks]))


def check(options: Options, screen: BinaryIO) -> Done:
    recipe = _recipe(options, options.pop("output", ""))
    return _report(generator.check, options, recipe, verdict="ok")


def verify(options: Options, screen: BinaryIO) -> Done:
    return _report(generator.verify, options, options.pop("file"), verdict="ok")


def diff(options: Options, screen: BinaryIO) -> Done:
    return _report(generator.diff, options, verdict="same")


def solve(options: Options, screen: BinaryIO) -> Done:
    return _report(generator.solve, options)


def explain(options: Options, screen: BinaryIO) -> Done:
    return _report(generator.explain, options, _recipe(options))


def tree(options: Options, screen: BinaryIO) -> Done:
    recipe, limits = _recipe(options), _limits(options, "timeout")
    options["memory"] = not options.pop("no_memory", False)
    picture = generator.tree(recipe, **options, limits=limits)
    return Done(summary=f"{options['output']}: {len(picture.text.encode()):,} bytes")


def compare(options: Options, screen: BinaryIO) -> Done:
    options["players"] = options.pop("strategy", ())
    return _report(generator.compare, options)


def grade(options: Options, screen: BinaryIO) -> Done:
    players = options.pop("player")
    json = options.pop("json", False)
    limits = _limits(options, "timeout")
    result = generator.grade(
        players if players[1:] else players[0], **options, limits=limits
    )
    data, is_class = plain(result), any(map(os.path.isdir, players))
    grades = data.get("players", [data])
    status = max(
        2 if it["error"] and not is_class else 1 - it["perfect"] for it in grades
    )
    for it in grades if is_class else ():
        del it["sides" if it["error"] else "error"]
    return Done(as_json(data) if json else result.report(), status)


def play(options: Options, screen: BinaryIO) -> Done:
    try:
        recipe, limits = _recipe(options), _limits(options, "timeout")
        generator.play(recipe, sys.stdin.buffer, screen, limits=limits)
    except (EOFError, BrokenPipeError):
        return Done(status=1)
    return Done()
