"""The tree as linked pages, for `html`. A page has no control flow to walk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.collapse import Reply, Tree, prompts_below
from generator.emit.names import digest, name_stops

START = "start"


class Page(NamedTuple):
    id: str
    said: str
    board: str
    #: The cells of a board that can be clicked, row by row, as the board shows them.
    grid: list[list[str]]
    #: From each legal move to the id of its page.
    links: dict[str, str]
    result: str


class Links:
    def __init__(self, tree: Tree) -> None:
        self._opening = opening = tree.opening
        self._clickable = bool(tree.game.click)
        prompts = prompts_below([opening])
        replies = dict.fromkeys(r for p in prompts[::-1] for r in p.replies.values())
        names = name_stops(tree.game, dict.fromkeys(r.stop for r in replies), prompts)
        self._ids = {opening: START}
        for reply in replies:
            played = "-".join(reply.played)
            if not all(move.isascii() and move.isalnum() for move in reply.played):
                played = "." + digest(reply.said)
            self._ids[reply] = f"{names[reply.stop]}-{played}".removesuffix("-")
        # The start goes last, where a style rule can hide it behind any other page.
        distinct = {self._ids[reply]: reply for reply in replies}
        self._replies = [*distinct.values(), opening]

    def counts(self) -> Counter[str]:
        return Counter(page=len(self._replies))

    def sample(self, kind: str) -> Page:
        return self._page(self._opening)

    def __iter__(self) -> Iterator[Page]:
        return map(self._page, self._replies)

    def up_to(self, moves: Sequence[str], at_stop: bool) -> Iterator[Page]:
        reply = self._opening
        for move in moves:
            reply = reply.stop.replies[move]
        for page in self:
            yield page
            if page.id == self._ids[reply]:
                return

    def _page(self, reply: Reply) -> Page:
        stop = reply.stop
        board, result = (stop.text, "") if stop.replies else stop.text.rsplit("\n", 1)
        rows = board.split("\n") if self._clickable else []
        links = {move: self._ids[following] for move, following in stop.replies.items()}
        grid = [row.split(" | ") for row in rows]
        return Page(self._ids[reply], reply.said, board, grid, links, result)
