"""Notes, errors and the progress of long work are shown on standard error."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from shutil import get_terminal_size
from threading import Event, RLock, Thread
from time import monotonic
from typing import Any

from generator.support import progress

#: No progress bar is drawn for work that ends within this time.
QUIET_SECONDS = 1.0
#: A pipe or a file cannot redraw a bar, so it gets a line of progress after this long.
FIRST_LINE_SECONDS = 4.0
#: The pause between such lines grows by a second each time, up to this.
LAST_LINE_SECONDS = 30.0


class Terminal:
    """A terminal shows messages and progress, and keeps its bar out of the way of output."""

    def __init__(self) -> None:
        self._started = monotonic()
        #: This names the stage whose bar is drawn. It is empty while there is no bar.
        self._stage = ""
        self._bar: Any = None
        self._notes: set[str] = set()
        self._latest: tuple[str, int, str, int | None] | None = None
        #: This is standard output. On a terminal, writing to it first erases the bar.
        self.screen: Any = self if sys.stdout.isatty() else sys.stdout.buffer

    @contextmanager
    def showing_progress(self, waits_for_answers: bool) -> Iterator[None]:
        """Show the notes and the progress of the work that is done within the block.

        A terminal gets a bar. A pipe or a file gets a line now and then, unless the command
        spends its time waiting for a person's answers.
        """
        progress.note_taker.set(self.note)
        progress.speaker.set(self.say)
        if sys.stderr.isatty():
            progress.listener.set(self.show)
        if sys.stderr.isatty() or waits_for_answers:
            yield
            return
        progress.listener.set(self._keep)
        done = Event()
        thread = Thread(target=self._say_how_far, args=[done], daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _keep(self, stage: str, done: int, unit: str, total: int | None) -> None:
        self._latest = stage, done, unit, total

    def _say_how_far(self, done: Event) -> None:
        """Print the latest progress now and then, until `done` is set."""
        pause = FIRST_LINE_SECONDS
        while not done.wait(pause):
            line = f"still working after {monotonic() - self._started:.0f} s"
            if self._latest:
                stage, count, unit, total = self._latest
                amount = f"{count:,} of {total:,}" if total else f"{count:,}"
                line += f": {stage}, {amount} {unit}"
            self.complain(line)
            pause = min(pause + 1, LAST_LINE_SECONDS)

    def show(self, stage: str, done: int, unit: str, total: int | None) -> None:
        """Draw or update the progress bar. A new stage gets a new bar."""
        if monotonic() < self._started + QUIET_SECONDS:
            return
        if stage != self._stage or done < self._bar.n:
            from tqdm import tqdm

            # The default lock of tqdm is shared between processes, and would be reported
            # as leaked.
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
        """Remove the progress bar, if one is drawn."""
        if self._stage:
            self._stage = ""
            with suppress(OSError):  # The terminal may have gone.
                self._bar.close()

    def say(self, text: str) -> None:
        """Erase the bar, and print the text, if there is any, to standard error."""
        self.erase()
        with suppress(OSError):
            if text:
                print(text, file=sys.stderr, flush=True)

    def complain(self, text: str) -> None:
        """Print a message on one line, after the program's name."""
        self.say("ifprint: " + "\\n".join(text.splitlines()))

    def note(self, text: str) -> None:
        """Print a note, unless the same one has been printed already."""
        if text not in self._notes:
            self._notes.add(text)
            self.complain(f"note: {text}")

    def write(self, data: bytes) -> None:
        """Write to standard output, and keep the bar away for a moment afterwards."""
        self.erase()
        self._started = monotonic()
        sys.stdout.buffer.write(data)

    def flush(self) -> None:
        sys.stdout.buffer.flush()

    def seekable(self) -> bool:
        return False
