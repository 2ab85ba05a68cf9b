"""Other processes, which the system can limit and stop. Users' code runs in them.

`process` is the one way to start any program. `worker` uses it to start a Python that calls
functions of this package, and `inside` is that Python's end.
"""

from __future__ import annotations

import gc
import os


def collect_seldom() -> None:
    """Make the garbage collector run seldom.

    The compiler makes millions of objects and hardly a cycle, so Python's usual search for
    cycles would take a third of its time.
    """
    gc.set_threshold(500_000, 1000, 1000)
    gc.enable()


def cores() -> int:
    """Return the number of processor cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
