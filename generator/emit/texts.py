"""A tree's texts: one look at them all, so that no step of a walk has to look."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from generator.collapse import Reply, Stop, Tree
from generator.game.rules import State
from generator.languages.literals import PLAIN
from generator.support.errors import TooLong

# The nested layout writes a board many times, so boards are kept while they fit in this.
KEPT_CHARACTERS = 60_000_000
# Room for the lines around a board, where only the first board is looked at.
MARGIN = 100
#: The most that one outcome's weight takes.
ODDS_BYTES = 17


class Texts:
    def __init__(self, tree: Tree, opening: Reply, with_spellings: bool) -> None:
        self._tree, self._game = tree, tree.game
        self._kept: dict[State, str] = {}
        self._room = KEPT_CHARACTERS
        #: The characters that some language must escape, apart from the line end.
        self.unusual: set[str] = set()

        words: set[str] = set().union(*tree.menus)
        stops: Iterable[Stop] = [opening.stop]
        said, margin = {tree.said(opening)}, MARGIN
        if not self._game.words.even_text:
            stops, margin = self._all_stops(opening), 0
            for s in tree.prompts.values():
                if self._game.words.has_says:
                    said.update(map(tree.said, tree.replies(s)))
                else:
                    said.update(tree.dialogue.announce(s.state, p) for p in s.played)
        shown = self._longest(map(self.of, stops)) + margin + self._longest_told()
        shown += self._longest([tree.dialogue.welcome]) + self._longest(said)

        others: set[str] = set()
        widest = max(map(len, tree.menus), default=0)
        if with_spellings and self._game.notation.has_spellings:
            prompts = (
                [opening.stop] if self._game.words.even_text else tree.prompts.values()
            )
            for prompt in prompts:
                lists = self._game.spellings(prompt.state).values()
                others.update(*lists)
                widest = max(widest, len(prompt.moves) + sum(map(len, lists)))
        words |= others
        characters = set("".join(words))
        #: A bound on the bytes of an answer that counts.
        self.longest_move = self._longest(words) + (margin if others else 0)
        self.separator = "\n" if " " in characters else " "
        #: What joins a move to its other spellings, if any has one.
        self.alias = (
            next((c for c in "/\t" if c not in characters), "") if others else ""
        )
        if others and not self.alias:
            raise TooLong("moves with other spellings cannot hold both / and a tab")
        self.has_letters = any(c.isascii() and c.isalpha() for c in characters)
        listed = widest * (self.longest_move + 1)
        if listed > shown and not self.alias:
            listed = self._longest(map(" ".join, tree.menus))
        #: A bound on the bytes of any one literal, in Java's encoding, the most wasteful.
        self.longest = max(shown, listed, ODDS_BYTES * widest if tree.has_throws else 0)

    def _longest_told(self) -> int:
        """Of all that is said of an answer, and of the coach's hints."""
        tree = self._tree
        if not tree.advice and (self._game.words.even_text or not tree.is_talkative):
            return MARGIN if tree.is_talkative else 0
        prompts = tree.prompts.values()
        told = (tree.told(prompt, move) for prompt in prompts for move in prompt.moves)
        return self._longest(chain(told, map(tree.best, prompts)))

    def _all_stops(self, opening: Reply) -> Iterator[Stop]:
        yield opening.stop
        for prompt in self._tree.prompts.values():
            yield prompt
            if not all(prompt.below):
                yield from (
                    r.stop for r in self._tree.replies(prompt) if not r.stop.moves
                )

    def most_rows(self) -> int:
        """In any one step, with a few to spare for the computer's moves and the result."""
        rows = (self.of(prompt).count("\n") for prompt in self._tree.prompts.values())
        return max(rows, default=0) + (6 if self._tree.is_talkative else 4)

    def _longest(self, texts: Iterable[str]) -> int:
        size, remaining = 0, iter(texts)
        while batch := list(islice(remaining, 4096)):
            odd = "".join(batch).encode().translate(None, PLAIN)
            self.unusual.update(odd.decode())
            size = max(size, *map(_java_size if odd else len, batch))
        return size

    def of(self, stop: Stop) -> str:
        text = self._kept.get(stop.state)
        if text is None:
            text = self._tree.scene(stop).text
            if self._room > 0:
                self._room -= len(text) + MARGIN
                self._kept[stop.state] = text
        return text

    def menu(self, prompt: Stop) -> str:
        """The answers that a prompt takes, as one text."""
        if not self.alias or prompt.odds:
            return self.separator.join(prompt.moves)
        others, join = self._game.spellings(prompt.state), self.alias.join
        return self.separator.join(
            [join((m, *others.get(m, ()))) for m in prompt.moves]
        )


def _java_size(text: str) -> int:
    pairs = len(text.encode("utf-16-be")) // 2 - len(text)
    return len(text.encode()) + 2 * pairs + text.count("\0")
