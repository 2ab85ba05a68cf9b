"""Wordle's own rules: how a guess is marked, and which guesses hard mode allows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from generator.guessing.pools import Array, Pool

#: An answer's code has one of these digits, in base 3, for each letter from the left.
GREY = 0
YELLOW = 1
GREEN = 2


@cache
def marks_of(code: int, size: int) -> list[int]:
    """Return the mark of each letter in the answer with this code."""
    return [code // 3**place % 3 for place in reversed(range(size))]


def answer_codes(secrets: Array, guesses: Array) -> Array:
    """Return the answer of each secret to each guess. Both have a row of letters for a word.

    The marks on one letter of a guess depend only on where the secret has that letter. So a
    secret's answers are a sum of a few rows, each of which serves many secrets.
    """
    size = secrets.shape[1]
    by_place = np.ascontiguousarray(guesses.T)
    codes = np.zeros((len(secrets), len(guesses)), np.min_scalar_type(3**size - 1))
    users: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for row, secret in enumerate(secrets.tolist()):
        for letter in set(secret):
            places = tuple(place for place in range(size) if secret[place] == letter)
            users.setdefault((letter, places), []).append(row)
    for (letter, places), rows in users.items():
        marks = _marks_of_a_letter(by_place == letter, places).astype(codes.dtype)
        for row in rows:
            codes[row] += marks
    return codes


def _marks_of_a_letter(is_guessed: Array, places: Sequence[int]) -> Array:
    """Return one letter's share of each answer, if the secret has it in these places.

    `is_guessed` says, by place, which guesses have the letter there. It is yellow while the
    secret has one to spare: one that is not green, and that no earlier yellow has taken.
    """
    spare = (~is_guessed[list(places)]).sum(0, np.int8)
    codes = np.zeros(is_guessed.shape[1], np.uint16)
    for place, is_here in enumerate(is_guessed):
        codes *= 3
        if place in places:
            codes += is_here * np.uint16(GREEN)
        else:
            codes += is_here & (spare > 0)
            spare -= is_here
    return codes


class Hints(NamedTuple):
    """What the answers so far have shown, which every later guess must use in hard mode."""

    #: Each green is a place and its letter.
    greens: frozenset[tuple[int, int]] = frozenset()
    #: A letter that one guess showed twice is here with 1 and with 2.
    letters: frozenset[tuple[int, int]] = frozenset()

    def after(self, guess: Sequence[int], answer: int) -> Hints:
        """Return these hints, with those of one more answer."""
        greens = []
        shown = []
        letters = []
        for place, mark in enumerate(marks_of(answer, len(guess))):
            letter = guess[place]
            if mark == GREEN:
                greens.append((place, letter))
            if mark != GREY:
                shown.append(letter)
                letters.append((letter, shown.count(letter)))
        return Hints(self.greens.union(greens), self.letters.union(letters))


class HardPool(Pool):
    """The guesses that keep each green in its place, and each letter that has been shown."""

    restriction: Hints

    def __init__(self, words: Array, earlier: HardPool | None = None) -> None:
        self._words = words
        self._by_place: Array = earlier._by_place if earlier else words.T.copy()
        #: All the pools of one game share this, so that equal hints give one pool.
        self._pools: dict[Hints, HardPool] = earlier._pools if earlier else {}
        self._earlier = earlier
        self.restriction = Hints()

    def after(self, question: int, answer: int) -> HardPool:
        hints = self.restriction.after(self._words[question].tolist(), answer)
        if hints not in self._pools:
            self._pools[hints] = HardPool(self._words, self)
            self._pools[hints].restriction = hints
        return self._pools[hints]

    @cached_property
    def questions(self) -> Array | None:
        """The guesses that are allowed."""
        if not (self._earlier and self.restriction.letters):
            return None
        before = self._earlier.restriction
        places = self._earlier.questions
        if places is None:
            places = np.arange(len(self._words))
        for place, letter in self.restriction.greens - before.greens:
            places = places[self._by_place[place].take(places) == letter]
        for letter, times in self.restriction.letters - before.letters:
            is_there = self._by_place.take(places, axis=1) == letter
            places = places[is_there.sum(0, np.uint8) >= times]
        return places
