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
from weakref import ref

from generator.support.user_file import is_users

DAY = 86_400
_seed = random.Random.seed


def _is_the_time(seed: object) -> bool:
    """In seconds, or in any of their thousandths."""
    units = (10**n for n in (0, 3, 6, 9))
    now = int(time.time())
    return isinstance(seed, int | float) and any(
        abs(seed // unit - now) < DAY for unit in units
    )


def _in_a_librarys_import() -> bool:
    """Many libraries seed a generator as they load, whether or not it is used."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return bool(frame and frame.f_back and not is_users(frame.f_code.co_filename))


class Dice:
    """Each generator that would differ between runs has a twin, which the player cannot
    reach. Once the two are out of step, the player has drawn."""

    def __init__(self) -> None:
        self.shared: random.Random = vars(random)["_inst"]
        #: One with a fixed seed is not among these.
        self.twins = {self.shared: random.Random()}
        self._entropy, self._numpy = random.Random(), list[Any]()
        self._used, self._last, self._has_new = False, 0, False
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
        self.twins.pop(generator, None)
        if a is None or _is_the_time(a):
            self._has_new = True
            a = self._last + len(self.twins) + 1
            self.twins[generator] = random.Random(0)
            _seed(self.twins[generator], a)
        _seed(generator, a, version)

    def throw(self, seed: int) -> None:
        """Before a call. It takes longer than a simple player's move."""
        self._last = seed
        _seed(self._entropy, seed)
        for number, pair in enumerate(self.twins.items(), 1):
            for generator in pair:
                _seed(generator, seed + number)
        if "numpy" in sys.modules:
            numpy = sys.modules["numpy"].random
            numpy.seed(seed % 2**32)
            self._numpy = self._numpy or [numpy, numpy.RandomState(0)]
            self._numpy[1].seed(seed % 2**32)

    def drew(self) -> bool:
        """After a call."""
        drew, self._used = self._used, False
        for generator, twin in self.twins.items():
            drew |= generator.random() != twin.random()
        if self._has_new:
            # Let go of those that the player made for this call alone.
            pairs = [(ref(generator), twin) for generator, twin in self.twins.items()]
            self.twins, generator, self._has_new = {}, self.shared, False
            self.twins = {kept: twin for alive, twin in pairs if (kept := alive())}
        return drew or bool(
            self._numpy and self._numpy[0].random() != self._numpy[1].random()
        )
