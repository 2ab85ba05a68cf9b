"""The flags of the command line: how each is read, and what `--help` says of it."""

from __future__ import annotations

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from typing import Any

from generator.catalog import FORMS
from generator.recipe import CHOICES
from generator.support import limits

#: The keyword arguments that `add_argument` gets for one flag.
Settings = dict[str, Any]


def count(text: str) -> int:
    """Read a whole number, which may be written as 5,000,000 or 1.5e6."""
    number = text.replace(",", "")
    with suppress(ValueError):
        if number.isdecimal():
            return int(number)
        if float(number).is_integer():
            return int(float(number))
    raise ArgumentTypeError(f"{text!r:.60} is not a whole number")


def _one_of(flag: str, extra: str = "") -> Settings:
    """Return the settings of a flag that takes one of the recipe's named choices."""
    first, *others = CHOICES[flag]
    return {"metavar": "NAME", "help": f"{first} (default), {', '.join(others)}{extra}"}


class _Once(Action):
    """This action refuses a flag's second value, which would silently replace the first."""

    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: Any, flag: Any = None
    ) -> None:
        if hasattr(given, self.dest):
            parser.error(f"{flag} is given twice, and this command takes only one")
        setattr(given, self.dest, value)


#: This is argparse's action for a flag that takes no value.
SWITCH = "store_true"
#: These are the usual settings of each flag and each positional argument.
FLAGS: dict[str, Settings] = {
    "file": {"metavar": "FILE", "help": "a script or a page that ifprint wrote"},
    "old": {"help": "a script"},
    "new": {"help": "the script to compare it with"},
    "player": {
        "metavar": "PLAYER",
        "nargs": "+",
        "help": "a FILE.py, a folder or zip of them, or a strategy's name",
    },
    "bare_game": {"metavar": "GAME", "nargs": "?", "help": "the same as --game GAME"},
    "bare_games": {
        "metavar": "GAME",
        "nargs": "*",
        "help": "the same as --game GAME for each",
    },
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
    "--tries": {
        "type": count,
        "metavar": "N",
        "help": "in a guessing game, whoever asks has N questions",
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
    "--computer": _one_of(
        "computer",
        " for two people; or a side's own name; in a guessing game, o lets you guess",
    ),
    "--strategy": _one_of(
        "strategy", ", FILE.py; quickest where averaged cannot serve"
    ),
    "--decay": {
        "help": "what a score keeps per move: above 0, at most 1 (default 0.99)"
    },
    "--language": _one_of("language", "; when left out, the suffix of -o decides"),
    "--layout": _one_of("layout", ", which writes each position once"),
    "--puzzle": {
        "action": SWITCH,
        "help": "you must find the win; a wrong move ends the game",
    },
    "--coach": {"action": SWITCH, "help": "answer `hint`, and name each mistake"},
    "--print": _one_of("print", ", with a statement for each printed line"),
    "--own-dice": {"action": SWITCH, "help": "ask for each throw"},
    "--quick": {
        "action": SWITCH,
        "help": "find the value and one best opening by search",
    },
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
    "--json": {"action": SWITCH, "help": "print JSON"},
    "--moves": {"help": "both sides' moves so far, such as 1,5,9"},
    "--board": {"help": "a position, such as X...O...X"},
    "--depth": {"type": count, "metavar": "N", "help": "levels below the top position"},
    "--full": {"action": SWITCH, "help": "keep the computer's turns"},
    "--fold": {"action": SWITCH, "help": "draw symmetric moves once"},
    "--no-memory": {
        "action": SWITCH,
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
#: These settings replace the usual ones for one command and one flag.
_OVERRIDES: dict[tuple[str, str], Settings] = {
    ("generate", "--output"): {
        "help": "- is standard output; FILE.pyz starts at once however big it is"
        " (default: a file in ./generated)"
    },
    ("check", "--output"): {"help": "only its suffix is used, such as .pyz"},
    ("tree", "--output"): {
        "help": "a .svg, .html or .dot file, or .txt for a guessing game",
        "required": True,
    },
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


def settings_of(flag: str, command: str) -> Settings:
    """Return how a command reads and describes a flag."""
    return FLAGS.get(flag, {}) | _OVERRIDES.get((command, flag), {})
