"""Python's cycle collector, which the command line pauses until a user's code runs.

The compiler makes millions of objects and hardly a cycle, so looking for cycles would
take a third of its time. A user's game or template may make any number.
"""

from __future__ import annotations

import gc

_paused = False


def pause() -> None:
    global _paused
    _paused = True
    gc.disable()


def resume() -> None:
    """Undo `pause`. A program that calls the API keeps its own setting."""
    if _paused:
        gc.enable()
