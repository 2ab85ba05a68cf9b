"""What a player's process and its parent both know."""

from typing import NamedTuple

from generator.support.user_file import Source


class PlayerFile(NamedTuple):
    """A user's player, and what it is to play."""

    #: The player's file, or a student's file or folder.
    source: Source
    #: A pickled function that gives the game.
    open_game: bytes
    #: For one move; and for one by CS50's kind of player.
    seconds: float
    cs50_seconds: float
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
