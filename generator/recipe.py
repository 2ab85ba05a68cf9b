"""Everything that decides a script's bytes, to and from a command line."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

from generator.games import is_file, tidy_spec
from generator.languages import LANGUAGES
from generator.strategies import STRATEGIES
from generator.support.errors import IfprintError, pick

PROGRAM = "ifprint generate"
CHOICES = {
    "computer": ("o", "x"),
    "strategy": tuple(STRATEGIES),
    "language": tuple(LANGUAGES),
    "layout": ("nested", "shared"),
}
ALIASES = {"py": "python", "js": "javascript", "node": "javascript", "sh": "bash"}
FLAGS = ("game", "computer", "strategy", "decay", "language", "layout", "template")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The flags of `ifprint generate`. Names are accepted in any letter case."""

    game: str = "tic-tac-toe"
    computer: str = "o"
    strategy: str = "averaged"
    decay: float = 0.99
    language: str = "python"
    layout: str = "nested"
    template: str | None = None
    #: Where the relative paths in `game` and `template` start. Not in the header.
    folder: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        tidy: dict[str, object] = {"game": tidy_spec(os.fspath(self.game).strip())}
        for flag, choices in CHOICES.items():
            name = getattr(self, flag)
            if flag == "language":
                name = ALIASES.get(name.lower(), name)
            tidy[flag] = pick(flag, name, choices)
        tidy["decay"] = parse_decay(self.decay)
        tidy["template"] = os.fspath(self.template) if self.template else None
        for flag, value in tidy.items():
            object.__setattr__(self, flag, value)

    def locate(self, path: str) -> str:
        return os.path.abspath(os.path.join(self.folder, path))

    def flags(self) -> dict[str, str]:
        values = {flag: getattr(self, flag) for flag in FLAGS}
        return {flag: str(value) for flag, value in values.items() if value is not None}

    def command(self) -> str:
        """The command that makes the script again. It is safe in any comment."""
        words = [PROGRAM]
        for flag, value in self.flags().items():
            if flag == "template" or (flag == "game" and is_file(value)):
                value = _portable(value)
            words += [f"--{flag}", _quote(value)]
        return " ".join(words)


def parse_decay(value: float | str) -> float:
    try:
        decay = float(value)
    except ValueError:
        decay = 0
    if not 0 < decay <= 1:
        raise IfprintError(
            f"bad decay {value!r}: give a number above 0 and at most 1, such as 0.99"
        )
    return decay


def parse_command(command: str) -> dict[str, str]:
    """The flags in the result of `Recipe.command`."""
    words = command.removeprefix(PROGRAM).split()
    flags = {name[2:]: _unquote(value) for name, value in zip(words[::2], words[1::2])}
    if len(words) != 2 * len(flags) or not set(flags) <= set(FLAGS):
        raise IfprintError(f"cannot read the command in the header: {command:.200}")
    return flags


def _portable(path: str) -> str:
    """A header holds no absolute path, so such a file goes by its name alone."""
    path = os.path.basename(path) if os.path.isabs(path) else os.path.normpath(path)
    return "./" * path.startswith("-") + path.replace(os.sep, "/")


def _quote(word: str) -> str:
    """One shell word, in characters that end no comment and start no escape in one."""
    safe = re.sub(
        rb"[^\w.,:/=+-]", lambda odd: b"\\x%02x" % odd[0][0], os.fsencode(word)
    ).decode()
    return word if safe == word else f"$'{safe}'"


def _unquote(word: str) -> str:
    if not word.startswith("$'"):
        return word
    escaped = os.fsencode(word[2:-1])
    return os.fsdecode(
        re.sub(rb"\\x([0-9a-f]{2})", lambda code: bytes([int(code[1], 16)]), escaped)
    )
