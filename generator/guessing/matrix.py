"""The answers of a guessing game, in the form that the search reads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

import numpy as np

from generator.guessing.pools import Array

#: A set of secrets is their rows in the answer matrix, ascending, and so the heaviest first.
Secrets = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class AnswerMatrix:
    """This holds the answers of secrets that can all be told apart, the heaviest first."""

    #: The code of each answer stands in the secret's row and the question's column.
    codes: Array
    weights: Sequence[int]
    #: A question that names a secret maps to that secret, and to the weight that a hit saves.
    named: dict[int, tuple[int, int]]
    #: This is true if a secret must be named, which counts as a question.
    names_secrets: bool

    def weight_of(self, secrets: Secrets) -> int:
        """Return the weight of a set of two or more secrets."""
        if self.is_unweighted:
            return len(secrets)
        return sum(itemgetter(*secrets)(self.weights))

    @cached_property
    def kinds(self) -> int:
        """The number of different answer codes."""
        return int(self.codes.max()) + 1

    @cached_property
    def is_unweighted(self) -> bool:
        """Whether every secret has the weight 1."""
        return max(self.weights) == 1

    @cached_property
    def weight_array(self) -> Array:
        """The weights, for picking many at once."""
        return np.array(self.weights, np.int64)

    @cached_property
    def hits(self) -> tuple[Array, Array]:
        """For each question, the secret that it names and the weight that a hit saves."""
        secrets = np.zeros(self.codes.shape[1], np.intp)
        savings = np.zeros(self.codes.shape[1], np.int64)
        for question, (secret, saving) in self.named.items():
            secrets[question] = secret
            savings[question] = saving
        return secrets, savings

    @cached_property
    def columns(self) -> dict[int, tuple[int, Sequence[int]]]:
        """For each secret, the question that names it and all the answers to that.

        This is empty unless each such question tells its secret from all others, as in
        Mastermind and Wordle.
        """
        found: dict[int, tuple[int, Sequence[int]]] = {}
        columns = np.ascontiguousarray(self.codes.take(list(self.named), axis=1).T)
        for column, (question, (secret, weight)) in zip(columns, self.named.items()):
            is_shared = np.count_nonzero(column == column[secret]) > 1
            if is_shared or weight < self.weights[secret]:
                return {}
            found[secret] = question, column.data
        return found

    @cached_property
    def own_questions(self) -> Array:
        """For each secret, the question that names it. It is empty if `columns` is."""
        return np.array([self.columns[n][0] for n in range(len(self.columns))], np.intp)
