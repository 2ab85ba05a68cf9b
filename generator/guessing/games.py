"""This module builds the guessing games that `--game` names: Mastermind and Wordle."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NoReturn

import numpy as np

from generator.game import Game
from generator.game.rules import Rules
from generator.game.view import View
from generator.game.words import Captions, Notation
from generator.guessing.files import read_words
from generator.guessing.rules import GuessingRules, GuessingWords
from generator.guessing.solver import GuessingAnalysis
from generator.guessing.table import AnswerTable, Array, require_room
from generator.support.errors import Unfit
from generator.support.user_file import Source

#: The table is made for this many secrets at a time, to stay in the processor's cache.
BLOCK = 32
#: A person types these for a grey, a yellow and a green tile in Wordle.
MARKS = ".yg"


def guessing_game(
    spec: str,
    table: AnswerTable,
    name: str,
    intro: str,
    view: View | None = None,
    asks: Callable[[str], str] | None = None,
    turned_intro: str = "",
) -> Game:
    """Make a game from a table of answers.

    `asks` turns a question into the line that the script prints for it. `turned_intro`
    explains the answers to a person who asks.
    """
    rules = GuessingRules(spec, table)
    view = view or Plain()
    words = GuessingWords(rules, name, intro, asks)
    words.turned_intro = turned_intro
    captions = Captions(task=partial(words.so_far, view))
    return Game(rules, words, view, OnlyAnswers(), captions, GuessingAnalysis)


class OnlyAnswers(Notation):
    """This notation refuses any position, since a guessing game has no board."""

    def is_position(self, text: str) -> bool:
        return False

    def read_position(self, rules: Rules, text: str) -> NoReturn:
        raise Unfit(
            "a guessing game has no board; give its questions and answers with --moves"
        )


class Plain(View):
    """This view shows questions and answers as plain text."""

    look = "questions"


class Pegs(View):
    """This view shows a Mastermind answer as black and white pegs."""

    look = "pegs"

    def choice(self, move: str) -> str:
        black, white = map(int, re.findall(r"\d+", move))
        # U+FE0F asks for the coloured sign. The plain one takes the text's colour.
        return "⚫\ufe0f" * black + "⚪\ufe0f" * white or "no pegs"


def mastermind(spec: str, pegs: int, colours: int) -> Game:
    """Return Mastermind with codes of `pegs` places and `colours` colours."""
    require_room(spec, colours**pegs, colours**pegs)
    codes = np.array(list(product(range(colours), repeat=pegs)), np.uint8)
    names = ["".join(str(peg + 1) for peg in code) for code in codes.tolist()]
    counts = np.array([(codes == colour).sum(1) for colour in range(colours)], np.uint8)
    pairs = [
        (black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black)
    ]
    # An answer's code is looked up by its black pegs and by all its pegs, black or white.
    numbers = np.zeros((pegs + 1) ** 2, np.uint8)
    for number, (black, white) in enumerate(pairs):
        numbers[black * pegs + black + white] = number
    answers = np.empty((len(codes), len(codes)), np.uint8)
    places = codes.T.copy()
    for first in range(0, len(codes), BLOCK):
        own = slice(first, first + BLOCK)
        blacks = (places[:, own, None] == places[:, None]).sum(0, np.uint8)
        shared = np.minimum(counts[:, own, None], counts[:, None]).sum(0, np.uint8)
        answers[own] = numbers[blacks * np.uint8(pegs) + shared]
    # Colours and places are all alike at the start, so only the repeats in a code matter.
    shapes = np.sort(counts, 0).T
    table = AnswerTable(
        names,
        [Fraction(1)] * len(names),
        names,
        answers,
        lambda question, code: "{}b{}w".format(*pairs[code]),
        sorted(np.unique(shapes, axis=0, return_index=True)[1].tolist()),
    )
    key = (
        "the black and the white pegs, as in 1b2w. Black is a right colour in the right"
        " place, and white is a right colour in another."
    )
    intro = f"Answer with {key}"
    turned_intro = f"Guess a code, such as {names[0]}. I answer with {key}"
    name = f"Mastermind: think of a code of {pegs}, with the colours 1 to {colours}"
    return guessing_game(spec, table, name, intro, Pegs(), turned_intro=turned_intro)


class Tiles(View):
    """This view shows a Wordle answer as coloured tiles."""

    look = "tiles"

    def choice(self, move: str) -> str:
        return move.translate(str.maketrans(MARKS, "⬜🟨🟩"))


def _colour(secrets: Array, guesses: Array) -> Array:
    """Return Wordle's answer for each secret and guess, with a digit in base 3 per tile.

    Both arrays hold letters, with a row for each place and a column for each word. A letter
    is yellow while the secret has one to spare: one that is not green, and that no earlier
    yellow has taken.
    """
    size = len(secrets)
    is_open = secrets[:, :, None] != guesses[:, None]
    codes = np.zeros(is_open.shape[1:], np.min_scalar_type(3**size - 1))
    for place, letter in enumerate(guesses):
        spare = ((secrets[:, :, None] == letter) & is_open).sum(0, np.uint8)
        taken = ((guesses[:place] == letter)[:, None] & is_open[:place]).sum(
            0, np.uint8
        )
        codes *= 3
        is_yellow = spare > taken
        is_green = ~is_open[place]
        # A tile's digit is 2 for green, 1 for yellow and 0 for grey.
        codes += np.maximum(is_yellow, is_green.view(np.uint8) * np.uint8(2))
    return codes


def wordle(spec: str, secrets: Source, guesses: Source | None = None) -> Game:
    """Return Wordle for a list of secret words, and perhaps a list of further guesses."""
    weights = read_words(secrets)
    size = len(next(iter(weights)))
    others = read_words(guesses, size).keys() - weights.keys() if guesses else ()
    words = [*weights, *sorted(others)]
    require_room(spec, len(weights), len(words))
    alphabet = {letter: n for n, letter in enumerate(sorted(set("".join(words))))}
    numbers = [[alphabet[word[place]] for word in words] for place in range(size)]
    letters = np.array(numbers, np.min_scalar_type(len(alphabet)))
    hidden = letters[:, : len(weights)]
    blocks = [
        _colour(hidden[:, n : n + BLOCK], letters)
        for n in range(0, len(weights), BLOCK)
    ]

    def spell(question: int, code: int) -> str:
        return "".join(MARKS[code // 3**place % 3] for place in reversed(range(size)))

    table = AnswerTable(
        list(weights), list(weights.values()), words, np.concatenate(blocks), spell
    )
    key = (
        "g (green) if it is in the right place, y (yellow) if it is in another, and . (grey)"
        " if it is in none."
    )
    intro = f"Mark each letter of my guess: {key}"
    turned_intro = f"Guess a word, and I mark each letter: {key}"
    name = f"Wordle: think of a word of {size} letters"
    return guessing_game(spec, table, name, intro, Tiles(), turned_intro=turned_intro)
