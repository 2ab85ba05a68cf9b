"""A tree's texts are all looked at once here, so that no step of a walk has to look."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from generator.collapse import Reply, Stop
from generator.emit.narrator import Narrator
from generator.game.rules import State
from generator.languages.literals import PLAIN
from generator.support.errors import TooLong

#: The nested layout writes a board many times, so this many characters of boards are kept.
KEPT_CHARACTERS = 60_000_000
#: Where only the first board is looked at, others may be longer by this many bytes.
MARGIN = 100
#: One outcome's weight takes at most this many bytes.
ODDS_BYTES = 17


class Texts:
    """The boards and menus of a tree, and what a script must know of all its texts."""

    def __init__(
        self, narrator: Narrator, opening: Reply, with_spellings: bool
    ) -> None:
        self.narrator = narrator
        self.tree = narrator.tree
        self._game = self.tree.game
        self._kept: dict[State, str] = {}
        self._room = KEPT_CHARACTERS
        #: Some language must escape each of these characters. The line end is left out.
        self.unusual: set[str] = set()

        # Where the game's texts are all alike, only the first is looked at.
        margin = MARGIN if self._game.words.even_text else 0
        longest_printed = self._longest_printed(opening) + margin
        spellings, widest = self._other_spellings(opening, with_spellings)
        answers = spellings.union(*self.tree.menus)
        characters = set("".join(answers))
        #: No answer that counts as a move has more bytes than this.
        self.longest_move = self._longest(answers) + (margin if spellings else 0)
        #: This character stands between the moves of a menu.
        self.separator = "\n" if " " in characters else " "
        #: This character joins a move to its other spellings. It is empty if none has any.
        self.alias = _alias_outside(characters) if spellings else ""
        self.has_letters = any(c.isascii() and c.isalpha() for c in characters)
        longest_menu = widest * (self.longest_move + 1)
        if longest_menu > longest_printed and not self.alias:
            longest_menu = self._longest(map(" ".join, self.tree.menus))
        longest_odds = ODDS_BYTES * widest if self.tree.has_throws else 0
        #: No literal has more bytes than this in Java's encoding, which is the most wasteful.
        self.longest = max(longest_printed, longest_menu, longest_odds)

    def _longest_printed(self, opening: Reply) -> int:
        """Return a bound on the bytes that one step prints."""
        tree = self.tree
        stops: Iterable[Stop] = [opening.stop]
        said = {self.narrator.said(opening)}
        if not self._game.words.even_text:
            stops = self._all_stops(opening)
            announce = tree.dialogue.announce
            for prompt in tree.prompts.values():
                if self._game.words.has_says:
                    said.update(map(self.narrator.said, tree.replies(prompt)))
                else:
                    said.update(
                        announce(prompt.state, moves) for moves in prompt.played
                    )
        return (
            self._longest(map(self.of, stops))
            + self._longest_told()
            + self._longest([tree.dialogue.welcome])
            + self._longest(said)
        )

    def _other_spellings(
        self, opening: Reply, are_wanted: bool
    ) -> tuple[set[str], int]:
        """Return the moves' other spellings, and the most answers that one prompt takes."""
        spellings: set[str] = set()
        widest = max(map(len, self.tree.menus), default=0)
        if are_wanted and self._game.notation.has_spellings:
            is_even = self._game.words.even_text
            for prompt in [opening.stop] if is_even else self.tree.prompts.values():
                lists = self._game.spellings(prompt.state).values()
                spellings.update(*lists)
                widest = max(widest, len(prompt.moves) + sum(map(len, lists)))
        return spellings, widest

    def _longest_told(self) -> int:
        """Return a bound on the bytes of a hint, or of what is said of the person's move."""
        narrator = self.narrator
        if not narrator.is_talkative:
            return 0
        if self._game.words.even_text and not narrator.has_coach:
            return MARGIN
        prompts = self.tree.prompts.values()
        told = (
            narrator.told(prompt, move) for prompt in prompts for move in prompt.moves
        )
        return self._longest(chain(told, map(narrator.best, prompts)))

    def _all_stops(self, opening: Reply) -> Iterator[Stop]:
        """Yield every prompt and every ending, some of them more than once."""
        yield opening.stop
        for prompt in self.tree.prompts.values():
            yield prompt
            if not all(prompt.below):
                yield from (
                    r.stop for r in self.tree.replies(prompt) if not r.stop.moves
                )

    def most_rows(self) -> int:
        """Return the most rows that one step prints, with a few for moves and the result."""
        rows = (self.of(prompt).count("\n") for prompt in self.tree.prompts.values())
        return max(rows, default=0) + (6 if self.narrator.is_talkative else 4)

    def _longest(self, texts: Iterable[str]) -> int:
        """Return the bytes of the longest text, and note the unusual characters in them all."""
        size = 0
        remaining = iter(texts)
        while batch := list(islice(remaining, 4096)):
            unusual = "".join(batch).encode().translate(None, PLAIN)
            self.unusual.update(unusual.decode())
            size = max(size, *map(_java_size if unusual else len, batch))
        return size

    def of(self, stop: Stop) -> str:
        """Return the text that shows a stop: its board, and the lines around that."""
        text = self._kept.get(stop.state)
        if text is None:
            text = self.tree.scene(stop).text
            if self._room > 0:
                self._room -= len(text) + MARGIN
                self._kept[stop.state] = text
        return text

    def menu(self, prompt: Stop) -> str:
        """Return the answers that a prompt takes, as one text."""
        if not self.alias or prompt in self.tree.odds:
            return self.separator.join(prompt.moves)
        others = self._game.spellings(prompt.state)
        join = self.alias.join
        return self.separator.join(
            [join((move, *others.get(move, ()))) for move in prompt.moves]
        )


def _alias_outside(characters: set[str]) -> str:
    """Return a character that can join spellings which are made of `characters`."""
    for alias in "/\t":
        if alias not in characters:
            return alias
    raise TooLong("moves with other spellings cannot hold both / and a tab")


def _java_size(text: str) -> int:
    """Return the bytes that a text takes in a Java class file."""
    surrogate_pairs = len(text.encode("utf-16-be")) // 2 - len(text)
    return len(text.encode()) + 2 * surrogate_pairs + text.count("\0")
