"""This module measures and frees what an unloaded player leaves behind in its process."""

from __future__ import annotations

import gc
import os
import sys
import warnings
from typing import NamedTuple

#: A process is replaced once players have left more handles than this in it.
MOST_HANDLES = 32
#: A process is also replaced once players have left more megabytes than this in it.
MOST_MEGABYTES = 200


class Holdings(NamedTuple):
    """These are the resources that a process holds at one moment."""

    #: This counts the process's threads, open files and running programs together.
    handles: int
    megabytes: int

    def has_outgrown(self, before: Holdings) -> bool:
        """Return whether the process holds so much more than before that it must go."""
        return (
            self.handles > before.handles + MOST_HANDLES
            or self.megabytes > before.megabytes + MOST_MEGABYTES
        )


def may_have_programs() -> bool:
    """Return False if this process is known to have no child, without listing any."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
    return True


def holdings() -> Holdings:
    """Return what this process holds now."""
    import psutil  # It is slow to load, and most players are never loaded twice.

    process = psutil.Process()
    if sys.platform == "win32":
        # Each thread and each program has a handle too.
        handles = process.num_handles()
    else:
        programs = process.children() if may_have_programs() else []
        handles = process.num_threads() + process.num_fds() + len(programs)
    return Holdings(handles, process.memory_info().rss >> 20)


def free_garbage() -> None:
    """Close the files, end the pools and free the tables that nothing refers to."""
    with warnings.catch_warnings():
        # A program that runs once need not close what it holds to its end.
        warnings.simplefilter("ignore", ResourceWarning)
        gc.collect()
    # What is left belongs to no player, so the next search need not go through it.
    gc.freeze()
