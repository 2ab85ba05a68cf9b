"""Notices a player that draws random numbers. It changes modules, so only a worker may."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from generator.support.user_file import INSTALLED

HARMLESS = ("Random", "SystemRandom", "getstate", "seed", "setstate")


class ChanceWatch:
    def __init__(self, noticed: Callable[[str], None]) -> None:
        """`noticed` is given the name of what was called."""
        self._noticed = noticed
        #: A file may draw as it loads, such as for a table of hashes, if it seeds first.
        self.loading, self._seeded = True, False
        self._numpy: bytes | None = None
        for name in random.__all__:
            if name not in HARMLESS:
                self._watch(random, name, f"random.{name}", self._may_draw)
        self._watch(random, "seed", "random.seed", self._note_seed)
        self._watch(random.Random, "seed", "random.Random", self._is_seeded)
        self._watch(random, "_urandom", "the system's randomness", lambda *_: False)
        self._watch(os, "urandom", "os.urandom", lambda *_: False)

    def _may_draw(self, *_: object) -> bool:
        return self.loading and self._seeded

    def _note_seed(self, seed: object = None, *_: object) -> bool:
        self._seeded = seed is not None
        return True

    def _is_seeded(self, _: object, seed: object = None, *rest: object) -> bool:
        return seed is not None

    def _watch(
        self, owner: Any, name: str, shown: str, fine: Callable[..., bool]
    ) -> None:
        real = getattr(owner, name)

        def watched(*given: Any, **named: Any) -> Any:
            if not fine(*given, *named.values()) and not _in_a_librarys_import():
                self._noticed(shown)
            return real(*given, **named)

        setattr(owner, name, watched)

    def look_at_numpy(self) -> None:
        """Its functions are not Python's, so their effect is looked for instead."""
        if module := sys.modules.get("numpy.random"):
            _, key, place, *_ = module.get_state()
            before, self._numpy = self._numpy, key.tobytes() + b"%d" % place
            if before not in (None, self._numpy):
                self._noticed("numpy.random")


def _in_a_librarys_import() -> bool:
    """Many libraries seed a generator as they load, whether or not it is used."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename.startswith(INSTALLED)
