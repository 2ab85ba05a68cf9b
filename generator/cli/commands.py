"""Each command calls the API, and turns the result into a report and an exit status."""

from __future__ import annotations

import json
import os
import sys
from contextlib import nullcontext
from dataclasses import fields, is_dataclass
from time import perf_counter
from typing import Any, BinaryIO, NamedTuple

import generator
from generator.cli.file_names import default_name
from generator.plan import with_implied
from generator.recipe import FLAGS, Recipe
from generator.support.limits import Limits
from generator.support.output import folder_if_used
from generator.write_script import write_script

#: A script goes to this folder when no -o is given.
DEFAULT_FOLDER = "generated"
#: These are the flags that were given. Those that a command does not take out go to the API.
Options = dict[str, Any]


class Done(NamedTuple):
    """A finished command leaves text to print and an exit status."""

    #: This goes to standard output.
    report: str = ""
    status: int = 0
    #: This goes to standard error.
    summary: str = ""


def run(command: str, options: Options, screen: BinaryIO) -> Done:
    """Run a command. `screen` takes a script that is printed, or a game that is played."""
    options["limits"] = _limits(command, options)
    wants_json = options.pop("json", False)

    def done(result: Any, passed: bool = True) -> Done:
        report = as_json(result) if wants_json else result.report()
        return Done(report, 0 if passed else 1)

    match command:
        case "generate":
            return _generate(options, screen)
        case "check":
            recipe = _recipe(options, options.pop("output", ""))
            check = generator.check(recipe, **options)
            return done(check, check.ok)
        case "verify":
            path = options.pop("file")
            verdict = generator.verify(path, **options)
            return done(verdict, verdict.ok)
        case "diff":
            difference = generator.diff(**options)
            return done(difference, difference.same)
        case "solve":
            return done(generator.solve(**options))
        case "explain":
            return done(generator.explain(_recipe(options), **options))
        case "tree":
            options["memory"] = not options.pop("no_memory", False)
            text = generator.tree(_recipe(options), **options).text
            return Done(summary=f"{options['output']}: {len(text.encode()):,} bytes")
        case "compare":
            options["players"] = options.pop("strategy", ())
            return done(generator.compare(**options))
        case "balance":
            if len(options.get("game", ())) == 1:
                options["game"] = options["game"][0]
            return done(generator.balance(**options))
        case "grade":
            return _grade(options, wants_json)
        case _:
            return _play(options, screen)


def _play(options: Options, screen: BinaryIO) -> Done:
    try:
        generator.play(_recipe(options), sys.stdin.buffer, screen, **options)
    except (EOFError, BrokenPipeError):
        return Done(status=1)
    return Done()


def _take(options: Options, *names: str) -> Options:
    """Remove the named options, and return those of them that were given."""
    return {name: options.pop(name) for name in names if name in options}


def _limits(command: str, options: Options) -> Limits:
    names = ["max_states", "max_lines"]
    # For the commands that run a script, --timeout is their own and not a player's.
    if command not in ("verify", "diff"):
        names.append("timeout")
    return Limits(**_take(options, *names))


def _recipe(options: Options, output: str = "") -> Recipe:
    """Take the recipe out of the options. The suffix of `output` may pick its language."""
    return with_implied(Recipe(**_take(options, *FLAGS, "folder")), output)


def _generate(options: Options, screen: BinaryIO) -> Done:
    started = perf_counter()
    path = options.get("output")
    recipe = _recipe(options, path or "")
    with folder_if_used(DEFAULT_FOLDER) if path is None else nullcontext():
        if path is None:
            path = os.path.join(DEFAULT_FOLDER, default_name(recipe))
        output = screen if path == "-" else path
        written = write_script(recipe, output, options["limits"])
    lines, size = written.summary
    where = "standard output" if path == "-" else path
    summary = (
        f"{where}: {lines:,} lines, {size:,} bytes, {perf_counter() - started:.2f} s"
    )
    return Done(summary="\n".join([summary, *written.remarks]))


def _grade(options: Options, wants_json: bool) -> Done:
    players = options.pop("player")
    result = generator.grade(players if len(players) > 1 else players[0], **options)
    data = plain(result)
    is_class = any(
        os.path.isdir(name) or name.lower().endswith(".zip") for name in players
    )
    grades = data.get("players", [data])
    status = max(_status_of(grade, is_class) for grade in grades)
    if is_class:
        # In JSON, a student has either an error or the results for each side.
        for grade in grades:
            del grade["sides" if grade["error"] else "error"]
    return Done(as_json(data) if wants_json else result.report(), status)


def _status_of(grade: dict[str, Any], is_class: bool) -> int:
    """Return the exit status for one player. In a class, a broken one is not bad input."""
    if grade["error"] and not is_class:
        return 2
    return 0 if grade["perfect"] else 1


def as_json(result: object) -> str:
    """Return a command's result as indented JSON."""
    # An exact chance or a tree size in a deep game can have thousands of digits.
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    return json.dumps(plain(result), indent=2)


def plain(value: Any) -> Any:
    """Turn a result into dicts, lists and scalars. A fraction becomes text, such as "1/3"."""
    if hasattr(value, "denominator") and not isinstance(value, int):
        return str(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value):
        value = {
            member.name: getattr(value, member.name)
            for member in fields(value)
            if member.metadata.get("json", True)
        }
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value
