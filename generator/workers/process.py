"""Running a script that may hang, crash or print without end."""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import IO

KEPT_ERROR_BYTES = 1 << 16


class Child:
    """A process that is ended, with all that it started, when the `with` block ends."""

    def __init__(
        self,
        command: Sequence[str],
        folder: str,
        stdin: IO[bytes] | int = subprocess.PIPE,
    ) -> None:
        # Unbuffered output would hide a prompt that is never flushed.
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"}
        # A compiler that is stopped leaves its files where they will be removed.
        environment["TMPDIR"] = folder
        self._process = process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        self.output, self.errors = bytearray(), bytearray()
        self._selector = selectors.DefaultSelector()
        assert process.stdout and process.stderr
        self._selector.register(process.stdout, selectors.EVENT_READ, self.output)
        self._selector.register(process.stderr, selectors.EVENT_READ, self.errors)

    def __enter__(self) -> Child:
        return self

    def __exit__(self, *error: object) -> None:
        with self._process, self._selector:
            self.kill()

    def kill(self) -> None:
        """Any thread may call this."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def send(self, line: bytes) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(line)

    def end_input(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()

    def read(self, enough: Callable[[bytearray], bool], seconds: float) -> int | None:
        """Read until the output is enough, time is up, or the process ends.

        Gives the exit status in the last case.
        """
        deadline = monotonic() + seconds
        while self._selector.get_map():
            if enough(self.output) or monotonic() > deadline:
                return None
            for key, _ in self._selector.select(deadline - monotonic()):
                data = os.read(key.fd, 1 << 16)
                if key.data is self.output or len(self.errors) < KEPT_ERROR_BYTES:
                    key.data.extend(data)
                if not data:
                    self._selector.unregister(key.fileobj)
        try:
            return self._process.wait(max(0, deadline - monotonic()))
        except subprocess.TimeoutExpired:
            return None
