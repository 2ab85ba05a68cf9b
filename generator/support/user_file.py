"""A user's Python file: running it, and naming its lines."""

from __future__ import annotations

import os
import site
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import NamedTuple

from generator.support.errors import IfprintError

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSTALLED = tuple(
    os.path.join(folder, "")
    for folder in [
        os.path.dirname(os.__file__),
        *site.getsitepackages(),
        site.getusersitepackages(),
    ]
)


def is_users(path: str) -> bool:
    """Whether a source file is neither Python's, an installed package's, nor ours."""
    return not path.startswith((*_INSTALLED, PACKAGE + os.sep, "<"))


def users_modules() -> dict[str, str]:
    """The file of each such module that this process has imported."""
    paths = {
        name: getattr(module, "__dict__", {}).get("__file__")
        for name, module in list(sys.modules.items())
    }
    return {name: path for name, path in paths.items() if path and is_users(path)}


class Place(NamedTuple):
    path: str
    line: int
    function: str = ""


class Source(NamedTuple):
    #: As the user typed it.
    shown: str
    #: Absolute. An object that a program made has none.
    path: str = ""

    @classmethod
    def at(cls, shown: str, folder: str) -> Source:
        return cls(shown, os.path.abspath(os.path.join(folder, shown)))

    def read(self, what: str) -> bytes:
        try:
            with open(self.path, "rb") as file:
                text = file.read()
        except OSError as error:
            raise IfprintError(
                f"cannot read the {what} {self.shown}: {error.strerror}"
            ) from None
        if b"\0" in text:
            raise IfprintError(f"{self.shown} is not UTF-8 text; save it as UTF-8")
        return text

    def run(self, what: str, name: str) -> ModuleType:
        """As the module `name`. This changes the process, which should be a fresh one.

        A module beside the file comes after an installed one, and before any other.
        """
        code = compile(self.read(what), self.path, "exec", dont_inherit=True)
        installed = [
            folder
            for folder in sys.path
            if os.path.join(folder, "").startswith(_INSTALLED)
        ]
        sys.path[:] = dict.fromkeys([*installed, os.path.dirname(self.path), *sys.path])
        # Cached bytecode would miss an edit made within the same second.
        sys.dont_write_bytecode = True
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.path
        exec(code, vars(module))
        return module

    def own(self, stack: Iterable[Place]) -> list[Place]:
        return [
            place for place in stack if place.path == self.path or is_users(place.path)
        ]

    def place(self, at: Place) -> str:
        name = self.shown if self.path else os.path.basename(at.path)
        if self.path and at.path != self.path:
            helper = os.path.relpath(at.path, os.path.dirname(self.path))
            name = os.path.join(os.path.dirname(self.shown), helper)
        return f"{name}, line {at.line}"

    def raised_at(self, error: BaseException) -> str | None:
        """The last line of the user's that `error` passed through."""
        return self.place(own[-1]) if (own := self.own(stack_of(error))) else None


def stack_of(error: BaseException) -> list[Place]:
    """Outermost first."""
    stack, entry = [], error.__traceback__
    while entry:
        stack.append(Place(entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        stack.append(Place(error.filename or "", error.lineno or 1))
    return stack


def describe(error: BaseException) -> str:
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail:.200}".removesuffix(": ")
