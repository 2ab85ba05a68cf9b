"""Long loops say here how far they are; the command line decides what to show."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic

listener: ContextVar[Callable[[str], None] | None] = ContextVar(
    "progress", default=None
)


class Meter:
    """For work whose end is in sight: it adds the time left."""

    def __init__(self, stage: str) -> None:
        self._stage, self._started = stage, monotonic()

    def report(self, counted: str, share_done: float) -> None:
        if listen := listener.get():
            spent, left = monotonic() - self._started, ""
            if spent > 2 and 0.01 < share_done < 1:
                seconds = spent / share_done - spent
                left = f"{seconds / 60:.0f} min" if seconds > 90 else f"{seconds:.0f} s"
            listen(f"{self._stage}: {counted}{f', about {left} left' if left else ''}")

    def count(self, done: int, total: int, unit: str) -> None:
        self.report(f"{done:,} of {total:,} {unit}", done / max(total, 1))


def report(stage: str, done: int, unit: str, total: int | None = None) -> None:
    listen = listener.get()
    if listen:
        listen(f"{stage}: {done:,}{f' of {total:,}' if total else ''} {unit}")


#: Takes a remark that is no error, such as an option that had no effect.
note_taker: ContextVar[Callable[[str], None] | None] = ContextVar("notes", default=None)


def note(text: str) -> None:
    if take := note_taker.get():
        take(text)
    else:
        from logging import getLogger

        getLogger("ifprint").warning(text)
