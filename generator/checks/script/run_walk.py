"""The walk through a script that is run, whose shared code can only be told by how it plays."""

from __future__ import annotations

from collections.abc import Callable

from generator.checks.script.machine import UNKNOWN_CODE, Node
from generator.checks.script.places import Places
from generator.checks.script.running import RunningScript
from generator.checks.script.walk import Crossing, Judge, OnMoves, Walk

STUCK = "the script hangs or dies on a line that goes on from here"


def walk(
    judge: Judge,
    on_moves: OnMoves | None = None,
    judge_again: Callable[[], Judge] | None = None,
) -> Places:
    """Walk through a script, whether it is read or run, and return what the judge finds."""
    if isinstance(judge.machine, RunningScript):
        return RunWalk(judge, on_moves).finish()
    return Walk(judge, on_moves, judge_again).finish()


class RunWalk(Walk):
    """A walk that takes two stops for the same code, and later tests that they are."""

    _machine: RunningScript

    def __init__(self, judge: Judge, on_moves: OnMoves | None) -> None:
        super().__init__(judge, on_moves)
        #: Each place is followed from this stop.
        self._entries: dict[int, Node] = {}
        #: These are the later lines to a place, each with the stop that was followed there.
        self._repeats: list[tuple[Crossing, Node]] = []
        self._has_looped = False

    def _place_for(self, crossing: Crossing, known: int | None) -> int | None:
        if known is not None and crossing.code == UNKNOWN_CODE and not self._has_looped:
            # Only a loop makes it worth taking one state for one piece of code.
            reached = self._reached
            earlier = [reached.states[step] for step in reached.way_to(crossing.origin)]
            self._has_looped = crossing.beside in earlier
            known = known if self._has_looped else None
        if known is not None:
            self._repeats.append((crossing, self._entries[known]))
        return known

    def _wait(self, place: int, entry: Node) -> None:
        self._entries[place] = entry
        super()._wait(place, entry)

    def _follow_the_rest(self) -> None:
        """Play each later line to one ending, and follow it in full if that differs."""
        firsts = {crossing.entry: first for crossing, first in self._repeats}
        for crossing, first in self._repeats[:]:
            if self._machine.plays_alike(crossing.entry, first, firsts):
                continue
            if self._machine.is_stuck:
                stuck = crossing.way._replace(cause=STUCK)
                self._reached.note("fault", crossing.origin, stuck)
            else:
                self._cross(crossing._replace(code=object()))
                self._follow_all()
            if self._reached.nearest("fault"):
                return
