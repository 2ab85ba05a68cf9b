"""Room for a recursive search of a game thousands of moves deep."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

SHALLOW = 150
FRAMES_PER_MOVE = 4
BYTES_PER_MOVE = 4096


def call_with_depth(moves: int, search: Callable[[], T]) -> T:
    """Call `search`, in a thread with a large stack if the game needs one."""
    if moves <= SHALLOW:
        return search()
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(search())
        except BaseException as error:
            outcome.set_exception(error)

    frames = sys.getrecursionlimit()
    size = threading.stack_size((1 << 23) + BYTES_PER_MOVE * moves)
    sys.setrecursionlimit(frames + FRAMES_PER_MOVE * moves)
    try:
        # A daemon, so that Ctrl-C need not wait for it.
        threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
        return outcome.result()
    finally:
        threading.stack_size(size)
        # Lowering the limit under a thread that is still deep can abort Python.
        if outcome.done():
            sys.setrecursionlimit(frames)
