"""Finding the function that chooses a move, in a player's file or a student's folder."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from generator.game.user.position import Position
from generator.support.errors import PlayerFault
from generator.support.user_file import Source

Choose = Callable[[Position], Any]
CLUTTER = r"(^|/)(\.|__MACOSX|venv/)"
DEFINES = rb"(?m)^(?:def +|from .* import .*\b)?(?:choose|minimax) *(?:[(=]|$)"


class Student:
    """What an adapter is given beside the position."""

    def __init__(self, source: Source, loaded: Callable[[], None]) -> None:
        self._source, self._loaded = source, loaded
        #: The student's file or folder.
        self.path = Path(source.path)

    def load(self, name: str | None = None) -> ModuleType:
        """Import the module `name` from the student's folder, or the student's file."""
        source = self._source
        if name is not None or self.path.is_dir():
            source = self._find(name)
        key = "ifprint_player" if source == self._source else Path(source.path).stem
        module = sys.modules.get(key)
        if getattr(module, "__file__", None) != source.path:
            module = source.run(
                "player", key if key not in sys.modules else f"ifprint_{key}"
            )
            sys.modules[key] = module
            self._loaded()
        assert module
        return module

    def _find(self, name: str | None) -> Source:
        shown, path = self._source
        if not self.path.is_dir():
            beside = self.path.with_name(f"{name}.py")
            # A class often hands in one file each, renamed after its student.
            other = Source(
                os.path.join(os.path.dirname(shown), beside.name), str(beside)
            )
            return other if beside.is_file() else self._source
        files = [
            file
            for file in sorted(self.path.rglob("*.py"))
            if not re.search(CLUTTER, file.relative_to(path).as_posix())
        ]
        if name is not None:
            wanted = f"{name.removesuffix('.py')}.py"
            files = [file for file in files if file.name.lower() == wanted.lower()]
        elif len(files) > 1:
            files = [file for file in files if re.search(DEFINES, file.read_bytes())]
            files = (
                [file for file in files if b"def choose" in file.read_bytes()]
                or [file for file in files if file.name == "tictactoe.py"]
                or files
            )
        if len(files) != 1:
            wanted = f"{name}.py" if name else "file that defines `choose` or `minimax`"
            several = (
                f"more than one {wanted}: {', '.join(file.name for file in files)}"
            )
            raise PlayerFault(f"{shown} holds {several if files else f'no {wanted}'}")
        return Source(os.path.join(shown, files[0].relative_to(path)), str(files[0]))


def as_cs50(minimax: Callable[[Any], Any]) -> Choose:
    """CS50 AI's player takes rows of "X", "O" and None, and gives (row, column) from 0."""

    def choose(position: Position) -> object:
        marks = [None if mark == "." else mark for mark in position.board]
        action = minimax([marks[first : first + 3] for first in (0, 3, 6)])
        cells = [(row, column) for row in range(3) for column in range(3)]
        pair = tuple(action) if isinstance(action, tuple | list) else action
        if pair is None:
            return None
        return (
            cells.index(pair) + 1 if pair in cells else f"{action!r} for (row, column)"
        )

    return choose
