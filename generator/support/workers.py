"""One function, run on many jobs on every core."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from generator.support import progress
from generator.support.errors import IfprintError

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(Generic[Job, Result]):
    """Forked, so the function and all that it holds need not be pickled.

    The standard pools either hang when a worker is killed, or cannot be stopped at once.
    With one core, or no fork, the jobs run in this process.
    """

    def __init__(self, function: Callable[[Job], Result], most: int) -> None:
        self._function = function
        self._count = min(most, cores()) if hasattr(os, "fork") else 1
        self._processes: dict[Connection, Any] = {}

    def __enter__(self) -> Workers[Job, Result]:
        for _ in range(self._count if self._count > 1 else 0):
            context = multiprocessing.get_context("fork")
            ours, theirs = context.Pipe()
            process = context.Process(
                target=self._serve, args=(theirs, ours), daemon=True
            )
            process.start()
            theirs.close()
            self._processes[ours] = process
        return self

    def __exit__(self, *error: object) -> None:
        for pipe, process in self._processes.items():
            process.kill()
            process.join()
            pipe.close()

    def _serve(self, pipe: Connection, parents_end: Connection) -> None:
        for unused in parents_end, *self._processes:
            unused.close()
        for stop in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            if signal.getsignal(stop) != signal.SIG_IGN:
                signal.signal(stop, signal.SIG_DFL)
        progress.listener.set(None)
        try:
            while True:
                job = pipe.recv()
                try:
                    pipe.send((self._function(job), None))
                except (IfprintError, MemoryError) as error:
                    pipe.send((None, error))
        except (EOFError, OSError):
            os._exit(0)

    def map(self, jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in the order of the jobs."""
        if not self._processes:
            yield from map(self._function, jobs)
            return
        waiting, idle, given = enumerate(jobs), list(self._processes), 0
        busy: dict[Any, int] = {}
        done: dict[int, Result] = {}
        while True:
            while idle and (numbered := next(waiting, None)):
                busy[pipe := idle.pop()] = numbered[0]
                pipe.send(numbered[1])
            while given in done:
                yield done.pop(given)
                given += 1
            if not busy:
                return
            for ready in wait(list(busy)):
                assert isinstance(ready, Connection)
                try:
                    done[busy.pop(ready)], error = ready.recv()
                except (EOFError, OSError):
                    raise IfprintError(
                        "a worker was killed; is memory short?"
                    ) from None
                if error:
                    raise error
                idle.append(ready)
