"""Give a key the rules of any other game: X asks, and O answers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cached_property, lru_cache

from generator.game.goals import GUESS
from generator.game.rules import Moves, Rules
from generator.game.values import Ending
from generator.guessing.rules import Asked
from generator.guessing.traits.model import TraitTable
from generator.guessing.traits.sieve import Left, Sieve
from generator.guessing.traits.truthful import TruthfulAnswers

#: The rules remember what is left in this many states.
REMEMBERED = 1 << 18


class KeyRules(Rules):
    """These rules let X ask until no answers could rule out another name."""

    #: If this is given, the computer must find every secret within so many questions.
    tries: int | None = None

    def __init__(self, spec: str, table: TraitTable) -> None:
        self.spec = spec
        self.table = table
        self.sieve = Sieve(spec, table)
        self.start = Asked()
        self.goal = GUESS
        #: This maps the line that asks each question to its place.
        self.places = {line: place for place, line in enumerate(self.sieve.lines)}
        self.parts = lru_cache(REMEMBERED)(self._split)
        self._is_over = lru_cache(REMEMBERED)(self._is_settled)

    def within(self, tries: int | None) -> KeyRules:
        """Return a copy of the rules in which no secret's count may be over `tries`."""
        limited = copy(self)
        limited.tries = tries
        return limited

    def left(self, state: Asked) -> Left:
        """Return what is left of the table after the answers so far."""
        if not state.answers:
            return self.sieve.whole
        question, answer = state.answers[-1]
        return self.parts(Asked(state.answers[:-1], question))[answer]

    def _split(self, state: Asked) -> dict[int, Left]:
        assert state.question is not None
        return self.sieve.split(self.left(state), state.question)

    def _is_settled(self, state: Asked) -> bool:
        return self.sieve.is_settled(self.left(state))

    def turn(self, state: Asked) -> str:
        return "X" if state.question is None else "O"

    def mover(self, state: Asked) -> str | None:
        if state.question is not None:
            return "O"
        return None if self._is_over(state) else "X"

    def moves(self, state: Asked) -> Moves:
        question = state.question
        if question is None:
            return {} if self._is_over(state) else UsefulQuestions(self, state)
        words = self.sieve.answers_to(question)
        return {
            words[answer]: Asked((*state.answers, (question, answer)))
            for answer in self.parts(state)
        }

    def winner(self, state: Asked) -> str:
        return "X"

    def ending(self, state: Asked) -> Ending:
        return Ending("X", found=self.sieve.names_in(self.left(state)))

    def fault_at(self, state: Asked) -> str:
        """Return how these rules fail the table's own cells in a state, or else ""."""
        return self._truthful.fault_at(state)

    @cached_property
    def _truthful(self) -> TruthfulAnswers:
        return TruthfulAnswers(self, self.table, self.sieve.lines)


class UsefulQuestions(Mapping[str, Asked]):
    """These are the computer's moves, which are listed only on demand.

    Any other question of the table can be looked up too, so that `verify` can follow a
    script that was made before the table was changed.
    """

    def __init__(self, rules: KeyRules, state: Asked) -> None:
        self._rules = rules
        self._state = state

    @cached_property
    def _lines(self) -> list[str]:
        sieve = self._rules.sieve
        return [sieve.lines[n] for n in sieve.useful(self._rules.left(self._state))]

    def __getitem__(self, line: str) -> Asked:
        return Asked(self._state.answers, self._rules.places[line])

    def __contains__(self, line: object) -> bool:
        return line in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)
