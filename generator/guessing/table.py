"""This module holds the table of answers, which is all that the search knows of a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from unicodedata import normalize

import numpy as np

from generator.guessing.pools import EVERY_QUESTION, Array, Pool
from generator.support.errors import TooBig, amount
from generator.support.limits import ANSWER_CELLS


@dataclass(frozen=True, eq=False)
class AnswerTable:
    """This table holds the answer that each secret gives to each question."""

    secrets: Sequence[str]
    weights: Sequence[Fraction]
    questions: Sequence[str]
    #: The code of each answer, a small number, is in the secret's row and question's column.
    codes: Array
    #: This turns a question's index and an answer's code into what the person types.
    spell: Callable[[int, int], str]
    #: The first question comes from this pool.
    pool: Pool = EVERY_QUESTION
    #: Where the game itself allows so many tries, a tree keeps within them if it can.
    usual_tries: int | None = None
    #: This spells a question that a person typed as `questions` would spell it.
    tidy: Callable[[str], str] = str
    #: Where a person may ask more than the list holds, this returns the table with those
    #: questions at its end. It leaves out any that are listed, and refuses a malformed one.
    with_guesses: Callable[[Sequence[str]], AnswerTable] | None = None

    @property
    def names_secrets(self) -> bool:
        """Return whether every secret is a question, so that naming it counts as one."""
        return set(self.secrets) <= set(self.questions)


def require_room(spec: str, secrets: int, questions: int) -> None:
    """Refuse a game whose table of answers would be too big."""
    if secrets * questions > ANSWER_CELLS:
        raise TooBig(
            f"{spec} has {amount(secrets)} secrets and {amount(questions)} questions, and their"
            f" product is past the limit of {ANSWER_CELLS:,}; take fewer of either"
        )


def tabulate(
    weights: dict[str, Fraction],
    questions: Sequence[str],
    answers_to: Callable[[int], Sequence[str]],
) -> AnswerTable:
    """Build the table from `answers_to`, which lists the answers to one question's index.

    Letter case makes no difference. Answers are listed in the order in which they first
    come, or by size if all are numbers.
    """
    codes = np.zeros((len(questions), len(weights)), np.uint16)
    spellings: dict[str, str] = {}
    places: dict[str, int] = {}
    labels = []
    for place in range(len(questions)):
        answers = answers_to(place)
        usual = {
            a: spellings.setdefault(normalize("NFKC", a).casefold(), a)
            for a in dict.fromkeys(answers)
        }
        for answer in usual.values():
            places.setdefault(answer, len(places))
        own = sorted(set(usual.values()), key=places.__getitem__)
        if all(answer.removeprefix("-").isdecimal() for answer in own):
            own.sort(key=Fraction)
        if len(own) > 1 << 16:
            raise TooBig(f"{questions[place]!r:.80} has over 65,536 answers")
        numbers = {answer: code for code, answer in enumerate(own)}
        coded = {answer: numbers[spelt] for answer, spelt in usual.items()}
        codes[place] = list(map(coded.__getitem__, answers))
        labels.append(own)
    smallest = np.min_scalar_type(codes.max())
    return AnswerTable(
        list(weights),
        list(weights.values()),
        questions,
        np.ascontiguousarray(codes.T, smallest),
        lambda question, code: labels[question][code],
    )
