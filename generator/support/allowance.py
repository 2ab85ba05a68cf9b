"""Stops an endless game whose states are too slow or too large for a count to catch."""

from __future__ import annotations

from time import monotonic

from generator.support import limits

# Filling memory takes time, so it need not be read sooner or more often than this.
FIRST_LOOK_SECONDS, LOOK_SECONDS = 0.25, 0.01


class Allowance:
    """The time and the memory that one piece of work has taken."""

    def __init__(self) -> None:
        self._started = monotonic()
        self._next_look = self._started + FIRST_LOOK_SECONDS
        self._megabytes: float | None = None

    def exceeds(self, megabytes: int) -> bool:
        if monotonic() < self._next_look:
            return False
        import psutil

        self._next_look = monotonic() + LOOK_SECONDS
        in_use: float = psutil.Process().memory_info().rss / 2**20
        self._megabytes = self._megabytes or in_use
        return in_use - self._megabytes > megabytes

    def overrun(self) -> str | None:
        """The allowance for listing a game that has been used up, if one has."""
        if monotonic() - self._started > limits.PLAIN_SECONDS:
            return f"{limits.PLAIN_SECONDS} seconds"
        return (
            f"{limits.PLAIN_MEGABYTES} MB"
            if self.exceeds(limits.PLAIN_MEGABYTES)
            else None
        )
