"""Mastermind, and with codes that repeat no colour, Bulls and Cows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from math import perm

import numpy as np

from generator.game import Game
from generator.game.asking import AskingView
from generator.guessing.games import guessing_game
from generator.guessing.pools import Array
from generator.guessing.symmetry import SymmetricPool
from generator.guessing.table import AnswerTable, require_room

#: A person types these for the colours.
COLOURS = "1234567890"
#: The table is made for this many secrets at a time, to stay in the processor's cache.
BLOCK = 32


class Pegs(AskingView):
    """This view shows a Mastermind guess as pegs, and an answer in words."""

    look = "pegs"

    def letters(self, guess: str) -> Sequence[str]:
        return guess

    def choice(self, move: str) -> str:
        counts = zip(re.findall(r"\d+", move), ("black", "white"))
        parts = [f"{count} {colour}" for count, colour in counts if count != "0"]
        return ", ".join(parts) or "no pegs"


def mastermind(spec: str, pegs: int, colours: int, is_unique: bool) -> Game:
    """Return Mastermind with codes of so many pegs and colours."""
    count = perm(colours, pegs) if is_unique else colours**pegs
    require_room(spec, count, count)
    if is_unique:
        codes = np.array(list(permutations(range(colours), pegs)), np.uint8)
    else:
        codes = np.array(list(product(range(colours), repeat=pegs)), np.uint8)
    names = ["".join(COLOURS[peg] for peg in code) for code in codes.tolist()]
    pairs = [
        (black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black)
    ]
    table = AnswerTable(
        secrets=names,
        weights=[Fraction(1)] * len(names),
        questions=names,
        codes=_answer_codes(codes, colours, pairs),
        spell=lambda question, code: "{}b{}w".format(*pairs[code]),
        pool=SymmetricPool(codes, colours),
    )
    key = (
        "the black and the white pegs, as in 1b2w. Black is a right colour in the right"
        " place, and white is a right colour in another."
    )
    intro = f"Answer with {key}"
    turned_intro = f"Guess a code, such as {names[0]}. I answer with {key}"
    palette = "0 to 9" if colours == len(COLOURS) else f"1 to {colours}"
    name = f"Mastermind: think of a code of {pegs}, with the colours {palette}"
    if is_unique:
        name += " and none twice"
    return guessing_game(spec, table, name, intro, Pegs(), turned_intro=turned_intro)


def _answer_codes(codes: Array, colours: int, pairs: list[tuple[int, int]]) -> Array:
    """Return each code's answer to each other, as a place among the pairs of pegs."""
    pegs = codes.shape[1]
    counts = np.array([(codes == colour).sum(1) for colour in range(colours)], np.uint8)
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
    return answers
