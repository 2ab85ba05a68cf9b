"""Finds where two texts first differ."""

from __future__ import annotations


def alike(one: str, other: str) -> int:
    """Count the characters that two texts share at their start."""
    differences = (n for n, (a, b) in enumerate(zip(one, other)) if a != b)
    return next(differences, min(len(one), len(other)))


def around_difference(one: str, other: str) -> tuple[str, str]:
    """Return a short part of each text, from just before their first difference."""
    first = max(0, alike(one, other) - 30)
    return one[first : first + 80], other[first : first + 80]
