"""This module splits words into what a reader sees as letters, in any script and case."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

#: These only change how the letters beside them are joined.
JOINERS = "\u200c\u200d"
#: These Thai, Lao and narrow Japanese letters stand apart, though Unicode joins them on.
BEFORE_A_SPACING_LETTER = re.compile("(?=[\u0e33\u0eb3\uff9e\uff9f])")


class Alphabet:
    """This is the way in which the words of some lists change case and split into letters."""

    def __init__(self, written: str) -> None:
        """Learn from the words as they are written whether the capital I is a dotless one."""
        written = _composed(written)
        if "İ" in written or "ı" in written:
            self._small = str.maketrans("İI", "iı")
        elif "I" in written:
            # Here I is shown as i, so a typed ı, whose capital it is, must match that.
            self._small = str.maketrans("İı", "ii")
        else:
            self._small = str.maketrans("İ", "i")

    def lower(self, word: str) -> str:
        """Return the word as it is shown: in lower case, with its accents composed."""
        if word.isascii() and "I" not in word:
            return word.lower()
        return _composed(_composed(word).translate(self._small).lower())

    def letters(self, word: str) -> tuple[str, ...]:
        """Return the letters of a lower-case word, each in the form that is compared."""
        if word.isascii():
            return tuple(word)
        return tuple(map(_compared_form, seen_letters(word)))


def seen_letters(word: str) -> list[str]:
    """Split a word into letters, each with the marks that belong to it."""
    if word.isalpha() or word.isascii():
        return list(word)
    import regex  # It is slow to load, and only words with combining marks need it.

    parts = BEFORE_A_SPACING_LETTER.split(word)
    return [letter for part in parts for letter in regex.findall(r"\X", part)]


def is_word(text: str) -> bool:
    """Tell whether the text holds only letters and their marks."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(
        unicodedata.category(character)[0] in "LM" or character in JOINERS
        for character in text
    )


def is_greek(letter: str) -> bool:
    """Tell whether a letter is of the Greek alphabet."""
    return unicodedata.name(letter[0], "").startswith("GREEK")


def _composed(text: str) -> str:
    """Return the text with its accents composed, and İ for a small i with a second dot.

    That is what many programs make of İ when they lower it.
    """
    return unicodedata.normalize("NFC", text).replace("i\u0307", "İ")


@cache
def _compared_form(letter: str) -> str:
    """Return the text that stands for a letter in either case.

    Greek capitals are written without accents, so a Greek accent makes no difference.
    """
    if is_greek(letter):
        letter = unicodedata.normalize("NFD", letter)[0]
    return letter.casefold().translate(dict.fromkeys(map(ord, JOINERS)))
