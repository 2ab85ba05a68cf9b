"""What a check has found: the places that play reaches, and what is wrong."""

from __future__ import annotations

from array import array
from typing import NamedTuple

from generator.checks.verify.transcript import Fault
from generator.game.rules import State
from generator.support.traversal import DepthFirst


class Mark(NamedTuple):
    """A point on a line of play, given from a place that play reaches."""

    #: Answers and both sides' moves since that place.
    answers: int
    moves: tuple[str, ...]
    cause: str = ""


#: The states before and after a move, and where it is made.
Played = tuple[State, State, Mark]


class Places:
    """A place is a prompt, or a whole function, in one state. The start is place 0.

    It is all arrays, since a giant has a million places.
    """

    def __init__(self, start: State) -> None:
        self.states = [start]
        self.depths, self._parents = array("l", [0]), array("l", [0])
        self._steps: list[tuple[str, ...]] = [()]
        self._once: dict[tuple[str, ...], tuple[str, ...]] = {}
        #: Each edge's target, and the next edge from the same place; then its first edge.
        self._targets = array("l")
        self._next = array("l")
        self._first = array("l", [-1])
        #: Three to a place: the endings in it that the computer draws, wins and loses.
        self._endings = array("l", [0, 0, 0])
        self._nearest: dict[str, tuple[int, int, Mark]] = {}
        self.blunders: set[State] = set()

    def add(self, state: State, parent: int, way: Mark) -> int:
        self.states.append(state)
        self._steps.append(())
        for column in self.depths, self._parents, self._first:
            column.append(-1)
        self._endings.extend((0, 0, 0))
        self.reach(len(self.states) - 1, parent, way)
        return len(self.states) - 1

    def reach(self, place: int, parent: int, way: Mark) -> bool:
        """Note an edge. True if it is the shortest way to `place` so far."""
        self._targets.append(place)
        self._next.append(self._first[parent])
        self._first[parent] = len(self._targets) - 1
        depth = self.depths[parent] + way.answers
        if 0 <= self.depths[place] <= depth:
            return False
        self.depths[place], self._parents[place] = depth, parent
        self._steps[place] = self._once.setdefault(way.moves, way.moves)
        return True

    def end(self, place: int, result: int, count: int = 1) -> None:
        self._endings[3 * place + result % 3] += count

    def note(self, kind: str, place: int, mark: Mark) -> None:
        """Keep the "fault", "blunder" or "loss" that takes the fewest answers."""
        depth = self.depths[place] + mark.answers
        if kind not in self._nearest or depth < self._nearest[kind][0]:
            self._nearest[kind] = depth, place, mark

    def nearest(self, kind: str) -> Fault | None:
        if kind not in self._nearest:
            return None
        _, place, mark = self._nearest[kind]
        moves = [move for step in self.way_to(place) for move in self._steps[step]]
        return Fault((*moves, *mark.moves), mark.cause)

    def way_to(self, place: int) -> list[int]:
        """The places on the shortest way there, without the start."""
        places = []
        while place:
            places.append(place)
            place = self._parents[place]
        return places[::-1]

    def _below(self, place: int) -> list[int]:
        below, edge = [], self._first[place]
        while edge >= 0:
            below.append(self._targets[edge])
            edge = self._next[edge]
        return below

    def close(self) -> None:
        """Count the lines of play. Where they can loop, count each ending once."""
        walk = DepthFirst([0], self._below)
        self.loop_heads, totals = walk.loop_heads, []
        for result in 1, 0, -1:
            counts = list(self._endings[result % 3 :: 3])
            if self.loop_heads or not any(counts):
                totals.append(sum(counts))
                continue
            for place in walk.order:
                counts[place] += sum([counts[child] for child in self._below(place)])
            totals.append(counts[0])
        self.wins, self.draws, self.losses = totals

    @property
    def all_won(self) -> bool:
        return not (self.draws or self.losses or self.loop_heads)
