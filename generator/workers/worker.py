"""The parent's end of a fresh process."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from time import monotonic
from types import SimpleNamespace
from typing import Any, TypeVar

from generator.support import limits, progress
from generator.support.errors import IfprintError
from generator.support.user_file import PACKAGE, Place, Source
from generator.workers import Stream, cores, wire
from generator.workers import inside as served

T = TypeVar("T")
# A process gets this long to end what it has started, and to remove its files.
GRACE_SECONDS = 2


class Died(IfprintError):
    def __init__(self, status: int, dump: str = "") -> None:
        super().__init__(
            f"a process of ours ended with status {status}; is memory short?"
        )
        self.status, self.dump = status, dump
        self.timed_out = -status == getattr(signal, "SIGALRM", None)

    def __reduce__(self) -> tuple[Any, ...]:
        return Died, (self.status, self.dump)

    def stack(self) -> list[Place]:
        """Where it was, outermost first. The dump escapes what is not ASCII."""
        found = re.findall(r'File "(.*)", line (\d+) in (.*)', self.dump)
        escape = r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})"

        def unescaped(path: str) -> str:
            return re.sub(escape, lambda code: chr(int(code[0][2:], 16)), path)

        return [Place(unescaped(path), int(n), name) for path, n, name in found[::-1]]


def _ignore(*_: object) -> None:
    pass


class Fresh:
    """A new Python that calls functions of this package, one at a time."""

    def __init__(
        self,
        environment: Mapping[str, str] = {},
        folder: str | None = None,
        quiet: bool = False,
    ) -> None:
        """A `quiet` one has its notes dropped, and all that it prints."""
        path = [
            os.path.abspath(entry) for entry in [*sys.path, os.path.dirname(PACKAGE)]
        ]
        program = (
            f"import gc, sys; gc.disable(); sys.path[:] = {path!a};"
            " from generator.workers.inside import serve; serve()"
        )
        options = ["-B"] if sys.dont_write_bytecode else []
        self._process = subprocess.Popen(
            [sys.executable, *options, "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            cwd=folder,
            # No matrix is multiplied here, and starting numpy's threads for that is slow.
            env={
                "OPENBLAS_NUM_THREADS": "1",
                **os.environ,
                "PYTHONHASHSEED": "0",
                **environment,
            },
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._busy = False
        #: What a `Borrowed` in the process stands for, by its number.
        self.lent: list[Any] = [
            SimpleNamespace(report=_ignore, note=_ignore) if quiet else progress
        ]
        self.told: list[Any] = []

    def __enter__(self) -> Fresh:
        return self

    def __exit__(self, *error: object) -> None:
        if error and error[0] and self._busy:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
        self.kill()
        with suppress(BrokenPipeError), self._process:
            pass

    def kill(self) -> None:
        """End it, with all that it has started. Any thread may call this."""
        if not self._replies.closed and hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def _send(self, value: object) -> None:
        with suppress(BrokenPipeError):
            wire.send(self._requests, value)

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        self._busy, self.told = True, list[Any]()
        self._send((function, arguments))
        try:
            while True:
                kind, value = wire.receive(self._replies)
                if kind == "tell":
                    self.told.append(value)
                elif kind == "ask":
                    number, method, given = value
                    self._send(getattr(self.lent[number], method)(*given))
                else:
                    break
        except wire.LastWords as dump:
            raise Died(self._process.wait(), str(dump)) from None
        self._busy = False
        if kind == "raise":
            raise value
        result: T = value
        return result


def start(hash_seed: int = 0, quiet: bool = False) -> Fresh:
    return Fresh({"PYTHONHASHSEED": str(hash_seed)}, quiet=quiet)


T = TypeVar("T")


def run_job(
    process: Fresh | None,
    game: Source | None,
    limit_memory: bool,
    job: Callable[..., T],
    *arguments: object,
) -> T:
    """In that process, or else in a new one. It ends the process."""
    with (process := process or start()):
        given = list(arguments)
        for place, argument in enumerate(arguments):
            if isinstance(argument, Stream):
                given[place] = served.Borrowed(len(process.lent))
                process.lent.append(argument.file)
        try:
            result: T = process.call(
                _run, limits.CALL_SECONDS, limit_memory, job, *given
            )
        except Died as death:
            if game is None:
                raise
            own = game.own(death.stack())
            where = game.place(own[-1]) if own else game.shown
            who = (
                f"{own[0].function}()"
                if own and own[0].function.isidentifier()
                else "the game"
            )
            cause = f"ended its process (status {death.status})"
            if death.timed_out:
                cause = f"did not return within {limits.CALL_SECONDS} seconds"
            raise IfprintError(f"{where}: {who} {cause}") from None
    return result


def _run(
    seconds: float, limit_memory: bool, job: Callable[..., Any], *arguments: object
) -> Any:
    parent, last = served.Borrowed(0), 0.0

    def pass_on(*report: object) -> None:
        nonlocal last
        if monotonic() > last + served.TICK_SECONDS:
            last = monotonic()
            parent.report(*report)

    progress.listener.set(pass_on)
    progress.note_taker.set(parent.note)
    if limit_memory:
        served.limit_memory()
    served.watch_calls(seconds)
    return job(*arguments)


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
