"""Short diffs between two versions of a script, however large it is."""

from __future__ import annotations

import difflib
import io
from itertools import islice, zip_longest
from typing import BinaryIO

from generator.checks.check.archives import first_differing_members, is_archive
from generator.recipe import Recipe

#: difflib is given only this many lines of each file, since it cannot take a huge one.
COMPARED_LINES = 2000
#: A diff is cut off after this many lines.
SHOWN_LINES = 200
#: A diff shows this many equal lines before a difference.
CONTEXT_LINES = 3


def describe_difference(
    recipe: Recipe, first: str, later: str, later_name: str
) -> tuple[str, str]:
    """Return a fault and a diff, given the paths of two runs' scripts that differ."""
    fault = f"{later_name} wrote other bytes than run 1"
    if not is_archive(recipe):
        with open(first, "rb") as old, open(later, "rb") as new:
            return fault, _diff_from_first_difference(old, new, later_name)
    differing = first_differing_members(first, later)
    if differing is None:
        return f"{fault}, though the files inside are the same", ""
    old_member, new_member = map(io.BytesIO, differing)
    return fault, _diff_from_first_difference(old_member, new_member, later_name)


def short_diff(old: list[str], new: list[str], old_name: str, new_name: str) -> str:
    """Return a unified diff of two lists of lines, cut off if it is long."""
    diff = difflib.unified_diff(old, new, old_name, new_name, n=CONTEXT_LINES)
    shown = list(islice(diff, SHOWN_LINES + 1))
    if len(shown) > SHOWN_LINES:
        shown[-1] = "(the rest of the diff is left out)\n"
    return "".join(shown)


def _diff_from_first_difference(old: BinaryIO, new: BinaryIO, new_name: str) -> str:
    pairs = enumerate(zip_longest(old, new))
    equal_lines = next(index for index, (one, other) in pairs if one != other)
    skipped = max(0, equal_lines - CONTEXT_LINES)
    return short_diff(_window(old, skipped), _window(new, skipped), "run 1", new_name)


def _window(file: BinaryIO, skipped: int) -> list[str]:
    """Return the lines to compare, after blanks that keep the diff's line numbers true."""
    file.seek(0)
    lines = islice(file, skipped, skipped + COMPARED_LINES)
    return [""] * skipped + [line.decode(errors="replace") for line in lines]
