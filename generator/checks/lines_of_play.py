"""Plays every line of a script, shortest first, and judges each by the rules alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import NamedTuple

from generator.checks.runner import Run, Runner
from generator.checks.transcript import Mismatch, Transcript
from generator.games.base import LONGEST_MOVE, SIGN, Game, State
from generator.support import progress
from generator.support.errors import IfprintError

# Longer than any move may be. Each input ends with it, to try every prompt's hint.
BAD_ANSWER = b"?" * (LONGEST_MOVE + 1) + b"\n"
BATCH = 4096
VALUE_NAMES = {1: "a win", 0: "a draw", -1: "a loss"}


class Fault(NamedTuple):
    """A wrong line of play: both sides' moves up to it, and what is wrong."""

    moves: tuple[str, ...]
    cause: str


@dataclass(eq=False, slots=True)
class Visit:
    """A prompt, as one line of play reaches it."""

    state: State
    moves: tuple[str, ...]
    answers: bytes
    printed: bytes
    #: The endings right below it, by their result for the computer.
    endings: list[int] = field(default_factory=list)
    below: list[Visit] = field(default_factory=list)
    #: Its first answer, and the prompt that follows, if one does.
    onward: tuple[str, Visit | None] | None = None


#: A prompt and answers to give from it. The opening has no prompt and no answers.
Trial = tuple[Visit, Sequence[str]]


class Stopped(Exception):
    """The script hung or died, so no further line is tried."""


class Examiner:
    def __init__(
        self,
        game: Game,
        computer: str,
        runner: Runner,
        values: Callable[[Sequence[State]], list[int]] | None,
        most_runs: int,
    ) -> None:
        """`values` gives exact values, if the computer has promised to keep them."""
        self.game, self.computer, self.runner = game, computer, runner
        self._values, self._most_runs = values, most_runs
        self.runs = 0
        self.fault: Fault | None = None
        self.shortest_loss: tuple[str, ...] | None = None
        self._root = Visit(game.start, (), b"", b"")
        self._prompts = [self._root]
        self._seen: dict[tuple[Hashable, State], Visit] = {}
        self._repeats: list[tuple[Visit, Visit]] = []
        self._played: list[tuple[State, State, tuple[str, ...]]] = []

    def examine(self) -> Counter[int]:
        """The number of lines of play that the computer wins (1), draws and loses (-1)."""
        try:
            self._try([(self._root, ())], self._extend)
            for opening in self._root.below:
                if cause := self.runner.fault_in_a_pipe(opening.printed):
                    self._record((), cause)
            done = 1
            while waiting := self._prompts[done : done + BATCH]:
                done += len(waiting)
                trials = [
                    (v, [move]) for v in waiting for move in self.game.moves(v.state)
                ]
                self._try(trials, self._extend)
            # A function that is checked already still returns to a caller that is not.
            for first in range(0, len(self._repeats), BATCH):
                repeats = self._repeats[first : first + BATCH]
                tails = [(visit, list(_tail(twin))) for visit, twin in repeats]
                self._try([trial for trial in tails if trial[1]], lambda *_: None)
        except Stopped:
            pass
        return self._count()

    def _try(
        self, trials: Sequence[Trial], then: Callable[[Trial, Visit, Hashable], None]
    ) -> None:
        inputs = [
            visit.answers + "".join([f"{a}\n" for a in answers]).encode()
            for visit, answers in trials
        ]
        if self.runs + len(inputs) > self._most_runs:
            raise IfprintError(
                f"the script has more than {self._most_runs:,} lines of play that must"
                " each be replayed; verify the Python script of the same recipe"
            )
        with closing(self.runner.run([text + BAD_ANSWER for text in inputs])) as runs:
            for trial, answers, run in zip(trials, inputs, runs):
                self.runs += 1
                if not self.runs % 16:
                    progress.report("verifying", self.runs, "lines of play")
                if reached := self._judge(trial, answers, run):
                    then(trial, *reached)
        self._judge_values()

    def _judge(
        self, trial: Trial, answers: bytes, run: Run
    ) -> tuple[Visit, Hashable] | None:
        game, (visit, given) = self.game, trial
        state, moves = visit.state, visit.moves
        if run.status is None:
            stuck = (
                f"crashed: {run.errors}"
                if run.errors
                else "hangs or prints without end"
            )
            self._record((*moves, *given), f"the script {stuck}")
            raise Stopped
        text = Transcript(game, self.computer, run.output, len(visit.printed))
        try:
            if not run.output.startswith(visit.printed):
                raise Mismatch("the same answers gave another game than before")
            if not given:
                text.skip_greeting()
            for answer in given or [""]:
                if answer:
                    if answer not in (legal := game.moves(state)):
                        raise Mismatch(
                            "the same function played another move than before"
                        )
                    state, moves = legal[answer], (*moves, answer)
                state, board = text.follow(state)
                moves = self._note_moves(text, moves)
            reached = Visit(state, moves, answers, run.output[: text.at])
            if legal := game.moves(state):
                text.take_hint(legal)
            text.take_end()
            _judge_exit(run, over=not legal)
        except Mismatch as mismatch:
            moves = self._note_moves(text, moves)
            crash = run.errors.strip().rpartition("\n")[2]
            self._record(moves, f"{mismatch}{f' ({crash:.200})' if crash else ''}")
            return None
        return reached, self.runner.place(run, board) if legal else None

    def _note_moves(self, text: Transcript, moves: tuple[str, ...]) -> tuple[str, ...]:
        """Add the computer's latest moves to `moves`, and keep them to be valued."""
        for before, move, following in text.played:
            moves = (*moves, move)
            self._played.append((before, following, moves))
        text.played.clear()
        return moves

    def _extend(self, trial: Trial, reached: Visit, place: Hashable) -> None:
        visit, given = trial
        following = None
        if self.game.mover(reached.state):
            following = reached
            if place is not None:
                following = self._seen.setdefault((place, reached.state), reached)
            visit.below.append(following)
            if following is reached:
                self._prompts.append(reached)
            else:
                self._repeats.append((reached, following))
        else:
            result = SIGN[self.game.winner(reached.state)] * SIGN[self.computer]
            visit.endings.append(result)
            if result < 0 and self.shortest_loss is None:
                self.shortest_loss = reached.moves
        if given and not visit.onward:
            visit.onward = given[0], following

    def _judge_values(self) -> None:
        played, self._played = self._played, []
        if self._values and played:
            sign = SIGN[self.computer]
            before = self._values([move[0] for move in played])
            for old, new, move in zip(
                before, self._values([m[1] for m in played]), played
            ):
                if old != new:
                    was, now = VALUE_NAMES[sign * old], VALUE_NAMES[sign * new]
                    self._record(move[2], f"the last move turns {was} into {now}")

    def _record(self, moves: tuple[str, ...], cause: str) -> None:
        self.fault = self.fault or Fault(moves, cause)

    def _count(self) -> Counter[int]:
        totals: dict[Visit, Counter[int]] = {}
        graph = {visit: visit.below for visit in self._prompts}
        for visit in TopologicalSorter(graph).static_order():
            totals[visit] = total = Counter(visit.endings)
            for child in visit.below:
                total.update(totals[child])
        return totals[self._root]


def _judge_exit(run: Run, over: bool) -> None:
    if over and run.status != 0:
        raise Mismatch(f"the game is over, but the exit status is {run.status}")
    if not over and (not run.status or run.status < 0 or "Traceback" in run.errors):
        raise Mismatch(
            "at the end of input the script must stop cleanly, with a status"
        )


def _tail(visit: Visit | None) -> Iterator[str]:
    """The answers of one line of play from `visit` to an ending."""
    while visit and visit.onward:
        answer, visit = visit.onward
        yield answer
