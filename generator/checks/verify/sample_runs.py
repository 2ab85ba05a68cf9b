"""Running a script whose text has been judged, to see that it does as it reads.

That tries what reading cannot: the input helper, and the toolchain. Each line of play
starts from the top, so running them all can cost far more than the script is long. Past
a budget in proportion to its size, they are run at even steps.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from math import ceil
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

#: Every script has this budget, in characters that are printed or offered.
BUDGET = 2_000_000
#: Each byte of the script adds this much to its budget.
BUDGET_PER_BYTE = 30
#: An answer costs as much as this many characters.
ANSWER_COST = 200
#: About this many lines of play are run again with their answers spelt in other ways.
RESPELT_LINES = 40
#: This many prompts are given every kind of bad answer, and the others one.
PROBED_PROMPTS = 25
#: Bad answers may make the first prompt print this many bytes. More would look like a flood.
FIRST_HINTS = 400_000
#: Bad answers may make each later prompt print this many bytes.
LATER_HINTS = 20_000
#: A script must ignore these characters around an answer.
PADDING = " \t\v\f\r"
#: An archive is tried on this many random games.
ARCHIVE_LINES = 40
#: A random game is cut off after this many answers.
LONGEST_WALK = 200
#: The runner is given this many lines of play at a time.
BATCH = 512


class Exchange(NamedTuple):
    """An answer, and where it leads. The opening is a step with no answer."""

    before: Exchange | None
    move: str
    text: str
    node: Node
    cost: int


def _step(machine: Machine, before: Exchange | None, move: str, node: Node) -> Exchange:
    """Return the exchange in which `move` leads to `node`, with the cost of its whole line."""
    text, stop = machine.arrive(node)
    cost = len(text) + len(stop.menu or "") + ANSWER_COST
    return Exchange(before, move, text, stop, cost + (before.cost if before else 0))


class Cover(Judge):
    """A judge that gathers short lines of play which between them take every branch.

    Beside a branch is the step before it, with the answer. Beside a stop is its own step.
    """

    start = None, ""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._seen: set[Node] = set()
        #: This holds the last step of each line.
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
    #: Each typed answer counts as this move, or as None if it is a bad answer.
    moves: list[str | None]
    expected: str
    over: bool


class Divergence(NamedTuple):
    """Where a script does not do as it reads."""

    answers: tuple[str, ...]
    expected: str
    printed: str


def _divergence(line: SampleRun, run: Run, cause: str | None) -> Divergence:
    """Return the answers after which a run went wrong, and both texts from there."""
    agreed = ""
    if run.output != line.expected:
        agreed = run.output[: alike(run.output, line.expected)]
    prompts = list(re.finditer(f"{ANY_PROMPT}\n", agreed))
    count = min(len(prompts), len(line.typed))
    # A bad answer is left out unless it is the last, since it changes nothing.
    answers = tuple(
        line.typed[index]
        for index in range(count)
        if line.moves[index] or index == count - 1
    )
    start = prompts[-1].end() if count else 0
    expected = _up_to_a_prompt(line.expected[start:])
    printed = _up_to_a_prompt(run.output[start:])
    if expected == printed:
        printed += f"\n({cause or 'other white space'})"
    return Divergence(answers, expected, printed)


def _up_to_a_prompt(text: str) -> str:
    return re.split(ANY_PROMPT, text)[0].strip("\n")


class SampleRuns:
    """A sample of real runs of a script, each compared with what its text says."""

    def __init__(self, match: Match | None, machine: Machine, runner: Runner) -> None:
        """Prepare the runs. Without `match` they find the same faults, but say less."""
        self._match = match
        self.machine = machine
        self.runner = runner
        self._trailing_marks = match.game.notation.trailing_marks if match else None
        #: These prompts have been given their bad answers.
        self._probed: set[Node] = set()
        #: These moves are legal at some prompt, so they make good bad answers at others.
        self._moves_seen: dict[str, None] = {}
        #: This is true if every branch was run.
        self.whole = False
        self.runs = 0
        self.divergence: Divergence | None = None

    def perform(self, size: int) -> Fault | None:
        """Run the sample for a script of `size` bytes, and return a short fault if any."""
        opening = _step(self.machine, None, "", self.machine.start)
        plan = self._plan(opening, size)
        for first in range(0, len(plan), BATCH):
            lines = [
                self._line(end, respelt) for end, respelt in plan[first : first + BATCH]
            ]
            fault = self._run_batch(lines, opening, len(plan))
            if fault:
                return fault
        return None

    def _plan(self, opening: Exchange, size: int) -> list[tuple[Exchange, bool]]:
        """Return the last step of each line to run, and whether to respell its answers."""
        if self.machine.part_count:
            ends = list(self._wander(opening))
        else:
            cover = Cover(self.machine)
            Walk(cover).finish()
            ends = self._afford(cover.ends, BUDGET + BUDGET_PER_BYTE * size)
            self.whole = len(ends) == len(cover.ends)
        # The first line tries the end of input.
        plan = [(end, False) for end in [opening, *ends]]
        plan += [(end, True) for end in ends[:: len(ends) // RESPELT_LINES + 1]]
        return plan

    def _run_batch(
        self, lines: list[SampleRun], opening: Exchange, total: int
    ) -> Fault | None:
        """Run some of the `total` lines, and return the fault with the fewest answers."""
        inputs = [
            "".join(f"{answer}\n" for answer in line.typed).encode() for line in lines
        ]
        shortest: Fault | None = None
        fewest_answers = 0
        with closing(self.runner.run(inputs)) as runs:
            for line, run in zip(lines, runs):
                failure = self._judge(line, run)
                if self.runs == 0 and not failure and opening.node.menu:
                    cause = self._fault_in_a_pipe(opening, run)
                    if cause:
                        return Fault((), cause)
                self.runs += 1
                progress.report("running", self.runs, "lines of play", total)
                if failure:
                    fault, divergence = failure
                    if not shortest or len(divergence.answers) < fewest_answers:
                        shortest = fault
                        fewest_answers = len(divergence.answers)
                        self.divergence = divergence
                if shortest and (run.status is None or fewest_answers < 2):
                    break
        return shortest

    def _fault_in_a_pipe(self, opening: Exchange, run: Run) -> str | None:
        """Return what is wrong when the script must show its first prompt and wait."""
        prompt = self.machine.prompt_at(opening.node)
        shown = run.output[: run.output.find(prompt, len(opening.text))]
        return self.runner.fault_in_a_pipe(shown + prompt)

    def _afford(self, ends: list[Exchange], budget: int) -> list[Exchange]:
        """Return as many of the lines as the budget allows, at even steps."""
        cost = sum(end.cost for end in ends)
        stride = max(ceil(cost / budget), ceil(len(ends) / self.runner.most_runs))
        # Count from the far end, so that the longest is among them.
        return ends[::-stride][::-1]

    def _wander(self, opening: Exchange) -> Iterator[Exchange]:
        """Yield the last steps of seeded random games. An archive is too big to cover."""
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
        """Return the answers that lead to `end`, and all that the script should print."""
        steps = [end]
        while before := steps[-1].before:
            steps.append(before)
        typed: list[str] = []
        moves: list[str | None] = []
        printed = []
        for step in reversed(steps):
            if step.before:
                answer = step.move
                if respelt:
                    answer = self._respell(
                        step.move, self.machine.offered(step.before.node)
                    )
                typed.append(answer)
                moves.append(step.move)
            printed.append(step.text)
            if step.node.menu is None:
                continue
            prompt = f"{self.machine.prompt_at(step.node)}\n"
            printed.append(prompt)
            if step.node not in self._probed:
                self._probed.add(step.node)
                bad = self._bad_answers(step.node, typed)
                typed += bad
                moves += [None] * len(bad)
                printed += [
                    f"{reply}\n{prompt}" for reply in self._replies(step.node, bad)
                ]
        return SampleRun(typed, moves, "".join(printed), over=end.node.menu is None)

    def _replies(self, prompt: Node, bad_answers: list[str]) -> list[str]:
        """Return what the script should say to each answer that is no move."""
        listing = self.machine.wording.legal + ", ".join(self.machine.offered(prompt))
        hint = self.machine.hint_at(prompt) or listing
        return [
            hint if answer == ASKS_FOR_A_HINT else listing for answer in bad_answers
        ]

    def _respell(self, move: str, offered: dict[str, list[str]]) -> str:
        """Return another answer that counts as `move`, with padding around it."""
        word = move
        # Only some answers use another spelling, so that the move's own is tried too.
        if offered[move] and (self.runs % 2 or len(move) % 2):
            word = offered[move][-1]
        uses = Counter(w.encode().lower() for m in offered for w in (m, *offered[m]))
        if self.machine.loose and uses[word.encode().lower()] == 1:
            word = word.encode().swapcase().decode()
        return PADDING + word + (self._trailing_marks or "") + PADDING

    def _bad_answers(self, prompt: Node, typed: list[str]) -> list[str]:
        """Return answers that are no move here, but that a faulty helper might take."""
        if len(self._probed) > PROBED_PROMPTS:
            return [BAD_ANSWER]
        offered = self.machine.offered(prompt)
        self._moves_seen.update(dict.fromkeys(offered))
        first = next(iter(offered), "")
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
            *list(self._moves_seen)[:30],
        ]
        if len(self._probed) == 1:
            tries += [
                answer
                for c in printable
                if c != "\n"
                for answer in (c, c + first, first + c)
            ]
        marks = punctuation if self._trailing_marks is None else self._trailing_marks
        good = {w.lower().rstrip(marks) for m in offered for w in (m, *offered[m])}
        bad = [
            answer
            for answer in dict.fromkeys(tries)
            if answer.strip(PADDING).rstrip(marks).lower() not in good
        ]
        room = FIRST_HINTS if len(self._probed) == 1 else LATER_HINTS
        hint = f"{HINT}{', '.join(offered)}\n{PROMPT}\n".encode(errors="replace")
        return [BAD_ANSWER, *bad[: room // len(hint)]]

    def _judge(self, line: SampleRun, run: Run) -> tuple[Fault, Divergence] | None:
        """Return what is wrong with a run, or None if it did as the script reads."""
        if run.status is None:
            cause: str | None = f"the script {run.failure}"
        else:
            cause = fault_in_exit(run, line.over)
        if not cause and self._prints_the_same(run.output, line.expected):
            return None
        divergence = _divergence(line, run, cause)
        answers, expected, printed = divergence
        cause = cause or f"expected {expected!r:.120}, but got {printed!r:.120}"
        return self._in_the_games_terms(Fault(answers, cause), line, run), divergence

    def _prints_the_same(self, output: str, expected: str) -> bool:
        if output == expected:
            return True
        if self.machine.hides_throws:
            return False  # A blank line could give a throw away.
        if self._match and self._match.counts_blank_lines:
            return False
        return without_blank_lines(output) == without_blank_lines(expected)

    def _in_the_games_terms(self, fault: Fault, line: SampleRun, run: Run) -> Fault:
        """Restate a fault with both sides' moves, if the game is known and shows it."""
        if not self._match:
            return fault
        output = line.expected if run.status is None else run.output
        transcript = Transcript(self._match, self._match.game.rules.start, output)
        try:
            transcript.take_opening()
            transcript.take_rest(run, line.moves)
        except Mismatch as mismatch:
            cause = (
                fault.cause if run.status is None else with_last_words(mismatch, run)
            )
            return Fault(tuple(transcript.moves), cause)
        return fault
