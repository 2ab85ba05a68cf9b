"""What a player's process and its parent both know."""

from __future__ import annotations

from typing import NamedTuple

ALL_ITS_CHOICES = (
    "return all the moves that it might pick, such as `return moves` for"
    " `return random.choice(moves)`"
)


class Job(NamedTuple):
    player: str
    folder: str
    #: A name, or a pickled object.
    game: str | bytes
    horizon: int | None
    seconds: float
