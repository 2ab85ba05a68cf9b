"""Describe a table of traits as it was meant, whatever way it was written."""

from fractions import Fraction
from typing import NamedTuple


class Span(NamedTuple):
    """Hold a range of numbers with both of its ends, which are equal for one number."""

    low: Fraction
    high: Fraction


class Trait(NamedTuple):
    """Hold a column that is asked by its answers."""

    head: str
    # The answers stand in the order in which they are offered.
    answers: tuple[str, ...]
    # Each row has the places of the answers that it may give: all, if it is unknown.
    cells: list[tuple[int, ...]]


class Measure(NamedTuple):
    """Hold a column that is asked by thresholds."""

    head: str
    # Each row has the ranges in which it may lie: none, if it is unknown.
    cells: list[tuple[Span, ...]]
    unit: str = ""


class TraitTable(NamedTuple):
    """Hold the rows of a table, with one entry for each in every list but `columns`."""

    # This is the head of the column of names.
    subject: str
    # The rows of one secret have equal names.
    names: list[str]
    weights: list[Fraction]
    columns: list[Trait | Measure]
    # This is what `tell=` prints for each row, or "".
    told: list[str]
    asks_yes_no: bool
