"""The commands, and the parser that turns a command line into one command's options."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn

from generator.cli.flags import FLAGS, SWITCH, Settings, settings_of
from generator.support.errors import IfprintError, pick, unknown

#: These flags name a game, or a part of one.
POSITION = "--game --goal --start --horizon --mate-in"
#: These flags decide a script's bytes.
RECIPE = (
    f"{POSITION} --computer --strategy --lookahead --evaluate --decay --language --layout"
    " --spare --tries --beatable --puzzle --coach --print --template --folder"
)
#: These flags bound the work.
LIMITS = "--max-states --max-lines --timeout"


class Command(NamedTuple):
    """A command has a purpose, the arguments that it takes, and examples for its help."""

    about: str
    #: The names in `FLAGS` of its arguments are separated by spaces.
    arguments: str
    #: Each example is what follows the command's name.
    examples: tuple[str, ...]


COMMANDS = {
    "generate": Command(
        "write a game as one script",
        f"bare_game {RECIPE} --output {LIMITS}",
        ("hexapawn -o pawns.py", "nim:2,3 --computer x -o nim.html"),
    ),
    "check": Command(
        "show that a recipe always gives the same bytes",
        f"bare_game {RECIPE} --output --runs {LIMITS}",
        ("hexapawn --runs 2 --language lua",),
    ),
    "verify": Command(
        "check every line of a script",
        f"file --game --run {LIMITS}",
        ("pawns.py",),
    ),
    "diff": Command(
        "compare two scripts by how they play",
        "old new --json --run --max-lines --timeout",
        ("old.py new.py",),
    ),
    "solve": Command(
        "count a game's states and find its value",
        f"bare_game {POSITION} --tries --quick --json --max-states",
        ("nim:3,4,5", "tic-tac-toe --start 1,2"),
    ),
    "explain": Command(
        "rate each move in a position",
        f"bare_game {RECIPE} --moves --board --json {LIMITS}",
        ("tic-tac-toe --moves 1,5,9",),
    ),
    "tree": Command(
        "draw the game tree",
        f"bare_game {RECIPE} --moves --board --depth --full --fold --no-memory"
        f" --output {LIMITS}",
        ("hexapawn --depth 2 -o tree.svg",),
    ),
    "compare": Command(
        "set the strategies side by side",
        f"bare_game {POSITION} --strategy --lookahead --decay --json --max-states --timeout",
        ("hexapawn",),
    ),
    "balance": Command(
        "show how a game goes between players of each skill",
        f"bare_games {POSITION} --games --json --output --max-states",
        ("hexapawn", "nim:2,3 nim:3,3"),
    ),
    "grade": Command(
        "play a player, or a folder of them, against every opponent",
        f"player {POSITION} --computer --against --lookahead --evaluate --decay --games"
        " --adapter --file --csv --feedback --json --max-states --timeout",
        ("minimax --game hexapawn",),
    ),
    "play": Command(
        "play against a strategy",
        f"bare_game {RECIPE} --own-dice {LIMITS}",
        ("tic-tac-toe --coach",),
    ),
}


class _Parser(ArgumentParser):
    """This parser raises `IfprintError` where argparse would print and exit."""

    def error(self, message: str) -> NoReturn:
        raise IfprintError(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """Return the command's name and the options that were given.

    A request for help or for the version is answered here, and raises `SystemExit`.
    """
    if not arguments:
        raise IfprintError(f"give a command: {', '.join(COMMANDS)}; see ifprint --help")
    first, *rest = arguments
    if first == "--version":
        _print_version()
    if first in ("-h", "--help", "help"):
        _print_overview()
    name = pick("command", first, COMMANDS)
    flags = {flag: settings_of(flag, name) for flag in COMMANDS[name].arguments.split()}
    parser = _parser_of(name, flags)
    given, extra = parser.parse_known_intermixed_args(
        _with_values_attached(rest, flags)
    )
    options = vars(given)
    if "bare_game" in options:
        game = options.pop("bare_game")
        if "game" in options:
            extra.append(game)
        options["game"] = game
    if "bare_games" in options:
        options["game"] = options.pop("bare_games") + options.get("game", [])
    if extra:
        # An unknown flag comes first, since its value was then taken for a stray word.
        unknown_flags = [word for word in extra if word.startswith("-")]
        _refuse((unknown_flags or extra)[0], name, flags, parser)
    return name, options


def _print_version() -> NoReturn:
    from importlib.metadata import version  # It is slow to load.

    print("ifprint", version("ifprint"))
    raise SystemExit


def _print_overview() -> NoReturn:
    parser = _Parser(
        "ifprint",
        description="Compiles a game into one script of nested if and print.",
        epilog=_examples_of("generate")
        + "\n\nifprint COMMAND --help lists a command's flags.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.about)
    parser.print_help()
    raise SystemExit


def _examples_of(name: str) -> str:
    lines = [f"  ifprint {name} {example}" for example in COMMANDS[name].examples]
    return "\n".join(["for example:", *lines])


def _parser_of(name: str, flags: dict[str, Settings]) -> _Parser:
    parser = _Parser(
        f"ifprint {name}",
        description=f"{COMMANDS[name].about}\n\n{_examples_of(name)}",
        formatter_class=RawDescriptionHelpFormatter,
        argument_default=SUPPRESS,
        allow_abbrev=False,
    )
    for flag, settings in flags.items():
        names = ["-o", flag] if flag == "--output" else [flag]
        parser.add_argument(*names, **settings)
    return parser


def _with_values_attached(words: list[str], flags: dict[str, Settings]) -> list[str]:
    """Rewrite each `--flag value` as `--flag=value`.

    Otherwise argparse would take a value that starts with a dash, such as the board
    ----O---X, for another flag.
    """
    taking_a_value = {
        flag
        for flag, settings in flags.items()
        if flag.startswith("-") and settings.get("action") != SWITCH
    }
    joined: list[str] = []
    for word in words:
        if joined and joined[-1] in taking_a_value:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _refuse(
    word: str, name: str, flags: dict[str, Settings], parser: _Parser
) -> NoReturn:
    """Raise the error for a word that the command has no use for."""
    if not word.startswith("-"):
        parser.error(
            f"unexpected {word!r}: name its flag, or quote a value with spaces"
        )
    flag = word.partition("=")[0]
    if flag in FLAGS:
        parser.error(f"{name} takes no {flag}")
    raise unknown("flag", flag, [known for known in flags if known.startswith("-")])
