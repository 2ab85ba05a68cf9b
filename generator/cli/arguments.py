"""The commands and their flags."""

from __future__ import annotations

from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from generator.catalog import FORMS
from generator.recipe import CHOICES
from generator.support import limits
from generator.support.errors import IfprintError, pick, unknown

POSITION = "--game --goal --start --horizon --mate-in"
RECIPE = (
    f"{POSITION} --computer --strategy --lookahead --evaluate --decay --language --layout"
    " --spare --beatable --puzzle --coach --print --template --folder"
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
        f"{POSITION} --quick --json --max-states",
    ),
    "explain": (
        "rate each move in a position",
        f"{RECIPE} --moves --board --json {LIMITS}",
    ),
    "tree": (
        "draw the game tree",
        f"{RECIPE} --moves --board --depth --full --fold --no-memory --output {LIMITS}",
    ),
    "compare": (
        "set the strategies side by side",
        f"{POSITION} --strategy --lookahead --decay --json --max-states --timeout",
    ),
    "balance": (
        "show how a game goes between players of each skill",
        f"{POSITION} --games --json --output --max-states",
    ),
    "grade": (
        "play a player, or a folder of them, against every opponent",
        f"player {POSITION} --computer --against --lookahead --evaluate --decay --games"
        " --adapter --file --csv --feedback --json --max-states --timeout",
    ),
    "play": ("play against a strategy", f"{RECIPE} --own-dice {LIMITS}"),
}


def count(text: str) -> int:
    """A whole number, also as 5,000,000 or 1.5e6."""
    number = text.replace(",", "")
    with suppress(ValueError):
        if number.isdecimal() or float(number).is_integer():
            return int(number if number.isdecimal() else float(number))
    raise ArgumentTypeError(f"{text!r:.60} is not a whole number")


def _one_of(flag: str, extra: str = "") -> dict[str, Any]:
    first, *others = CHOICES[flag]
    return {"metavar": "NAME", "help": f"{first} (default), {', '.join(others)}{extra}"}


class _Once(Action):
    """For a flag whose second value would silently replace the first."""

    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: Any, flag: Any = None
    ) -> None:
        if hasattr(given, self.dest):
            parser.error(f"{flag} is given twice, and this command takes only one")
        setattr(given, self.dest, value)


ON = "store_true"
FLAGS: dict[str, dict[str, Any]] = {
    "file": {"metavar": "FILE"},
    "player": {"metavar": "PLAYER", "nargs": "+"},
    "--goal": {
        "metavar": "NAME",
        "help": "win: ignore the points; worst: the fewest questions at worst",
    },
    "--start": {"help": "moves to play first, such as 1,5,9; or a board, X...O...X"},
    "--horizon": {"type": count, "metavar": "N", "help": "stop after N moves in all"},
    "--mate-in": {
        "type": count,
        "metavar": "N",
        "help": "the side to move gets N turns",
    },
    "--spare": {
        "type": count,
        "metavar": "N",
        "help": "a solitaire may take N moves more than the shortest",
    },
    "--lookahead": {
        "type": count,
        "metavar": "N",
        "help": "how many moves minimax sees",
    },
    "--evaluate": {
        "metavar": "FILE.py",
        "help": "its evaluate(position) rates where the lookahead stops, X positive",
    },
    "--beatable": {
        "metavar": "SHARE",
        "help": "a casual person wins this share of games, such as 0.3; 0.5,0.2,0 makes levels",
    },
    "--against": {
        "metavar": "PLAYER",
        "help": "a blunder is a move that this file or strategy would not make",
    },
    "--games": {
        "type": count,
        "metavar": "N",
        "help": "play N seeded games, and not all",
    },
    "--game": {"action": _Once, "help": "; ".join(FORMS.values())},
    "--computer": _one_of("computer", " for two people; or a side's own name"),
    "--strategy": _one_of(
        "strategy", ", FILE.py; quickest where averaged cannot serve"
    ),
    "--decay": {
        "help": "what a score keeps per move: above 0, at most 1 (default 0.99)"
    },
    "--language": _one_of("language", "; when left out, the suffix of -o decides"),
    "--layout": _one_of("layout", ", which writes each position once"),
    "--puzzle": {
        "action": ON,
        "help": "you must find the win; a wrong move ends the game",
    },
    "--coach": {"action": ON, "help": "answer `hint`, and name each mistake"},
    "--print": _one_of("print", ", with a statement for each printed line"),
    "--own-dice": {"action": ON, "help": "ask for each throw"},
    "--quick": {"action": ON, "help": "find the value and one best opening by search"},
    "--template": {"metavar": "FILE", "help": "a Jinja template of your own"},
    "--folder": {"metavar": "DIR", "help": "where --game and --template paths start"},
    "--output": {"metavar": "FILE"},
    "--runs": {"type": count, "metavar": "N", "help": "default 5"},
    "--run": {"metavar": "COMMAND", "help": "how to run it, such as 'perl {file}'"},
    "--timeout": {
        "type": float,
        "metavar": "SECONDS",
        "help": f"processor time for a move of a FILE.py (default {limits.PLAYER_SECONDS})",
    },
    "--json": {"action": ON, "help": "print JSON"},
    "--moves": {"help": "both sides' moves so far, such as 1,5,9"},
    "--board": {"help": "a position, such as X...O...X"},
    "--depth": {"type": count, "metavar": "N", "help": "levels below the top position"},
    "--full": {"action": ON, "help": "keep the computer's turns"},
    "--fold": {"action": ON, "help": "draw symmetric moves once"},
    "--no-memory": {
        "action": ON,
        "help": "draw minimax as the textbook has it, remembering no state",
    },
    "--adapter": {
        "metavar": "FILE.py",
        "help": "its choose(position, student) plays for all",
    },
    "--file": {"metavar": "NAME", "help": "the file to grade (default tictactoe.py)"},
    "--csv": {
        "metavar": "FILE",
        "help": "write, or bring up to date, each student's row",
    },
    "--feedback": {"metavar": "FOLDER", "help": "write each student's report"},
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
    ("balance", "--output"): {"help": "a .svg file, which shows it as bars"},
    ("balance", "--game"): {
        "action": "append",
        "help": "give it again for each variant",
    },
    ("balance", "--games"): {"help": "play N seeded games for each row, and sum none"},
    ("balance", "--max-states"): {"help": "list up to so many, for exact figures"},
    ("compare", "--strategy"): {
        "action": "append",
        "metavar": "FILE.py",
        "help": "a player of your own, to add; may be given again",
    },
    ("grade", "--computer"): {"metavar": "SIDE", "help": "default: both sides"},
    ("verify", "--timeout"): _ONE_LINE,
    ("diff", "--timeout"): _ONE_LINE,
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise IfprintError(f"{message} (see {self.prog} --help)")


def _overview(first: str) -> NoReturn:
    if first == "--version":
        from importlib.metadata import version

        print("ifprint", version("ifprint"))
        raise SystemExit
    about = "Compiles a game into one script of nested if and print."
    parser = _Parser("ifprint", description=about)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (text, _) in COMMANDS.items():
        commands.add_parser(name, help=text)
    parser.print_help()
    raise SystemExit


def parse(arguments: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The command and the flags that were given. Help raises `SystemExit`."""
    if not arguments:
        raise IfprintError(f"give a command: {', '.join(COMMANDS)}; see ifprint --help")
    first, *rest = arguments
    if first in ("-h", "--help", "help", "--version"):
        _overview(first)
    about, listed = COMMANDS[name := pick("command", first, COMMANDS)]
    flags = {
        flag: FLAGS.get(flag, {}) | OWN.get((name, flag), {}) for flag in listed.split()
    }
    parser = _Parser(
        f"ifprint {name}",
        description=about,
        argument_default=SUPPRESS,
        allow_abbrev=False,
    )
    for flag, settings in flags.items():
        names = ["-o", flag] if flag == "--output" else [flag]
        parser.add_argument(*names, **settings)
    # A value may start with a dash, as the board ----O---X does.
    valued = {
        flag for flag in flags if flag[0] == "-" and flags[flag].get("action") != ON
    }
    joined: list[str] = []
    for word in rest:
        if joined and joined[-1] in valued:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    given, extra = parser.parse_known_intermixed_args(joined)
    if extra and (flag := extra[0].partition("=")[0]).startswith("-"):
        if flag in FLAGS:
            parser.error(f"{name} takes no {flag}")
        raise unknown("flag", flag, [option for option in flags if option[0] == "-"])
    if extra:
        parser.error(
            f"unexpected {extra[0]!r}: name its flag, or quote a value with spaces"
        )
    return name, vars(given)
