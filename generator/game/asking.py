"""Describe what a page shows of a game in which the computer asks and the person answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.game.rules import State
from generator.game.view import View
from generator.game.words import Words


class Answered(NamedTuple):
    """This is a question that has been asked, with the answer as it is typed."""

    question: str
    #: A script asks the question in this line.
    line: str
    answer: str


class AskingView(View):
    """This view shows questions and answers as plain text."""

    look = "questions"

    def letters(self, guess: str) -> Sequence[str]:
        """Return the tiles or pegs of a guess, or nothing if it is shown as a sentence."""
        return ()


class AskingWords(Words):
    """These are the words of a computer that asks until it knows the person's secret."""

    sides = "The computer", "You"
    announces = False
    #: The person must think of one of these.
    secrets: Sequence[str]

    def answered(self, position: State) -> list[Answered]:
        """Return the questions and answers so far."""
        raise NotImplementedError

    def guess(self, position: State) -> str:
        """Return the question that waits, or at the end the secret, if tiles can show it."""
        return ""

    def so_far(self, view: View, position: State) -> str:
        """Return the questions and answers so far, one pair on a line."""
        return "\n".join(
            f"{line} {view.choice(answer)}"
            for _, line, answer in self.answered(position)
        )
