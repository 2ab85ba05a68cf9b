"""The entry point runs one command, and turns every error into a line and a status."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from typing import NoReturn

from generator.cli import commands
from generator.cli.arguments import parse
from generator.cli.terminal import Terminal
from generator.support.errors import IfprintError
from generator.workers import collect_seldom

#: These signals stop a command as Ctrl-C does. Windows has no SIGHUP.
_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def main(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit status."""
    return copy_context().run(_main, arguments, Terminal())


def _main(arguments: Sequence[str], terminal: Terminal) -> int:
    status = 0
    try:
        command, options = parse(arguments)
        with terminal.showing_progress(waits_for_answers=command == "play"):
            report, status, summary = commands.run(command, options, terminal.screen)
        terminal.say(summary)
        if report:
            print(report)
        sys.stdout.flush()
        return status
    except SystemExit:
        return 0
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe. That does not change the status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return status
    except KeyboardInterrupt:
        terminal.complain("interrupted")
        return 130
    except MemoryError:
        cause = "out of memory; try a smaller game, or --strategy shortest"
    except OSError as error:
        cause = f"{error.filename or 'cannot go on'}: {error.strerror}"
    except IfprintError as error:
        cause = str(error)
    terminal.complain(cause)
    return 2


def _stop(*_: object) -> NoReturn:
    """Clean up as after Ctrl-C, and let no second signal cut that short."""
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


def run() -> NoReturn:
    """Run the command in `sys.argv`, and end the process with its status."""
    collect_seldom()
    for stop in _STOP_SIGNALS:
        # A signal that is ignored already, as under `nohup`, stays ignored.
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
        # A profiler or a coverage tool needs an orderly exit to save its results.
        sys.exit(status)
    # Freeing millions of objects would take a good part of the time.
    os._exit(status)
