"""Hangman: the computer picks a word, and you guess its letters.

`hangman.py:3` gives you three lives.
"""

from string import ascii_lowercase

WORDS = [
    "acorn",
    "badge",
    "cider",
    "dough",
    "ember",
    "flute",
    "gravy",
    "hedge",
    "igloo",
    "jelly",
    "kayak",
    "lemon",
]


class Hangman:
    name = "Hangman"
    intro = "Guess my word, one letter at a time. Each wrong letter costs a life."
    hidden = True  # You know only what you are shown.
    solitaire = True

    def __init__(self, lives=6):
        # A state holds the word, the letters found and the lives left. It leaves out
        # the wrong letters, since each set of them would need code of its own.
        self.start = "", frozenset(), lives

    def turn(self, state):
        word, _, _ = state
        return "X" if word else "chance"

    def moves(self, state):
        word, found, lives = state
        if not word:
            return {secret: (secret, found, lives) for secret in WORDS}
        if lives == 0 or found == set(word):
            return {}
        letters = [letter for letter in ascii_lowercase if letter not in found]
        return {letter: after_guess(state, letter) for letter in letters}

    def winner(self, state):
        _, _, lives = state
        return "X" if lives else None

    def show(self, state):
        word, found, lives = state
        if lives == 0:
            return f"The word was {word}."
        blanks = " ".join(letter if letter in found else "_" for letter in word)
        return f"{blanks}\nLives: {lives}"


def after_guess(state, letter):
    word, found, lives = state
    if letter in word:
        return word, found | {letter}, lives
    return word, found, lives - 1


game = Hangman
