"""This module turns a guessing game round: the script draws the secret, and the person asks.

The result is a hidden solitaire. A state holds only the secret and the tries that are left,
so a script has one prompt for each of those, however the person came to it.
"""

from __future__ import annotations

import re
from functools import cached_property
from math import isqrt
from typing import NamedTuple, NoReturn

from generator.game import Game
from generator.game.goals import YOU_GUESS
from generator.game.rules import Moves, Rules, whole_odds
from generator.game.values import CHANCE
from generator.game.words import Words
from generator.guessing.rules import GuessingWords
from generator.guessing.table import AnswerTable
from generator.hidden.analysis import HiddenAnalysis
from generator.languages import Language
from generator.support.errors import TooLong, Unfit, amount
from generator.support.limits import LINES

#: The script's intro is this, unless the game has its own words for its answers.
USUAL_INTRO = "I have picked the secret. Make a guess, such as {}, and I answer it."
#: Advice on what would fit leaves this share of a script's lines to its branches.
SHARE_FOR_BRANCHES = 0.9


class Round(NamedTuple):
    """This is a state of a game in which the person asks."""

    #: This is the secret's index. It is None before the draw, and once it has been named.
    secret: int | None = None
    #: This is None if the person may ask for ever.
    tries_left: int | None = None
    is_solved: bool = False


UNDRAWN = Round()
SOLVED = Round(is_solved=True)


class TurnedRules(Rules):
    """A throw draws the secret, and then each of the person's moves is a question."""

    start = UNDRAWN
    goal = YOU_GUESS
    may_throw = True

    def __init__(self, spec: str, table: AnswerTable, tries: int | None) -> None:
        self.spec = spec
        self.table = table
        self.tries = tries

    def turn(self, state: Round) -> str:
        return CHANCE if state == UNDRAWN else "X"

    def mover(self, state: Round) -> str | None:
        is_over = state.is_solved or state.tries_left == 0
        return None if is_over else self.turn(state)

    def moves(self, state: Round) -> Moves:
        if not self.mover(state):
            return {}
        secrets = self.table.secrets
        if state.secret is None:
            return {name: Round(n, self.tries) for n, name in enumerate(secrets)}
        after_a_miss = state
        if state.tries_left is not None:
            after_a_miss = Round(state.secret, state.tries_left - 1)
        moves = dict.fromkeys(self.table.questions, after_a_miss)
        moves[secrets[state.secret]] = SOLVED
        return moves

    def odds(self, state: Round) -> tuple[int, ...] | None:
        return self._odds if state == UNDRAWN else None

    @cached_property
    def _odds(self) -> tuple[int, ...] | None:
        weights = self.table.weights
        return whole_odds(weights) if len(set(weights)) > 1 else None

    def winner(self, state: Round) -> str | None:
        return "X" if state.is_solved else None


class TurnedWords(Words):
    """These words show no board, and give each answer on a line of its own."""

    has_says = True

    def __init__(self, rules: TurnedRules, asking: GuessingWords) -> None:
        table = rules.table
        self._table = table
        self._places = {question: n for n, question in enumerate(table.questions)}
        self.name = _as_a_challenge(asking.name)
        self.has_name = asking.has_name
        self.intro = asking.turned_intro or USUAL_INTRO.format(table.questions[0])
        if rules.tries:
            noun = "try" if rules.tries == 1 else "tries"
            self.intro += f" You have {rules.tries:,} {noun}."

    def show(self, position: Round, side: str) -> str:
        return ""

    def label(self, position: Round) -> str:
        if position.secret is None:
            return "solved" if position.is_solved else "draw"
        label = f"secret {self._table.secrets[position.secret]}"
        left = position.tries_left
        return label if left is None else f"{left} left {label}"

    def says(self, position: Round, move: str) -> str | None:
        if position.secret is None:
            return None
        question = self._places[move]
        code = int(self._table.codes[position.secret, question])
        return self._table.spell(question, code)

    def ending(self, position: Round) -> str:
        if position.secret is None:
            return ""
        return f"It was {self._table.secrets[position.secret]}."


class TurnedAnalysis(HiddenAnalysis):
    """This analysis solves nothing, since the game that is not turned finds the questions."""

    @cached_property
    def solution(self) -> NoReturn:
        """Refuse to find the person's best questions."""
        raise Unfit(
            "with --computer o the questions are yours to find; for the best one, leave"
            " it out and give `explain` the questions and answers so far with --moves"
        )


def _as_a_challenge(name: str) -> str:
    """Reword a name such as "Think of a number" for the person who has to guess."""
    return re.sub(r"\bthink of\b", "guess", re.sub(r"\bThink of\b", "Guess", name))


def turned(game: Game, table: AnswerTable, tries: int | None) -> Game:
    """Return the solitaire in which the person asks this guessing game's questions."""
    spec = game.rules.spec
    if not table.names_secrets:
        questions = set(table.questions)
        unnamed = next(name for name in table.secrets if name not in questions)
        raise Unfit(
            "with --computer o you win by naming the secret, so every secret must be a"
            f" question, and in {spec} {unnamed!r:.60} is not one"
        )
    if table.pool.restriction is not None:
        raise Unfit(
            "with --computer o a script remembers only the secret, so it cannot hold you to"
            " hard mode; leave hard out"
        )
    assert isinstance(game.words, GuessingWords)
    rules = TurnedRules(spec, table, tries)
    return Game(rules, TurnedWords(rules, game.words), solved_by=TurnedAnalysis)


def require_script_room(rules: Rules, language: Language, max_lines: int) -> None:
    """Refuse at once a script that is sure to be too long, and say what would fit.

    It has a branch for each secret, question and try.
    """
    assert isinstance(rules, TurnedRules)
    secrets = len(rules.table.secrets)
    questions = len(rules.table.questions)
    # If the one question is the secret, no second try is ever reached.
    tries = rules.tries if rules.tries and questions > 1 else 1
    # A lower limit is left to the count of lines, since a page has many branches on a line.
    room = max(max_lines, LINES) // language.branch_lines
    if secrets * questions * tries <= room:
        return
    each_try = f", at each of {amount(tries)} tries" if tries > 1 else ""
    safe_room = int(SHARE_FOR_BRANCHES * max_lines) // language.branch_lines
    if secrets * questions <= safe_room:
        fits = "it would fit without --tries"
    else:
        fits = (
            f"some {isqrt(safe_room):,} secrets would fit, with no other questions and"
            " no --tries"
        )
    raise TooLong(
        f"the script would answer {amount(questions)} questions for each of"
        f" {amount(secrets)} secrets{each_try}, past the limit of {max_lines:,} lines;"
        f" {fits}; --max-lines lifts the limit, and `ifprint play` needs no script"
    )
