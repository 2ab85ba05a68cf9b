"""Where a user's game came from: how to call it, and which line to name for a fault."""

from __future__ import annotations

import ast
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from generator.support.errors import IfprintError
from generator.support.user_file import UserFile, describe, lines_passed
from generator.support.watchdog import Overrun, watched

T = TypeVar("T")

#: All that a user's code can raise, but for Ctrl-C.
FAULTS = (Exception, SystemExit, Overrun)
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class UserCode:
    """An object that a program made."""

    def __init__(self, shown: str) -> None:
        self.shown = shown
        self.files_read: set[str] = set()

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        return watched(function, *arguments)

    def raised_at(self, error: BaseException) -> str | None:
        theirs = [at for at in lines_passed(error) if not at[0].startswith(_PACKAGE)]
        if not theirs:
            return None
        path, line = [at for at in theirs if at[0] == theirs[0][0]][-1]
        return f"{os.path.basename(path)}, line {line}"

    def where(self, rules: Any, member: str) -> str:
        """The line that defines `member`, or failing that the game."""
        return self.shown

    @contextmanager
    def loading(self) -> Iterator[None]:
        try:
            yield
        except IfprintError:
            raise
        except FAULTS as error:
            cause = (
                f"the game {error}" if isinstance(error, Overrun) else describe(error)
            )
            raise IfprintError(
                f"{self.raised_at(error) or self.shown}: {cause}"
            ) from None


class CodeInFile(UserCode):
    def __init__(self, shown: str, folder: str) -> None:
        super().__init__(shown)
        self.file = UserFile("game", shown, folder)
        self.files_read = self.file.files_read

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        answer: T = watched(self.file.call, function, *arguments)
        return answer

    def raised_at(self, error: BaseException) -> str | None:
        return self.file.raised_at(error)

    def where(self, rules: Any, member: str) -> str:
        file = self.file
        code = getattr(getattr(rules, member, None), "__code__", None)
        if code and file.holds(code.co_filename):
            return file.place(code.co_filename, code.co_firstlineno)
        lines: dict[str, int] = {}
        for node in ast.walk(ast.parse(file.source)):
            if isinstance(node, ast.ClassDef):
                lines[node.name] = node.lineno
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                lines.setdefault(node.id, node.lineno)
        names = (member, type(rules).__name__, "game")
        return file.place(file.path, next((lines[n] for n in names if n in lines), 1))
