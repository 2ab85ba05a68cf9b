"""Feeds a player's random numbers from our seeds, and notices when it draws one.

It changes modules, so only a player's own process may use it.
"""

from __future__ import annotations

import os
import random
import sys
import time
from functools import partial
from types import FrameType
from typing import Any

from generator.support.user_file import is_users

DAY = 86_400
_seed = random.Random.seed


def _is_the_time(seed: object) -> bool:
    """In seconds, or in any of their thousandths."""
    units = (10**n for n in (0, 3, 6, 9))
    now = int(time.time())
    return isinstance(seed, int | float) and any(
        abs(seed // it - now) < DAY for it in units
    )


def _in_a_librarys_import() -> bool:
    """Many libraries seed a generator as they load, whether or not it is used."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return bool(frame and frame.f_back and not is_users(frame.f_code.co_filename))


class Dice:
    def __init__(self) -> None:
        self.shared: random.Random = vars(random)["_inst"]
        #: The generators that would differ between runs. One with a fixed seed does not.
        self.loose, self._entropy = [self.shared], random.Random()
        self._numpy: Any = None
        self._used, self._last = False, 0
        patch: Any = setattr
        patch(
            random.Random, "seed", lambda *given, **named: self._seed(*given, **named)
        )
        patch(random, "seed", partial(self._seed, self.shared))
        patch(random, "_urandom", self._bytes)
        patch(os, "urandom", self._bytes)

    def _bytes(self, count: int) -> bytes:
        self._used |= not _in_a_librarys_import()
        return self._entropy.randbytes(count)

    def _seed(self, generator: random.Random, a: Any = None, version: int = 2) -> None:
        self.loose = [it for it in self.loose if it is not generator]
        if a is None or _is_the_time(a):
            self.loose.append(generator)
            a = self._last + len(self.loose)
        _seed(generator, a, version)
        self._probe(generator)

    def _probe(self, generator: random.Random) -> None:
        """Note what it will draw next."""
        state = generator.getstate()
        vars(generator)["_next"] = generator.random()
        generator.setstate(state)

    def throw(self, seed: int) -> None:
        """Before a call."""
        self._used, self._last = False, seed
        _seed(self._entropy, seed)
        for number, generator in enumerate(self.loose, 1):
            _seed(generator, seed + number)
            vars(generator)["_next"] = generator.random()
            _seed(generator, seed + number)
        if "numpy" in sys.modules:
            numpy = sys.modules["numpy"].random
            numpy.seed(seed % 2**32)
            self._numpy = numpy.random()
            numpy.seed(seed % 2**32)

    def drew(self) -> bool:
        """After it."""
        moved = [it.random() != vars(it)["_next"] for it in self.loose]
        numpy = sys.modules.get("numpy.random")
        return (
            self._used
            or any(moved)
            or bool(numpy and self._numpy not in (None, numpy.random()))
        )
