"""A new Python that calls functions of this package, one at a time."""

from __future__ import annotations

import os
import pickle
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from math import inf
from queue import SimpleQueue
from time import monotonic
from types import SimpleNamespace
from typing import IO, Any, NamedTuple, TypeVar

from generator.support import limits, progress
from generator.support.errors import IfprintError
from generator.support.user_file import PACKAGE, Place, Source
from generator.workers import cores, inside
from generator.workers.process import Process
from generator.workers.threads import map_in_threads

T = TypeVar("T")
Job = TypeVar("Job")
# A worker gets this long to end what it has started, and to remove its files.
GRACE_SECONDS = 2


class Lent(NamedTuple):
    """An argument that stays in this process, while the job is given a proxy for it."""

    value: Any


class Died(IfprintError):
    """A worker has ended in the middle of a call."""

    def __init__(self, status: int, dump: str = "") -> None:
        super().__init__(
            f"a process of ours ended with status {status}; is memory short?"
        )
        self.status = status
        self.dump = dump
        self.timed_out = dump.startswith("Timeout")

    def __reduce__(self) -> tuple[Any, ...]:
        return Died, (self.status, self.dump)

    def stack(self) -> list[Place]:
        """Return the places in the worker's stack when it died, the outermost first."""
        frames = re.findall(r'File "(.*)", line (\d+) in ([^\r\n]*)', self.dump)
        return [
            Place(_unescaped(path), int(line), function)
            for path, line, function in reversed(frames)
        ]


def _unescaped(path: str) -> str:
    """Undo the escapes in which a stack dump spells characters outside ASCII."""
    escape = r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})"
    return re.sub(escape, lambda code: chr(int(code[0][2:], 16)), path)


class Worker(Process):
    """A new Python process that calls functions of this package, one at a time."""

    def __init__(
        self,
        environment: Mapping[str, str] = {},
        folder: str | None = None,
        most_printed: int | None = None,
    ) -> None:
        """Start the process, with `environment` added to our own.

        At most `most_printed` bytes of what it prints go to standard error. With 0, its
        notes and progress are dropped too.
        """
        path = [os.path.abspath(entry) for entry in sys.path]
        # Our own package is found first, whatever a user's folder on the path holds.
        program = (
            f"import gc, sys; gc.disable(); sys.path[:] = [{os.path.dirname(PACKAGE)!a}];"
            f" sys.path += {path!a}; import generator; sys.path.append(sys.path.pop(0));"
            " from generator.workers.inside import serve; serve()"
        )
        options = ["-B"] if sys.flags.dont_write_bytecode else []
        if most_printed is None:
            stderr = None
        elif most_printed == 0:
            stderr = subprocess.DEVNULL
        else:
            stderr = subprocess.PIPE
        # No matrix is multiplied here, and starting numpy's threads for that is slow.
        usual = {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONHASHSEED": "0"}
        command = [sys.executable, *options, "-c", program]
        super().__init__(command, folder, {**usual, **environment}, stderr=stderr)
        if most_printed:
            self._in_a_thread(_pass_on, self._process.stderr, most_printed)
        self._is_busy = False
        #: These are the objects for which the worker has proxies, by their numbers. The first
        #: takes its progress and its notes.
        self._lent: list[Any] = [_NO_PROGRESS if most_printed == 0 else progress]
        #: These are the parts of its result that the latest call has sent with `tell`.
        self.told: list[Any] = []

    def close(self) -> None:
        if self._is_busy and self._process.returncode is None:
            self._process.terminate()
            self._threads[0].join(GRACE_SECONDS)
        super().close()

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a function in the worker, and return its result or raise its error."""
        assert self._process.stdout
        given = list(arguments)
        for place, argument in enumerate(arguments):
            if isinstance(argument, Lent):
                given[place] = inside.Borrowed(len(self._lent))
                self._lent.append(argument.value)
        request = inside.framed(inside.sendable((function, given)))
        self._is_busy = True
        self.told = []
        self.send(request)
        try:
            kind, value = inside.receive(self._process.stdout)
            while kind in ("tell", "ask"):
                if kind == "tell":
                    self.told.append(value)
                else:
                    number, method, asked = value
                    answer = getattr(self._lent[number], method)(*asked)
                    self.send(inside.framed(pickle.dumps(answer)))
                kind, value = inside.receive(self._process.stdout)
        except inside.LastWords as dump:
            self._threads[0].join()
            raise Died(self._process.returncode, str(dump)) from None
        self._is_busy = False
        if kind == "raise":
            raise value
        result: T = value
        return result

    def run_job(
        self,
        code: Source | None,
        limit_memory: bool,
        job: Callable[..., T],
        *arguments: object,
    ) -> T:
        """Make one call, which may report its progress, and then end the worker.

        If the worker dies, the error names the line of the user's `code` at which it did.
        """
        try:
            with self:
                result: T = self.call(
                    _run, limits.CALL_SECONDS, limit_memory, job, *arguments
                )
        except Died as death:
            if code is None:
                raise
            raise _blame(code, death) from None
        return result


def _blame(code: Source, death: Died) -> IfprintError:
    """Return an error that says where in a user's game a worker died, and why."""
    own = code.own(death.stack())
    where = code.place(own[-1]) if own else code.shown
    is_named = own and own[0].function.isidentifier()
    who = f"{own[0].function}()" if is_named else "the game"
    if death.timed_out:
        cause = f"did not return within {limits.CALL_SECONDS} seconds"
    else:
        cause = f"ended its process (status {death.status})"
    return IfprintError(f"{where}: {who} {cause}")


def _ignore(*_: object) -> None:
    pass


#: This stands in for the module `progress`, and drops all that a worker reports.
_NO_PROGRESS = SimpleNamespace(report=_ignore, note=_ignore, say=_ignore)


def _pass_on(printed: IO[bytes], room: int) -> None:
    """Copy the first `room` bytes that a worker prints to standard error, and drop the rest."""
    while data := os.read(printed.fileno(), 1 << 16):
        if room > 0:
            more = b"\n(it prints more)\n" if len(data) >= room else b""
            with suppress(OSError):
                os.write(2, data[:room] + more)
        room -= len(data)


def _run(
    seconds: float, limit_memory: bool, job: Callable[..., Any], *arguments: object
) -> Any:
    """Run a job inside a worker, under its limits, and send its progress to the parent."""
    parent = inside.Borrowed(0)
    reported_at = 0.0

    def report(*how_far: object) -> None:
        nonlocal reported_at
        if monotonic() > reported_at + inside.TICK_SECONDS:
            reported_at = monotonic()
            parent.report(*how_far)

    progress.listener.set(report)
    progress.note_taker.set(parent.note)
    progress.speaker.set(parent.say)
    if limit_memory:
        inside.limit_memory()
    inside.limit_calls(inf, seconds)
    return job(*arguments)


@contextmanager
def on_every_core(
    function: Callable[[Job], T], most: int
) -> Iterator[Callable[[Iterable[Job]], Iterator[T]]]:
    """Provide a `map` that shares calls of `function` among up to `most` workers.

    The function must be one that can be pickled. The standard pools would not do: they
    either hang when a worker is killed, or cannot be stopped at once.
    """
    count = min(most, cores())
    if count < 2:
        yield partial(map, function)
        return
    idle: SimpleQueue[Worker] = SimpleQueue()

    def call(job: Job) -> T:
        worker = idle.get()
        try:
            return worker.call(function, job)
        finally:
            idle.put(worker)

    with ExitStack() as cleanup:
        workers = [cleanup.enter_context(Worker()) for _ in range(count)]
        threads = ThreadPoolExecutor(count)
        cleanup.callback(threads.shutdown, cancel_futures=True)
        for worker in workers:
            idle.put(worker)
            cleanup.callback(worker.kill)
        yield partial(map_in_threads, threads, call)
