"""The one walk through a script: every branch, with a judge alongside.

The judge carries something along each line of play, called `beside` here. For `verify` that
is the game's state, and for `diff` it is where the other script stands. Code that several
lines share is followed once for each thing that is beside it. So the work is in proportion
to the script, however long its games are.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from generator.checks.script.machine import Machine, Node
from generator.checks.script.places import Places, Played, PointInPlay
from generator.game.rules import State
from generator.support import progress
from generator.workers import cores
from generator.workers.worker import on_every_core

# With fewer modules than this, starting workers does not pay.
MANY_PARTS = 16
#: An archive is shared among at most this many workers.
MOST_WORKERS = 32
#: A worker is given at most this many places at a time.
JOB_PLACES = 2000


#: Such a function is told the computer's moves between one place and the next ones.
OnMoves = Callable[[Places, int, list[Played]], None]


class By(Enum):
    """How play has come to a node."""

    START = 0
    BRANCH = 1
    #: A junction is code that several lines of play share, such as a function.
    JUNCTION = 2


class Seen(NamedTuple):
    """What a judge makes of one node."""

    #: The script stops here. It is None if there is nothing to follow.
    stop: Node | None
    beside: Any
    #: These are the computer's moves on the way, each with the states before and after it.
    played: Sequence[tuple[str, State, State]] = ()
    fault: str = ""
    #: At an ending this is 1 if the computer has won, -1 if it has lost, and else 0.
    result: int | None = None


class Judge(ABC):
    """What a check does at each node of a script, as the walk comes to it."""

    machine: Machine
    #: The judge has this beside it at the start of the script.
    start: Any

    @abstractmethod
    def read(self, node: Node, beside: Any, by: By) -> Seen:
        """Judge what the script does from a node to its next prompt or ending."""

    @abstractmethod
    def answers(self, prompt: Node, beside: Any) -> Mapping[str, Any]:
        """Return the answers to try at a prompt, each with what is beside its branch."""

    def key(self, beside: Any) -> Hashable:
        """Return a key that is equal for two things that would judge the same code alike."""
        key: Hashable = beside
        return key


class Task(NamedTuple):
    """A place that play reaches: the start, or a junction with what is beside it."""

    place: int
    entry: Node
    beside: Any


class Crossing(NamedTuple):
    """A line of play from a place to a junction."""

    origin: int
    way: PointInPlay
    code: Hashable
    entry: Node
    beside: Any


@dataclass(slots=True)
class Findings:
    """What lies between one place and the next ones."""

    place: int
    branches: int = 0
    endings: Counter[int] = field(default_factory=Counter)
    crossings: list[Crossing] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    fault: PointInPlay | None = None
    loss: PointInPlay | None = None


def _follow(judge: Judge, task: Task, with_moves: bool) -> Findings:
    """Judge every branch below one place, breadth first, as far as the next junctions."""
    machine = judge.machine
    found = Findings(task.place)
    first = By.JUNCTION if task.place else By.START
    # Each entry has a node, what is beside it, and the answers and moves since the place.
    queue: deque[tuple[Node, Any, int, tuple[str, ...]]]
    queue = deque([(task.entry, task.beside, 0, ())])
    while queue:
        node, beside, answers, moves = queue.popleft()
        found.branches += 1
        by = By.BRANCH if answers else first
        stop, beside, played, fault, result = judge.read(node, beside, by)
        for move, before, after in played:
            moves = (*moves, move)
            if with_moves:
                found.played.append((before, after, PointInPlay(answers, moves)))
        if fault:
            found.fault = found.fault or PointInPlay(answers, moves, fault)
        elif result is not None:
            found.endings[result] += 1
            if result < 0 and not found.loss:
                found.loss = PointInPlay(answers, moves)
        elif stop:
            # The junction at which this task starts must not end it at once.
            code = None if by is By.JUNCTION else machine.junction(stop)
            if code:
                way = PointInPlay(answers, moves)
                entry = machine.entry(stop)
                found.crossings.append(Crossing(task.place, way, code, entry, beside))
                continue
            tries = judge.answers(stop, beside)
            branches = machine.answer(stop, tries)
            for move, child in tries.items():
                branch = branches.get(move) or Node()
                queue.append((branch, child, answers + 1, (*moves, move)))
    return found


class Walk:
    """One walk through every branch of a script, which gathers what a judge finds."""

    def __init__(
        self,
        judge: Judge,
        on_moves: OnMoves | None = None,
        judge_again: Callable[[], Judge] | None = None,
    ) -> None:
        """Prepare a walk from the start of the judge's script.

        `on_moves` is told the computer's moves below each place. `judge_again` makes the
        same judge in another process, so that an archive can be shared out.
        """
        self._judge = judge
        self._machine = judge.machine
        self._on_moves = on_moves
        self._judge_again = (
            judge_again if self._machine.part_count >= MANY_PARTS else None
        )
        self._reached = Places(judge.start)
        self._branches = 0
        #: This gives a place's number, by its code and the key of what is beside it.
        self._places: dict[Hashable, int] = {}
        #: These places are still to be followed. They are grouped by the number of answers
        #: that it takes to get there.
        self._waiting: dict[int, dict[int, Node]] = defaultdict(dict)
        self._waiting[0][0] = self._machine.start

    def finish(self) -> Places:
        """Follow the whole script, and return what was found."""
        self._follow_all()
        self._follow_the_rest()
        self._reached.close()
        return self._reached

    def _follow_the_rest(self) -> None:
        """Follow what was taken on trust, which is nothing in a script that is read."""

    def _follow_all(self) -> None:
        """Follow the waiting places, nearest first, so that faults come by short lines."""
        with_moves = bool(self._on_moves)
        workers = 1
        follow_job = partial(_follow_each, self._judge, with_moves)
        if self._judge_again and cores() > 1:
            follow_job = partial(_follow_afresh, self._judge_again, with_moves)
            workers = MOST_WORKERS
        with on_every_core(follow_job, workers) as follow_jobs:
            while self._waiting:
                for done in follow_jobs(self._jobs(min(self._waiting))):
                    for found in done:
                        self._record(found)

    def _jobs(self, depth: int) -> list[list[Task]]:
        """Take the places that wait at a depth, in batches that each lie in one module."""
        reached = self._reached
        parts = defaultdict(list)
        for place, entry in self._waiting.pop(depth).items():
            if reached.depths[place] == depth:
                task = Task(place, entry, reached.states[place])
                parts[self._machine.part_of(entry.call)].append(task)
        return [
            tasks[first : first + JOB_PLACES]
            for tasks in parts.values()
            for first in range(0, len(tasks), JOB_PLACES)
        ]

    def _record(self, found: Findings) -> None:
        """Record what was found below one place, and queue the places that it leads to."""
        reached = self._reached
        for result, count in found.endings.items():
            reached.end(found.place, result, count)
        for kind, mark in ("fault", found.fault), ("loss", found.loss):
            if mark:
                reached.note(kind, found.place, mark)
        if self._on_moves and found.played:
            self._on_moves(reached, found.place, found.played)
        for crossing in found.crossings:
            self._cross(crossing)
        self._branches += found.branches
        if not found.place % 64:
            progress.report("following", self._branches, "branches")

    def _cross(self, crossing: Crossing) -> None:
        """Record a line to a junction, and queue its place if the line is the shortest yet."""
        reached = self._reached
        origin, way, code, entry, beside = crossing
        key = code, self._judge.key(beside)
        place = self._place_for(crossing, self._places.get(key))
        if place is None:
            place = reached.add(beside, origin, way)
            self._places.setdefault(key, place)
        elif not reached.reach(place, origin, way):
            return
        self._wait(place, entry)

    def _place_for(self, crossing: Crossing, known: int | None) -> int | None:
        """Return the place that a crossing leads to, or None if it needs a new one.

        `known` is an earlier place with the same code and the same beside it, if any.
        """
        return known

    def _wait(self, place: int, entry: Node) -> None:
        self._waiting[self._reached.depths[place]][place] = entry


def _follow_each(judge: Judge, with_moves: bool, job: list[Task]) -> list[Findings]:
    return [_follow(judge, task, with_moves) for task in job]


#: A worker serves only one walk, and keeps that walk's judge here.
_judge_here: list[Judge] = []


def _follow_afresh(
    make_judge: Callable[[], Judge], with_moves: bool, job: list[Task]
) -> list[Findings]:
    """Follow a batch of places in a worker, making its judge the first time."""
    if not _judge_here:
        _judge_here.append(make_judge())
    return _follow_each(_judge_here[0], with_moves, job)
