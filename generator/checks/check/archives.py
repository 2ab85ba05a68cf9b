"""What `check` looks at inside a script that is an archive, such as a `.pyz`."""

from __future__ import annotations

from itertools import zip_longest

from generator.checks.script.read.archive import contents_digest, members
from generator.plan import language_named
from generator.recipe import Recipe


def is_archive(recipe: Recipe) -> bool:
    """Return whether the recipe's script is an archive of modules."""
    return bool(language_named(recipe.language).packs)


def digest_inside(recipe: Recipe, path: str) -> str | None:
    """Return a digest of the files in an archive, or None for any other script."""
    if not is_archive(recipe):
        return None
    _, digest = contents_digest(path)
    return digest


def first_differing_members(one: str, other: str) -> tuple[bytes, bytes] | None:
    """Return the first files that differ in two archives, each headed by its name."""
    for old, new in zip_longest(members(one), members(other), fillvalue=("", b"")):
        if old != new:
            return _headed(*old), _headed(*new)
    return None


def _headed(name: str, data: bytes) -> bytes:
    return f"# {name}\n".encode() + data
