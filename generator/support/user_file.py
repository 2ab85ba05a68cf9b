"""A user's Python file: running it, and naming its lines."""

from __future__ import annotations

import builtins
import os
import pkgutil
import site
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from types import CodeType, ModuleType
from typing import Any, NamedTuple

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
    """Return whether a source file belongs to none of Python, a library and ifprint."""
    return not path.startswith((*_INSTALLED, PACKAGE + os.sep, "<"))


def users_modules() -> dict[str, str]:
    """Return the file of each module of the user's that is imported, by its name."""
    paths = {
        name: getattr(module, "__dict__", {}).get("__file__")
        for name, module in list(sys.modules.items())
    }
    return {name: path for name, path in paths.items() if path and is_users(path)}


@lru_cache(16)
def _compiled(text: bytes, path: str) -> CodeType:
    return compile(text, path, "exec", dont_inherit=True)


@cache
def _is_library_name(name: str) -> bool:
    """Return whether Python, an installed package or ifprint has such a module."""
    if name == __name__.partition(".")[0] or name in sys.stdlib_module_names:
        return True
    return PathFinder.find_spec(name, _installed_folders()) is not None


def _installed_folders() -> list[str]:
    return [
        entry for entry in sys.path if os.path.join(entry, "").startswith(_INSTALLED)
    ]


#: For each folder of a user's, this holds the names that its modules share with a library's,
#: and the name of a package under which those modules are loaded.
_namesakes: dict[str, tuple[set[str], str]] = {}
_usual_import = builtins.__import__


@cache
def _put_neighbours_first(path: str) -> None:
    """Let a user's file import the modules beside it, even those named as a library.

    A library, and ifprint, still get the library. They share the process, and would break
    on a `queue.py` or a `chess.py` of the user's.
    """
    folder, own = os.path.split(path)
    sys.path[:] = dict.fromkeys([*_installed_folders(), folder, *sys.path])
    names = {module.name for module in pkgutil.iter_modules([folder])}
    names -= {os.path.splitext(own)[0], *sys.builtin_module_names}
    # Beside a clone of ifprint, its package is no namesake.
    if folder == os.path.dirname(PACKAGE):
        names.discard(os.path.basename(PACKAGE))
    names = set(filter(_is_library_name, names))
    if names and folder not in _namesakes:
        _namesakes[folder] = names, f"ifprint_neighbours_{len(_namesakes)}"
        builtins.__import__ = _import


def _import(
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Any = (),
    level: int = 0,
) -> ModuleType:
    """Import as usual, but give a user's file its neighbour in place of a library."""
    importer = (globals or {}).get("__file__") or "<"
    top = name.partition(".")[0]
    for folder, (names, package) in _namesakes.items():
        is_inside = importer.startswith(os.path.join(folder, "")) and is_users(importer)
        if top in names and is_inside and not level:
            sys.modules[package] = ModuleType(package)
            sys.modules[package].__path__ = [folder]
            module = _usual_import(
                f"{package}.{name}", globals, locals, fromlist or ["__name__"]
            )
            return module if fromlist else sys.modules[f"{package}.{top}"]
    return _usual_import(name, globals, locals, fromlist, level)


class Place(NamedTuple):
    """A line in a source file, with the name of its function if that is known."""

    path: str
    line: int
    function: str = ""


class Source(NamedTuple):
    """A file of the user's, such as a game or a player."""

    #: This is the path as the user typed it, for messages.
    shown: str
    #: This is the absolute path. It is empty for an object that a program made.
    path: str = ""

    @classmethod
    def at(cls, shown: str, folder: str) -> Source:
        """Return the source that a typed path names, taken as relative to `folder`."""
        return cls(shown, os.path.abspath(os.path.join(folder, shown)))

    def read(self, what: str) -> bytes:
        """Return the file's bytes. `what` names its kind in a message, such as "game"."""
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

    def run(self, what: str, name: str | None = None) -> ModuleType:
        """Run the file as a module, and return the module.

        Without `name` it runs under its own, by which another process that it starts can
        import it. This changes the process, which should be a worker.
        """
        code = _compiled(self.read(what), self.path)
        _put_neighbours_first(self.path)
        # Cached bytecode would miss an edit made within the same second.
        sys.dont_write_bytecode = True
        if not name:
            name = os.path.splitext(os.path.basename(self.path))[0]
            if "." in name or _is_library_name(name):
                name = f"ifprint_{name.replace('.', '_')}"
        module = ModuleType(name)
        sys.modules[name] = module
        module.__file__ = self.path
        exec(code, vars(module))
        return module

    def own(self, stack: Iterable[Place]) -> list[Place]:
        """Return the places in a stack that are in the user's code."""
        return [
            place for place in stack if place.path == self.path or is_users(place.path)
        ]

    def place(self, at: Place) -> str:
        """Return a place in the user's code as words, such as "game.py, line 3"."""
        name = self.shown if self.path else os.path.basename(at.path)
        if self.path and at.path != self.path:
            helper = os.path.relpath(at.path, os.path.dirname(self.path))
            name = os.path.join(os.path.dirname(self.shown), helper)
        return f"{name}, line {at.line}"

    def raised_at(self, error: BaseException) -> str | None:
        """Name the last line of the user's that an error passed through, if there is one."""
        own = self.own(stack_of(error))
        return self.place(own[-1]) if own else None


def stack_of(error: BaseException) -> list[Place]:
    """Return the places that an error passed through, the outermost first."""
    stack = []
    entry = error.__traceback__
    while entry:
        stack.append(Place(entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        stack.append(Place(error.filename or "", error.lineno or 1))
    return stack


def describe(error: BaseException) -> str:
    """Return an error's type and the start of its message."""
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail:.200}".removesuffix(": ")


def is_player_file(name: str | None) -> bool:
    """Return whether a strategy's name is the path of a Python file."""
    return bool(name and name.lower().endswith(".py"))
