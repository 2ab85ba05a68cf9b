"""This module gives a guessing game the rules of any other game: X asks, and O answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from generator.game.asking import Answered, AskingWords
from generator.game.goals import GUESS
from generator.game.rules import Moves, Rules
from generator.game.values import Ending
from generator.guessing.pools import Pool
from generator.guessing.table import AnswerTable
from generator.support.errors import listed

#: A report names up to this many of the secrets that are left.
NAMED = 30


class Asked(NamedTuple):
    """This state stands for the secrets that would have given these answers."""

    #: Each pair is the index of a question that was asked, and the code of its answer.
    answers: tuple[tuple[int, int], ...] = ()
    #: This is the index of the question that waits for its answer, if one does.
    question: int | None = None


class Questions(Mapping[str, Asked]):
    """These are the computer's moves. They are thousands, so each is made on demand."""

    def __init__(self, places: Mapping[str, int], state: Asked) -> None:
        self._places = places
        self._state = state

    def __getitem__(self, question: str) -> Asked:
        return Asked(self._state.answers, self._places[question])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


class GuessingRules(Rules):
    """These rules let X ask until no question can tell the remaining secrets apart."""

    #: If this is given, the computer must find every secret within so many questions.
    tries: int | None = None

    def __init__(self, spec: str, table: AnswerTable) -> None:
        self.spec = spec
        self.table = table
        self.start = Asked()
        self.goal = GUESS
        self._places = {question: n for n, question in enumerate(table.questions)}
        firsts: dict[bytes, int] = {}
        #: For each secret, this lists the first secret that no question tells from it.
        self.twins = [
            firsts.setdefault(row.tobytes(), n) for n, row in enumerate(table.codes)
        ]
        self.parts = lru_cache(1 << 16)(self._split)

    def within(self, tries: int | None) -> GuessingRules:
        """Return a copy of the rules in which no secret's count may be over `tries`."""
        limited = copy(self)
        limited.tries = tries
        return limited

    def left(self, state: Asked) -> Sequence[int]:
        """Return the indexes of the secrets that fit the answers so far."""
        if not state.answers:
            return range(len(self.table.secrets))
        question, code = state.answers[-1]
        return self.parts(Asked(state.answers[:-1], question))[code]

    def pool(self, state: Asked) -> Pool:
        """Return the pool from which the next question, or the waiting one, comes."""
        pool = self.table.pool
        for question, code in state.answers:
            pool = pool.after(question, code)
        return pool

    def allowed(self, state: Asked) -> Mapping[str, int]:
        """Return the place of each question that the rules allow next."""
        if self.table.pool.restriction is None:
            return self._places
        places = self.pool(state).questions
        if places is None:
            return self._places
        return {self.table.questions[place]: place for place in places.tolist()}

    def mover(self, state: Asked) -> str | None:
        if state.question is not None:
            return "O"
        left = self.left(state)
        twins = self.twins
        is_found = all(twins[secret] == twins[left[0]] for secret in left)
        return None if is_found else "X"

    def _split(self, state: Asked) -> dict[int, list[int]]:
        """Group the remaining secrets by the code of their answer to the waiting question."""
        left = self.left(state)
        parts: dict[int, list[int]] = {}
        for secret, code in zip(
            left, self.table.codes[np.array(left), state.question].tolist()
        ):
            parts.setdefault(code, []).append(secret)
        return dict(sorted(parts.items()))

    def turn(self, state: Asked) -> str:
        return "X" if state.question is None else "O"

    def moves(self, state: Asked) -> Moves:
        question = state.question
        if question is not None:
            return {
                self.table.spell(question, code): Asked(
                    (*state.answers, (question, code))
                )
                for code in self.parts(state)
            }
        return Questions(self.allowed(state), state) if self.mover(state) else {}

    def width(self, state: Asked) -> int:
        return len(self.moves(state))

    def winner(self, state: Asked) -> str:
        return "X"

    def ending(self, state: Asked) -> Ending:
        return Ending("X", found=tuple(self.table.secrets[n] for n in self.left(state)))


class GuessingWords(AskingWords):
    """These are the words in which a guessing game asks and reports."""

    #: If this is given, it takes the place of the usual intro where the person asks.
    turned_intro = ""

    def __init__(
        self,
        rules: GuessingRules,
        name: str,
        intro: str,
        asks: Callable[[str], str] | None = None,
    ) -> None:
        self._rules = rules
        self._table = rules.table
        self.secrets = rules.table.secrets
        self.name = name
        self.intro = intro
        self.asks = asks or ("Is it {}?".format if rules.table.names_secrets else str)

    @cached_property
    def by_line(self) -> dict[str, str]:
        """Map each line that a script prints to the question that it asks."""
        return {self.asks(question): question for question in self._table.questions}

    def move_shown(self, line: str) -> str | None:
        return self.by_line.get(line)

    def show(self, position: Asked, side: str) -> str:
        """Return the waiting question, or between questions, the secrets that are left.

        A script shows only the questions. The secrets are for reports.
        """
        if position.question is not None:
            return self.asks(self._table.questions[position.question])
        if not self._rules.mover(position):
            return ""
        left = [self._table.secrets[n] for n in self._rules.left(position)]
        more = f", and {len(left) - NAMED:,} more" if len(left) > NAMED else ""
        return f"{len(left):,} are left: {listed(left[:NAMED])}{more}"

    def label(self, position: Asked) -> str:
        left = self._rules.left(position)
        return f"{len(left)} from {self._table.secrets[left[0]]}"

    def answered(self, position: Asked) -> list[Answered]:
        questions = self._table.questions
        spell = self._table.spell
        return [
            Answered(questions[place], self.asks(questions[place]), spell(place, code))
            for place, code in position.answers
        ]

    def guess(self, position: Asked) -> str:
        if position.question is not None:
            return self._table.questions[position.question]
        return self.secrets[self._rules.left(position)[0]]
