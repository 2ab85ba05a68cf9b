"""The inside of a fresh process."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, NoReturn, TypeVar

from generator.support import progress
from generator.support.errors import IfprintError
from generator.workers import collect_seldom, ends, wire

F = TypeVar("F", bound=Callable[..., Any])
TICK_SECONDS = 0.1
MOST_MEGABYTES = 4000
_asking = threading.Lock()
_watched: set[CodeType] = set()


class Borrowed:
    """Stands for an object that the parent has lent, such as a stream."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_") or method == "mode":
            raise AttributeError(method)

        def ask(*given: object) -> Any:
            with _asking:
                wire.send(ends[1], ("ask", (self._number, method, given)))
                return wire.receive(ends[0])

        return ask

    def seekable(self) -> bool:
        return False


def serve() -> NoReturn:
    ends[:] = requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a user's code prints must not get into a script, nor may it read our answers.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    collect_seldom()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    faulthandler.enable(replies)
    if hasattr(signal, "SIGALRM"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        faulthandler.register(signal.SIGALRM, replies, chain=True)
    progress.note_taker.set(lambda _: None)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            function, arguments = wire.receive(requests)
            try:
                reply = ("return", function(*arguments))
            except wire.LastWords:
                break
            except (IfprintError, MemoryError, OSError, EOFError) as error:
                reply = ("raise", error)
            wire.send(replies, reply)
    os._exit(0)


def tell(value: object) -> None:
    """Give the parent a part of a result, which it keeps even if this process then dies."""
    wire.send(ends[1], ("tell", value))


def fail(error: IfprintError, leave: Callable[[int], NoReturn] = os._exit) -> NoReturn:
    """Raise in the parent and end here, where no `except` of a user's can stop it."""
    wire.send(ends[1], ("raise", error))
    leave(1)


def set_alarm(seconds: float) -> None:
    """After that long the system ends this process, whatever it is doing. 0 is never."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_REAL, seconds)


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = MOST_MEGABYTES << 20
        resource.setrlimit(
            resource.RLIMIT_DATA, (most if soft < 0 else min(most, soft), hard)
        )


def watched(function: F) -> F:
    """Marks a function that calls a user's game. It costs a call nothing."""
    _watched.add(function.__code__)
    return function


def watch_calls(seconds: float) -> None:
    """Keep putting the alarm off, except while one call into a user's game goes on."""

    def watch() -> None:
        parent, before = os.getppid(), set[FrameType]()
        while os.getppid() == parent:
            now = set()
            for frame in sys._current_frames().values():
                while frame.f_back and frame.f_code not in _watched:
                    frame = frame.f_back
                now |= {frame} if frame.f_back else set()
            if not now & before:
                set_alarm(seconds)
            before = now
            time.sleep(TICK_SECONDS)
        os._exit(1)

    set_alarm(seconds)
    threading.Thread(target=watch, daemon=True).start()
