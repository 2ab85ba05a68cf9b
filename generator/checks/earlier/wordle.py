"""Read lists of words as the scripts of format 6 did, with each character as one letter."""

from __future__ import annotations

from generator.game import Game
from generator.guessing.letters import Alphabet
from generator.guessing.word_lists import read_lists
from generator.guessing.wordle import wordle_of
from generator.support.user_file import Source


class Characters(Alphabet):
    """In this alphabet ς is not σ, a Greek accent counts, and I is always a capital i."""

    def lower(self, word: str) -> str:
        return word.lower()

    def letters(self, word: str) -> tuple[str, ...]:
        return tuple(word)


def stored_wordle(spec: str, secrets: Source, guesses: Source | None = None) -> Game:
    """Return the Wordle that a script of format 6 made of its lists."""
    return wordle_of(spec, read_lists(secrets, guesses, Characters), is_hard=False)
