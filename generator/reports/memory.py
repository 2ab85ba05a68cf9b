"""Measuring the memory that a strategy's data takes."""

from __future__ import annotations

import gc
import sys
from types import FunctionType, ModuleType

from generator.games.rules import Rules


def bytes_held(root: object) -> int:
    """The size of `root` and all that it holds, apart from code and the game's rules."""
    total, seen, stack = 0, set(), [root]
    while stack:
        item = stack.pop()
        if id(item) in seen or isinstance(item, type | ModuleType | Rules):
            continue
        seen.add(id(item))
        if isinstance(item, FunctionType):
            stack += item.__closure__ or ()
            continue
        total += sys.getsizeof(item)
        stack += gc.get_referents(item)
        # A numpy view does not count the array that it looks into.
        if hasattr(item, "__array_interface__"):
            stack.append(getattr(item, "base", None))
    return total
