"""The command line. Nothing else in the package prints or exits."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from typing import NoReturn, TextIO

from generator.cli import commands
from generator.cli.arguments import parse
from generator.support import collector, progress
from generator.support.errors import IfprintError


def _say(text: str) -> None:
    # After SIGHUP there is no terminal to say it on.
    with suppress(OSError):
        print("ifprint: " + "\\n".join(text.splitlines()), file=sys.stderr)


def main(arguments: Sequence[str]) -> int:
    """Run one command, and give its exit status."""
    screen, status = sys.stdout, 0
    notes: dict[str, None] = {}
    taker = progress.note_taker.set(notes.setdefault)
    try:
        options = parse(arguments)
        # A print in a user's game must not end up in a script or in JSON.
        with redirect_stdout(sys.stderr):
            done: commands.Done = getattr(commands, options.command)(options, screen)
        report, status = done
        if report:
            print(report, file=screen)
        screen.flush()
        for note in notes:
            _say(f"note: {note}")
        return status
    except BrokenPipeError:
        # A reader that has had enough changes no verdict.
        _silence(screen)
        return status
    except KeyboardInterrupt:
        cause, status = "interrupted", 130
    except MemoryError:
        cause, status = "out of memory; try a smaller game, or --strategy shortest", 2
    except OSError as error:
        cause, status = f"{error.filename or 'cannot go on'}: {error.strerror}", 2
    except IfprintError as error:
        cause, status = str(error), 2
    finally:
        progress.note_taker.reset(taker)
    _say(cause)
    return status


def _silence(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stop(*_: object) -> NoReturn:
    """Clean up as after Ctrl-C, and let no second signal cut that short."""
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


_STOPS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def run() -> NoReturn:
    """The entry point of a process that does nothing else."""
    collector.pause()
    for stop in _STOPS:
        # `nohup` asks for one to be ignored.
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, _stop)
    # No matrix is multiplied here, and starting numpy's threads for that is slow.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    for stream in sys.stdout, sys.stderr:
        with suppress(OSError):
            stream.flush()
    if sys.gettrace() or sys.getprofile():
        sys.exit(status)
    # Freeing millions of objects would take a good part of the time.
    os._exit(status)
