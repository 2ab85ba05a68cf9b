"""The one error that users see, and the wording that its messages share."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from math import log10

NO_CHANCE = (
    'a game must not use chance itself; to throw dice, let turn() give "chance" and moves()'
    " the outcomes, such as {1: state after a 1, 2: state after a 2}"
)


class IfprintError(Exception):
    """Bad input, or work past a limit. The message is one line that names the cause."""


class IllegalMove(IfprintError):
    """Text that cannot be read as moves. It may still be a position."""


class TooBig(IfprintError):
    """Work past a limit. Nothing is wrong with the game, so a caller may go on without."""


class TooMany(TooBig):
    """A count past a limit. It is the same on every machine, so it may choose a solver."""


class TooLong(TooBig):
    """A script past a limit. Its game and its player can still be asked about."""


class Unfit(IfprintError):
    """A strategy that cannot play a game. Another one may."""


class MeetsDice(Unfit):
    """A search has come to a throw. Only a listing can solve a game with dice."""


def meets_dice(spec: str) -> MeetsDice:
    """Return the error for a search that has come to a throw in the game `spec`."""
    return MeetsDice(
        f"{spec} has dice, which no search can solve; use the default strategy, on a game"
        " that is small enough to list"
    )


class PlayerFault(IfprintError):
    """A fault in a user's player, and not in the game. Other players can go on."""


def unknown(what: str, name: str, choices: Collection[str]) -> IfprintError:
    """Return the error for a misspelt name, with the nearest match and every choice."""
    guess = nearest(name, choices)
    return IfprintError(f"unknown {what} {name!r}{guess} Choices: {', '.join(choices)}")


def nearest(name: str, choices: Collection[str]) -> str:
    """Return the end of a sentence about a wrong name: a guess at it, or a full stop."""
    stems = {choice.partition(":")[0]: choice for choice in choices}
    typed = name.lower().partition(":")[0]
    # The dashes that all flags share would make any two look alike.
    cutoff = 0.7 if typed.startswith("--") else 0.5
    close = get_close_matches(typed, stems, n=1, cutoff=cutoff)
    return f"; did you mean {stems[close[0]]}?" if close else "."


def pick(what: str, name: str, choices: Collection[str]) -> str:
    """Return the choice that `name` spells in any letter case, or refuse the name."""
    tidy = name.strip().lower().replace("_", "-")
    if tidy not in choices:
        raise unknown(what, name, choices)
    return tidy


def amount(number: int) -> str:
    """Return a count with commas, or as a power of ten if it is too long to read."""
    if number < 10**15:
        return f"{number:,}"
    return f"about 10^{round(log10(number))}"


def counted(number: int, thing: str) -> str:
    """Return a number with its noun, such as "1 move" or "2,000 moves"."""
    return f"1 {thing}" if number == 1 else f"{amount(number)} {thing}s"


def after(moves: Sequence[str]) -> str:
    """Return words that place an event in a game, such as "after the moves 1, 5"."""
    if not moves:
        return "at the start"
    if len(moves) > 40:
        moves = [*moves[:20], f"({len(moves) - 30} more)", *moves[-10:]]
    return f"after the {'move' if len(moves) == 1 else 'moves'} {listed(moves)}"


def listed(moves: Collection[str], gap: str = ", ") -> str:
    """Join moves into one text, each in quotes if any of them holds a comma."""
    quoted = any("," in move for move in moves)
    return gap.join(map(repr, moves) if quoted else moves)
