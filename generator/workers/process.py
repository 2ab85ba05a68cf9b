"""The one way to start a process. Nothing that it starts in turn outlives it."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Condition, Thread
from time import monotonic
from typing import IO, TypeVar

#: About this much of a captured process's standard error is kept.
KEPT_ERROR_BYTES = 1 << 16
#: A process's stream is a file, `subprocess.PIPE`, `DEVNULL`, or None for our own.
Stream = IO[bytes] | int | None

if sys.platform == "win32":
    import ctypes

    class _Family:
        """A job object. Windows ends all that is in it when it is closed, or when we end."""

        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            system = ctypes.WinDLL("kernel32")
            self._system = system
            system.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
            extended_limits = 9
            kill_on_close = 0x2000
            size = 144 if ctypes.sizeof(ctypes.c_void_p) == 8 else 112
            settings = (ctypes.c_uint32 * (size // 4))(0, 0, 0, 0, kill_on_close)
            system.SetInformationJobObject(self._job, extended_limits, settings, size)
            system.AssignProcessToJobObject(self._job, ctypes.c_void_p(process._handle))

        def kill(self) -> None:
            self._system.TerminateJobObject(self._job, 1)

        def __del__(self) -> None:
            self._system.CloseHandle(self._job)

else:

    class _Family:
        """A process group."""

        def __init__(self, process: subprocess.Popen[bytes]) -> None:
            self._leader = process.pid

        def kill(self) -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._leader, signal.SIGKILL)


class Process:
    """A child process, which is ended with all its own children when `with` ends."""

    def __init__(
        self,
        command: Sequence[str],
        folder: str | None,
        environment: Mapping[str, str],
        stdin: Stream = subprocess.PIPE,
        stderr: Stream = subprocess.PIPE,
    ) -> None:
        self._process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=stderr,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        self._family = _Family(self._process)
        self._threads: list[Thread] = []
        self._in_a_thread(self._leave_no_orphans)

    def _in_a_thread(self, work: Callable[..., None], *arguments: object) -> None:
        thread = Thread(target=work, args=arguments, daemon=True)
        self._threads.append(thread)
        thread.start()

    def _leave_no_orphans(self) -> None:
        """Wait for the process to end, and then kill its children.

        They would hold its pipes open, so that no reader saw the end.
        """
        self._process.wait()
        self._family.kill()

    def __enter__(self: P) -> P:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def kill(self) -> None:
        """Kill the process and its children. Any thread may call this."""
        if self._process.returncode is None:
            self._family.kill()

    def close(self) -> None:
        """Kill the process, and close its pipes once no thread is reading them."""
        self.kill()
        for thread in self._threads:
            thread.join(1)
        if not any(thread.is_alive() for thread in self._threads):
            with suppress(OSError), self._process:
                pass  # Leaving the block closes the pipes.

    def send(self, data: bytes) -> None:
        """Write to the process's input. If it has died, that is left for a reader to find."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.write(data)
            self._process.stdin.flush()


P = TypeVar("P", bound=Process)


class Captured(Process):
    """A process whose output is collected, though it may hang, crash or print without end."""

    def __init__(
        self, command: Sequence[str], folder: str, stdin: Stream = subprocess.PIPE
    ) -> None:
        # A compiler that is stopped leaves its files where they will be removed.
        environment = {**os.environ, **temporary_files_in(folder)}
        # Unbuffered output would hide a prompt that is never flushed.
        environment.pop("PYTHONUNBUFFERED", None)
        super().__init__(command, folder, environment, stdin)
        self.output = bytearray()
        self.errors = bytearray()
        self._news = Condition()
        self._open_pipes = 2
        self._is_wanted = False
        self._in_a_thread(self._collect, self._process.stdout, self.output)
        self._in_a_thread(self._collect, self._process.stderr, self.errors)

    def _collect(self, pipe: IO[bytes], into: bytearray) -> None:
        """Copy a pipe into a buffer until the pipe is closed."""
        while data := os.read(pipe.fileno(), 1 << 16):
            with self._news:
                if into is self.output:
                    # A flood must wait in the pipe, and not fill our memory.
                    self._news.wait_for(lambda: self._is_wanted)
                    self._is_wanted = False
                if into is self.output or len(into) < KEPT_ERROR_BYTES:
                    into += data
                self._news.notify_all()
        with self._news:
            self._open_pipes -= 1
            self._news.notify_all()

    def read(self, enough: Callable[[bytearray], bool], seconds: float) -> int | None:
        """Read until the output is enough, time is up, or the process ends.

        Return the exit status in the last case, and None in the others.
        """
        deadline = monotonic() + seconds
        with self._news:
            while self._open_pipes:
                if enough(self.output) or monotonic() > deadline:
                    self._is_wanted = False
                    return None
                self._is_wanted = True
                self._news.notify_all()
                self._news.wait(0.1)
        self._threads[0].join(max(0, deadline - monotonic()))
        return self._process.returncode

    def end_input(self) -> None:
        """Close the process's standard input."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def close(self) -> None:
        self.kill()
        self.read(lambda output: False, 1)
        super().close()


def temporary_files_in(folder: str) -> dict[str, str]:
    """Return the environment variables that put temporary files in a folder."""
    return dict.fromkeys(["TMPDIR", "TEMP", "TMP"], folder)
