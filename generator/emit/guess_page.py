"""The page of a guessing game links each earlier answer to the place where it was given."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from generator.collapse import Reply, Stop
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.page import Page
from generator.emit.sections import IncomingEdge, Notes, Section
from generator.game.asking import AskingView, AskingWords
from generator.recipe import Recipe


class EarlierAnswer(NamedTuple):
    """One row above the question that waits."""

    #: This is the guess where tiles or pegs show it, and else the line that asked.
    text: str
    #: These are the guess's letters with spaces between, if some take several characters.
    letters: str
    answer: str
    #: This id asks the question again. An answer that `--start` gave has none.
    target: str


class GuessNotes(Notes):
    """The words of a section, with what templates/page/guess.jinja needs besides."""

    earlier: list[EarlierAnswer]
    #: These are the letters of the section's own guess, as in `EarlierAnswer`.
    letters: str
    #: A key may tell this of the secret that it has found.
    ending: str


class GuessPage(Page):
    """A page on which the computer asks."""

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        game = narrator.tree.game
        assert isinstance(game.words, AskingWords) and isinstance(game.view, AskingView)
        self._words = game.words
        self._view = game.view
        super().__init__(narrator, opening, recipe, own)
        secrets = self._words.secrets
        self.facts.update(
            guesses=True,
            secrets=secrets,
            guess_length=len(self._view.letters(secrets[0])),
            # Beyond ASCII, a capital may be two letters, or differ between languages.
            has_plain_capitals=all(map(str.isascii, secrets)),
        )

    def _section(
        self, edges: dict[str, IncomingEdge], stop: Stop, shown: Stop | None = None
    ) -> Section:
        section = super()._section(edges, stop, shown)
        position = self._game.position(stop.state)
        notes = GuessNotes(section.notes)
        notes.letters = self._spaced(self._words.guess(position))
        notes.ending = self._scene(stop).ending
        notes.earlier = []
        answers = reversed(self._words.answered(position))
        targets = chain(self._ids_before(stop), repeat(""))
        for (question, line, answer), target in zip(answers, targets):
            text = question if self._view.letters(question) else line
            row = EarlierAnswer(text, self._spaced(question), answer, target)
            notes.earlier.insert(0, row)
        return section._replace(notes=notes)

    def _ids_before(self, stop: Stop) -> Iterator[str]:
        """Yield the id of each section on the way to a stop, from the last to the first."""
        while stop is not self.opening.stop:
            stop = self._drafts[stop.state].parent
            yield self._id(stop)

    def _spaced(self, guess: str) -> str:
        """Return a guess's letters with spaces between, unless each is one character."""
        letters = self._view.letters(guess)
        return "" if len(letters) in (0, len(guess)) else " ".join(letters)
