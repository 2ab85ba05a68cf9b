"""This shares jobs among threads in a way that Ctrl-C can always stop."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from typing import TypeVar

Job = TypeVar("Job")
T = TypeVar("T")

#: The system may hand a signal to any thread, and Python heeds it only when the main one
#: wakes. So no wait for a result lasts longer than this.
WAKE_SECONDS = 0.1


def map_in_threads(
    threads: Executor, function: Callable[[Job], T], jobs: Iterable[Job]
) -> Iterator[T]:
    """Start every job, and return an iterator over their results in order."""
    return _results(deque(threads.submit(function, job) for job in jobs))


def _results(futures: deque[Future[T]]) -> Iterator[T]:
    while futures:
        if futures[0].done():
            yield futures.popleft().result()
        else:
            wait([futures[0]], WAKE_SECONDS)
