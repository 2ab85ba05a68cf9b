"""What a check has found: the places that play reaches, and what is wrong."""

from __future__ import annotations

from array import array
from typing import NamedTuple

from generator.checks.verify.transcript import Fault
from generator.game.rules import State
from generator.support.traversal import DepthFirst


class PointInPlay(NamedTuple):
    """A point on a line of play, given from a place that play reaches."""

    #: This many answers have been given since that place.
    answers: int
    #: Both sides have made these moves since that place.
    moves: tuple[str, ...]
    cause: str = ""


#: This holds the states before and after a move, and the point at which it is made.
Played = tuple[State, State, PointInPlay]


class Places:
    """The graph of the places that play reaches, with their endings and faults.

    A place is a prompt, or a whole function, in one state. The start is place 0. The graph
    is held in arrays, since a huge script has a million places.
    """

    def __init__(self, start: State) -> None:
        self.states = [start]
        #: The shortest way to each place takes this many answers.
        self.depths = array("l", [0])
        #: That way comes from this place, by the moves in `_steps`.
        self._parents = array("l", [0])
        self._steps: list[tuple[str, ...]] = [()]
        #: Equal tuples of moves are stored only once, here.
        self._interned: dict[tuple[str, ...], tuple[str, ...]] = {}
        #: The edges from a place form a linked list. Each edge has a target and a next edge,
        #: and each place has a first edge. A list ends in -1.
        self._targets = array("l")
        self._next = array("l")
        self._first = array("l", [-1])
        #: Each place has three counts: the endings that the computer draws, wins and loses.
        self._endings = array("l", [0, 0, 0])
        self._nearest: dict[str, tuple[int, int, PointInPlay]] = {}
        self.blunders: set[State] = set()

    def add(self, state: State, parent: int, way: PointInPlay) -> int:
        """Add a place that is reached from `parent`, and return its number."""
        self.states.append(state)
        self._steps.append(())
        for column in self.depths, self._parents, self._first:
            column.append(-1)
        self._endings.extend((0, 0, 0))
        self.reach(len(self.states) - 1, parent, way)
        return len(self.states) - 1

    def reach(self, place: int, parent: int, way: PointInPlay) -> bool:
        """Add an edge, and return whether it is the shortest way to `place` so far."""
        self._targets.append(place)
        self._next.append(self._first[parent])
        self._first[parent] = len(self._targets) - 1
        depth = self.depths[parent] + way.answers
        if 0 <= self.depths[place] <= depth:
            return False
        self.depths[place] = depth
        self._parents[place] = parent
        self._steps[place] = self._interned.setdefault(way.moves, way.moves)
        return True

    def end(self, place: int, result: int, count: int = 1) -> None:
        """Count endings in a place. The computer's result there is 1, 0 or -1."""
        self._endings[3 * place + result % 3] += count

    def note(self, kind: str, place: int, mark: PointInPlay) -> None:
        """Keep the "fault", "blunder" or "loss" that takes the fewest answers."""
        depth = self.depths[place] + mark.answers
        if kind not in self._nearest or depth < self._nearest[kind][0]:
            self._nearest[kind] = depth, place, mark

    def nearest(self, kind: str) -> Fault | None:
        """Return the "fault", "blunder" or "loss" that takes the fewest answers, if any."""
        if kind not in self._nearest:
            return None
        _, place, mark = self._nearest[kind]
        moves = [move for step in self.way_to(place) for move in self._steps[step]]
        return Fault((*moves, *mark.moves), mark.cause)

    def way_to(self, place: int) -> list[int]:
        """Return the places on the shortest way to `place`, without the start."""
        places = []
        while place:
            places.append(place)
            place = self._parents[place]
        return places[::-1]

    def _below(self, place: int) -> list[int]:
        """Return the places that one edge leads to from `place`."""
        below = []
        edge = self._first[place]
        while edge >= 0:
            below.append(self._targets[edge])
            edge = self._next[edge]
        return below

    def close(self) -> None:
        """Find the loops, and count the computer's wins, draws and losses."""
        walk = DepthFirst([0], self._below)
        self.loop_heads = walk.loop_heads
        self.wins = self._count_lines(1, walk.order)
        self.draws = self._count_lines(0, walk.order)
        self.losses = self._count_lines(-1, walk.order)

    def _count_lines(self, result: int, children_first: list[int]) -> int:
        """Count the lines of play with a result. If play can loop, count each ending once."""
        counts = list(self._endings[result % 3 :: 3])
        if self.loop_heads or not any(counts):
            return sum(counts)
        for place in children_first:
            counts[place] += sum([counts[child] for child in self._below(place)])
        return counts[0]

    @property
    def all_won(self) -> bool:
        """Return whether every line of play ends in a win for the computer."""
        return not (self.draws or self.losses or self.loop_heads)
