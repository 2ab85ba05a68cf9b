"""Sums over a collapsed tree: the computer's chances against random play, and sizes."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from generator.collapse import Reply, Stop, Tree, prompts_below
from generator.games.base import SIGN
from generator.graph.base import Graph
from generator.strategies.ranked import ENDING_LINES, PROMPT_LINES
from generator.support import progress


class Odds(NamedTuple):
    win: Fraction
    draw: Fraction
    loss: Fraction
    endings: int
    lost_endings: int
    #: Of the nested layout, without the header and the input helper.
    lines: int


class Tally:
    """The odds at every stop below `replies`."""

    def __init__(self, tree: Tree, graph: Graph, replies: Iterable[Reply]) -> None:
        self._tree, self._sign = tree, SIGN[tree.computer]
        self._certain = graph.denominator(-self._sign)
        self._sums: dict[Stop, tuple[int, ...]] = {}
        for done, prompt in enumerate(prompts_below(replies)):
            below = [self._at(reply.stop) for reply in prompt.replies.values()]
            wins, losses, endings, lost, lines = map(sum, zip(*below))
            chances = wins // len(below), losses // len(below)
            self._sums[prompt] = (*chances, endings, lost, lines + PROMPT_LINES)
            if not done % 8192:
                progress.report("counting", done, "prompts")

    def _at(self, stop: Stop) -> tuple[int, ...]:
        if stop not in self._sums:
            result = SIGN[self._tree.game.winner(stop.state)] * self._sign
            won, lost = int(result > 0), int(result < 0)
            chances = won * self._certain, lost * self._certain
            self._sums[stop] = (*chances, 1, lost, ENDING_LINES)
        return self._sums[stop]

    def odds(self, reply: Reply) -> Odds:
        wins, losses, *sizes = self._at(reply.stop)
        win, loss = Fraction(wins, self._certain), Fraction(losses, self._certain)
        return Odds(win, 1 - win - loss, loss, *sizes)

    def shortest_loss(self, start: Reply) -> tuple[str, ...] | None:
        """Both sides' moves in the lost line that needs the fewest answers."""
        queue, seen = deque([(start.stop, start.played)]), set()
        while queue:
            stop, moves = queue.popleft()
            if stop in seen or not self._at(stop)[3]:
                continue
            if not stop.replies:
                return moves
            seen.add(stop)
            for move, reply in stop.replies.items():
                queue.append((reply.stop, (*moves, move, *reply.played)))
        return None
