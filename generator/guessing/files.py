"""Reading lists of words and tables of traits, as people save them."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from generator.game.user.members import fault_in_move
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: An answer's number must fit in 16 bits.
LONGEST_WORD = 10
#: A row's line in the file, and its cells.
Record = tuple[int, list[str]]


def _text_of(source: Source, what: str) -> str:
    try:
        text = source.read(what).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise IfprintError(f"{source.shown} is not UTF-8 text; save it as UTF-8")
    return unicodedata.normalize("NFC", text)


def _fault(source: Source, line: int, cause: str) -> IfprintError:
    return IfprintError(f"{source.shown}, line {line}: {cause:.300}")


def _weight(source: Source, line: int, text: str) -> Fraction:
    if re.fullmatch(r"[+-]?[\d.]*,\d{3}", text) and not text.startswith("0"):
        raise _fault(
            source, line, f"the weight {text} is ambiguous; write it with no comma"
        )
    with suppress(ValueError, ZeroDivisionError):
        weight = Fraction(re.sub(r"[eE][+-]?\d{4,}", "?", text).replace(",", "."))
        if weight > 0:
            return weight
    raise _fault(source, line, f"the weight {text!r} is not a number above 0")


def read_words(source: Source, size: int | None = None) -> dict[str, Fraction]:
    """A word on each line, and perhaps its weight. With `size` they are only guesses, which
    must be that long, and may come twice."""
    lines = enumerate(_text_of(source, "list of words").lower().splitlines(), 1)
    split = [
        (n, re.split(r"\s*[,;\s]\s*", line.strip(" \t\xa0,;"), maxsplit=1))
        for n, line in lines
    ]
    rows = [(n, word.strip("\"'"), rest) for n, (word, *rest) in split if word]
    if not rows:
        raise IfprintError(f"{source.shown} holds no word")
    wanted = size or Counter(len(word) for _, word, _ in rows).most_common(1)[0][0]
    weights, firsts = dict[str, Fraction](), dict[str, int]()
    for line, word, rest in rows:
        if not word.isalpha() or (rest and rest[0][0].isalpha()):
            raise _fault(source, line, f"{' '.join([word, *rest])!r} is not one word")
        if len(word) != wanted:
            raise _fault(
                source, line, f"{word!r} has {len(word)} letters, and not {wanted}"
            )
        if len(word) > LONGEST_WORD:
            raise _fault(
                source, line, f"a word may have at most {LONGEST_WORD} letters"
            )
        if firsts.setdefault(word, line) != line and not size:
            raise _fault(source, line, f"{word!r} is on line {firsts[word]} too")
        weights[word] = _weight(source, line, rest[0]) if rest else Fraction(1)
    return weights


class Traits(NamedTuple):
    #: The head of the secrets' column.
    subject: str
    weights: dict[str, Fraction]
    questions: list[str]
    #: For each question, each secret's answer.
    columns: list[list[str]]


def _records(text: str, separator: str) -> list[Record]:
    """Without empty rows, or the empty cells at the end of a row."""
    reader = csv.reader(
        io.StringIO(text, ""), delimiter=separator, skipinitialspace=True
    )
    records, line = [], 1
    for row in reader:
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            records.append((line, cells))
        line = reader.line_num + 1
    return records


def _usual_width(records: list[Record]) -> int:
    widths = Counter(len(cells) for _, cells in records)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _header_and_rows(source: Source) -> list[Record]:
    text = _text_of(source, "table")
    try:
        records = max(
            [_records(text, separator) for separator in ",;\t|"], key=_usual_width
        )
    except csv.Error as error:
        raise IfprintError(f"{source.shown}: {error}") from None
    # A title is far narrower than the table below it.
    narrow = max(_usual_width(records) // 2, 1)
    while records and len(records[0][1]) <= narrow:
        del records[0]
    if len(records) < 2:
        raise IfprintError(
            f"{source.shown} needs a header of questions, and below it a row for each secret"
        )
    used = {n for _, cells in records for n, cell in enumerate(cells) if cell}
    return [
        (line, [cell for n, cell in enumerate(cells) if n in used])
        for line, cells in records
    ]


def _fault_in(cell: str) -> str | None:
    if not cell:
        return "is empty"
    cause = fault_in_move(cell, "")
    return cause and f"cannot be used ({cause})"


def read_traits(source: Source) -> Traits:
    (top, header), *rows = _header_and_rows(source)
    heads = [head.casefold() for head in header]
    for place, head in enumerate(header[1:], 1):
        is_repeated = head and heads[place] in heads[1:place]
        if cause := f"repeats {head!r:.80}" if is_repeated else _fault_in(head):
            raise _fault(source, top, f"the head of column {place + 1} {cause}")
    asked = [place for place in range(1, len(header)) if heads[place] != "weight"]
    if not asked:
        raise _fault(source, top, "there is no column for a question")
    weights, firsts = dict[str, Fraction](), dict[str, int]()
    for line, cells in rows:
        if len(cells) > len(header):
            raise _fault(
                source, line, f"it has {len(cells)} cells, and the header {len(header)}"
            )
        for head, cell in zip(header, [*cells, ""]):
            if cause := _fault_in(cell):
                raise _fault(source, line, f"the cell under {head!r:.80} {cause}")
        if firsts.setdefault(cells[0].casefold(), line) != line:
            raise _fault(
                source,
                line,
                f"{cells[0]!r} is on line {firsts[cells[0].casefold()]} too",
            )
        weight = cells[heads.index("weight", 1)] if "weight" in heads[1:] else "1"
        weights[cells[0]] = _weight(source, line, weight)
    columns = [[cells[place] for _, cells in rows] for place in asked]
    return Traits(header[0], weights, [header[place] for place in asked], columns)
