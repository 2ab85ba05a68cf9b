"""List the optional members of a user's game, and check the values that it gives.

A game may use one of these names for a purpose of its own. So a member of another kind is
passed over with a note, and is no fault.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from generator.game.dialogue import WHITE_SPACE
from generator.game.rules import LONGEST_MOVE

TWO_SIDES = "a game has at most two sides"


def is_text(text: object) -> bool:
    """Tell whether a value is a string with no lone surrogate, which cannot be encoded."""
    return isinstance(text, str) and (
        text.isascii() or not any("\ud800" <= char <= "\udfff" for char in text)
    )


def are_lists(values: Iterable[object]) -> bool:
    return all(isinstance(value, list | tuple) for value in values)


def _is_pair_of_texts(value: object) -> bool:
    return (
        isinstance(value, tuple | list) and len(value) == 2 and all(map(is_text, value))
    )


def _takes(count: int) -> Callable[[Any], bool]:
    """Return a test of whether a method can be called with so many arguments."""

    def fits(method: Any) -> bool:
        try:
            inspect.signature(method).bind(*range(count))
        except TypeError:
            return False
        except ValueError:
            pass  # It has no signature to check.
        return True

    return fits


#: Each member has a description of what it must be, and a test of that.
OPTIONAL: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "sides": (f'two names, such as ("Red", "Blue") ({TWO_SIDES})', _is_pair_of_texts),
    "intro": ("text", is_text),
    "list_moves": ("True or False", lambda value: isinstance(value, bool)),
    "trailing_marks": ("text", is_text),
    "ending": ("a method ending(state)", _takes(1)),
    "canonical": ("a method canonical(state)", _takes(1)),
    "hint": ("a method hint(state)", _takes(1)),
    "payoff": ("a method payoff(state)", _takes(1)),
    "solitaire": ("True or False", lambda value: isinstance(value, bool)),
    "hidden": ("True or False", lambda value: isinstance(value, bool)),
    "says": ("a method says(state, move)", _takes(2)),
    "odds": ("a method odds(state)", _takes(1)),
    "cells": ("a method cells(state)", _takes(1)),
    "taps": ("a method taps(state)", _takes(1)),
    "spellings": ("a method spellings(state)", _takes(1)),
    "show_to": ("a method show_to(state, side)", _takes(2)),
}


def fault_in_sides(sides: tuple[str, str]) -> str | None:
    """Return what is wrong with the names of the sides, or None if nothing is."""
    first, second = (name.lower() for name in sides)
    if any(not name or name != " ".join(name.split()) or "|" in name for name in sides):
        return "each is one line of words, with no bar and no white space around it"
    if first == second or {"none", "chance"} & {first, second}:
        return "--computer must be able to tell them apart, and from none and chance"
    if first == "o" or second == "x":
        return "the first is X's name and the second is O's"
    return None


def fault_in_move(move: object, trailing_marks: str) -> str | None:
    """Return why a move cannot be typed, or None if it can."""
    if not isinstance(move, str) or not is_text(move):
        return "a move is text or a whole number"
    if not move or move != move.strip(WHITE_SPACE) or "\n" in move:
        return "nobody can type it: a move is one line with no white space around it"
    if len(move) > LONGEST_MOVE:
        return f"a move has at most {LONGEST_MOVE} characters"
    if move[-1] in trailing_marks:
        return "it ends with one of the `trailing_marks`"
    return None


def how_to_hash(state: object) -> str:
    """Advise what to change in a state that cannot be hashed."""
    parts: list[object] = []
    if isinstance(state, tuple):
        parts = list(state)
    elif is_dataclass(state) and not isinstance(state, type):
        if type(state).__hash__ is None:
            return f"declare {type(state).__name__} with @dataclass(frozen=True)"
        parts = [getattr(state, field.name) for field in fields(state)]
    for part in parts:
        try:
            hash(part)
        except TypeError:
            return how_to_hash(part)
    if isinstance(state, set):
        return "use frozensets, not sets"
    if isinstance(state, list | dict | bytearray) or hasattr(state, "tolist"):
        return f"use tuples, not {type(state).__name__}s"
    return f"give {type(state).__name__} a __hash__ method"


def can_change(state: object) -> bool:
    """Tell whether a state holds anything but Python's own immutable types."""
    parts = [state]
    for part in parts:
        if isinstance(part, tuple | frozenset):
            parts += part
        elif not isinstance(part, str | bytes | int | float | None):
            return True
    return False
