"""Runs a script whose text has been judged, to see that it does as it reads.

That tries what reading cannot: the input helper, and the toolchain. Each line of play
starts from the top, so running them all can cost far more than the script is long. Past
a budget in proportion to its size, they are run at even steps.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from random import Random
from string import printable, punctuation
from typing import Any, NamedTuple

from generator.checks.differences import alike
from generator.checks.script.machine import Machine, Node
from generator.checks.script.run.runner import Run, Runner
from generator.checks.script.walk import By, Judge, Seen, Walk
from generator.checks.verify.transcript import (
    Fault,
    Match,
    Mismatch,
    Transcript,
    fault_in_exit,
    with_last_words,
)
from generator.checks.wording import (
    ANY_PROMPT,
    ASKS_FOR_A_HINT,
    BAD_ANSWER,
    HINT,
    PROMPT,
    without_blank_lines,
)
from generator.support import progress

# The budget is in characters printed or offered. An answer costs as much as this many.
ANSWER_COST = 200
BUDGET, BUDGET_PER_BYTE = 2_000_000, 30
RESPELT_LINES = 40
# This many prompts are given every kind of bad answer, and the others one.
PROBED_PROMPTS = 25
# The bytes that those may make a prompt print. More would be taken for a flood.
FIRST_HINTS, LATER_HINTS = 400_000, 20_000
PADDING = " \t\v\f\r"
ARCHIVE_LINES, LONGEST_WALK = 40, 200
BATCH = 512


class Exchange(NamedTuple):
    """An answer, and where it leads. The opening is a step with no answer."""

    before: Exchange | None
    move: str
    text: str
    node: Node
    cost: int


def _step(machine: Machine, before: Exchange | None, move: str, node: Node) -> Exchange:
    text, stop = machine.arrive(node)
    cost = len(text) + len(stop.menu or "") + ANSWER_COST
    return Exchange(before, move, text, stop, cost + (before.cost if before else 0))


class Cover(Judge):
    """Gathers short lines of play that between them take every branch. Beside a branch is
    the step before it, with the answer; beside a stop is its own step."""

    start = None, ""

    def __init__(self, machine: Machine) -> None:
        self.machine, self._seen = machine, set[Node]()
        #: The last step of each line.
        self.ends: list[Exchange] = []

    def read(self, node: Node, beside: Any, by: By) -> Seen:
        if by is By.JUNCTION:
            return Seen(beside.node, beside)
        before, move = beside
        step = _step(self.machine, before, move, node)
        if step.node.menu is None or step.node in self._seen:
            self.ends.append(step)
            return Seen(None, step)
        self._seen.add(step.node)
        return Seen(node, step)

    def answers(self, prompt: Node, beside: Exchange) -> Mapping[str, Any]:
        branches = self.machine.branches(prompt)
        return {
            move: (beside, move)
            for move in self.machine.offered(prompt)
            if move in branches
        }

    def key(self, beside: Exchange) -> None:
        return None


class SampleRun(NamedTuple):
    """One line of play to run."""

    typed: list[str]
    #: What each answer counts as. None is a bad answer.
    moves: list[str | None]
    expected: str
    over: bool


class Divergence(NamedTuple):
    """Where a script does not do as it reads."""

    answers: tuple[str, ...]
    expected: str
    printed: str


class SampleRuns:
    def __init__(self, match: Match | None, machine: Machine, runner: Runner) -> None:
        """Without the game it finds the same slips, and says less about them."""
        self._match, self.machine, self.runner = match, machine, runner
        self._marks = match.game.notation.trailing_marks if match else None
        self._hinted: set[Node] = set()
        self._words: dict[str, None] = {}
        #: Whether every branch was run.
        self.whole = False
        self.runs = 0
        self.divergence: Divergence | None = None

    def perform(self, size: int) -> Fault | None:
        opening = _step(self.machine, None, "", self.machine.start)
        if self.machine.part_count:
            ends = list(self._wander(opening))
        else:
            Walk(cover := Cover(self.machine)).finish()
            every = cover.ends
            ends = self._afford(every, BUDGET + BUDGET_PER_BYTE * size)
            self.whole = len(ends) == len(every)
        # The first line tries the end of input.
        plan = [(end, False) for end in [opening, *ends]]
        plan += [(end, True) for end in ends[:: len(ends) // RESPELT_LINES + 1]]
        worst: tuple[Fault, Divergence] | None = None
        for first in range(0, len(plan), BATCH):
            lines = [self._line(*job) for job in plan[first : first + BATCH]]
            inputs = ["".join(f"{a}\n" for a in line.typed).encode() for line in lines]
            with closing(self.runner.run(inputs)) as runs:
                for line, run in zip(lines, runs):
                    if (
                        not self.runs
                        and not self._judge(line, run)
                        and opening.node.menu
                    ):
                        prompt = self.machine.prompt_at(opening.node)
                        shown = run.output[: run.output.find(prompt, len(opening.text))]
                        cause = self.runner.fault_in_a_pipe(shown + prompt)
                        if cause:
                            return Fault((), cause)
                    self.runs += 1
                    progress.report("running", self.runs, "lines of play", len(plan))
                    fault = self._judge(line, run)
                    if fault and (
                        not worst or len(fault[1].answers) < len(worst[1].answers)
                    ):
                        worst = fault
                    if worst and (run.status is None or len(worst[1].answers) < 2):
                        break
            if worst:
                self.divergence = worst[1]
                return worst[0]
        return None

    def _afford(self, ends: list[Exchange], budget: int) -> list[Exchange]:
        cost = sum(end.cost for end in ends)
        stride = max(-(-cost // budget), -(-len(ends) // self.runner.most_runs))
        # From the far end, so that the longest is among them.
        return ends[::-stride][::-1]

    def _wander(self, opening: Exchange) -> Iterator[Exchange]:
        """For an archive, which is never held whole: seeded random games."""
        random = Random(0)
        for _ in range(ARCHIVE_LINES):
            step = opening
            for _ in range(LONGEST_WALK):
                if step.node.menu is None:
                    break
                branches = self.machine.branches(step.node)
                moves = [
                    move for move in self.machine.offered(step.node) if move in branches
                ]
                onward = [m for m in moves if branches[m].call or branches[m].menu]
                move = random.choice(onward or moves)
                step = _step(self.machine, step, move, branches[move])
            yield step

    def _line(self, end: Exchange, respelt: bool) -> SampleRun:
        steps = [end]
        while before := steps[-1].before:
            steps.append(before)
        line, parts = SampleRun([], [], "", end.node.menu is None), []
        for step in reversed(steps):
            if step.before:
                offered = self.machine.offered(step.before.node) if respelt else {}
                line.typed.append(
                    self._respell(step.move, offered) if respelt else step.move
                )
                line.moves.append(step.move)
            parts.append(step.text)
            if step.node.menu is not None:
                parts.append(prompt := f"{self.machine.prompt_at(step.node)}\n")
                if step.node not in self._hinted:
                    self._hinted.add(step.node)
                    bad = self._bad_answers(step.node, line.typed)
                    line.typed.extend(bad)
                    line.moves.extend([None] * len(bad))
                    legal = ", ".join(self.machine.offered(step.node))
                    best = {ASKS_FOR_A_HINT: self.machine.hint_at(step.node)}
                    listing = self.machine.wording.legal + legal
                    parts += [f"{best.get(a) or listing}\n{prompt}" for a in bad]
        return line._replace(expected="".join(parts))

    def _respell(self, move: str, offered: dict[str, list[str]]) -> str:
        """Another answer that counts as `move`."""
        word = [move, *offered[move]][-1 if self.runs % 2 or len(move) % 2 else 0]
        uses = Counter(w.encode().lower() for m in offered for w in (m, *offered[m]))
        if self.machine.loose and uses[word.encode().lower()] == 1:
            word = word.encode().swapcase().decode()
        return PADDING + word + (self._marks or "") + PADDING

    def _bad_answers(self, prompt: Node, typed: list[str]) -> list[str]:
        """Answers that a faulty helper might take."""
        if len(self._hinted) > PROBED_PROMPTS:
            return [BAD_ANSWER]
        offered = self.machine.offered(prompt)
        self._words.update(dict.fromkeys(offered))
        first, *_ = *offered, ""
        tries = [
            "",
            " ",
            "0",
            first[:-1],
            first[1:],
            first * 2,
            " ".join(offered),
            ASKS_FOR_A_HINT,
            *(answer for answer in typed[-9:] if ASKS_FOR_A_HINT not in answer),
            *list(self._words)[:30],
        ]
        if len(self._hinted) == 1:
            tries += [
                answer
                for c in printable
                if c != "\n"
                for answer in (c, c + first, first + c)
            ]
        marks = punctuation if self._marks is None else self._marks
        good = {w.lower().rstrip(marks) for m in offered for w in (m, *offered[m])}
        bad = [
            answer
            for answer in dict.fromkeys(tries)
            if answer.strip(PADDING).rstrip(marks).lower() not in good
        ]
        room = FIRST_HINTS if len(self._hinted) == 1 else LATER_HINTS
        hint = f"{HINT}{', '.join(offered)}\n{PROMPT}\n".encode(errors="replace")
        return [BAD_ANSWER, *bad[: room // len(hint)]]

    def _judge(self, line: SampleRun, run: Run) -> tuple[Fault, Divergence] | None:
        cause = (
            f"the script {run.failure}"
            if run.status is None
            else fault_in_exit(run, line.over)
        )
        if run.output == line.expected and not cause:
            return None
        if not cause and not (self._match and self._match.counts_blank_lines):
            texts = set(map(without_blank_lines, (run.output, line.expected)))
            if len(texts) == 1:
                return None
        differs = run.output != line.expected
        agreed = run.output[: alike(run.output, line.expected)] if differs else ""
        prompts = list(re.finditer(f"{ANY_PROMPT}\n", agreed))
        count = min(len(prompts), len(line.typed))
        typed = zip(line.typed[:count], line.moves, range(1, count + 1))
        answers = tuple(answer for answer, move, n in typed if move or n == count)
        at = prompts[-1].end() if count else 0
        expected, printed = (
            re.split(ANY_PROMPT, text[at:])[0].strip("\n")
            for text in (line.expected, run.output)
        )
        if expected == printed:
            printed += f"\n({cause or 'other white space'})"
        fault = Fault(
            answers, cause or f"expected {expected!r:.120}, but got {printed!r:.120}"
        )
        if self._match:
            text = Transcript(
                self._match,
                self._match.game.rules.start,
                line.expected if run.status is None else run.output,
            )
            try:
                text.take_opening()
                text.take_rest(run, line.moves)
            except Mismatch as mismatch:
                cause = fault.cause
                if run.status is not None:
                    cause = with_last_words(mismatch, run)
                fault = Fault(tuple(text.moves), cause)
        return fault, Divergence(answers, expected, printed)
