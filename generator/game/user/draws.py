"""Refuse a game that draws from `random` as it loads, unless it gives a seed.

A load that draws is repeated. By then every library is imported, so what is still drawn is
the game's own doing. A seed shows in that each load leaves the generator in the same state.
"""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from generator.support.errors import IfprintError
from generator.support.user_file import Source, users_modules

T = TypeVar("T")

#: This maps each generator that was given no seed to the state in which it began.
Unseeded = dict[random.Random, object]


def load_without_chance(load: Callable[[], T], source: Source) -> T:
    """Return what `load` makes, or refuse it if that would differ from run to run."""
    imported = set(sys.modules)
    loaded, has_drawn = _load_and_watch(load)
    # The first load may import a library that draws, and the second may be the first to
    # follow its seed with the game's draws alone. The third must then change nothing.
    for _ in range(2):
        if has_drawn:
            _forget_helpers(source, imported)
            loaded, has_drawn = _load_and_watch(load)
    if has_drawn:
        raise IfprintError(
            f"{source.shown} draws from `random` as it loads, so its start or its secret"
            " would differ from run to run, and a script would keep one for ever; make the"
            ' secret a throw (let turn() give "chance", and add `hidden = True`), or give'
            " a seed, as in random.seed(1) or random.Random(1)"
        )
    return loaded


def _load_and_watch(load: Callable[[], T]) -> tuple[T, bool]:
    """Load, and tell whether that moved the shared generator or one with no seed."""
    before = random.getstate()
    with _noting_unseeded() as unseeded:
        loaded = load()
    has_drawn = random.getstate() != before or any(
        generator.getstate() != began for generator, began in unseeded.items()
    )
    return loaded, has_drawn


@contextmanager
def _noting_unseeded() -> Iterator[Unseeded]:
    """Collect the generators that are made with no seed, and are not given one later."""
    unseeded: Unseeded = {}
    usual_seed = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        usual_seed(self, a, version)
        if a is None:
            unseeded[self] = self.getstate()
        else:
            unseeded.pop(self, None)

    random.Random.seed = seed  # type: ignore[method-assign]
    try:
        yield unseeded
    finally:
        random.Random.seed = usual_seed  # type: ignore[method-assign]


def _forget_helpers(source: Source, imported: set[str]) -> None:
    """Let the modules beside a game's file run again, since they are part of the game."""
    if not source.path:
        return
    folder = os.path.join(os.path.dirname(source.path), "")
    for name, path in users_modules().items():
        if name not in imported and path.startswith(folder):
            del sys.modules[name]
