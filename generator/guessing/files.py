"""This module reads lists of words and tables of traits, as people save them."""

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

#: A word may have this many letters, so that the code of an answer fits in 16 bits.
LONGEST_WORD = 10
#: A record is the number of a row's line in the file, and the row's cells.
Record = tuple[int, list[str]]


def _text_of(source: Source, what: str) -> str:
    """Return the text of a UTF-8 file, with its accents in composed form."""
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
    """Read a weight above 0, which may be a fraction or have a decimal comma."""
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
    """Read a file with a word and perhaps a weight on each line, and map words to weights.

    With `size` the words are only guesses, which must be that long, and may come twice.
    """
    lines = enumerate(_text_of(source, "list of words").lower().splitlines(), 1)
    rows = []
    for line, text in lines:
        word, *rest = re.split(r"\s*[,;\s]\s*", text.strip(" \t\xa0,;"), maxsplit=1)
        if word:
            rows.append((line, word.strip("\"'"), rest))
    if not rows:
        raise IfprintError(f"{source.shown} holds no word")
    wanted = size or Counter(len(word) for _, word, _ in rows).most_common(1)[0][0]
    weights: dict[str, Fraction] = {}
    firsts: dict[str, int] = {}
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
    """This is a table of traits: its secrets, its questions, and their answers."""

    #: This is the head of the column that names the secrets.
    subject: str
    weights: dict[str, Fraction]
    questions: list[str]
    #: Each question has a column, which lists the answer of each secret.
    columns: list[list[str]]


def _records(text: str, separator: str) -> list[Record]:
    """Split the text into rows, without empty rows or empty cells at the end of a row."""
    reader = csv.reader(
        io.StringIO(text, ""), delimiter=separator, skipinitialspace=True
    )
    records = []
    line = 1
    for row in reader:
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            records.append((line, cells))
        line = reader.line_num + 1
    return records


def _usual_width(records: list[Record]) -> int:
    """Return the most common number of cells in a row, the larger in a tie."""
    widths = Counter(len(cells) for _, cells in records)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _header_and_rows(source: Source) -> list[Record]:
    """Return the rows of a table from its header on, without its empty columns."""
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
    """Return why a cell cannot be a question or an answer, or None if it can."""
    if not cell:
        return "is empty"
    cause = fault_in_move(cell, "")
    return cause and f"cannot be used ({cause})"


def _check_header(source: Source, line: int, header: list[str]) -> None:
    """Refuse a header in which a question is empty, repeated or unfit to be a move."""
    heads = [head.casefold() for head in header]
    for place, head in enumerate(header[1:], 1):
        is_repeated = head and heads[place] in heads[1:place]
        cause = f"repeats {head!r:.80}" if is_repeated else _fault_in(head)
        if cause:
            raise _fault(source, line, f"the head of column {place + 1} {cause}")


def read_traits(source: Source) -> Traits:
    """Read a table that has a row for each secret and a column for each question."""
    (top, header), *rows = _header_and_rows(source)
    _check_header(source, top, header)
    heads = [head.casefold() for head in header]
    asked = [place for place in range(1, len(header)) if heads[place] != "weight"]
    if not asked:
        raise _fault(source, top, "there is no column for a question")
    weights: dict[str, Fraction] = {}
    firsts: dict[str, int] = {}
    for line, cells in rows:
        if len(cells) > len(header):
            raise _fault(
                source, line, f"it has {len(cells)} cells, and the header {len(header)}"
            )
        for head, cell in zip(header, [*cells, ""]):
            cause = _fault_in(cell)
            if cause:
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
