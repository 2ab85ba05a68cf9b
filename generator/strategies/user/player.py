"""A player from a user's file.

Two processes are asked each position, with different hash seeds and in opposite
orders. Where they disagree, the player's choice is not a fact about the position.
"""

from __future__ import annotations

import json
import os
import pickle
import re
import signal
import subprocess
import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from generator.games.rules import State
from generator.strategies.player import Brief, Choice, Player
from generator.strategies.user.job import ALL_ITS_CHOICES, Job
from generator.support import progress
from generator.support.errors import IfprintError, PlayerFault, listed
from generator.support.processes import python_calling, sendable

SEEDS = (0, 1)
# Of a batch for `might_play`, the second worker is asked this many at once.
SAMPLED = 32


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.kill()
        with suppress(BrokenPipeError), process:
            pass


class UserPlayer(Player):
    def __init__(self, brief: Brief) -> None:
        self.game, self._name = brief.game, brief.strategy
        self._seconds = brief.limits.timeout
        self._path = os.path.abspath(os.path.join(brief.folder, self._name))
        try:
            open(self._path, "rb").close()
        except OSError as error:
            cause = f"cannot read the player {self._name}: {error.strerror}"
            raise PlayerFault(cause) from None
        self._read = {self._path}
        self._answers: list[dict[State, list[str]]] = [{} for _ in SEEDS]
        self._parsed: dict[bytes, list[str]] = {}
        self._workers = [
            subprocess.Popen(
                python_calling("generator.strategies.user.worker"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if seed else None,
                env={**os.environ, "PYTHONHASHSEED": str(seed)},
            )
            for seed in SEEDS
        ]
        self._close = weakref.finalize(self, _stop, self._workers)
        game = brief.spec if isinstance(brief.spec, str) else sendable(brief.spec)
        job = Job(self._name, brief.folder, game, self.game.horizon, self._seconds)
        self._send(job, job)
        self._pending: list[list[State]] = [[], []]
        self._loaded = False

    def _send(self, *messages: object) -> None:
        for worker, message in zip(self._workers, messages):
            assert worker.stdin
            with suppress(BrokenPipeError):
                pickle.dump(message, worker.stdin)
                worker.stdin.flush()

    def _receive(self, number: int, *asked: State) -> list[str]:
        """The answer about the state `asked`, or with none, about loading the file."""
        worker = self._workers[number]
        assert worker.stdout
        if (line := worker.stdout.readline()) in self._parsed:
            return self._parsed[line]
        reply = json.loads(line) if line.startswith(b"{") else self._death(worker, line)
        self._read.update(reply.get("read", ()))
        if "game_fault" in reply:
            raise IfprintError(reply["game_fault"])
        if "fault" in reply:
            advice = f"; {reply['advice']}" if reply.get("advice") else ""
            place, where = reply["place"] or self._name, "".join(
                map(self._where, asked)
            )
            raise PlayerFault(f"{place}: the player {reply['fault']}{where}{advice}")
        self._parsed[line] = reply["moves"]
        return self._parsed[line]

    def _death(self, worker: subprocess.Popen[bytes], start: bytes) -> dict[str, Any]:
        assert worker.stdout
        dump = (start + worker.stdout.read()).decode(errors="replace")
        # The dump escapes what is not ASCII, as this does.
        path = re.escape(self._path.encode("ascii", "backslashreplace").decode())
        found = re.search(rf'File "{path}", line (\d+)', dump)
        cause = f"ends its process (status {worker.wait()})"
        if -worker.wait() == getattr(signal, "SIGALRM", None):
            cause = f"takes over {self._seconds:g} seconds (see --timeout)"
        return {"fault": cause, "place": found and f"{self._name}, line {found[1]}"}

    def _where(self, state: State) -> str:
        shown = self.game.marks(state) or f"{self.game.show(state)!r:.200}"
        turn = self.game.name_of(self.game.turn(state))
        return f", in the position {shown} with {turn} to move"

    def _put(self, states: Sequence[State], checked: Sequence[State]) -> None:
        """Put `states` to the first worker, and `checked`, backwards, to the second."""
        self._collect()
        self._pending = [
            [state for state in dict.fromkeys(batch) if state not in known]
            for batch, known in zip((states, checked[::-1]), self._answers)
        ]
        self._send(*[list(map(self.game.pack, batch)) for batch in self._pending])

    def _collect(self) -> None:
        batches, self._pending = self._pending, [[], []]
        try:
            if not self._loaded:
                self._receive(0), self._receive(1)
                self._loaded = True
            for number, batch in enumerate(batches):
                for done, state in enumerate(batch):
                    self._answers[number][state] = self._receive(number, state)
                    if not done % 64:
                        progress.report("asking the player", done, "moves", len(batch))
        except BaseException:
            self._close()
            raise
        for state in reversed(batches[1]):
            if set(self._answers[0][state]) != set(self._answers[1][state]):
                raise self._unsteady(state)

    def _unsteady(self, state: State) -> PlayerFault:
        first, second = (answers[state] for answers in self._answers)
        return PlayerFault(
            f"{self._name}: the player returns {listed(first):.60} in one run and"
            f" {listed(second):.60} in another{self._where(state)}; it must not depend on"
            " chance, the clock, earlier calls or the order of a set: sort the set, or"
            f" {ALL_ITS_CHOICES}"
        )

    def require_whole_game(self) -> None:
        self._collect()

    def might_play(self, states: Sequence[State]) -> Callable[[], list[list[str]]]:
        def answers() -> list[list[str]]:
            self._collect()
            return [self._answers[0][state] for state in states]

        self._put(states, states[:: len(states) // SAMPLED + 1])
        return answers

    def require_steady(self) -> None:
        self._put([], list(self._answers[0]))
        self._collect()

    def choose(self, states: Sequence[State]) -> list[Choice]:
        self._put(states, states)
        self._collect()
        self.visited += len(states)
        choices = []
        for state in states:
            first, second = (answers[state][0] for answers in self._answers)
            if first != second:
                raise self._unsteady(state)
            choices.append((first, self.game.moves(state)[first]))
        return choices

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        moves, name = self._answers[0][state], os.path.basename(self._name)
        if len(moves) == 1:
            return move, f"{name} returns it"
        return move, f"the first of the {len(moves)} moves that {name} returns"

    def forget(self) -> None:
        super().forget()
        self._answers = [{} for _ in SEEDS]

    def files_read(self) -> Iterable[str]:
        return self._read

    def data(self) -> object:
        return None
