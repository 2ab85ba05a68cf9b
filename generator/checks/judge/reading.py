"""Follows every branch of a script's outline, and judges each by the rules alone.

A function is followed once for each state that reaches it, so the work is in proportion
to the script, however long its games are.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.checks.judge.ledger import Ledger, Mark, Values, given_away
from generator.checks.judge.transcript import PROMPT, Mismatch, Transcript
from generator.checks.read.outline import Broken, Node, Outline
from generator.games.rules import SIGN, Game, State
from generator.support import progress
from generator.support.errors import listed
from generator.support.workers import Workers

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
    blunders: list[tuple[Any, Mark]] = field(default_factory=list)
    fault: Mark | None = None
    loss: Mark | None = None


class Reading:
    def __init__(
        self, game: Game, computer: str | None, outline: Outline, values: Values | None
    ) -> None:
        """With `values`, it also finds the computer's moves that give the value away."""
        self.game, self.computer, self.outline = game, computer, outline
        self._values, self._sign = values, SIGN[computer or "X"]
        self._apart = outline.part_count >= MANY_PARTS

    def examine(self) -> Ledger:
        """Nearest places first, so that the first fault is a shortest one."""
        ledger, branches = Ledger(self.game.start), 0
        places: dict[tuple[str, State], int] = {}
        waiting: dict[int, dict[int, str]] = defaultdict(dict, {0: {0: ""}})
        with Workers(self._do, MOST_WORKERS if self._apart else 1) as workers:
            while waiting:
                jobs = self._jobs(ledger, depth := min(waiting), waiting.pop(depth))
                for found in (found for done in workers.map(jobs) for found in done):
                    self._enter(ledger, found)
                    for name, packed, way in found.calls:
                        state = self._unpack(packed)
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
                task = place, name, self._pack(ledger.states[place])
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
        for state, mark in found.blunders:
            ledger.blunders.add(self._unpack(state))
            ledger.note("blunder", found.place, mark)

    def _pack(self, state: State) -> Any:
        return self.game.pack(state) if self._apart else state

    def _unpack(self, packed: Any) -> State:
        return self.game.unpack(packed) if self._apart else packed

    def _do(self, job: list[Task]) -> list[Findings]:
        return [
            self._follow(place, name, self._unpack(state)) for place, name, state in job
        ]

    def _follow(self, place: int, name: str, state: State) -> Findings:
        game, outline, found = self.game, self.outline, Findings(place)
        played: list[tuple[State, State, Mark]] = []
        queue: deque[tuple[Node | None, State, int, tuple[str, ...]]]
        queue = deque([(Node(call=name) if name else outline.start, state, 0, ())])
        while queue:
            node, state, answers, moves = queue.popleft()
            found.branches += 1
            text = Transcript(game, self.computer, state, "")
            try:
                stop = self._read(
                    text, node or Node(), not answers, not answers and not name
                )
                cause = ""
            except (Mismatch, Broken) as error:
                stop, cause = None, str(error)
            if self._values:
                for before, after, count in text.played:
                    mark = Mark(answers, (*moves, *text.moves[:count]))
                    played.append((before, after, mark))
            state, moves = text.state, (*moves, *text.moves)
            if not stop:
                found.fault = found.fault or Mark(answers, moves, cause)
            elif stop.call:
                found.calls.append((stop.call, self._pack(state), Mark(answers, moves)))
            elif stop.menu is None:
                found.endings[result := self._sign * SIGN[game.winner(state)]] += 1
                if result < 0 and not found.loss:
                    found.loss = Mark(answers, moves)
            else:
                branches = outline.branches(stop)
                for move, child in game.moves(state).items():
                    queue.append(
                        (branches.get(move), child, answers + 1, (*moves, move))
                    )
        if self._values and self.computer and played:
            blunders = given_away(self._values, self.computer, played)
            found.blunders = [(self._pack(state), mark) for state, mark in blunders]
        return found

    def _read(self, text: Transcript, node: Node, top: bool, opening: bool) -> Node:
        """Judge what `node` prints. Gives the node at which that leaves the script."""
        if node.call and not top:
            text.output = node.text
            text.take_computers_moves()
            return node
        printed, node = self.outline.arrive(node)
        text.output = printed if node.menu is None else printed + PROMPT
        if opening:
            text.take_opening()
        else:
            text.follow()
        text.take_end()
        if node.menu is not None:
            self.outline.branches(node)
            self._require_menu(text.state, node.menu)
        return node

    def _require_menu(self, state: State, menu: str) -> None:
        moves = self.game.moves(state)
        others = self.game.spellings(state) if self.outline.typed else {}
        for mark in "/\t":
            entries = (
                [mark.join((m, *others.get(m, ()))) for m in moves] if others else moves
            )
            if menu == " ".join(entries) or menu == "\n".join(entries):
                return
        raise Mismatch(
            f"expected the legal moves ({listed(moves):.80}) at the prompt, but it takes"
            f" {menu!r:.120}"
        )
