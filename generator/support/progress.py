"""Long loops say here how far they are; the command line decides what to show."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from logging import getLogger

#: A listener is called with the arguments of `report`.
Listener = Callable[[str, int, str, "int | None"], None]
listener: ContextVar[Listener | None] = ContextVar("progress", default=None)
#: This takes each remark that is no error, such as that an option had no effect.
note_taker: ContextVar[Callable[[str], None] | None] = ContextVar("notes", default=None)
#: This takes each part of a result that is shown before the rest is known.
speaker: ContextVar[Callable[[str], None] | None] = ContextVar("parts", default=None)


def report(stage: str, done: int, unit: str, total: int | None = None) -> None:
    """Tell the listener, if there is one, how many units of a stage are done."""
    listen = listener.get()
    if listen:
        listen(stage, done, unit, total)


def note(text: str) -> None:
    """Pass on a remark that is no error, or log it as a warning if nobody takes it."""
    take = note_taker.get()
    if take:
        take(text)
    else:
        getLogger("ifprint").warning(text)


def say(text: str) -> None:
    """Show a part of the result as soon as it is known, if a command is running."""
    show = speaker.get()
    if show:
        show(text)
