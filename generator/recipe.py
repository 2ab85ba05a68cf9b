"""A recipe holds all that decides a script's bytes, and turns into a command and back."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.catalog import (
    game_file,
    has_own_side_names,
    paths_in,
    spec_in_a_header,
    takes_turns,
    tidy_spec,
    with_paths,
)
from generator.languages import LANGUAGES
from generator.strategies import STRATEGIES, equilibrium
from generator.support.arguments import (
    as_count,
    as_path,
    require,
    wrong_kind,
)
from generator.support.errors import IfprintError, pick
from generator.support.user_file import Source, is_player_file

#: Raise it when a release changes what any script says, or how a page looks. `verify` then
#: judges the scripts of the release before by their play alone.
FORMAT = 7
PROGRAM = "ifprint generate"
#: This stands in a header for PROGRAM, when the game has no name to give.
NO_PROGRAM = "a game object in Python, so no command remakes it. Its options:"
#: Each of these flags takes one of a few names.
CHOICES = {
    "goal": ("win", "worst"),
    "computer": ("o", "x", "none"),
    "strategy": (*STRATEGIES, equilibrium.NAME),
    "language": tuple(LANGUAGES),
    "layout": ("nested", "shared"),
    "print": ("block", "rows"),
}
#: `--language` also takes these other names.
ALIASES = {"py": "python", "js": "javascript", "node": "javascript", "sh": "bash"}
#: A header gives the flags in this order.
FLAGS = (
    "game",
    "goal",
    "start",
    "horizon",
    "mate_in",
    "spare",
    "tries",
    "computer",
    "strategy",
    "lookahead",
    "evaluate",
    "beatable",
    "decay",
    "language",
    "layout",
    "puzzle",
    "coach",
    "print",
    "template",
)
#: These flags take a whole number.
COUNTS = ("horizon", "mate_in", "spare", "tries", "lookahead")
#: These flags take no value.
SWITCHES = ("puzzle", "coach")
#: `--beatable` takes at most this many shares.
MOST_LEVELS = 9


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The flags of `ifprint generate`. Names are accepted in any letter case.

    None leaves the choice to ifprint, which makes it in `plan`.
    """

    #: The game is a name, a path, or a game object.
    game: Any = "tic-tac-toe"
    goal: str | None = None
    start: str | Sequence[str | int] | None = None
    horizon: int | None = None
    #: It becomes a `horizon`, unless the game may let a side move twice running.
    mate_in: int | None = None
    spare: int | None = None
    #: In a guessing game, whoever asks has this many questions.
    tries: int | None = None
    computer: str | None = None
    strategy: str | None = None
    lookahead: int | None = None
    evaluate: str | None = None
    #: Give one share, or several. It always reads back as a tuple.
    beatable: Any = None
    decay: float = 0.99
    language: str | None = None
    layout: str | None = None
    puzzle: bool = False
    coach: bool = False
    print: str = "block"
    template: str | None = None
    #: Relative paths in the other fields start here. The header leaves it out.
    folder: str = ""

    def __post_init__(self) -> None:
        self._set("game", _tidy_game(self.game))
        self._set("start", _tidy_start(self.start))
        for flag in CHOICES:
            name = getattr(self, flag)
            if name is not None or flag == "print":
                self._set(flag, self._tidy_name(flag, name))
        for flag in COUNTS:
            count = getattr(self, flag)
            if count is not None:
                self._set(
                    flag, as_count(option(flag), count, 0 if flag == "spare" else 1)
                )
        self._tidy_horizon()
        self._tidy_lookahead()
        for flag in SWITCHES:
            require(flag, getattr(self, flag), bool, "True or False")
        self._set("beatable", _tidy_shares(self.beatable))
        self._set("decay", parse_decay(self.decay))
        self._set(
            "template", as_path("template", self.template) if self.template else None
        )
        self._set("folder", as_path("folder", self.folder))

    def _set(self, flag: str, value: object) -> None:
        """Replace a field of this frozen recipe, while it is being made."""
        object.__setattr__(self, flag, value)

    def _tidy_horizon(self) -> None:
        """Refuse two limits on a game's length, and turn `mate_in` into a horizon."""
        if self.spare is not None and (self.horizon or self.mate_in):
            raise IfprintError("--spare sets the horizon, so give no other")
        if self.mate_in and self.horizon not in (None, 2 * self.mate_in - 1):
            raise IfprintError("give --horizon or --mate-in, not both")
        if self.mate_in and (self.horizon or takes_turns(self.game)):
            self._set("horizon", 2 * self.mate_in - 1)
            self._set("mate_in", None)

    def _tidy_lookahead(self) -> None:
        """Refuse a lookahead or an evaluation that the strategy would not use."""
        strategy = STRATEGIES.get(self.strategy or "minimax")
        if self.lookahead and not (strategy and strategy.takes_lookahead):
            raise IfprintError(f"--lookahead is for minimax, not for {self.strategy}")
        if self.evaluate is not None:
            self._set("evaluate", as_path("evaluate", self.evaluate))
            if not self.lookahead:
                raise IfprintError(
                    "--evaluate rates where a --lookahead stops, so give one"
                )

    def _tidy_name(self, flag: str, name: Any) -> str:
        """Return the usual spelling of a flag's choice, or refuse an unknown one."""
        if flag == "strategy" and isinstance(name, os.PathLike):
            name = os.fsdecode(name)
        require(flag, name, str, f"text: {', '.join(CHOICES[flag])}")
        if flag == "strategy":
            if is_player_file(name.strip()):
                return as_path(flag, name.strip())
            if name not in STRATEGIES and os.path.isfile(self.locate(f"{name}.py")):
                raise IfprintError(
                    f"unknown strategy {name!r}; did you mean {name}.py?"
                )
        if flag == "computer" and has_own_side_names(self.game):
            return str(name).strip().lower()
        if flag == "language":
            name = ALIASES.get(name.lower(), name)
        return pick(flag, name, CHOICES[flag])

    @property
    def has_levels(self) -> bool:
        """Whether the person picks a level from a menu before the game."""
        return self.beatable is not None and len(self.beatable) > 1

    def locate(self, path: str) -> str:
        """Return the absolute form of a path that the recipe names."""
        return os.path.abspath(os.path.join(self.folder, path))

    @property
    def game_source(self) -> Source | None:
        """The user's file that holds the game, if one does."""
        file = game_file(self.game)
        return Source.at(file[0], self.folder) if file else None

    @property
    def code(self) -> Source | None:
        """A user's file that the compiler itself calls, if there is one."""
        evaluation = Source.at(self.evaluate, self.folder) if self.evaluate else None
        return self.game_source or evaluation

    def files_named(self) -> list[tuple[str, str]]:
        """Return the path of each file that the recipe names, and what the file is for."""
        names = {
            "player": self.strategy if is_player_file(self.strategy) else None,
            "template": self.template,
            "evaluation": self.evaluate,
        }
        files = [(self.locate(path), "game") for path in paths_in(self.game)]
        return files + [
            (self.locate(name), what) for what, name in names.items() if name
        ]

    def flags(self) -> dict[str, str]:
        """Return the flags that a header gives, each with its value as text."""
        values = {flag: getattr(self, flag) for flag in FLAGS}
        if isinstance(self.start, tuple):
            values["start"] = ",".join(self.start)
        if self.beatable:
            values["beatable"] = ",".join(
                repr(share).removesuffix(".0") for share in self.beatable
            )
        values |= {flag: "on" if values[flag] else None for flag in SWITCHES}
        values["print"] = None if self.print == "block" else self.print
        is_named = isinstance(self.game, str)
        values["game"] = spec_in_a_header(self.game) if is_named else None
        if self.computer == "none":
            for flag in ("strategy", "lookahead", "evaluate", "decay"):
                del values[flag]
        return {flag: str(value) for flag, value in values.items() if value is not None}

    def command(self) -> str:
        """Return the command that makes the script again, in a form safe in any comment."""
        words = [NO_PROGRAM if not isinstance(self.game, str) else PROGRAM]
        for flag, value in self.flags().items():
            if flag == "game":
                value = with_paths(value, _portable)
            elif flag in ("template", "evaluate") or (
                flag == "strategy" and is_player_file(value)
            ):
                value = _portable(value)
            words += _words(flag, _quote(value))
        return " ".join(words)

    def remake(self, path: str) -> str:
        """Return the command that writes the script to `path`, from the current folder."""
        flags = {**self.flags(), "folder": self.folder and _near(self.folder)}
        words = []
        for flag, value in flags.items():
            if value:
                words += _words(flag, value)
        return f"{PROGRAM} {shlex.join([*words, '-o', path])}"


def _near(path: str) -> str:
    """Return a path relative to the current folder, unless it is on another drive."""
    try:
        return os.path.relpath(path)
    except ValueError:
        return path


def option(flag: str) -> str:
    """Return a flag as it is typed, such as `--mate-in` for `mate_in`."""
    return "--" + flag.replace("_", "-")


def _words(flag: str, value: str) -> list[str]:
    """Return the words of a command line that give one flag."""
    return [option(flag)] if flag in SWITCHES else [option(flag), value]


def require_recipe(recipe: object) -> None:
    """Refuse an argument that is not a `Recipe`."""
    require("recipe", recipe, Recipe, "a Recipe, such as Recipe(game='hexapawn')")


def _tidy_game(game: Any) -> Any:
    """Return a game's name or path in its usual form, or a game object as it is."""
    if isinstance(game, str | os.PathLike):
        return tidy_spec(as_path("game", game).strip())
    if callable(game) or any(
        hasattr(game, method) for method in ("moves", "turn", "show", "secrets")
    ):
        return game
    raise wrong_kind("game", game, "a name, a path or a game object")


def _tidy_start(start: Any) -> str | tuple[str, ...] | None:
    """Return a start as text or as a tuple of moves, or None if it is empty."""
    if start is None or isinstance(start, str):
        return start if start and start.strip() else None
    if isinstance(start, bytes) or not isinstance(start, Iterable):
        raise wrong_kind("start", start, "text such as '1,5,9', or a list of moves")
    return tuple(map(str, start)) or None


def _tidy_shares(given: Any) -> tuple[float, ...] | None:
    """Return the shares of `--beatable`, given as text, a number or a list."""
    if given is None:
        return None
    words = given.split(",") if isinstance(given, str) else given
    if not isinstance(words, Iterable):
        words = [words]
    try:
        shares = tuple(_parse_share(str(word).strip()) for word in words)
    except ValueError:
        shares = ()
    if not shares or not all(0 <= share <= 1 for share in shares):
        raise IfprintError(
            f"bad --beatable {given!r:.60}: give a share from 0 to 1, such as 0.3, or several,"
            " such as 0.5,0.2,0"
        )
    if len(set(shares)) < len(shares) or len(shares) > MOST_LEVELS:
        raise IfprintError(
            f"--beatable takes at most {MOST_LEVELS} levels, which must differ"
        )
    return shares


def _parse_share(text: str) -> float:
    """Return the share that a text such as "0.3" or "30%" stands for."""
    if text.endswith("%"):
        text = text[:-1] + "e-2"
    return float(text) + 0  # Adding 0 turns -0.0 into 0.0.


def parse_decay(value: float | str) -> float:
    """Return a decay as a number, or refuse one that is not above 0 and at most 1."""
    try:
        decay = float(value)
    except (TypeError, ValueError, OverflowError):
        decay = 0
    if not 0 < decay <= 1:
        raise IfprintError(
            f"bad decay {value!r:.60}: give a number above 0 and at most 1, such as 0.99"
        )
    return decay


def parse_command(command: str) -> dict[str, Any]:
    """Return the flags in a command that `Recipe.command` wrote."""
    words = command.removeprefix(PROGRAM).removeprefix(NO_PROGRAM).split()
    switches = {flag: True for flag in SWITCHES if option(flag) in words}
    words = [word for word in words if word not in map(option, SWITCHES)]
    flags = {
        name[2:].replace("-", "_"): _unquote(value)
        for name, value in zip(words[::2], words[1::2])
    }
    counts = {flag: flags[flag] for flag in COUNTS if flag in flags}
    readable = all(re.fullmatch("[0-9]{1,99}", count) for count in counts.values())
    if len(words) != 2 * len(flags) or not set(flags) <= set(FLAGS) or not readable:
        raise IfprintError(f"cannot read the command in the header: {command:.200}")
    return {**flags, **switches, **{flag: int(count) for flag, count in counts.items()}}


def _portable(path: str) -> str:
    """Return a path as a header gives it, where an absolute one is cut to the file's name."""
    path = os.path.basename(path) if os.path.isabs(path) else os.path.normpath(path)
    path = path.replace(os.sep, "/")
    return f"./{path}" if path.startswith("-") else path


def _quote(word: str) -> str:
    """Return one shell word, in characters that end no comment and start no escape in one."""
    data = os.fsencode(word)
    safe = re.sub(rb"[^\w.,:/=+-]", lambda odd: b"\\x%02x" % odd[0][0], data).decode()
    return word if safe == word else f"$'{safe}'"


def _unquote(word: str) -> str:
    """Return the text that `_quote` turned into this word."""
    if not word.startswith("$'"):
        return word
    escaped = os.fsencode(word[2:-1])
    return os.fsdecode(
        re.sub(rb"\\x([0-9a-f]{2})", lambda code: bytes([int(code[1], 16)]), escaped)
    )
