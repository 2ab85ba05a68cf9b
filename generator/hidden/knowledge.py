"""What a side of a hidden game knows: just what a script would print to it.

A side hears every sentence that the game says, sees its board and its legal moves at each
of its own turns, and remembers its own moves. It forgets nothing. Two games in which it has
had the same events are in one *information set*, and it must play them alike.
"""

from __future__ import annotations

from typing import NamedTuple

from generator.game import Game
from generator.game.rules import State


class Heard(NamedTuple):
    """The game said a sentence."""

    sentence: str


class Seen(NamedTuple):
    """It was the side's turn, and it saw this board and these legal moves."""

    board: str
    moves: tuple[str, ...]


class Played(NamedTuple):
    """The side made a move. Its place among the legal moves sets it apart from `Heard`."""

    move: str
    place: int


Event = Heard | Seen | Played
#: All the events that a side has had, in order.
Knowledge = tuple[Event, ...]


def seen_in(game: Game, state: State) -> Seen:
    """Return what the side to move sees."""
    board = game.show(state, game.rules.turn(state))
    return Seen(board, game.rules.move_names(state))


def events_of_a_move(game: Game, side: str, state: State, move: str) -> Knowledge:
    """Return what `side` learns from a turn in which this move or throw is made."""
    events: list[Event] = []
    if game.rules.turn(state) == side:
        seen = seen_in(game, state)
        events += [seen, Played(move, seen.moves.index(move))]
    sentence = game.says(state, move)
    if sentence:
        events.append(Heard(sentence))
    return tuple(events)


def in_words(knowledge: Knowledge) -> str:
    """Return the events as one line.

    A board that has not changed is left out, and so is a move that its sentence names.
    """
    parts = []
    board = ""
    for event, following in zip(knowledge, [*knowledge[1:], None]):
        if isinstance(event, Heard):
            parts.append(event.sentence)
        elif isinstance(event, Played):
            if not (isinstance(following, Heard) and event.move in following.sentence):
                parts.append(f"[{event.move}]")
        elif event.board != board:
            board = event.board
            parts.append(" / ".join(filter(None, map(str.strip, board.split("\n")))))
    return " ".join(filter(None, parts))
