"""Long loops say here how far they are; the command line decides what to show."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[str], None] | None] = ContextVar(
    "progress", default=None
)


def report(stage: str, done: int, unit: str, total: int | None = None) -> None:
    listen = listener.get()
    if listen:
        listen(f"{stage}: {done:,}{f' of {total:,}' if total else ''} {unit}")
