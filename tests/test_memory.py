"""The last defence against work that would fill the machine."""

import pytest

from generator.support import memory
from generator.support.errors import TooBig


def test_work_is_refused_for_what_it_holds_and_never_for_its_time(monkeypatch):
    hours = iter(range(0, 10**6, 3600))
    monkeypatch.setattr(memory, "monotonic", lambda: next(hours))
    guard = memory.MemoryGuard("the work", "do less", 50)
    held = []
    for _ in range(5):
        guard.check()
    held.append(b"x" * (100 << 20))
    with pytest.raises(TooBig, match="the work took 50 MB and is not done; do less"):
        guard.check()
