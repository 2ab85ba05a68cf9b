"""Plays every line of a script that cannot be read, shortest first.

That is one with a template or a command of the user's, or with code that was added by
hand. Each line is run from the top, and judged by the rules alone.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from generator.checks.ledger import Ledger, Mark
from generator.checks.read.outline import Node, Outline
from generator.checks.run.runner import Run, Runner
from generator.checks.transcript import (
    BAD_ANSWER,
    Match,
    Mismatch,
    Transcript,
    with_last_words,
)
from generator.game.rules import SIGN, State
from generator.solvers.solver import Values
from generator.support import progress
from generator.support.errors import TooBig

BATCH = 512


@dataclass(eq=False, slots=True)
class Visit:
    """A prompt, as one line of play reaches it."""

    state: State
    parent: Visit | None
    answer: str
    #: Its place in the ledger. A repeat has its parent's, and the way on from there.
    place: int
    way: Mark
    #: The length and the hash of all that was printed on the way.
    printed: tuple[int, int]
    #: Where the outline, such as it is, puts it.
    node: Node | None
    #: Its first answer, and the prompt that follows, if one does.
    onward: tuple[str, Visit | None] | None = None

    def ancestors(self) -> Iterator[Visit]:
        visit: Visit | None = self
        while visit:
            yield visit
            visit = visit.parent


#: A prompt and answers to give from it. The opening has no prompt and no answers.
Trial = tuple[Visit, Sequence[str]]


class Stopped(Exception):
    """The script hung or died, so no further line is tried."""


class Playing:
    def __init__(
        self,
        match: Match,
        outline: Outline,
        runner: Runner,
        values: Values | None,
        most_runs: int,
    ) -> None:
        self.match, self.computer, self.runner = match, match.computer, runner
        self.rules = match.game.rules
        self._outline, self._values, self._most_runs = outline, values, most_runs
        self._ledger, self._runs = Ledger(self.rules.start), 0
        self._prompts: list[Visit] = []
        self._seen: dict[tuple[Hashable, State], Visit] = {}
        self._repeats: list[tuple[Visit, Visit]] = []
        self._loops = False

    def examine(self) -> Ledger:
        top = Visit(self.rules.start, None, "", 0, Mark(0, ()), (0, hash("")), None)
        with suppress(Stopped):
            self._try([(top, ())], extend=True)
            done = 0
            while waiting := self._prompts[done : done + BATCH]:
                done += len(waiting)
                moves = self.rules.moves
                self._try(
                    [(v, [m]) for v in waiting for m in moves(v.state)], extend=True
                )
            # A function that is checked already still returns to a caller that is not.
            for first in range(0, len(self._repeats), BATCH):
                repeats = self._repeats[first : first + BATCH]
                tails = [(visit, _tail(twin)) for visit, twin in repeats]
                self._try([trial for trial in tails if trial[1]], extend=False)
        self._ledger.close()
        return self._ledger

    def _try(self, trials: Sequence[Trial], extend: bool) -> None:
        self._runs += len(trials)
        if self._runs > self._most_runs:
            raise TooBig(
                f"the script has more than {self._most_runs:,} lines of play that must"
                " each be replayed; verify the Python script of the same recipe"
            )
        inputs = []
        for visit, answers in trials:
            earlier = [v.answer for v in visit.ancestors() if v.answer][::-1]
            inputs.append("\n".join([*earlier, *answers, BAD_ANSWER, "", ""]).encode())
        with closing(self.runner.run(inputs)) as runs:
            for done, (trial, run) in enumerate(zip(trials, runs)):
                progress.report(
                    "verifying", self._runs - len(trials) + done, "lines of play"
                )
                if (judged := self._judge(trial, run)) and extend:
                    self._extend(trial, run, *judged)

    def _judge(self, trial: Trial, run: Run) -> tuple[Transcript, int] | None:
        (visit, given), ledger = trial, self._ledger

        def mark(moves: Sequence[str], cause: str = "") -> Mark:
            return Mark(
                visit.way.answers + len(given), (*visit.way.moves, *moves), cause
            )

        if run.status is None:
            ledger.note("fault", visit.place, mark(given, f"the script {run.failure}"))
            raise Stopped
        length, digest = visit.printed
        text = Transcript(self.match, visit.state, run.output, length)
        try:
            if hash(run.output[:length]) != digest:
                raise Mismatch("the same answers gave another game than before")
            reached = text.take_run(run, [*given, None, None], opening=not given)
        except Mismatch as mismatch:
            ledger.note(
                "fault", visit.place, mark(text.moves, with_last_words(mismatch, run))
            )
            return None
        if self._values and self.computer and text.played:
            played = [(old, new, mark(text.moves[:n])) for old, new, n in text.played]
            ledger.note_blunders(self._values, self.computer, visit.place, played)
        return text, reached

    def _extend(self, trial: Trial, run: Run, text: Transcript, reached: int) -> None:
        (visit, given), ledger, state = trial, self._ledger, text.state
        answer, way = "".join(given), Mark(len(given), tuple(text.moves))
        following = None
        if self.rules.mover(state):
            shown = run.output[:reached]
            if not given and (cause := self.runner.fault_in_a_pipe(shown)):
                ledger.note("fault", 0, Mark(0, (), cause))
            node = self._outline.next_stop(visit.node, answer)
            new = Visit(
                state, visit, answer, visit.place, way, (reached, hash(shown)), node
            )
            following = self._first_visit(new, text.board)
            if following is new:
                new.place, new.way = ledger.add(state, visit.place, way), Mark(0, ())
                self._prompts.append(new)
            else:
                ledger.reach(following.place, visit.place, way)
                self._repeats.append((new, following))
        else:
            result = SIGN[self.rules.winner(state)] * SIGN[self.computer or "X"]
            ledger.end(visit.place, result)
            if result < 0:
                ledger.note("loss", visit.place, way)
        if given and not visit.onward:
            visit.onward = answer, following

    def _first_visit(self, visit: Visit, board: str) -> Visit:
        """The first visit to the same code in the same state, as far as that can be told."""
        code = visit.node or self.runner.place(board)
        first = self._seen.setdefault((code, visit.state), visit)
        if code is None and first is not visit and not self._loops:
            # Only a loop makes it worth taking one state for one piece of code.
            earlier = list(visit.ancestors())[1:-1]
            self._loops = any(other.state == visit.state for other in earlier)
            return first if self._loops else visit
        return first


def _tail(visit: Visit | None) -> list[str]:
    """The answers of one line of play from `visit` to an ending, or once round a loop."""
    answers, seen = [], set()
    while visit and visit.onward and visit not in seen:
        seen.add(visit)
        answer, visit = visit.onward
        answers.append(answer)
    return answers
