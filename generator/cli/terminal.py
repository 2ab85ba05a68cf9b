"""Standard error: notes, and a line of progress for work that has taken a second."""

from __future__ import annotations

import sys
from contextlib import suppress
from shutil import get_terminal_size
from threading import RLock
from time import monotonic
from typing import Any

QUIET_SECONDS = 1.0


class Terminal:
    def __init__(self) -> None:
        self._started, self._stage = monotonic(), ""
        self._bar: Any = None
        self._notes: set[str] = set()
        #: Standard output. On a terminal, it first takes the line of progress away.
        self.screen: Any = self if sys.stdout.isatty() else sys.stdout.buffer

    def show(self, stage: str, done: int, unit: str, total: int | None) -> None:
        if monotonic() < self._started + QUIET_SECONDS:
            return
        if stage != self._stage or done < self._bar.n:
            from tqdm import tqdm

            # Its own lock is between processes, and would be reported as leaked.
            tqdm.set_lock(RLock())

            self.erase()
            self._bar = tqdm(
                desc=stage,
                initial=done,
                total=total,
                unit=f" {unit}",
                unit_scale=True,
                leave=False,
                miniters=1,
                # A terminal that gives no size would get no line.
                ncols=(get_terminal_size().columns or 80) - 1,
                nrows=2,
                file=sys.stderr,
            )
            self._stage = stage
        self._bar.update(done - self._bar.n)

    def erase(self) -> None:
        if self._stage:
            self._stage = ""
            with suppress(OSError):  # The terminal may have gone.
                self._bar.close()

    def say(self, text: str) -> None:
        self.erase()
        with suppress(OSError):
            print(text, end="\n" * bool(text), file=sys.stderr, flush=True)

    def complain(self, text: str) -> None:
        self.say("ifprint: " + "\\n".join(text.splitlines()))

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.add(text)
            self.complain(f"note: {text}")

    def write(self, data: bytes) -> None:
        self.erase()
        self._started = monotonic()
        sys.stdout.buffer.write(data)

    def flush(self) -> None:
        sys.stdout.buffer.flush()

    def seekable(self) -> bool:
        return False
