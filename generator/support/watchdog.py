"""Stops a call into a user's code that never returns."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from generator.support import limits
from generator.support.guard import megabytes_in_use

T = TypeVar("T")

TICK_SECONDS = 0.1
IDLE_TICKS = 50
# Ignored by default and otherwise unused. It wakes a call that sleeps or reads.
NUDGE = getattr(signal, "SIGURG", None)


class Overrun(BaseException):
    """Raised in the call. Not an Exception, so that `except Exception` lets it by."""


class OutOfTime(Overrun):
    def __str__(self) -> str:
        return f"did not return within {limits.PLAIN_SECONDS} seconds"


class OutOfMemory(Overrun):
    def __str__(self) -> str:
        return f"took {limits.PLAIN_MEGABYTES} MB and did not return"


#: For each thread that is in such a call, an object that stands for that one call.
_calls: dict[int, object] = {}
_awake = threading.Lock()


def watched(function: Callable[..., T], *arguments: object) -> T:
    thread = threading.get_ident()
    _calls[thread] = object()
    try:
        if not _awake.locked():
            _wake()
        return function(*arguments)
    finally:
        _calls.pop(thread, None)


def _wake() -> None:
    if _awake.acquire(blocking=False):
        with suppress(ValueError):  # Only the main thread may set a handler.
            if NUDGE and signal.getsignal(NUDGE) == signal.SIG_DFL:
                signal.signal(NUDGE, lambda *_: None)
        threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    seen: dict[object, tuple[float, float]] = {}
    idle = 0
    while idle < IDLE_TICKS or _calls:
        time.sleep(TICK_SECONDS)
        calls, now = dict(_calls), (time.monotonic(), megabytes_in_use())
        seen = {call: seen.get(call, now) for call in calls.values()}
        idle = 0 if calls else idle + 1
        for thread, call in calls.items():
            if now[0] - seen[call][0] > limits.PLAIN_SECONDS:
                _interrupt(thread, OutOfTime)
            elif now[1] - seen[call][1] > limits.PLAIN_MEGABYTES:
                _interrupt(thread, OutOfMemory)
    _awake.release()


def _interrupt(thread: int, kind: type[Overrun]) -> None:
    from ctypes import c_ulong, py_object, pythonapi

    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(kind))
    if NUDGE and thread == threading.main_thread().ident:
        signal.pthread_kill(thread, NUDGE)


def _forget_the_thread() -> None:
    global _awake
    _awake = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_the_thread)
