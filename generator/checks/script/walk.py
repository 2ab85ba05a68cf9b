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
from generator.checks.script.places import Mark, Places, Played
from generator.game.rules import State
from generator.support import progress
from generator.workers import cores
from generator.workers.worker import on_every_core

# With fewer modules than this, starting workers does not pay.
MANY_PARTS = 16
MOST_WORKERS = 32
JOB_PLACES = 2000


OnMoves = Callable[[Places, int, list[Played]], None]


class By(Enum):
    """How play has come to a node."""

    START, BRANCH, JUNCTION = range(3)


class Seen(NamedTuple):
    """What a judge makes of one node."""

    #: Where that leaves the script. None if there is nothing to follow.
    stop: Node | None
    beside: Any
    #: The computer's moves on the way, each with the states before and after it.
    played: Sequence[tuple[str, State, State]] = ()
    fault: str = ""
    #: At an ending: 1 if the computer has won, -1 if it has lost, and else 0.
    result: int | None = None


class Judge(ABC):
    machine: Machine
    #: What is beside the start.
    start: Any

    @abstractmethod
    def read(self, node: Node, beside: Any, by: By) -> Seen: ...

    @abstractmethod
    def answers(self, prompt: Node, beside: Any) -> Mapping[str, Any]:
        """The answers to try, and what is beside each."""

    def key(self, beside: Any) -> Hashable:
        """Equal for two things from which the same code would be judged alike."""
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
    way: Mark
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
    fault: Mark | None = None
    loss: Mark | None = None


def _follow(judge: Judge, task: Task, with_moves: bool) -> Findings:
    machine, found = judge.machine, Findings(task.place)
    first = By.JUNCTION if task.place else By.START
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
                found.played.append((before, after, Mark(answers, moves)))
        if fault:
            found.fault = found.fault or Mark(answers, moves, fault)
        elif result is not None:
            found.endings[result] += 1
            if result < 0 and not found.loss:
                found.loss = Mark(answers, moves)
        elif stop and by is not By.JUNCTION and (code := machine.junction(stop)):
            way, entry = Mark(answers, moves), machine.entry(stop)
            found.crossings.append(Crossing(task.place, way, code, entry, beside))
        elif stop:
            tries = judge.answers(stop, beside)
            branches = machine.answer(stop, tries)
            for move, child in tries.items():
                branch = branches.get(move) or Node()
                queue.append((branch, child, answers + 1, (*moves, move)))
    return found


class Walk:
    def __init__(
        self,
        judge: Judge,
        on_moves: OnMoves | None = None,
        judge_again: Callable[[], Judge] | None = None,
    ) -> None:
        """`on_moves` is told the computer's moves below each place. `judge_again` makes the
        same judge in another process, so that an archive can be shared out."""
        self._judge, self._machine, self._on_moves = judge, judge.machine, on_moves
        self._judge_again = (
            judge_again if self._machine.part_count >= MANY_PARTS else None
        )
        self._reached, self._branches = Places(judge.start), 0
        self._places: dict[Hashable, int] = {}
        #: By the number of answers that it takes to get there.
        self._waiting: dict[int, dict[int, Node]] = defaultdict(dict)
        self._waiting[0][0] = self._machine.start

    def finish(self) -> Places:
        self._follow_all()
        self._follow_the_rest()
        self._reached.close()
        return self._reached

    def _follow_the_rest(self) -> None:
        """Anything that the walk has taken on trust. Of a script that is read, nothing."""

    def _follow_all(self) -> None:
        """Nearest places first, so that the first fault is a shortest one."""
        with_moves, workers = bool(self._on_moves), 1
        do = partial(_follow_each, self._judge, with_moves)
        if self._judge_again and cores() > 1:
            do = partial(_follow_afresh, self._judge_again, with_moves)
            workers = MOST_WORKERS
        with on_every_core(do, workers) as each:
            while self._waiting:
                for done in each(self._jobs(min(self._waiting))):
                    for found in done:
                        self._enter(found)

    def _jobs(self, depth: int) -> list[list[Task]]:
        reached, parts = self._reached, defaultdict(list)
        for place, entry in self._waiting.pop(depth).items():
            if reached.depths[place] == depth:
                task = Task(place, entry, reached.states[place])
                parts[self._machine.part_of(entry.call)].append(task)
        return [
            tasks[first : first + JOB_PLACES]
            for tasks in parts.values()
            for first in range(0, len(tasks), JOB_PLACES)
        ]

    def _enter(self, found: Findings) -> None:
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
        reached, (origin, way, code, entry, beside) = self._reached, crossing
        key = code, self._judge.key(beside)
        place = self._place_for(crossing, self._places.get(key))
        if place is None:
            place = reached.add(beside, origin, way)
            self._places.setdefault(key, place)
        elif not reached.reach(place, origin, way):
            return
        self._wait(place, entry)

    def _place_for(self, crossing: Crossing, known: int | None) -> int | None:
        """`known` has the same code, and the same beside it. None asks for a new place."""
        return known

    def _wait(self, place: int, entry: Node) -> None:
        self._waiting[self._reached.depths[place]][place] = entry


def _follow_each(judge: Judge, with_moves: bool, job: list[Task]) -> list[Findings]:
    return [_follow(judge, task, with_moves) for task in job]


_judge_here: list[Judge] = []


def _follow_afresh(
    make_judge: Callable[[], Judge], with_moves: bool, job: list[Task]
) -> list[Findings]:
    """In a process that serves one walk."""
    if not _judge_here:
        _judge_here.append(make_judge())
    return _follow_each(_judge_here[0], with_moves, job)
