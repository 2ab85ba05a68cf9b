"""A guessing game as a game like any other. X asks, and O answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from generator.game.goals import GUESS
from generator.game.rules import Moves, Rules
from generator.game.values import Ending
from generator.game.view import View
from generator.game.words import Words
from generator.guessing.table import AnswerTable
from generator.support.errors import listed

#: A report names so many of the secrets that are left.
NAMED = 30


class Asked(NamedTuple):
    """A state. It stands for the secrets that would have given these answers."""

    #: Each question's place, with the code of its answer.
    answers: tuple[tuple[int, int], ...] = ()
    #: The one that waits for its answer.
    question: int | None = None


class Questions(Mapping[str, Asked]):
    """The computer's moves. They are thousands, so each is made only when it is wanted."""

    def __init__(self, places: Mapping[str, int], state: Asked) -> None:
        self._places, self._state = places, state

    def __getitem__(self, question: str) -> Asked:
        return Asked(self._state.answers, self._places[question])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


class GuessingRules(Rules):
    def __init__(self, spec: str, table: AnswerTable) -> None:
        self.spec, self.table, self.start = spec, table, Asked()
        self.goal = GUESS
        self._places = {question: n for n, question in enumerate(table.questions)}
        firsts: dict[bytes, int] = {}
        #: By secret: the first that no question tells from it.
        self.twins = [
            firsts.setdefault(row.tobytes(), n) for n, row in enumerate(table.codes)
        ]
        self.parts = lru_cache(1 << 16)(self._split)

    def left(self, state: Asked) -> Sequence[int]:
        """The places of the secrets that fit the answers so far."""
        if not state.answers:
            return range(len(self.table.secrets))
        question, code = state.answers[-1]
        return self.parts(Asked(state.answers[:-1], question))[code]

    def _split(self, state: Asked) -> dict[int, list[int]]:
        """By the code of each possible answer, the secrets that give it."""
        left, parts = self.left(state), dict[int, list[int]]()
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
        left, twins = self.left(state), self.twins
        is_found = all(twins[secret] == twins[left[0]] for secret in left)
        return {} if is_found else Questions(self._places, state)

    def width(self, state: Asked) -> int:
        return len(self.moves(state))

    def winner(self, state: Asked) -> str:
        return "X"

    def ending(self, state: Asked) -> Ending:
        return Ending("X", found=tuple(self.table.secrets[n] for n in self.left(state)))


class GuessingWords(Words):
    sides = "The computer", "You"
    announces = False

    def __init__(
        self,
        rules: GuessingRules,
        name: str,
        intro: str,
        asks: Callable[[str], str] | None = None,
    ) -> None:
        self._rules, self._table, self.name, self.intro = (
            rules,
            rules.table,
            name,
            intro,
        )
        self.asks = asks or ("Is it {}?".format if rules.table.names_secrets else str)

    @cached_property
    def by_line(self) -> dict[str, str]:
        return {self.asks(question): question for question in self._table.questions}

    def move_shown(self, line: str) -> str | None:
        return self.by_line.get(line)

    def show(self, position: Asked, side: str) -> str:
        """A script shows only the questions. Between them, a report shows what is left."""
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

    def so_far(self, view: View, position: Asked) -> str:
        """For a page."""
        table = self._table
        return "\n".join(
            f"{self.asks(table.questions[question])} {view.choice(table.spell(question, code))}"
            for question, code in position.answers
        )
