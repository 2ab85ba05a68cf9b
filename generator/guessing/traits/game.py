"""Make a game of a table of traits, with the words in which its key asks and reports."""

from __future__ import annotations

from functools import partial

from generator.game import Game
from generator.game.asking import Answered, AskingView, AskingWords
from generator.game.words import Captions, Spellings
from generator.guessing.games import OnlyAnswers
from generator.guessing.rules import NAMED, Asked
from generator.guessing.traits.columns import YES_NO
from generator.guessing.traits.model import TraitTable
from generator.guessing.traits.rules import KeyRules
from generator.guessing.traits.solver import KeyAnalysis
from generator.support.errors import listed


def key_game(spec: str, table: TraitTable) -> Game:
    """Return the guessing game in which the computer asks about a table's columns."""
    rules = KeyRules(spec, table)
    words = KeyWords(rules)
    view = AskingView()
    captions = Captions(task=partial(words.so_far, view))
    return Game(rules, words, view, KeyNotation(rules), captions, KeyAnalysis)


class KeyNotation(OnlyAnswers):
    """This notation takes y for yes and n for no, unless another answer begins so too."""

    def __init__(self, rules: KeyRules) -> None:
        self._rules = rules
        self.has_spellings = any(
            answer.lower() in YES_NO
            for column in rules.sieve.columns
            for answer in column.answers
        )

    def spellings(self, position: Asked) -> Spellings:
        if position.question is None:
            return {}
        # The whole column counts, since a person may mean an answer that is ruled out.
        every = self._rules.sieve.answers_to(position.question)
        initials = [answer[0].lower() for answer in every]
        return {
            answer: [answer[0].lower()]
            for answer in self._rules.moves(position)
            if answer.lower() in YES_NO and initials.count(answer[0].lower()) == 1
        }


class KeyWords(AskingWords):
    """These are the words in which a key asks and reports."""

    def __init__(self, rules: KeyRules) -> None:
        self._rules = rules
        self._sieve = rules.sieve
        self.secrets = self._sieve.secrets
        self.name = f"Think of one {rules.table.subject or 'thing'}"
        if len(self._sieve.secrets) <= 2 * NAMED:
            self.intro = f"It may be: {listed(self._sieve.secrets)}."

    def _names(self, position: Asked) -> tuple[str, ...]:
        return self._sieve.names_in(self._rules.left(position))

    def move_shown(self, line: str) -> str | None:
        return line if line in self._rules.places else None

    def show(self, position: Asked, side: str) -> str:
        """Return the waiting question, or between questions, the names that are left.

        A script shows only the questions. The names are for reports.
        """
        if position.question is not None:
            return self._sieve.lines[position.question]
        if not self._rules.mover(position):
            return ""
        left = self._names(position)
        more = f", and {len(left) - NAMED:,} more" if len(left) > NAMED else ""
        return f"{len(left):,} are left: {listed(left[:NAMED])}{more}"

    def label(self, position: Asked) -> str:
        left = self._names(position)
        return f"{len(left)} from {left[0]}"

    def ending(self, position: Asked) -> str:
        """Return what `tell=` says of the rows left, with their names if there are several."""
        table = self._rules.table
        rows = [row for row in self._rules.left(position).rows if table.told[row]]
        if len(self._names(position)) > 1:
            lines = [f"{table.names[row]}: {table.told[row]}" for row in rows]
        else:
            lines = [table.told[row] for row in rows]
        return "\n".join(dict.fromkeys(lines))

    def answered(self, position: Asked) -> list[Answered]:
        lines = self._sieve.lines
        return [
            Answered(lines[place], lines[place], self._sieve.answers_to(place)[answer])
            for place, answer in position.answers
        ]
