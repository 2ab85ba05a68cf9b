"""The inside of a worker, and the messages between it and its parent.

A message is a zero byte, a length and a pickle. Anything else on the wire is Python's own
dump of the stack, from a worker that is dying. A worker sends pairs: "return", "raise", "ask"
or "tell", and a value.
"""

from __future__ import annotations

import copyreg
import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from types import CodeType, FrameType
from typing import IO, Any, NoReturn, TypeVar

from generator.support import progress
from generator.support.errors import IfprintError
from generator.workers import collect_seldom

F = TypeVar("F", bound=Callable[..., Any])
#: A worker looks at its calls, and reports its progress, this often.
TICK_SECONDS = 0.1
#: A worker whose memory is limited may take this much.
MOST_MEGABYTES = 4000
#: In a worker, these are the pipe from its parent and the pipe to its parent.
_pipes: list[IO[bytes]] = []
_asking = threading.Lock()
#: This holds the code of each function that is marked as calling a user's code.
_watched: set[CodeType] = set()


class LastWords(EOFError):
    """The process at the other end has gone. The text is its stack dump, if it left one."""


def framed(pickled: bytes) -> bytes:
    """Return a pickle as a message, with a zero byte and its length before it."""
    return b"\0" + len(pickled).to_bytes(8, "big") + pickled


def receive(wire: IO[bytes]) -> Any:
    """Return the value in the next message, or raise LastWords if the sender has gone."""
    head = wire.read(9)
    if len(head) < 9 or head[0]:
        raise LastWords((head + wire.read()).decode(errors="replace"))
    size = int.from_bytes(head[1:], "big")
    data = wire.read(size)
    if len(data) < size:
        raise LastWords("")
    return pickle.loads(data)


def _unsendable(error: Exception) -> IfprintError:
    return IfprintError(
        f"the game object cannot be sent to another process ({error!s:.200});"
        " put the game in a file"
    )


def sendable(value: object) -> bytes:
    """Pickle a value, even a game whose class was defined in a notebook."""
    import cloudpickle  # Most commands start no worker.

    try:
        pickled: bytes = cloudpickle.dumps(value)
    except Exception as error:
        raise _unsendable(error) from None
    return pickled


def _reduce_cached(function: Any) -> Any:
    """Tell pickle how to send a function that is wrapped in `lru_cache`.

    It usually goes by its name, but a worker cannot look up a notebook's function or a
    local one. Such a function is sent whole, and wrapped again.
    """
    if function.__module__ != "__main__" and "<" not in function.__qualname__:
        return function.__qualname__
    return _cached, (function.__wrapped__, function.cache_parameters())


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


copyreg.pickle(type(cache(id)), _reduce_cached)


def _send(pickled: bytes) -> None:
    _pipes[1].write(framed(pickled))
    _pipes[1].flush()


def is_worker() -> bool:
    """Return whether this process is a worker."""
    return bool(_pipes)


def tell(value: object) -> None:
    """Give the parent a part of a result, which it keeps even if this process then dies."""
    _send(pickle.dumps(("tell", value)))


class Borrowed:
    """A proxy for an object that the parent has lent, such as a stream."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_") or method == "mode":
            raise AttributeError(method)

        def ask(*given: object) -> Any:
            with _asking:
                _send(pickle.dumps(("ask", (self._number, method, given))))
                return receive(_pipes[0])

        return ask

    def seekable(self) -> bool:
        return False


def serve() -> NoReturn:
    """Call each function that the parent sends, and reply, until the parent has gone."""
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    _pipes[:] = requests, replies
    # What a user's code prints must not get into a script, nor may it read our answers.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    collect_seldom()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    faulthandler.enable(replies)
    progress.note_taker.set(lambda note: None)
    threading.Thread(target=_watch, args=[os.getppid()], daemon=True).start()
    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            try:
                function, arguments = _next_request(requests)
                reply = ("return", function(*arguments))
            except LastWords:
                break
            except (IfprintError, MemoryError, OSError, EOFError) as error:
                reply = ("raise", error)
            _send(sendable(reply))
    _leave()


def _next_request(wire: IO[bytes]) -> Any:
    try:
        return receive(wire)
    except (AttributeError, ImportError, TypeError) as error:
        raise _unsendable(error) from None


def _leave() -> NoReturn:
    """End this process and all that it has started. On Windows, the system ends those."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def limit_memory() -> None:
    """Limit this process's memory to `MOST_MEGABYTES`. This works only on Linux."""
    if sys.platform == "linux":
        import resource  # Windows has none.

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = MOST_MEGABYTES << 20
        resource.setrlimit(
            resource.RLIMIT_DATA, (most if soft < 0 else min(most, soft), hard)
        )


def watched(function: F) -> F:
    """Mark a function that calls a user's code, so that its calls have a time limit.

    The function is not wrapped, so a call costs no more than before.
    """
    _watched.add(function.__code__)
    return function


@dataclass
class Patience:
    """How long one call of a watched function may take. None means no limit."""

    processor_seconds: float | None = None
    clock_seconds: float | None = None


patience = Patience()


def limit_calls(processor_seconds: float, clock_seconds: float) -> None:
    """End this worker if any one call of a watched function takes longer than this."""
    patience.processor_seconds = processor_seconds
    patience.clock_seconds = clock_seconds
    _end_after(clock_seconds)


def _end_after(seconds: float) -> None:
    """Dump the stack and end this process in so many seconds, unless called again.

    The timer of `faulthandler` needs no lock, so it ends even a loop in compiled code.
    """
    faulthandler.dump_traceback_later(seconds, file=_pipes[1], exit=True)


def _calls_in_progress() -> set[FrameType]:
    """Return the innermost call of a watched function in each thread."""
    calls = set()
    for frame in sys._current_frames().values():
        while frame.f_back and frame.f_code not in _watched:
            frame = frame.f_back
        if frame.f_back:
            calls.add(frame)
    return calls


def processor_time() -> float:
    """Return the processor seconds of this process and of its finished children."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _time_of_running_programs() -> float:
    """Return the processor seconds of the children that still run."""
    import psutil  # It is slow to load, and a quick call never comes here.

    seconds = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:4])
    return seconds


def _watch(parent: int) -> None:
    """Enforce the time limits on watched calls, and end this worker with its parent.

    A timer that ends the process is always running. It is started again at each tick,
    unless a call that was in progress at the last tick is in progress still.
    """
    earlier_calls: set[FrameType] = set()
    used_before_call = None
    while os.getppid() == parent:
        calls = _calls_in_progress()
        allowed = patience.processor_seconds or inf
        if calls.isdisjoint(earlier_calls):
            used_before_call = None
            if patience.clock_seconds:
                _end_after(patience.clock_seconds)
        elif allowed < inf:
            used = processor_time() + _time_of_running_programs()
            if used_before_call is None:
                used_before_call = used - TICK_SECONDS
            if used - used_before_call > allowed:
                _end_after(0.001)
                time.sleep(1)
        earlier_calls = calls
        time.sleep(TICK_SECONDS)
    _leave()
