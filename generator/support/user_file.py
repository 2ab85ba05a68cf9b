"""Running a user's Python file apart from every other, with its helper modules.

Python keeps one module of each name. So a file's helpers are in `sys.modules` only
while its own code runs, and each load reads them afresh.
"""

from __future__ import annotations

import os
import site
import sys
import sysconfig
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import source_from_cache
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any, TypeVar

from generator.support import collector
from generator.support.errors import IfprintError

T = TypeVar("T")

INSTALLED = tuple(
    os.path.join(folder, "")
    for folder in [
        *map(sysconfig.get_path, ("stdlib", "platstdlib", "purelib", "platlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
    ]
)
OURS = ("__main__", "generator", "ifprint")

_one_at_a_time = threading.RLock()
_running: list[UserFile] = []


def _note_reading(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and _running and not isinstance(arguments[0], int):
        path = os.path.abspath(os.fsdecode(arguments[0]))
        with suppress(ValueError):
            path = source_from_cache(path)
        _running[-1].files_read.add(path)


sys.addaudithook(_note_reading)


class FreshLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Cached bytecode would miss an edit made within the same second."""
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class UserFile:
    def __init__(self, what: str, shown: str, folder: str) -> None:
        """Read the file that the user typed as `shown`. `what` is "game" or "player"."""
        self.shown = shown
        self.path = os.path.abspath(os.path.join(folder, shown))
        try:
            with open(self.path, "rb") as file:
                self.source = file.read()
        except OSError as error:
            cause = f"cannot read the {what} {shown}: {error.strerror}"
            raise IfprintError(cause) from None
        if b"\0" in self.source:
            raise IfprintError(f"{shown} is not UTF-8 text; save it as UTF-8")
        #: Every file that its code has opened, and its own.
        self.files_read = {self.path}
        self._folder = os.path.dirname(self.path)
        self._sources = {self.path}
        self._host_path = list(sys.path)
        self._search_path = [*sys.path, self._folder]
        self.module = ModuleType(f"ifprint_{what}")
        self.module.__file__ = self.path
        #: What each name means to this file. None hides the caller's own module.
        self._modules: dict[str, ModuleType | None] = {
            self.module.__name__: self.module
        }
        PathFinder.invalidate_caches()
        with suppress(OSError):
            beside = {name.removesuffix(".py") for name in os.listdir(self._folder)}
            beside = {name for name in beside & set(sys.modules) if self._find(name)}
            for name in sys.modules:
                if name.partition(".")[0] in beside:
                    self._modules[name] = None
        collector.resume()

    def execute(self) -> None:
        """Run the file's top level. Call it through `call`."""
        code = compile(self.source, self.path, "exec", dont_inherit=True)
        exec(code, vars(self.module))

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Call the user's code, with its own modules in place."""
        own, modules = self._modules, sys.modules
        with _one_at_a_time:
            outer = {name: modules.pop(name, None) for name in own}
            for name, module in own.items():
                if module:
                    modules[name] = module
            outer_path, sys.path = sys.path, self._search_path
            sys.meta_path.insert(0, self)
            _running.append(self)
            try:
                return function(*arguments)
            finally:
                _running.pop()
                sys.meta_path.remove(self)
                self._search_path, sys.path = sys.path, outer_path
                for name in own:
                    own[name] = modules.pop(name, None)
                    if module := outer.get(name):
                        modules[name] = module

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """Python asks this for each new import. None leaves it to the usual search."""
        package = name.partition(".")[0]
        if path is None:
            spec = self._find(name)
        else:
            spec = (
                PathFinder.find_spec(name, path) if package in self._modules else None
            )
        if spec:
            self._modules.setdefault(name, None)
            if isinstance(spec.loader, SourceFileLoader):
                self._sources.add(source := os.path.abspath(spec.loader.path))
                spec.loader = FreshLoader(name, source)
        return spec

    def _find(self, name: str) -> ModuleSpec | None:
        """A helper of that name, unless an installed module has the name."""
        if name in sys.stdlib_module_names or name in OURS:
            return None
        usual = PathFinder.find_spec(name, self._host_path)
        if usual and usual.origin and usual.origin.startswith(INSTALLED):
            return None
        added = [path for path in self._search_path if path not in self._host_path]
        here = [path for path in self._host_path if path in ("", os.getcwd())]
        spec = PathFinder.find_spec(name, [*added, self._folder, *here])
        # A bare folder is a package only if nothing else answers to its name.
        return None if spec and not spec.origin and usual and usual.origin else spec

    def holds(self, path: str) -> bool:
        """Whether `path` is this file or one of its helpers."""
        return path in self._sources

    def raised_at(self, error: BaseException) -> str | None:
        """The last line of this file or its helpers that `error` passed through."""
        places = lines_passed(error)
        own = [place for place in places if self.holds(place[0])]
        return self.place(*own[-1]) if own else None

    def place(self, path: str, line: int) -> str:
        if path == self.path:
            return f"{self.shown}, line {line}"
        helper = os.path.relpath(path, self._folder)
        return f"{os.path.join(os.path.dirname(self.shown), helper)}, line {line}"


def lines_passed(error: BaseException) -> list[tuple[str, int]]:
    frames = walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    return places


def describe(error: BaseException) -> str:
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail:.200}".removesuffix(": ")
