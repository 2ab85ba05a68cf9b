"""Read a measure as people write it: `14`, `25-45 mm`, `<3` or `10+`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from generator.guessing.traits.model import Span
from generator.guessing.traits.numerals import ends_of
from generator.guessing.traits.thresholds import finest_step

#: A unit is one word after a space. Only a few may touch the number, as `2nd` has no unit.
_UNIT = re.compile(
    r"(?i)(?<=[\d+])(?: (?!to\b|or\b|and\b)([^\W\d_]+(?:/[^\W\d_]+)?)\.?"
    r"| ?([mcµk]?m|[mk]g|ml|ms|in|ft|lbs?|oz|%|°[CF]?|[\"″]))(?=$|[-–—+ ])"
)
#: These are the ways to write a range that is open at one end.
_OPEN = {
    "under": re.compile(r"(?i)(?:<|under|below|less than) ?([^=]+)"),
    "up to": re.compile(r"(?i)(?:<=|≤|up to|at most) ?(.+)|(.+) or (?:less|fewer)"),
    "from": re.compile(
        r"(?i)(?:>=?|≥|over|above|more than|at least) ?(.+)|(.+?)(?: ?\+| or more)"
    ),
}


class Amount(NamedTuple):
    """Hold a number or a range as text. It has no ends if the text is neither."""

    ends: tuple[str, ...] = ()
    unit: str = ""
    #: An open range has one end, and this says how: "under", "up to" or "from".
    opening: str = ""

    @property
    def is_bare_number(self) -> bool:
        """Tell whether this is one number with no unit, which may be a plain answer."""
        return len(self.ends) == 1 and not self.unit and not self.opening


def unit_key(unit: str) -> str:
    """Return the form in which `day` and `Days` are equal, but `m` and `ms` are not."""
    return unit.casefold().removesuffix("s") if len(unit) > 2 else unit.casefold()


def amount_in(text: str) -> Amount:
    """Return the number or the range that a text holds, with its unit."""
    if ends := ends_of(text):
        return Amount(ends)
    units = [spaced or touching for spaced, touching in _UNIT.findall(text)]
    if len(set(map(unit_key, units))) > 1:
        return Amount()
    unit = units[-1] if units else ""
    bare = _UNIT.sub("", text)
    if ends := ends_of(bare):
        return Amount(ends, unit)
    for opening, pattern in _OPEN.items():
        found = pattern.fullmatch(bare)
        ends = ends_of("".join(found.groups(""))) if found else ()
        if len(ends) == 1:
            return Amount(ends, unit, opening)
    return Amount()


def spans_of(
    amounts: Mapping[str, Amount], values: Mapping[str, Fraction]
) -> dict[str, Span]:
    """Return the span of each amount of a column, given the values of its numbers.

    An open end lies a step beyond every number, where no threshold can pass it. It stops at
    0 if that is the lowest, so that no key asks whether a length is under 0.
    """
    step = finest_step(values.values())
    lowest = min(values.values(), default=Fraction(0))
    bottom = lowest - step if lowest else lowest
    top = max(values.values(), default=Fraction(0)) + step
    spans = {}
    for text, amount in amounts.items():
        low = values[amount.ends[0]]
        high = values[amount.ends[-1]]
        if amount.opening == "from":
            high = top
        elif amount.opening == "up to":
            low = bottom
        elif amount.opening == "under":
            high -= step
            low = min(bottom, high)
        spans[text] = Span(low, high)
    return spans
