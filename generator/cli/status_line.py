"""One line of progress on a terminal, for work that has taken a second."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from generator.support import progress

QUIET_SECONDS = 1.0
TICK_SECONDS = 0.2
ERASE = "\r\x1b[K"


@contextmanager
def showing_progress() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from threading import Event, Thread

    started, latest, finished = monotonic(), ["working"], Event()

    # A thread, so that the clock moves during one long call to numpy or a compiler.
    def tick() -> None:
        shown = False
        with suppress(OSError):  # The terminal may have gone.
            while not finished.wait(TICK_SECONDS if shown else QUIET_SECONDS):
                sys.stderr.write(f"{ERASE}{latest[0]} ({monotonic() - started:.0f} s)")
                sys.stderr.flush()
                shown = True
            sys.stderr.write(ERASE * shown)
            sys.stderr.flush()

    token = progress.listener.set(lambda text: latest.__setitem__(0, text))
    thread = Thread(target=tick, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
        progress.listener.reset(token)
