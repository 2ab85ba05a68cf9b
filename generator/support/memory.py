"""How much a piece of work holds: as a count, and as the system sees it."""

from __future__ import annotations

from time import monotonic
from typing import Any

from generator.support.errors import TooBig


class StateWeigher:
    """A measure of the size of states, which counts their parts.

    A part is an item of a collection, or eight bytes of a text or a number. The weight is
    the same on every machine, so it may decide what is done. What several states share is
    weighed once.
    """

    def __init__(self) -> None:
        #: These objects have been weighed. Holding each keeps its id from being used again.
        self._seen: dict[int, object] = {}

    def weigh(self, state: object) -> int:
        """Return the number of parts in a state that have not been weighed before."""
        weight = 0
        waiting = [state]
        while waiting:
            item = waiting.pop()
            if isinstance(item, int):
                weight += item.bit_length() // 64
            elif id(item) not in self._seen:
                self._seen[id(item)] = item
                parts = _parts(item)
                if isinstance(item, str | bytes):
                    weight += len(item) // 8
                else:
                    weight += len(parts)
                waiting += parts
        return weight


def _parts(item: Any) -> list[object]:
    """Return the items of a collection, or the attributes of any other object."""
    if isinstance(item, tuple | list | set | frozenset):
        return list(item)
    if isinstance(item, dict):
        return [*item, *item.values()]
    return [] if callable(item) else list(getattr(item, "__dict__", {}).values())


#: Weighing takes longer than many steps of a search, so it is done only this often.
WEIGHING_SECONDS = 0.1


class MemoryGuard:
    """The last defence against work that would fill the machine.

    It chooses no solver, and work that fits in the memory is never refused, however slow it
    is.
    """

    def __init__(self, work: str, advice: str, megabytes: int) -> None:
        self._refusal = f"{work} took {megabytes:,} MB and is not done; {advice}"
        self._most_bytes = megabytes << 20
        self._bytes_at_first: int | None = None
        self._weighed_at = monotonic()

    def check(self) -> None:
        """Raise TooBig if the process has grown by more than is allowed."""
        if monotonic() < self._weighed_at + WEIGHING_SECONDS:
            return
        import psutil  # It is slow to load, and a small game never comes here.

        in_use = psutil.Process().memory_info().rss
        self._weighed_at = monotonic()
        self._bytes_at_first = self._bytes_at_first or in_use
        if in_use - self._bytes_at_first > self._most_bytes:
            raise TooBig(self._refusal)
