"""Wordle, for any lists of words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import chain

import numpy as np

from generator.game import Game
from generator.game.asking import AskingView
from generator.guessing.games import guessing_game
from generator.guessing.letters import is_greek, is_word, seen_letters
from generator.guessing.pools import EVERY_QUESTION
from generator.guessing.table import AnswerTable, require_room
from generator.guessing.word_lists import WordLists, read_lists
from generator.guessing.wordle_rules import HardPool, answer_codes, marks_of
from generator.support.errors import IfprintError
from generator.support.user_file import Source

#: A person types these for a grey, a yellow and a green tile.
MARKS = ".yg"
#: The game allows so many guesses.
TRIES = 6
#: This tells how a guess is marked. The gap is for whose word it is.
RULE = (
    "A letter in the right place is g (green). Then, from left to right, a letter is y"
    " (yellow) if {} word has a copy of it that no green or earlier yellow has used up. The"
    " rest are . (grey)."
)
HARD_RULE = "In hard mode {} keep each green in its place, and use each yellow again."


class Tiles(AskingView):
    """This view shows a Wordle guess as a tile for each letter."""

    look = "tiles"

    def letters(self, guess: str) -> Sequence[str]:
        return seen_letters(guess)


def wordle(
    spec: str, is_hard: bool, secrets: Source, guesses: Source | None = None
) -> Game:
    """Return Wordle for a list of secret words, and perhaps a list of further guesses."""
    return wordle_of(spec, read_lists(secrets, guesses), is_hard)


def wordle_of(spec: str, lists: WordLists, is_hard: bool) -> Game:
    """Return Wordle for lists that have been read."""
    require_room(spec, len(lists.weights), len(lists.letters))
    size = len(next(iter(lists.letters.values())))
    mode = ", hard mode" if is_hard else ""
    name = f"Wordle{mode}: think of a word of {size} letters"
    remarks = _remarks_on_letters(lists)
    intro = f"Mark each letter of my guess. {RULE.format('your')}{remarks}"
    turned_intro = f"Guess a word, and I mark each letter. {RULE.format('my')}{remarks}"
    if is_hard:
        intro += f" {HARD_RULE.format('I')}"
    table = _table(lists, is_hard)
    return guessing_game(spec, table, name, intro, Tiles(), turned_intro=turned_intro)


def _remarks_on_letters(lists: WordLists) -> str:
    """Return what a player must know of these words' letters in order to mark them."""
    remarks = ""
    if any(map(is_greek, set("".join(lists.letters)))):
        remarks += " Accents make no difference, and ς is σ."
    for word, letters in lists.letters.items():
        if len(letters) != len(word):
            return (
                f"{remarks} The letters of {word} are {' '.join(seen_letters(word))}."
            )
    return remarks


def _table(lists: WordLists, is_hard: bool) -> AnswerTable:
    """Return the answer that each secret gives to each guess."""
    spelt = list(chain.from_iterable(lists.letters.values()))
    numbers = {letter: n for n, letter in enumerate(sorted(set(spelt)))}
    size = len(spelt) // len(lists.letters)
    smallest = np.min_scalar_type(len(numbers))
    letters = np.array([numbers[letter] for letter in spelt], smallest).reshape(
        -1, size
    )

    def spell(question: int, code: int) -> str:
        return "".join(MARKS[mark] for mark in marks_of(code, size))

    def with_guesses(typed: Sequence[str]) -> AnswerTable:
        more = dict(lists.letters)
        for guess in typed:
            word = _tidy(lists, guess)
            more[word] = lists.alphabet.letters(word)
            if not is_word(word) or len(more[word]) != size:
                raise IfprintError(f"{word!r:.80} is not a word of {size} letters")
        return _table(lists._replace(letters=more), is_hard)

    return AnswerTable(
        secrets=list(lists.weights),
        weights=list(lists.weights.values()),
        questions=list(lists.letters),
        codes=answer_codes(letters[: len(lists.weights)], letters),
        spell=spell,
        pool=HardPool(letters) if is_hard else EVERY_QUESTION,
        usual_tries=TRIES,
        tidy=partial(_tidy, lists),
        with_guesses=with_guesses,
    )


def _tidy(lists: WordLists, typed: str) -> str:
    """Return the listed word that a typed one stands for, or else itself in lower case.

    Capitals may lose something of a word: GRÖSSE is größe, and ΣΩΜΑ is σώμα.
    """
    word = lists.alphabet.lower(typed)
    if word in lists.letters:
        return word
    folded = "".join(lists.alphabet.letters(word))
    for listed, letters in lists.letters.items():
        if "".join(letters) == folded:
            return listed
    return word
