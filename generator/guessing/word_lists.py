"""This module reads Wordle's lists of words, as people keep them."""

from __future__ import annotations

import json
import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from generator.guessing.files import parse_weight, text_of
from generator.guessing.letters import Alphabet, is_word
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: A word may have this many letters, so that the code of an answer fits in 16 bits.
LONGEST_WORD = 10
#: A word with no weight beside it has this one.
USUAL_WEIGHT = Fraction(1)
#: A column of words may have one of these heads, or its plural.
HEAD = re.compile(r"(?i)(word|secret|answer|solution|guess(es)?|lemma|name|term)s?:?")
#: A comment runs to the end of its line. A spreadsheet's `sep=;` is skipped like one, but
#: its `#N/A` beside a word is not.
COMMENT = re.compile(r'^\s*"?(#|//).*|\s(#|//)(\s.*|$)|^sep=.$')
#: A cell is a run of anything but white space, separators and invisible characters.
CELL = re.compile(r"[^\s,;|，、،\u200b\u200e\u200f\ufeff]+")
QUOTES = "\"'“”‘’"
MARK_A_HEADER = "if the line is a title or a header, put # before it"


class WordLists(NamedTuple):
    """These are the words of one game, in lower case."""

    #: This maps each secret to its weight.
    weights: dict[str, Fraction]
    #: This maps each word that may be guessed to its letters. The secrets come first.
    letters: dict[str, tuple[str, ...]]
    alphabet: Alphabet


class Entry(NamedTuple):
    """This is a word as its file has it."""

    #: This is a line of a text, or an entry of JSON, such as "line 3".
    place: str
    word: str
    weight: str | None = None


class Row(NamedTuple):
    """This is a line of a text that holds something."""

    place: str
    cells: list[str]
    #: This is the text after the first cell, if it begins as a number does.
    weight: str | None


def read_lists(
    secrets: Source, guesses: Source | None, kind: type[Alphabet] = Alphabet
) -> WordLists:
    """Read a list of secrets, and perhaps a list of further guesses."""
    secret_entries = _entries(secrets)
    guess_entries = _entries(guesses) if guesses else []
    alphabet = kind(" ".join(entry.word for entry in secret_entries + guess_entries))
    letters = _spell(secrets, secret_entries, alphabet)
    weights: dict[str, Fraction] = {}
    places: dict[str, str] = {}
    for entry in secret_entries:
        word = alphabet.lower(entry.word)
        if word in places:
            raise _fault(secrets, entry.place, f"{word!r} is on {places[word]} too")
        places[word] = entry.place
        weights[word] = _weight(secrets, entry)
    if guesses:
        size = len(next(iter(letters.values())))
        others = _spell(guesses, guess_entries, alphabet, size)
        for entry in guess_entries:
            _weight(guesses, entry)  # It has no effect, but a bad one shows a bad line.
        taken = set(letters.values())
        for word in sorted(others):
            if others[word] not in taken:
                letters[word] = others[word]
    return WordLists(weights, letters, alphabet)


def _fault(source: Source, place: str, cause: str) -> IfprintError:
    return IfprintError(f"{source.shown}, {place}: {cause:.300}")


def _weight(source: Source, entry: Entry) -> Fraction:
    if entry.weight is None:
        return USUAL_WEIGHT
    try:
        return parse_weight(entry.weight)
    except ValueError as cause:
        raise _fault(source, entry.place, str(cause)) from None


def _spell(
    source: Source, entries: list[Entry], alphabet: Alphabet, size: int | None = None
) -> dict[str, tuple[str, ...]]:
    """Map each word to its letters, which must be `size`, or else as many as most have."""
    words = [alphabet.lower(entry.word) for entry in entries]
    letters = {word: alphabet.letters(word) for word in words}
    size = size or Counter(map(len, letters.values())).most_common(1)[0][0]
    for entry, word in zip(entries, words):
        if not is_word(word):
            cause = f"{word!r:.80} is not a word"
        elif len(letters[word]) != size:
            cause = f"{word!r:.80} has {len(letters[word])} letters, and not {size}"
        elif size > LONGEST_WORD:
            cause = f"a word may have at most {LONGEST_WORD} letters"
            raise _fault(source, entry.place, cause)
        else:
            continue
        if entry.place == entries[0].place and entry.place.startswith("line"):
            cause += f"; {MARK_A_HEADER}"
        raise _fault(source, entry.place, cause)
    return letters


def _entries(source: Source) -> list[Entry]:
    """Return the entries of a file, which is JSON if it begins with a bracket."""
    text = text_of(source, "list of words")
    if text.lstrip().startswith(("[", "{")):
        entries = _json_entries(source, text)
    else:
        entries = _text_entries(source, text)
    if not entries:
        raise IfprintError(f"{source.shown} holds no word")
    return entries


def _json_entries(source: Source, text: str) -> list[Entry]:
    """Return the entries of an array of words, or of an object from words to weights."""
    try:
        # Pairs keep a word that comes twice, and text keeps a weight exact.
        items = json.loads(
            text, object_pairs_hook=tuple, parse_float=str, parse_int=str
        )
    except json.JSONDecodeError as error:
        cause = f"it is not valid JSON ({error.msg})"
        raise _fault(source, f"line {error.lineno}", cause) from None
    except RecursionError:
        raise IfprintError(f"{source.shown} is nested too deeply") from None
    entries = []
    for number, item in enumerate(items, 1):
        place = f"entry {number}"
        texts = item if isinstance(items, tuple) else (item,)
        if not all(isinstance(text, str) for text in texts):
            cause = "JSON must be an array of words, or an object from words to weights"
            raise _fault(source, place, cause)
        entries.append(Entry(place, *map(str.strip, texts)))
    return entries


def _text_entries(source: Source, text: str) -> list[Entry]:
    """Return the entries of a text, whose lines hold words, or a word and its weight."""
    rows = _below_the_header(source, _rows(text))
    for row in rows:
        if row.cells[0][0].isdigit() and is_word(row.cells[-1]):
            cause = "a line must begin with its word, and a weight comes after that"
            raise _fault(source, row.place, cause)
    has_weights = any(row.weight for row in rows)
    is_a_column = len(rows) > 2 and all(len(row.cells) == 1 for row in rows[1:])
    entries = []
    for place, cells, weight in rows:
        if weight or len(cells) == 1:
            entries.append(Entry(place, cells[0], weight))
        elif has_weights or is_a_column:
            cause = (
                f"{' '.join(cells)!r:.80} is not one word, as the other lines are;"
                f" {MARK_A_HEADER}"
            )
            raise _fault(source, place, cause)
        else:
            entries += [Entry(place, cell) for cell in cells]
    return entries


def _rows(text: str) -> list[Row]:
    """Split the text into rows, without comments, quotes and empty lines."""
    rows = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.isalpha():
            rows.append(Row(f"line {number}", [line], None))
            continue
        line = COMMENT.sub("", line)
        found = [cell for cell in CELL.finditer(line) if cell[0].strip(QUOTES)]
        cells = [cell[0].strip(QUOTES) for cell in found]
        weight = None
        if len(cells) > 1 and not cells[1][0].isalpha():
            weight = line[found[1].start() : found[-1].end()].strip(QUOTES)
        if cells:
            rows.append(Row(f"line {number}", cells, weight))
    return rows


def _below_the_header(source: Source, rows: list[Row]) -> list[Row]:
    """Return the rows without any titles and header above the first word."""
    if not rows or (len(rows[-1].cells) > 1 and not rows[-1].weight):
        return rows  # Where words share lines, a title looks like mistyped words.
    start = 0
    while start < len(rows) - 1 and _is_header(rows[start], rows[-1]):
        progress.note(f"{source.shown}, {rows[start].place}: skipped as a header")
        start += 1
        if HEAD.fullmatch(rows[start - 1].cells[0]):
            return rows[start:]  # Titles stand above a table's header, never below it.
    first = rows[start]
    if not start and not first.weight and HEAD.fullmatch(first.cells[0]):
        progress.note(
            f"{source.shown}, {first.place}: {first.cells[0]!r} is taken as a word;"
            f" {MARK_A_HEADER}"
        )
    return rows[start:]


def _is_header(row: Row, last: Row) -> bool:
    """Tell whether a row at the top is a title or a header, given the list's last row."""
    if row.weight:
        return False
    alphabet = Alphabet("")
    size = len(alphabet.letters(alphabet.lower(last.cells[0])))
    fits = [
        is_word(cell) and len(alphabet.letters(alphabet.lower(cell))) == size
        for cell in row.cells
    ]
    if HEAD.fullmatch(row.cells[0]):
        return not all(fits) or (len(fits) > 1 and bool(last.weight))
    is_titled = len(fits) > 1 and not fits[0]
    return is_titled and (bool(last.weight) or 2 * sum(fits) < len(fits))
