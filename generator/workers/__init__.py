"""Fresh Python processes, which the system can limit and stop. Users' files run in them."""

from __future__ import annotations

import gc
import os
from typing import IO, BinaryIO, NamedTuple

from generator.support.errors import IfprintError

#: In a fresh process, the two ends of the wire to its parent.
ends: list[IO[bytes]] = []


def is_fresh() -> bool:
    return bool(ends)


class Stream(NamedTuple):
    """An argument that stays in this process. The job is given something that serves as it."""

    file: BinaryIO


def sendable(game: object) -> bytes:
    """A game object as a pickle, even if its class was defined in a notebook."""
    import cloudpickle

    try:
        pickled: bytes = cloudpickle.dumps(game)
    except Exception as error:
        raise IfprintError(
            f"the game object cannot be sent to another process ({error!s:.200});"
            " put the game in a file"
        ) from None
    return pickled


def collect_seldom() -> None:
    """The compiler makes millions of objects and hardly a cycle, so Python's usual search
    for cycles would take a third of its time."""
    gc.set_threshold(500_000, 1000, 1000)
    gc.enable()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
