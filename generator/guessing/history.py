"""Read the questions and answers of a game so far, as a player types or pastes them.

A player's game is looser than a script's: it may hold a word that is in no list, and it goes
on until the secret has been named.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.game import Game
from generator.game.dialogue import understood
from generator.game.positions import SEPARATORS, first_move, text_for_a_header
from generator.game.wrappers import starting_at
from generator.guessing.games import with_table
from generator.guessing.rules import Asked, GuessingRules
from generator.guessing.traits.rules import KeyRules
from generator.support.arguments import as_moves
from generator.support.errors import IllegalMove, after, listed

#: Each mark of a Wordle answer may be typed or pasted as any of these. In the squares of
#: high contrast, orange stands for green and blue for yellow.
TILES = {"g": "g🟩🟧", "y": "y🟨🟦", ".": ".bx-_⬛⬜◼◻◾◽"}
MARKS = {tile: mark for mark, tiles in TILES.items() for tile in tiles}
#: A pasted square may be followed by one of these, which only says how to draw it.
VARIATION_SELECTORS = "\ufe0e\ufe0f"

#: An answer of Mastermind has this form.
PEGS = re.compile(r"\d+b\d+w", re.IGNORECASE)


class Step(NamedTuple):
    """A step is one question or one answer, with the states on either side of it."""

    move: str
    before: Asked
    after: Asked


class History:
    """A history follows a game from its start, one typed move at a time."""

    def __init__(self, game: Game) -> None:
        assert isinstance(game.rules, GuessingRules | KeyRules)
        #: A guess that is in no list replaces this with a game that has it as a question.
        self.game = game
        self.rules: GuessingRules | KeyRules = game.rules
        self.state: Asked = game.rules.start
        self.steps: list[Step] = []

    @property
    def path(self) -> list[str]:
        """The moves so far, as the game itself spells them."""
        return [step.move for step in self.steps]

    @property
    def is_wordle(self) -> bool:
        """Whether a question is any word of the right length, and an answer is its tiles."""
        rules = self.rules
        return isinstance(rules, GuessingRules) and bool(rules.table.with_guesses)

    @property
    def names_secrets(self) -> bool:
        """Whether the game goes on until a question names the secret."""
        return isinstance(self.rules, GuessingRules) and self.rules.table.names_secrets

    def secrets_left(self, state: Asked) -> tuple[str, ...]:
        """Return the secrets that fit the answers so far."""
        return self.rules.ending(state).found

    def has_named_the_secret(self) -> bool:
        """Tell whether the latest question, answered or not, is the one secret left."""
        question = self.state.question
        if question is None and self.state.answers:
            question, _ = self.state.answers[-1]
        if question is None or not self.names_secrets:
            return False
        return self.secrets_left(self.state) == (self._questions()[question],)

    def read(self, given: str | Sequence[str | int] | None) -> None:
        """Play the moves of a text or of a list."""
        moves = as_moves(given) or ""
        if self.is_wordle:
            text = moves if isinstance(moves, str) else " ".join(moves)
            moves = re.findall(f"[^{SEPARATORS}:=]+", text)
        if not isinstance(moves, str):
            for move in moves:
                self._play(move)
            return
        rest = moves.strip()
        while rest.lstrip(SEPARATORS):
            move, rest = first_move(rest, self._choices(), is_first=not self.steps)
            self._play(move)

    def _questions(self) -> Sequence[str]:
        if isinstance(self.rules, KeyRules):
            return self.rules.sieve.lines
        return self.rules.table.questions

    def _choices(self) -> Collection[str]:
        """Return every question or, if one waits, the answers that some secret gives."""
        if self.state.question is None:
            return self._questions()
        return self.rules.moves(self.state)

    def _play(self, typed: str) -> None:
        if self.state.question is not None:
            step = self._answer(typed)
        elif self.has_named_the_secret():
            raise IllegalMove(
                f"{typed!r:.60} comes after the secret was found, {after(self.path)}"
            )
        else:
            step = self._guess(typed) if self.is_wordle else self._question(typed)
        self.steps.append(step)
        self.state = step.after

    def _question(self, typed: str) -> Step:
        questions = self._questions()
        question = understood(typed, questions, {}, "")
        if question is None:
            raise IllegalMove(
                f"{typed!r:.60} {after(self.path)} is not a question of this game;"
                f" its questions: {listed(questions):.300}"
            )
        asked = Asked(self.state.answers, questions.index(question))
        return Step(question, self.state, asked)

    def _guess(self, typed: str) -> Step:
        """Return the step of a Wordle guess, and add the word to the game if it is new."""
        rules = self.rules
        assert isinstance(rules, GuessingRules) and rules.table.with_guesses
        word = rules.table.tidy(typed)
        if word not in rules.table.questions:
            table = rules.table.with_guesses([typed])
            self.game = with_table(self.game, table)
            assert isinstance(self.game.rules, GuessingRules)
            rules = self.game.rules
            self.rules = rules
        if word not in rules.allowed(self.state):
            raise IllegalMove(
                f"{word!r} breaks the rule of hard mode {after(self.path)}: a guess keeps"
                " each green letter in its place, and holds each yellow one"
            )
        return self._question(word)

    def _answer(self, typed: str) -> Step:
        assert self.state.question is not None
        question = self._questions()[self.state.question]
        answers = self.rules.moves(self.state)
        if self.is_wordle:
            typed = _marks(typed, question, size=len(next(iter(answers))))
        answer = understood(typed, answers, {}, "")
        if answer is not None:
            return Step(answer, self.state, answers[answer])
        if self.game.view.look == "pegs" and not PEGS.fullmatch(typed):
            raise IllegalMove(
                f"{typed!r:.60} is no answer: give the black pegs (bulls) and then the white"
                " (cows), as in 1b2w"
            )
        noun = "word" if self.is_wordle else "secret"
        earlier = f" {after(self.path[:-1])}" if self.path[:-1] else ""
        message = (
            f"no {noun} fits the answer {typed!r:.60} to {question!r:.80}{earlier}:"
            f" an answer has slipped, or the {noun} is not in the list"
        )
        if not self.is_wordle:
            message += f"; possible answers: {listed(answers):.300}"
        raise IllegalMove(message)


def _marks(typed: str, guess: str, size: int) -> str:
    """Return a Wordle answer as a script spells it, or refuse what is no answer."""
    tiles = [tile for tile in typed.lower() if tile not in VARIATION_SELECTORS]
    if len(tiles) != size or any(tile not in MARKS for tile in tiles):
        raise IllegalMove(
            f"{typed!r:.60} is not an answer to {guess!r}: give {size} marks, each g"
            " (green), y (yellow) or . or b (grey), or paste the squares"
        )
    return "".join(MARKS[tile] for tile in tiles)


def history_of(game: Game, given: str | Sequence[str | int] | None) -> History:
    """Return the history of a game after the questions and answers that are given."""
    history = History(game)
    history.read(given)
    return history


def started_after(game: Game, start: str | Sequence[str | int]) -> Game:
    """Return a guessing game as begun after the questions and answers of `--start`."""
    history = history_of(game, start)
    if not history.steps:
        return game
    begun = history.game
    return begun._replace(
        rules=starting_at(begun.rules, history.state),
        start_text=text_for_a_header(
            history.path, lambda text: history_of(begun, text).path
        ),
    )
