"""Notices when a player changes anything that it keeps between calls."""

from __future__ import annotations

import builtins
import gc
import sys
from collections.abc import Iterable
from operator import is_
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from generator.support.user_file import is_users

MOST_OBJECTS = 20_000
PLAIN = (str, bytes, int, float, complex, type(None), range, CodeType)
#: An object that has one of these can change and still hold the same objects.
OPAQUE = (
    "__next__",
    "__array_interface__",
    "bit_generator",
    "getrandbits",
    "fileno",
    "pid",
    "tobytes",
    "fromhex",
)


def _is_a_librarys(thing: Any) -> bool:
    if isinstance(thing, FunctionType):
        # A library's decorator may wrap a user's function, and keep things for it.
        return not is_users(thing.__code__.co_filename) and not hasattr(
            thing, "__wrapped__"
        )
    if isinstance(thing, type | BuiltinFunctionType):
        # Asking anything else for `__self__` could run the player's `__getattr__`.
        if isinstance(getattr(thing, "__self__", sys), list | dict | set):
            return False
        thing = sys.modules.get(thing.__module__ or "builtins", sys)
    return isinstance(thing, ModuleType) and not is_users(
        vars(thing).get("__file__") or "<"
    )


class Memory:
    """All that the player's modules can reach, and what each of those things holds."""

    def __init__(self) -> None:
        self._objects: list[object] = []
        self._held: list[object] = []
        self._seen = {id(vars(builtins))}
        #: Whether it keeps something that cannot be watched.
        self.opaque = False

    @property
    def size(self) -> int:
        return len(self._objects)

    def ignore(self, objects: Iterable[object]) -> None:
        self._seen.update(map(id, objects))

    def watch(self, modules: Iterable[object]) -> None:
        self.opaque |= self.changed()
        waiting = list(modules)
        while waiting and not self.opaque:
            thing = waiting.pop()
            if (
                id(thing) in self._seen
                or isinstance(thing, PLAIN)
                or _is_a_librarys(thing)
            ):
                continue
            name = thing.get("__name__") if isinstance(thing, dict) else None
            if isinstance(name, str) and _is_a_librarys(sys.modules.get(name)):
                continue
            self._seen.add(id(thing))
            self._objects.append(thing)
            self.opaque = len(self._objects) > MOST_OBJECTS or any(
                hasattr(type(thing), name) for name in OPAQUE
            )
            waiting += gc.get_referents(thing)
        self._held = gc.get_referents(*self._objects)

    def changed(self) -> bool:
        held = gc.get_referents(*self._objects)
        return (
            self.opaque
            or len(held) != len(self._held)
            or not all(map(is_, held, self._held))
        )
