"""What a player's process and its parent both know."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.support.user_file import Source


class Seat(NamedTuple):
    """A player at a game."""

    #: The player's file, or a student's file or folder.
    player: Source
    #: A name, or a pickled object.
    game: str | bytes
    folder: str
    start: str | Sequence[str | int] | None
    horizon: int | None
    #: For one move.
    seconds: float
    #: A file whose `choose` plays for the student.
    adapter: Source | None = None
    #: Whether what the player prints is dropped, and it runs in its own folder.
    in_class: bool = False


class Answer(NamedTuple):
    moves: tuple[str, ...] = ()
    #: Whether it drew a random number, changed anything that it keeps, or read `history`.
    drew: bool = False
    changed: bool = False
    looked_back: bool = False
