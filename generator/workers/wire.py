"""The messages between a fresh process and its parent.

Each is a zero byte, a length and a pickle. Anything else on the wire is Python's own
dump of the stack, from a process that is dying. A fresh process sends pairs: "return", "raise",
"ask" or "tell", and a value.
"""

from __future__ import annotations

import pickle
from typing import IO, Any


class LastWords(EOFError):
    """The other end has gone. The text is the dump, if there was one."""


def send(wire: IO[bytes], value: object) -> None:
    data = pickle.dumps(value)
    wire.write(b"\0" + len(data).to_bytes(8, "big") + data)
    wire.flush()


def receive(wire: IO[bytes]) -> Any:
    head = wire.read(9)
    if len(head) < 9 or head[0]:
        raise LastWords((head + wire.read()).decode(errors="replace"))
    size = int.from_bytes(head[1:], "big")
    if len(data := wire.read(size)) < size:
        raise LastWords("")
    return pickle.loads(data)
