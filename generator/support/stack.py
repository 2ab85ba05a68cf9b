"""Room for a recursive search of a game thousands of moves deep."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from generator.support import progress

T = TypeVar("T")

#: A game of up to this many moves fits the usual stack.
SHALLOW = 150
#: Each move of a search is allowed this many Python frames.
FRAMES_PER_MOVE = 4
#: Each move of a search is allowed this much of its thread's stack.
BYTES_PER_MOVE = 4096
#: Windows refuses a thread's stack of 256 MB or more.
MOST_BYTES = (255 << 20) if sys.platform == "win32" else (1 << 40)
#: After Ctrl-C, a search that is stuck in a game's own code is waited for only so long.
SECONDS_TO_STOP = 2


_lock = threading.Lock()
#: For each search that is still going, this holds the recursion limit from before the first
#: of them.
_limits: list[int] = []


def call_with_depth(moves: int, search: Callable[[], T]) -> T:
    """Call `search`, in a thread with a large stack if the game needs one.

    Ctrl-C reaches only the caller's thread. It is passed on when the search next reports
    its progress, and raised here once the search has stopped.
    """
    if moves <= SHALLOW:
        return search()
    outcome: list[T] = []
    errors: list[BaseException] = []
    interrupted = threading.Event()
    finished = threading.Event()
    listener = progress.listener.get()

    def listen(stage: str, done: int, unit: str, total: int | None) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        if listener:
            listener(stage, done, unit, total)

    def work() -> None:
        progress.listener.set(listen)
        try:
            outcome.append(search())
        except BaseException as error:
            errors.append(error)
        # Lowering the limit under a thread that is still deep can abort Python.
        with _lock:
            usual = _limits.pop()
            if not _limits:
                sys.setrecursionlimit(usual)
        finished.set()

    try:
        _start_thread(moves, work)
        finished.wait()
    except BaseException:
        interrupted.set()
        finished.wait(SECONDS_TO_STOP)
        raise
    if errors:
        raise errors[0]
    return outcome[0]


def _start_thread(moves: int, work: Callable[[], None]) -> None:
    """Start `work` with room for so many moves, as a daemon in case it never stops."""
    thread = threading.Thread(target=copy_context().run, args=(work,), daemon=True)
    with _lock:
        _limits.append(_limits[0] if _limits else sys.getrecursionlimit())
        sys.setrecursionlimit(
            max(sys.getrecursionlimit(), _limits[0] + FRAMES_PER_MOVE * moves)
        )
        size = threading.stack_size(min((1 << 23) + BYTES_PER_MOVE * moves, MOST_BYTES))
        thread.start()
        threading.stack_size(size)
