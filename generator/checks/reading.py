"""Follows every branch of a script's outline, and judges each by the rules alone.

A function is followed once for each state that reaches it, so the work is in proportion
to the script, however long its games are.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from generator.checks.ledger import Ledger, Mark, Played
from generator.checks.read.outline import Broken, Node, Outline
from generator.checks.transcript import PROMPT, Match, Mismatch, Transcript
from generator.game.rules import SIGN, State
from generator.solvers.solver import Values
from generator.support import progress
from generator.support.errors import listed
from generator.workers import cores
from generator.workers.pool import on_every_core

# With fewer modules than this, starting workers does not pay.
MANY_PARTS = 16
MOST_WORKERS = 32
JOB_PLACES = 2000

#: A place of the ledger, its function's name ("" for the start), and its state.
Task = tuple[int, str, Any]


@dataclass(slots=True)
class Findings:
    """What one function holds, as one state reaches it."""

    place: int
    branches: int = 0
    endings: Counter[int] = field(default_factory=Counter)
    calls: list[tuple[str, Any, Mark]] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    fault: Mark | None = None
    loss: Mark | None = None


class Reading:
    def __init__(
        self, match: Match, outline: Outline, values: Values | None = None
    ) -> None:
        """With `values`, it also finds the computer's moves that give the value away."""
        self.match = match
        self.game = match.game
        self.computer = match.computer
        self.outline = outline
        self._values, self._sign = values, SIGN[match.computer or "X"]
        #: Makes the same reading in another process, if states can be sent there.
        self.reopen: Callable[[], Reading] | None = None

    def examine(self) -> Ledger:
        """Nearest places first, so that the first fault is a shortest one."""
        ledger, branches = Ledger(self.game.rules.start), 0
        places: dict[tuple[str, State], int] = {}
        waiting: dict[int, dict[int, str]] = defaultdict(dict, {0: {0: ""}})
        apart = self.reopen and self.outline.part_count >= MANY_PARTS and cores() > 1
        do = partial(_do_afresh, self.reopen) if apart and self.reopen else self._do
        workers = MOST_WORKERS if apart else 1
        with on_every_core(partial(do, bool(self._values)), workers) as each:
            while waiting:
                jobs = self._jobs(ledger, depth := min(waiting), waiting.pop(depth))
                for found in (found for done in each(jobs) for found in done):
                    self._enter(ledger, found)
                    for name, state, way in found.calls:
                        if (place := places.get((name, state))) is None:
                            place = places[name, state] = ledger.add(
                                state, found.place, way
                            )
                        elif not ledger.reach(place, found.place, way):
                            continue
                        waiting[ledger.depths[place]][place] = name
                    branches += found.branches
                    if not found.place % 64:
                        progress.report("verifying", branches, "branches")
        ledger.close()
        return ledger

    def _jobs(
        self, ledger: Ledger, depth: int, names: Mapping[int, str]
    ) -> list[list[Task]]:
        parts: dict[str, list[Task]] = defaultdict(list)
        for place, name in names.items():
            if ledger.depths[place] == depth:
                task = place, name, ledger.states[place]
                parts[self.outline.part_of(name)].append(task)
        return [
            tasks[first : first + JOB_PLACES]
            for tasks in parts.values()
            for first in range(0, len(tasks), JOB_PLACES)
        ]

    def _enter(self, ledger: Ledger, found: Findings) -> None:
        for result, count in found.endings.items():
            ledger.end(found.place, result, count)
        for kind, mark in ("fault", found.fault), ("loss", found.loss):
            if mark:
                ledger.note(kind, found.place, mark)
        if self._values and self.computer and found.played:
            ledger.note_blunders(self._values, self.computer, found.place, found.played)

    def _do(self, with_moves: bool, job: list[Task]) -> list[Findings]:
        return [self._follow(*task, with_moves) for task in job]

    def _follow(
        self, place: int, name: str, state: State, with_moves: bool
    ) -> Findings:
        rules, outline, found = self.game.rules, self.outline, Findings(place)
        queue: deque[tuple[Node | None, State, int, tuple[str, ...]]]
        queue = deque([(Node(call=name) if name else outline.start, state, 0, ())])
        while queue:
            node, state, answers, moves = queue.popleft()
            found.branches += 1
            text = Transcript(self.match, state, "")
            try:
                stop = self._read(
                    text, node or Node(), not answers, not answers and not name
                )
                cause = ""
            except (Mismatch, Broken) as error:
                stop, cause = None, str(error)
            if with_moves:
                for before, after, count in text.played:
                    mark = Mark(answers, (*moves, *text.moves[:count]))
                    found.played.append((before, after, mark))
            state, moves = text.state, (*moves, *text.moves)
            if not stop:
                found.fault = found.fault or Mark(answers, moves, cause)
            elif stop.call:
                found.calls.append((stop.call, state, Mark(answers, moves)))
            elif stop.menu is None:
                found.endings[result := self._sign * SIGN[rules.winner(state)]] += 1
                if result < 0 and not found.loss:
                    found.loss = Mark(answers, moves)
            else:
                branches = outline.branches(stop)
                for move, child in rules.moves(state).items():
                    queue.append(
                        (branches.get(move), child, answers + 1, (*moves, move))
                    )
        return found

    def _read(self, text: Transcript, node: Node, top: bool, opening: bool) -> Node:
        """Judge what `node` prints. Gives the node at which that leaves the script."""
        if node.call and not top:
            text.output = node.text
            text.take_computers_moves()
            if (
                self.match.counts_blank_lines
                and node.text.count("\n") != text.line_ends
            ):
                raise Mismatch("it prints a blank line too many")
            return node
        printed, node = self.outline.arrive(node)
        text.output = printed if node.menu is None else printed + PROMPT
        if opening:
            text.take_opening()
        else:
            text.follow()
        text.take_end()
        if (
            self.match.stock
            and self.match.counts_blank_lines
            and self.outline.typed
            and printed.count("\n") != text.line_ends
        ):
            raise Mismatch("it prints a blank line too many, or too few")
        if node.menu is not None:
            self.outline.branches(node)
            self._require_menu(text.state, node.menu)
        return node

    def _require_menu(self, state: State, menu: str) -> None:
        moves, words = self.game.rules.moves(state), self.game.words
        spelt = words.has_spellings and self.outline.typed and self.match.stock
        if not spelt and (menu == " ".join(moves) or menu == "\n".join(moves)):
            return
        for spell in words.spellings, words.former_spellings:
            others = spell(self.game.rules.position(state))
            for mark in "/\t":
                entries = [mark.join((m, *others.get(m, ()))) for m in moves]
                if menu == " ".join(entries) or menu == "\n".join(entries):
                    return
        raise Mismatch(
            f"expected the legal moves ({listed(moves):.80}) at the prompt, but it"
            f" takes {menu!r:.120}"
        )


_opened: list[Reading] = []


def _do_afresh(
    reopen: Callable[[], Reading], with_moves: bool, job: list[Task]
) -> list[Findings]:
    """In a process that serves one reading."""
    _opened[:] = _opened or [reopen()]
    return _opened[0]._do(with_moves, job)
