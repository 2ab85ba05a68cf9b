"""Many jobs, on every core."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from generator.workers import cores
from generator.workers.fresh import Fresh

Job = TypeVar("Job")
Result = TypeVar("Result")


@contextmanager
def on_every_core(
    function: Callable[[Job], Result], most: int
) -> Iterator[Callable[[Iterable[Job]], Iterator[Result]]]:
    """Gives a `map` of `function`, which must be one that can be pickled.

    The standard pools either hang when a worker is killed, or cannot be stopped at once.
    """
    if (count := min(most, cores())) < 2:
        yield partial(map, function)
        return
    idle: SimpleQueue[Fresh] = SimpleQueue()

    def call(job: Any) -> Result:
        process = idle.get()
        try:
            return process.call(function, job)
        finally:
            idle.put(process)

    with ExitStack() as cleanup:
        processes = [cleanup.enter_context(Fresh()) for _ in range(count)]
        threads = ThreadPoolExecutor(count)
        cleanup.callback(threads.shutdown, cancel_futures=True)
        for process in processes:
            idle.put(process)
            cleanup.callback(process.kill)
        yield partial(threads.map, call)
