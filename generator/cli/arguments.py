"""The commands and their flags."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from generator.games import FORMS
from generator.recipe import CHOICES
from generator.support import limits
from generator.support.errors import IfprintError, pick, unknown

RECIPE = "--game --computer --strategy --decay --language --layout --template --folder"
LIMITS = "--max-states --max-lines"
COMMANDS = {
    "generate": ("write a game as one script", f"{RECIPE} --output {LIMITS}"),
    "check": (
        "show that a recipe always gives the same bytes",
        f"{RECIPE} --runs {LIMITS}",
    ),
    "verify": ("play every line of a script", f"file --game --run --timeout {LIMITS}"),
    "solve": ("count a game's states and find its value", "--game --json --max-states"),
    "explain": (
        "rate each move in a position",
        f"{RECIPE} --moves --board --json {LIMITS}",
    ),
    "tree": (
        "draw the game tree",
        f"{RECIPE} --moves --board --depth --full --fold --output {LIMITS}",
    ),
    "compare": (
        "set the strategies side by side",
        "--game --decay --json --max-states",
    ),
    "play": ("play against a strategy", f"{RECIPE} {LIMITS}"),
}


def count(text: str) -> int:
    """A whole number, also as 5,000,000 or 5e6."""
    digits, _, exponent = text.lower().replace(",", "").partition("e")
    if len(exponent) > 2:
        raise ValueError(text)
    return int(digits + "0" * int(exponent or 0))


def _one_of(flag: str, extra: str = "") -> dict[str, Any]:
    first, *others = CHOICES[flag]
    return {"metavar": "NAME", "help": f"{first} (default), {', '.join(others)}{extra}"}


FLAGS: dict[str, dict[str, Any]] = {
    "file": {"metavar": "FILE", "help": "a script written by ifprint generate"},
    "--game": {"help": "; ".join(FORMS.values())},
    "--computer": _one_of("computer", "; X moves first"),
    "--strategy": _one_of("strategy"),
    "--decay": {
        "help": "what a score keeps per move: above 0, at most 1 (default 0.99)"
    },
    "--language": _one_of("language", "; when left out, the suffix of -o decides"),
    "--layout": _one_of("layout", ", which writes each position once"),
    "--template": {"metavar": "FILE", "help": "a Jinja template of your own"},
    "--folder": {"metavar": "DIR", "help": "where --game and --template paths start"},
    "--output": {"metavar": "FILE"},
    "--runs": {"type": count, "metavar": "N", "help": "default 5"},
    "--run": {"metavar": "COMMAND", "help": "how to run it, such as 'perl {file}'"},
    "--timeout": {
        "type": float,
        "metavar": "SECONDS",
        "help": "for one line of play (default 10)",
    },
    "--json": {"action": "store_true", "help": "print JSON"},
    "--moves": {"help": "both sides' moves so far, such as 1,5,9"},
    "--board": {"help": "a position, such as X...O...X"},
    "--depth": {"type": count, "metavar": "N", "help": "levels below the top position"},
    "--full": {"action": "store_true", "help": "keep the computer's turns"},
    "--fold": {"action": "store_true", "help": "draw symmetric moves once"},
    "--max-states": {
        "type": count,
        "metavar": "N",
        "help": f"default {limits.PLAIN_STATES:,}; {limits.BITBOARD_STATES:,} for big boards",
    },
    "--max-lines": {"type": count, "metavar": "N", "help": f"default {limits.LINES:,}"},
}
OUTPUT: dict[str, dict[str, Any]] = {
    "generate": {"help": "- is standard output (default: a file in ./generated)"},
    "tree": {"help": "a .svg, .html or .dot file", "required": True},
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise IfprintError(f"{message}; see {self.prog} --help")


def _overview() -> str:
    lines = [f"  {name:10}{about}" for name, (about, _) in COMMANDS.items()]
    return "\n".join(
        [
            "usage: ifprint COMMAND [FLAGS]\n",
            "Compiles a small game into one script of nested if and print.\n",
            *lines,
            "\nifprint COMMAND --help lists a command's flags.",
        ]
    )


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments:
        raise IfprintError(f"give a command: {', '.join(COMMANDS)}; see ifprint --help")
    if arguments[0] in ("-h", "--help", "help"):
        return argparse.Namespace(command="show", text=_overview())
    if arguments[0] == "--version":
        from importlib.metadata import distributions

        versions = (found.version for found in distributions(name="ifprint"))
        text = f"ifprint {next(versions, '(not installed)')}"
        return argparse.Namespace(command="show", text=text)

    command = pick("command", arguments[0], COMMANDS)
    about, flags = COMMANDS[command]
    parser = Parser(f"ifprint {command}", description=about, allow_abbrev=False)
    for flag in flags.split():
        if flag == "--output":
            parser.add_argument("-o", flag, **FLAGS[flag], **OUTPUT[command])
        else:
            parser.add_argument(flag, **FLAGS[flag])

    # A board such as -X--O---- would be taken for a flag.
    words, rest = [], iter(arguments[1:])
    for word in rest:
        value = next(rest, None) if word in ("--board", "--moves", "--decay") else None
        words.append(word if value is None else f"{word}={value}")
    options, extra = parser.parse_known_args(words, argparse.Namespace(command=command))
    if extra and extra[0].startswith("-"):
        choices = [flag for flag in flags.split() if flag.startswith("-")]
        raise unknown("flag", extra[0].partition("=")[0], choices)
    if extra:
        parser.error(
            f"unexpected {extra[0]!r}: name its flag, or quote a value with spaces"
        )
    return options
