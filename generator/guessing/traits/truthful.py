"""Hold a key to the cells of its table: a truthful answer never rules out the true secret.

`verify` holds a script to the key's rules. This check shares no code with those: it reads
each question as a person would, and works out from the cells which rows may give each answer.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from generator.game.rules import Rules
from generator.guessing.rules import Asked
from generator.guessing.traits.model import Measure, Trait, TraitTable

UNDER = re.compile(r"Is (.*) under (-?[0-9.]+)(?: \S+)?\?")


class Range(NamedTuple):
    """Hold the numbers from `least` up to `under`, which is itself left out."""

    least: Fraction | float = -inf
    under: Fraction | float = inf


#: Each column that has been asked maps to its range, or the places of its answers left.
Known = dict[int, Range | frozenset[int]]


class Truthful(NamedTuple):
    """Hold the rows that may have given some answers, and what those answers said."""

    rows: list[int]
    known: Known


class TruthfulAnswers:
    """This plays every row of a table with every answer that it may give."""

    def __init__(self, rules: Rules, table: TraitTable, lines: Sequence[str]) -> None:
        self._rules = rules
        self._lines = lines
        self._table = table
        self._measures: dict[str, int] = {}
        #: Each other line maps to its column, and to the answers that each reply stands for.
        self._traits: dict[str, tuple[int, dict[str, frozenset[int]]]] = {}
        for place, column in enumerate(table.columns):
            head = column.head.rstrip("?: ")
            if isinstance(column, Measure):
                self._measures[head] = place
                continue
            every = frozenset(range(len(column.answers)))
            each = {answer: frozenset([n]) for n, answer in enumerate(column.answers)}
            self._traits[column.head] = place, each
            for answer, own in each.items() if table.asks_yes_no else ():
                replies = {"yes": own, "no": every - own}
                self._traits[f"{head}: is it {answer}?"] = place, replies
        everyone = Truthful(list(range(len(table.names))), {})
        self._reached = {Asked(): everyone}

    def fault_at(self, state: Asked) -> str:
        """Return how a prompt or an ending fails some row that reaches it, or else ""."""
        names = self._table.names
        if state.question is not None:
            offered = self._rules.moves(state)
            for answer, after in self._replies(state).items():
                if answer not in offered:
                    return f"{names[after.rows[0]]} may answer {answer}, which is not taken"
        elif not self._rules.mover(state):
            found = self._rules.ending(state).found
            fitting = dict.fromkeys(names[row] for row in self._truthful(state).rows)
            for name in fitting:
                if name not in found:
                    return f"{name} may give these answers, but is not named"
            for name in found:
                if name not in fitting:
                    return f"{name} is named, but cannot give these answers"
        return ""

    def _truthful(self, state: Asked) -> Truthful:
        """Return the rows that may have given the answers of a state."""
        if state not in self._reached:
            question, _ = state.answers[-1]
            self._replies(Asked(state.answers[:-1], question))
        return self._reached.get(state) or Truthful([], {})

    def _replies(self, state: Asked) -> dict[str, Truthful]:
        """Map each answer that some row may give to the waiting question to those rows."""
        assert state.question is not None
        rows, known = self._truthful(Asked(state.answers))
        place, meanings = self._meanings(self._lines[state.question], known)
        column = self._table.columns[place]
        moves = self._rules.moves(state)
        replies = {}
        for answer, meaning in meanings.items():
            fitting = _fitting(column, rows, meaning)
            if fitting:
                replies[answer] = Truthful(fitting, {**known, place: meaning})
                if answer in moves:
                    self._reached[moves[answer]] = replies[answer]
        return replies

    def _meanings(
        self, line: str, known: Known
    ) -> tuple[int, dict[str, Range | frozenset[int]]]:
        """Return the column that a line asks about, and what is known after each answer."""
        if line in self._traits:
            place, replies = self._traits[line]
            left = known.get(place)
            return place, {
                answer: own & left if isinstance(left, frozenset) else own
                for answer, own in replies.items()
            }
        asked = UNDER.fullmatch(line)
        assert asked
        place = self._measures[asked[1]]
        threshold = Fraction(asked[2])
        so_far = known.get(place, Range())
        assert isinstance(so_far, Range)
        return place, {
            "yes": Range(so_far.least, min(so_far.under, threshold)),
            "no": Range(max(so_far.least, threshold), so_far.under),
        }


def _fitting(
    column: Trait | Measure, rows: list[int], meaning: Range | frozenset[int]
) -> list[int]:
    """Return those of the rows whose cells allow what an answer means."""
    if isinstance(meaning, frozenset):
        return [row for row in rows if not meaning.isdisjoint(column.cells[row])]
    assert isinstance(column, Measure)
    least, under = meaning
    if least >= under:
        return []
    return [
        row
        for row in rows
        if not column.cells[row]
        or any(low < under and high >= least for low, high in column.cells[row])
    ]
