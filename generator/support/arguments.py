"""Checks on what a program passes to the API, where a command would have had text."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from operator import index
from typing import Any

from generator.support.errors import IfprintError


def wrong_kind(name: str, value: object, wanted: str) -> IfprintError:
    """Return the error for an argument that is not what is `wanted`."""
    return IfprintError(f"{name} must be {wanted}, not {value!r:.60}")


def require(name: str, value: object, kind: Any, wanted: str) -> None:
    """Refuse an argument that is not of the type `kind`, which `wanted` describes."""
    if not isinstance(value, kind):
        raise wrong_kind(name, value, wanted)


def as_path(name: str, value: Any) -> str:
    """Return an argument as the text of a path, or refuse it."""
    require(name, value, str | bytes | os.PathLike, "a path")
    path = value if isinstance(value, str) else os.fsdecode(value)
    if "\0" in path:
        raise wrong_kind(name, value, "a path")
    return path


def as_count(name: str, value: Any, least: int) -> int:
    """Return an argument as a whole number that is `least` or more, or refuse it."""
    try:
        number = int(value) if isinstance(value, float) else index(value)
    except (TypeError, ValueError, OverflowError):
        number = None
    if number is None or number != value or isinstance(value, bool):
        raise wrong_kind(name, value, "a whole number")
    if number < least:
        raise IfprintError(f"{name} must be {least} or more, not {number}")
    return number


def as_seconds(name: str, value: Any) -> float:
    """Return an argument as a positive number of seconds, or refuse it."""
    if not hasattr(value, "__float__") or not 0 < value < 1e6:
        raise IfprintError(
            f"bad {name} {value!r:.60}: give a number of seconds above 0"
        )
    return float(value)


def require_stream(name: str, value: object, method: str) -> None:
    """Refuse an argument that is not an open binary file with this method."""
    if isinstance(value, io.TextIOBase) or not hasattr(value, method):
        raise wrong_kind(name, value, "a binary file, such as sys.stdout.buffer")
    able = "readable" if method.startswith("read") else "writable"
    if isinstance(value, io.IOBase) and (value.closed or not getattr(value, able)()):
        raise wrong_kind(name, value, f"open and {able}")


def as_paths(name: str, value: Any) -> list[str]:
    """Return an argument that is one path, or several, as a list of paths."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return [as_path(name, value)]
    return [as_path(name, path) for path in value]


def as_moves(value: Any) -> str | list[str] | None:
    """Return a `moves` argument as one text, a list of texts or None, or refuse it."""
    require("moves", value, Iterable | None, "text such as '1,5,9', or a list of moves")
    return value if value is None or isinstance(value, str) else list(map(str, value))
