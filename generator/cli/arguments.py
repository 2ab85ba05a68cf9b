"""The commands and their flags."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from generator.games import FORMS
from generator.recipe import CHOICES
from generator.support import limits
from generator.support.errors import IfprintError, pick, unknown

POSITION = "--game --start --horizon --mate-in"
RECIPE = (
    f"{POSITION} --computer --strategy --lookahead --decay --language --layout"
    " --template --folder"
)
LIMITS = "--max-states --max-lines --timeout"
COMMANDS = {
    "generate": ("write a game as one script", f"{RECIPE} --output {LIMITS}"),
    "check": (
        "show that a recipe always gives the same bytes",
        f"{RECIPE} --output --runs {LIMITS}",
    ),
    "verify": ("check every line of a script", f"file --game --run {LIMITS}"),
    "diff": (
        "compare two scripts by how they play",
        "old new --json --run --max-lines --timeout",
    ),
    "solve": (
        "count a game's states and find its value",
        f"{POSITION} --json --max-states",
    ),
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
        f"{POSITION} --strategy --lookahead --decay --json --max-states --timeout",
    ),
    "grade": (
        "play a player against every possible opponent",
        f"player {POSITION} --computer --lookahead --decay --json --max-states --timeout",
    ),
    "play": ("play against a strategy", f"{RECIPE} {LIMITS}"),
}
LONGEST_COUNT = 100


def count(text: str) -> int:
    """A whole number, also as 5,000,000 or 1.5e6."""
    number = text.replace(",", "")
    if number.isdecimal():
        return int(number)
    from decimal import Decimal, InvalidOperation

    try:
        exact = Decimal(number)
    except InvalidOperation:
        exact = Decimal("nan")
    if (
        not exact.is_finite()
        or abs(exact.adjusted()) > LONGEST_COUNT
        or exact != int(exact)
    ):
        raise argparse.ArgumentTypeError(f"{text!r:.60} is not a whole number")
    return int(exact)


def _one_of(flag: str, extra: str = "") -> dict[str, Any]:
    first, *others = CHOICES[flag]
    return {"metavar": "NAME", "help": f"{first} (default), {', '.join(others)}{extra}"}


FLAGS: dict[str, dict[str, Any]] = {
    "file": {"metavar": "FILE", "help": "a script written by ifprint generate"},
    "old": {"metavar": "OLD", "help": "a script written by ifprint generate"},
    "new": {"metavar": "NEW", "help": "another, in any language or layout"},
    "player": {
        "metavar": "PLAYER",
        "nargs": "+",
        "help": "FILE.py, or a strategy's name",
    },
    "--start": {"help": "moves to play first, such as 1,5,9; or a board, X...O...X"},
    "--horizon": {"type": count, "metavar": "N", "help": "stop after N moves in all"},
    "--mate-in": {"type": count, "metavar": "N", "help": "the same as --horizon 2N-1"},
    "--lookahead": {
        "type": count,
        "metavar": "N",
        "help": "how many moves minimax sees",
    },
    "--game": {"help": "; ".join(FORMS.values())},
    "--computer": _one_of("computer", " for two people; or a side's own name"),
    "--strategy": _one_of(
        "strategy", ", FILE.py; quickest where averaged cannot serve"
    ),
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
        "help": f"for one move of a player's FILE.py (default {limits.PLAYER_SECONDS})",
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
        "help": f"default {limits.PLAIN_STATES:,}; {limits.BITBOARD_STATES:,} for big boards;"
        f" {limits.SEARCH_VISITS:,} visits for a search",
    },
    "--max-lines": {
        "type": count,
        "metavar": "N",
        "help": f"default {limits.LINES:,}; {limits.ARCHIVE_LINES:,} for .pyz",
    },
}
_ONE_LINE = {"help": "for one line of play (default 10)"}
#: Where a command's flag differs from the usual one.
OWN: dict[tuple[str, str], dict[str, Any]] = {
    ("generate", "--output"): {
        "help": "- is standard output; FILE.pyz starts at once however big it is"
        " (default: a file in ./generated)"
    },
    ("check", "--output"): {"help": "only its suffix is used, such as .pyz"},
    ("tree", "--output"): {"help": "a .svg, .html or .dot file", "required": True},
    ("compare", "--strategy"): {
        "action": "append",
        "metavar": "FILE.py",
        "help": "a player of your own, to add; may be given again",
    },
    ("grade", "--computer"): {"metavar": "SIDE", "help": "default: both sides"},
    ("verify", "--timeout"): _ONE_LINE,
    ("diff", "--timeout"): _ONE_LINE,
}
#: Their values may start with a dash.
DASHED = ("--board", "--moves", "--start", "--decay")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise IfprintError(f"{message}; see {self.prog} --help")


def _overview() -> str:
    lines = [f"  {name:10}{about}" for name, (about, _) in COMMANDS.items()]
    return "\n".join(
        [
            "usage: ifprint COMMAND [FLAGS]\n",
            "Compiles a game into one script of nested if and print.\n",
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
        names = ["-o", flag] if flag == "--output" else [flag]
        parser.add_argument(*names, **FLAGS[flag] | OWN.get((command, flag), {}))

    # A board such as -X--O---- would be taken for a flag.
    words, rest = [], iter(arguments[1:])
    for word in rest:
        value = next(rest, None) if word in DASHED else None
        words.append(word if value is None else f"{word}={value}")
    # Only that way takes flags between several players, but it is slower.
    several = "player" in flags.split()
    read = parser.parse_known_intermixed_args if several else parser.parse_known_args
    options, extra = read(words, argparse.Namespace(command=command))
    if extra and extra[0].startswith("-"):
        choices = [flag for flag in flags.split() if flag.startswith("-")]
        flag = extra[0].partition("=")[0]
        if flag in FLAGS:
            raise IfprintError(
                f"{command} takes no {flag}; see ifprint {command} --help"
            )
        raise unknown("flag", flag, choices)
    if extra:
        parser.error(
            f"unexpected {extra[0]!r}: name its flag, or quote a value with spaces"
        )
    return options
