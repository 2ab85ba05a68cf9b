"""Stops an endless game whose states are too slow or too large for a count to catch."""

from __future__ import annotations

import mmap
import sys
from time import monotonic

from generator.support import limits

# Filling memory takes time, so it need not be read more often than this.
LOOK_SECONDS = 0.005


class Guard:
    def __init__(self) -> None:
        self._started = self._looked = monotonic()
        self._megabytes = megabytes_in_use()

    def megabytes_taken(self) -> float:
        return megabytes_in_use() - self._megabytes

    def overrun(self) -> str | None:
        """The allowance that has been used up, if one has."""
        now = monotonic()
        if now - self._started > limits.PLAIN_SECONDS:
            return f"{limits.PLAIN_SECONDS} seconds"
        if now - self._looked > LOOK_SECONDS:
            self._looked = now
            if self.megabytes_taken() > limits.PLAIN_MEGABYTES:
                return f"{limits.PLAIN_MEGABYTES} MB"
        return None


def megabytes_in_use() -> float:
    try:
        # Not getrusage here: on Linux its peak is inherited from the parent process.
        with open("/proc/self/statm", "rb") as sizes:
            return int(sizes.read().split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        if sys.platform == "win32":
            return 0
        from resource import RUSAGE_SELF, getrusage

        unit = 2**20 if sys.platform == "darwin" else 2**10
        return getrusage(RUSAGE_SELF).ru_maxrss / unit
