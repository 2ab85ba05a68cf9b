"""The command line. Nothing else in the package prints or exits."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from typing import NoReturn


def main(arguments: Sequence[str]) -> int:
    """Run one command, and give its exit status."""
    from generator.cli import commands
    from generator.cli.arguments import parse
    from generator.support.errors import IfprintError

    screen = sys.stdout
    try:
        options = parse(arguments)
        # A print in a user's game must not end up in a script or in JSON.
        with redirect_stdout(sys.stderr):
            status: int = getattr(commands, options.command)(options, screen)
        screen.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), screen.fileno())
        return 0
    except KeyboardInterrupt:
        cause, status = "interrupted", 130
    except MemoryError:
        cause, status = "out of memory; try a smaller game, or --strategy shortest", 2
    except OSError as error:
        cause, status = f"{error.filename or 'cannot go on'}: {error.strerror}", 2
    except IfprintError as error:
        cause, status = str(error), 2
    print("ifprint: " + "\\n".join(cause.splitlines()), file=sys.stderr)
    return status


def run() -> NoReturn:
    """The entry point of a process that does nothing else."""
    # The compiler makes millions of objects and hardly a cycle. Looking for cycles, and
    # freeing everything at exit, would take a third of the time.
    gc.disable()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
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
    os._exit(status)
