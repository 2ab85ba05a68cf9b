"""This module makes a game of a table of answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from generator.game import Game
from generator.game.asking import AskingView
from generator.game.rules import Rules
from generator.game.view import View
from generator.game.words import Captions, Notation
from generator.guessing.rules import GuessingRules, GuessingWords
from generator.guessing.solver import GuessingAnalysis
from generator.guessing.table import AnswerTable
from generator.support.errors import Unfit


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
    view = view or AskingView()
    words = GuessingWords(rules, name, intro, asks)
    words.turned_intro = turned_intro
    captions = Captions(task=partial(words.so_far, view))
    return Game(rules, words, view, OnlyAnswers(), captions, GuessingAnalysis)


def with_table(game: Game, table: AnswerTable) -> Game:
    """Return the same game on a table that has further questions at its end."""
    old = game.rules
    words = game.words
    assert isinstance(old, GuessingRules) and isinstance(words, GuessingWords)
    wider = guessing_game(
        old.spec,
        table,
        words.name,
        words.intro,
        game.view,
        words.asks,
        words.turned_intro,
    )
    assert isinstance(wider.rules, GuessingRules)
    wider.rules.start = old.start
    wider.rules.goal = old.goal
    wider.rules.tries = old.tries
    return wider._replace(start_text=game.start_text)


class OnlyAnswers(Notation):
    """This notation refuses any position, since a guessing game has no board."""

    def is_position(self, text: str) -> bool:
        return False

    def read_position(self, rules: Rules, text: str) -> NoReturn:
        raise Unfit(
            "a guessing game has no board; give its questions and answers with --moves"
        )
