"""Find where two texts first differ, so that a message can show the place."""

from __future__ import annotations

#: An excerpt has at most this many characters.
EXCERPT_LENGTH = 80
#: An excerpt starts this many characters before the difference.
EXCERPT_LEAD = 30


def alike(one: str, other: str) -> int:
    """Return how many characters the two texts share at their start."""
    for index, (mine, theirs) in enumerate(zip(one, other)):
        if mine != theirs:
            return index
    return min(len(one), len(other))


def around_difference(one: str, other: str) -> tuple[str, str]:
    """Return a short excerpt of each text, from just before their first difference."""
    start = max(0, alike(one, other) - EXCERPT_LEAD)
    end = start + EXCERPT_LENGTH
    return one[start:end], other[start:end]
