"""Wordle, for any lists of words."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from generator.game import Game
from generator.game.view import View
from generator.guessing.files import read_words
from generator.guessing.games import guessing_game
from generator.guessing.pools import EVERY_QUESTION
from generator.guessing.table import AnswerTable, require_room
from generator.guessing.wordle_rules import HardPool, answer_codes, marks_of
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: A person types these for a grey, a yellow and a green tile.
MARKS = ".yg"
#: The game allows so many guesses.
TRIES = 6


class Tiles(View):
    """This view shows a Wordle answer as coloured tiles."""

    look = "tiles"

    def choice(self, move: str) -> str:
        return move.translate(str.maketrans(MARKS, "⬜🟨🟩"))


def _table(
    weights: dict[str, Fraction], words: list[str], is_hard: bool
) -> AnswerTable:
    """Return the table of answers. The words begin with the secrets."""
    size = len(words[0])
    alphabet = {letter: n for n, letter in enumerate(sorted(set("".join(words))))}
    numbers = [[alphabet[letter] for letter in word] for word in words]
    letters = np.array(numbers, np.min_scalar_type(len(alphabet)))

    def spell(question: int, code: int) -> str:
        return "".join(MARKS[mark] for mark in marks_of(code, size))

    def with_guesses(typed: Sequence[str]) -> AnswerTable:
        guesses = [guess.lower() for guess in typed]
        for guess in guesses:
            if not guess.isalpha() or len(guess) != size:
                raise IfprintError(f"{guess!r:.80} is not a word of {size} letters")
        return _table(weights, list(dict.fromkeys(words + guesses)), is_hard)

    return AnswerTable(
        secrets=list(weights),
        weights=list(weights.values()),
        questions=words,
        codes=answer_codes(letters[: len(weights)], letters),
        spell=spell,
        pool=HardPool(letters) if is_hard else EVERY_QUESTION,
        usual_tries=TRIES,
        tidy=str.lower,
        with_guesses=with_guesses,
    )


def wordle(
    spec: str, is_hard: bool, secrets: Source, guesses: Source | None = None
) -> Game:
    """Return Wordle for a list of secret words, and perhaps a list of further guesses."""
    weights = read_words(secrets)
    size = len(next(iter(weights)))
    others = read_words(guesses, size).keys() - weights.keys() if guesses else ()
    words = [*weights, *sorted(others)]
    require_room(spec, len(weights), len(words))
    table = _table(weights, words, is_hard)
    key = (
        "g (green) if it is in the right place, y (yellow) if it is in another, and . (grey)"
        " if it is in none."
    )
    intro = f"Mark each letter of my guess: {key}"
    turned_intro = f"Guess a word, and I mark each letter: {key}"
    name = (
        f"Wordle{', hard mode' if is_hard else ''}: think of a word of {size} letters"
    )
    return guessing_game(spec, table, name, intro, Tiles(), turned_intro=turned_intro)
