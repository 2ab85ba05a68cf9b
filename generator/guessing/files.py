"""This module reads text files and lists of words, as people save them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: A word may have this many letters, so that the code of an answer fits in 16 bits.
LONGEST_WORD = 10


def text_of(source: Source, what: str) -> str:
    """Return the text of a UTF-8 file, with its accents in composed form."""
    try:
        text = source.read(what).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise IfprintError(f"{source.shown} is not UTF-8 text; save it as UTF-8")
    return unicodedata.normalize("NFC", text)


def fault_at(source: Source, line: int, cause: str) -> IfprintError:
    """Return the error for a fault on one line of a file."""
    return IfprintError(f"{source.shown}, line {line}: {cause:.300}")


def read_weight(source: Source, line: int, text: str) -> Fraction:
    """Read a weight above 0, which may be a fraction or have a decimal comma."""
    if re.fullmatch(r"[+-]?[\d.]*,\d{3}", text) and not text.startswith("0"):
        raise fault_at(
            source, line, f"the weight {text} is ambiguous; write it with no comma"
        )
    with suppress(ValueError, ZeroDivisionError):
        weight = Fraction(re.sub(r"[eE][+-]?\d{4,}", "?", text).replace(",", "."))
        if weight > 0:
            return weight
    raise fault_at(source, line, f"the weight {text!r} is not a number above 0")


def read_words(source: Source, size: int | None = None) -> dict[str, Fraction]:
    """Read a file with a word and perhaps a weight on each line, and map words to weights.

    With `size` the words are only guesses, which must be that long, and may come twice.
    """
    lines = enumerate(text_of(source, "list of words").lower().splitlines(), 1)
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
            raise fault_at(source, line, f"{' '.join([word, *rest])!r} is not one word")
        if len(word) != wanted:
            raise fault_at(
                source, line, f"{word!r} has {len(word)} letters, and not {wanted}"
            )
        if len(word) > LONGEST_WORD:
            raise fault_at(
                source, line, f"a word may have at most {LONGEST_WORD} letters"
            )
        if firsts.setdefault(word, line) != line and not size:
            raise fault_at(source, line, f"{word!r} is on line {firsts[word]} too")
        weights[word] = read_weight(source, line, rest[0]) if rest else Fraction(1)
    return weights
