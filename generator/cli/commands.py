"""From a command's flags to the API, and from its result to a report and an exit status."""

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

DEFAULT_FOLDER = "generated"
#: The flags that were given. What a command does not take from them goes to the API.
Options = dict[str, Any]


class Done(NamedTuple):
    #: For standard output, and for standard error.
    report: str = ""
    status: int = 0
    summary: str = ""


def run(command: str, options: Options, screen: BinaryIO) -> Done:
    # For the commands that run a script, --timeout is their own and not a player's.
    timeout = () if command in ("verify", "diff") else ("timeout",)
    options["limits"] = Limits(**_take(options, "max_states", "max_lines", *timeout))
    json = options.pop("json", False)

    def done(result: Any, passed: bool = True) -> Done:
        return Done(as_json(result) if json else result.report(), int(not passed))

    match command:
        case "generate":
            return _generate(options, screen)
        case "check":
            recipe = _recipe(options, options.pop("output", ""))
            return done(check := generator.check(recipe, **options), check.ok)
        case "verify":
            path = options.pop("file")
            return done(verdict := generator.verify(path, **options), verdict.ok)
        case "diff":
            return done(difference := generator.diff(**options), difference.same)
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
                [options["game"]] = options["game"]
            return done(generator.balance(**options))
        case "grade":
            return _grade(options, json)
    try:
        generator.play(_recipe(options), sys.stdin.buffer, screen, **options)
    except (EOFError, BrokenPipeError):
        return Done(status=1)
    return Done()


def _take(options: Options, *names: str) -> Options:
    return {name: options.pop(name) for name in names if name in options}


def _recipe(options: Options, output: str = "") -> Recipe:
    return with_implied(Recipe(**_take(options, *FLAGS, "folder")), output)


def _generate(options: Options, screen: BinaryIO) -> Done:
    started, path = perf_counter(), options.get("output")
    recipe = _recipe(options, path or "")
    with folder_if_used(DEFAULT_FOLDER) if path is None else nullcontext():
        if path is None:
            path = os.path.join(DEFAULT_FOLDER, default_name(recipe))
        output = screen if path == "-" else path
        written = write_script(recipe, output, options["limits"])
    (lines, size), where = written.summary, "standard output" if path == "-" else path
    summary = (
        f"{where}: {lines:,} lines, {size:,} bytes, {perf_counter() - started:.2f} s"
    )
    return Done(summary="\n".join([summary, *written.remarks]))


def _grade(options: Options, json: bool) -> Done:
    players = options.pop("player")
    result = generator.grade(players if len(players) > 1 else players[0], **options)
    data = plain(result)
    is_class = any(
        os.path.isdir(name) or name.lower().endswith(".zip") for name in players
    )
    grades = data.get("players", [data])
    status = max(
        2 if grade["error"] and not is_class else 1 - grade["perfect"]
        for grade in grades
    )
    for grade in grades if is_class else ():
        del grade["sides" if grade["error"] else "error"]
    return Done(as_json(data) if json else result.report(), status)


def as_json(result: object) -> str:
    # An exact chance or a tree size in a deep game can have thousands of digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    return json.dumps(plain(result), indent=2)


def plain(value: Any) -> Any:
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
    return list(map(plain, value)) if isinstance(value, tuple | list) else value
