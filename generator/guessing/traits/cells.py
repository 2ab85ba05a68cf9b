"""Give the cells of a column their meaning: answers, marks, measures or weights."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from unicodedata import normalize

from generator.game.user.members import fault_in_move
from generator.guessing.traits import numerals
from generator.guessing.traits.amounts import Amount, amount_in, spans_of, unit_key
from generator.guessing.traits.columns import YES_NO
from generator.guessing.traits.model import Measure, Trait
from generator.guessing.traits.options import Options
from generator.guessing.traits.sheet import Column

#: A column of numbers with more different cells than this is a measure.
MOST_PLAIN_NUMBERS = 6
#: These cells are unknown, in any letter case.
UNKNOWN = ("?", "n/a")
#: Programs write these for a missing value. They are unknown unless `unknown=none` is given.
MISSING = ("NA", "NaN", "nan", "#N/A", "NULL")
#: People write these for a missing value, in any letter case. They are unknown likewise.
UNSURE = (
    "unknown",
    "not known",
    "don't know",
    "dont know",
    "do not know",
    "unsure",
    "not sure",
)
#: A column that holds only these, and not only the digits, is asked with yes and no.
PLAIN_YES = ("yes", "y", "true", "1")
PLAIN_NO = ("no", "n", "false", "0")
YES = (*PLAIN_YES, "ja", "oui", "si", "sí", "sim")
NO = ("no", "n", "false", "f", "0", "-", "–", "—")
#: This maps each different cell of a column to its answers, which are none if it is unknown.
Parts = dict[str, tuple[str, ...]]


def folded(text: str) -> str:
    """Return the form in which two spellings of one answer or head are equal."""
    return normalize("NFKC", text).casefold()


class CellReader:
    """Read the columns of one table, so that they spell and order their answers alike."""

    def __init__(self, options: Options) -> None:
        self._options = options
        given = [folded(cell) for cell in options.unknown]
        self._unknown = {*UNKNOWN, *given} - {"none"}
        self._missing = () if "none" in given else MISSING
        self._unsure = () if "none" in given else UNSURE
        #: This maps each folded answer to its place in the table and its first spelling.
        self._firsts: dict[str, tuple[int, str]] = {}
        #: This maps each remark on how cells were read to the heads of their columns.
        self.remarks: dict[str, list[str]] = {}

    def question(self, column: Column, is_measure: bool) -> Trait | Measure:
        """Return the column as a measure or as a trait, whichever its cells make it."""
        parts = {
            cell: self._split(column, cell) for cell in dict.fromkeys(column.cells)
        }
        if "" in parts:
            self._remark("a blank is no in", column)
            return self._trait(column, _as_marks(column, parts))
        amounts = {part: amount_in(part) for part in _each_part(parts)}
        if is_measure or _is_a_measure(parts, amounts):
            self._remark("measures:", column)
            return self._measure(column, parts, amounts)
        parts = self._split_at_or(column, parts)
        return self._trait(column, _with_one_spelling(parts))

    def as_text(self, column: Column) -> Trait:
        """Return the column as a trait in which each cell is one answer, as it stands."""
        return self._trait(column, {cell: (cell,) for cell in column.cells})

    def weights(self, column: Column) -> list[Fraction]:
        """Return the weight of each row, which may be a fraction such as 1/3."""
        parts = {cell: cell.split("/") for cell in dict.fromkeys(column.cells)}
        numbers = [part for part in _each_part(parts) if numerals.is_number(part)]
        values = self._values(column, numbers)
        weights = {}
        for cell, terms in parts.items():
            if len(terms) > 2 or any(values.get(term, 0) <= 0 for term in terms):
                raise column.fault(
                    cell,
                    "is not a number above 0; if the column does not say how often a row"
                    " comes, give the option weight=none",
                )
            divisor = values[terms[1]] if len(terms) == 2 else 1
            weights[cell] = values[terms[0]] / divisor
        return list(map(weights.__getitem__, column.cells))

    def _remark(self, remark: str, column: Column) -> None:
        heads = self.remarks.setdefault(remark, [])
        if column.head not in heads[-1:]:
            heads.append(column.head)

    def _is_unknown(self, column: Column, answer: str) -> bool:
        """Tell whether an answer is a sign or a word for unknown, and remark on a word."""
        if folded(answer) in self._unknown:
            return True
        word = _without_stop(answer).replace("’", "'")
        if word in self._unsure:
            self._remark(f"{word!r} is taken as ? (text=COLUMN keeps it) in", column)
        return word in self._unsure

    def _split(self, column: Column, cell: str) -> tuple[str, ...]:
        """Return the answers in a cell, or none if it is unknown."""
        if self._is_unknown(column, cell):
            return ()
        if cell in self._missing:
            _require_no_code(column, cell)
            self._remark(f"{cell} is unknown in", column)
            return ()
        pieces = re.split(r"(?<!\\)/", cell)
        parts = tuple(piece.strip().replace("\\/", "/") for piece in pieces)
        if len(parts) == 1:
            return parts
        if not all(parts):
            raise column.fault(
                cell,
                f"lacks an answer at a slash; write \\/ to keep it; {_or_text(column)}",
            )
        self._remark("a slash parts answers (\\/ keeps one) in", column)
        return () if any(self._is_unknown(column, part) for part in parts) else parts

    def _split_at_or(self, column: Column, parts: Parts) -> Parts:
        """Split each answer such as `green or brown` whose choices all stand alone too."""
        answers = _each_part(parts)
        alone = set(map(_without_stop, answers))
        split = {}
        for answer in answers:
            choices = re.split("(?i),? or |, ", answer)
            if " or " in folded(answer) and alone >= set(map(_without_stop, choices)):
                self._remark("'or' parts answers in", column)
                split[answer] = choices
        return {
            cell: tuple(choice for part in own for choice in split.get(part, [part]))
            for cell, own in parts.items()
        }

    def _values(self, column: Column, numbers: list[str]) -> dict[str, Fraction]:
        """Map the numbers of a column to their values, or refuse an ambiguous one."""
        style = self._options.decimal
        doubtful = next(filter(numerals.is_ambiguous, numbers), None)
        if doubtful and not style:
            style = numerals.style_of(numbers)
            if not style:
                raise column.fault(
                    next(cell for cell in column.cells if doubtful in cell),
                    "is ambiguous, as its mark may part thousands or decimals; give the"
                    " option decimal=point or decimal=comma",
                )
        return {number: numerals.value_of(number, style) for number in numbers}

    def _measure(
        self, column: Column, parts: Parts, amounts: dict[str, Amount]
    ) -> Measure:
        """Return the column as a measure. `amounts` has what each part of a cell holds."""
        for cell, own in parts.items():
            if not all(amounts[part].ends for part in own):
                raise column.fault(
                    cell,
                    "is no number or range, but the column is a measure; write it as 14,"
                    f" 10-14, <3 or 10+, or ? if it is unknown; {_or_text(column)}",
                )
        unit = _unit_of(column, parts, amounts)
        ends = {part: amount.ends for part, amount in amounts.items()}
        by_part = spans_of(amounts, self._values(column, _each_part(ends)))
        spans = {}
        for cell, own in parts.items():
            spans[cell] = tuple(by_part[part] for part in own)
            if any(span.low > span.high for span in spans[cell]):
                raise column.fault(
                    cell, f"is a range that runs downward; {_or_text(column)}"
                )
        return Measure(column.head, list(map(spans.__getitem__, column.cells)), unit)

    def _trait(self, column: Column, parts: Parts) -> Trait:
        """Return the column as a trait.

        Its answers are in the order in which they first come in the table, or by size if
        all are numbers.
        """
        firsts = {}
        is_yes_no = set(_each_part(parts)) <= set(YES_NO)
        for cell, own in parts.items():
            for part in own:
                cause = fault_in_move(part, "")
                if cause:
                    problem = f"cannot be an answer ({cause})" if part else "is empty"
                    raise column.fault(
                        cell,
                        f"{problem}; mend it, or give the option skip={column.label}"
                        f" or tell={column.label}",
                    )
                first = len(self._firsts), part
                place, usual = self._firsts.setdefault(folded(part), first)
                firsts[part] = place, part if is_yes_no else usual
        answers = [answer for _, answer in sorted(set(firsts.values()))]
        if all(map(numerals.is_number, answers)):
            style = self._options.decimal or numerals.style_of(answers)
            answers.sort(key=lambda answer: numerals.value_of(answer, style))
        places = {answer: place for place, answer in enumerate(answers)}
        every = tuple(places.values())
        meant = {
            cell: tuple(sorted({places[firsts[part][1]] for part in own})) or every
            for cell, own in parts.items()
        }
        cells = list(map(meant.__getitem__, column.cells))
        return Trait(column.head, tuple(answers), cells)


def _each_part(parts: Mapping[str, Iterable[str]]) -> list[str]:
    """Return each different part of the cells, in the order in which they first come."""
    return list(dict.fromkeys(part for own in parts.values() for part in own))


def _without_stop(answer: str) -> str:
    """Return an answer folded, and without a full stop at its end."""
    return folded(answer).removesuffix(".")


def _or_text(column: Column) -> str:
    return f"the option text={column.label} takes each cell as it stands"


def _require_no_code(column: Column, cell: str) -> None:
    """Refuse NA beside other codes of two capitals, where it may be North America."""
    if cell == "NA" and any(
        re.fullmatch("(?!NA)[A-Z]{2}", other) for other in set(column.cells)
    ):
        raise column.fault(
            cell,
            "may be an answer or unknown; give the option unknown=none or unknown=NA",
        )


def _is_a_measure(parts: Parts, amounts: dict[str, Amount]) -> bool:
    """Tell whether a column is meant as a measure, even if a few cells are no numbers."""
    known = [own for own in parts.values() if own]
    numeric = [own for own in known if all(amounts[part].ends for part in own)]
    if len(numeric) > MOST_PLAIN_NUMBERS:
        return 2 * len(numeric) > len(known)
    are_bare = all(amount.is_bare_number for amount in amounts.values())
    return len(numeric) == len(known) and not are_bare


def _unit_of(column: Column, parts: Parts, amounts: dict[str, Amount]) -> str:
    """Return the one unit of a measure, or "" if it has none. Only 0 may go without it."""
    units = []
    for cell, own in parts.items():
        named = [amounts[part].unit for part in own if amounts[part].unit]
        if own and cell != "0":
            units += [(cell, unit) for unit in named or [""]]
    for cell, unit in units:
        first_cell, first_unit = units[0]
        if unit_key(unit) != unit_key(first_unit):
            raise column.fault(
                cell,
                f"is not in the same unit as {first_cell!r:.40}; write every cell in one"
                f" unit; {_or_text(column)}",
            )
    return max([unit for _, unit in units], key=len, default="")


def _as_marks(column: Column, parts: Parts) -> Parts:
    """Read a column with blanks as yes and no, or refuse it unless it holds one mark."""
    marks = {folded(cell) for cell, own in parts.items() if cell and own}
    if len(marks) > 1 or not all(map(_is_a_mark, marks)):
        raise column.fault(
            "",
            "is empty, which may mean no or unknown; type the answer, or ? if it is"
            " unknown",
        )
    return {
        cell: ("yes" if cell else "no",) if own else ("yes", "no")
        for cell, own in parts.items()
    }


def _is_a_mark(cell: str) -> bool:
    """Tell whether a folded cell is a word for yes, or one sign that is no digit or no."""
    sign = cell.removesuffix("\ufe0f")  # This only asks for the sign in colour.
    return cell in YES or (len(sign) == 1 and not sign.isdigit() and sign not in NO)


def _with_one_spelling(parts: Parts) -> Parts:
    """Spell alike the answers that mean the same, as `Y` and `yes` or `4` and `4.0` do."""
    answers = _each_part(parts)
    meanings: list[object]
    words = list(map(_without_stop, answers))
    if set(words) <= {*PLAIN_YES, *PLAIN_NO} and not all(map(str.isdigit, words)):
        return {
            cell: tuple("yes" if _without_stop(part) in YES else "no" for part in own)
            for cell, own in parts.items()
        }
    if set(words) <= {*YES, *PLAIN_NO}:
        meanings = [word in YES for word in words]
    elif all(map(numerals.is_number, answers)):
        meanings = [
            answer if numerals.is_ambiguous(answer) else numerals.value_of(answer, "")
            for answer in answers
        ]
    else:
        meanings = list(words)
    firsts: dict[object, str] = {}
    usual = {
        answer: firsts.setdefault(meaning, answer)
        for answer, meaning in zip(answers, meanings)
    }
    return {cell: tuple(usual[part] for part in own) for cell, own in parts.items()}
