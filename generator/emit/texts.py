"""One look at all of a tree's texts, so that no step of the walk has to look."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from generator.collapse import Tree
from generator.languages.literals import PLAIN


class Texts(NamedTuple):
    #: The characters that some language must escape, apart from the line end.
    unusual: set[str]
    #: The characters in the human's moves.
    in_moves: set[str]
    #: A bound on the bytes of any one literal, in Java's encoding, the most wasteful.
    longest: int
    longest_move: int


def survey(tree: Tree) -> Texts:
    stops = tree.stops.values()
    moves = set().union(*[stop.replies for stop in stops])
    said = {reply.said for reply in tree.replies.values()}
    unusual: set[str] = set()

    def longest(texts: list[str]) -> int:
        size, remaining = 0, iter(texts)
        while batch := list(islice(remaining, 4096)):
            odd = "".join(batch).encode().translate(None, PLAIN)
            unusual.update(odd.decode())
            size = max(size, *map(_java_size if odd else len, batch))
        return size

    shown = sum(map(longest, [[tree.greeting], list(said), [s.text for s in stops]]))
    longest_move = longest(list(moves))
    widest = max([len(stop.replies) for stop in stops])
    listed = widest * (longest_move + 1)
    if listed > shown:
        listed = longest([" ".join(stop.replies) for stop in stops])
    return Texts(unusual, set("".join(moves)), max(shown, listed), longest_move)


def _java_size(text: str) -> int:
    pairs = len(text.encode("utf-16-be")) // 2 - len(text)
    return len(text.encode()) + 2 * pairs + text.count("\0")
