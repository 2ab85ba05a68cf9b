"""The machine of a script that cannot be read.

That is one with a template or a command of the user's, or with code that was added by hand.
It is run from the top for each answer, then given two bad ones, to which it lists its moves.
"""

from __future__ import annotations

import re
from collections.abc import Generator, Hashable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations, takewhile

from generator.checks.script.machine import UNKNOWN_CODE, UNKNOWN_ODDS, Machine, Node
from generator.checks.script.run.runner import Run, Runner
from generator.checks.wording import (
    ANSWER_PROMPT,
    ANY_PROMPT,
    ASKS_FOR_A_HINT,
    BAD_ANSWER,
    PROMPT,
    THROW_PROMPT,
    WORDINGS,
    without_blank_lines,
    wording_in,
)
from generator.support import progress
from generator.support.errors import TooBig

PROMPTS = re.compile(
    f"(?m)(?:^|(?<={PROMPT})|(?<={THROW_PROMPT})|(?<={ANSWER_PROMPT})){ANY_PROMPT}"
)
#: A run that stops at a prompt shows it once, and again for each bad answer.
PROMPTS_AT_A_STOP = 3
#: In lines.
LONGEST_PROMPT = 5
NOT_RUN = Run("", None)


@dataclass(eq=False, slots=True)
class Ran(Node):
    """What one line of play has come to."""

    answers: tuple[str, ...] = ()
    run: Run = NOT_RUN
    #: Where its own part of the output begins and ends, and a hash of all up to the end.
    begins: int = 0
    ends: int = 0
    digest: int = hash("")
    #: Whether the answers before the last one printed what they had printed before.
    is_steady: bool = True
    moves: tuple[str, ...] = ()
    #: Where the script's text, as far as it could be read, puts it.
    as_read: Node | None = None


def position_in(text: str) -> str:
    """The text of a stop, without the computer's moves that led there."""
    return re.sub(r"\A(?:\n|.* plays .*\.\n)*", "", text).rstrip("\n")


class RunningScript(Machine):
    def __init__(
        self,
        runner: Runner,
        guide: Machine,
        most_runs: int,
        by_looks: bool,
        is_stock: bool,
    ) -> None:
        """With `by_looks`, two stops that print the same are taken for the same code."""
        super().__init__()
        self.runner, self._guide, self._is_stock = runner, guide, is_stock
        self._runs, self._most_runs, self._by_looks = 0, most_runs, by_looks
        #: Whether it has hung or died, so that no further line is tried.
        self.is_stuck = self.has_a_coach = False
        [self.start] = self._run(Ran(), [()])

    def junction(self, stop: Node) -> Hashable | None:
        if not isinstance(stop, Ran) or stop.menu is None:
            return None
        position = position_in(stop.text)
        if self._by_looks:
            return stop.as_read or (without_blank_lines(position), stop.moves)
        return stop.as_read or self.runner.place(position) or UNKNOWN_CODE

    def entry(self, stop: Node) -> Node:
        return stop

    def offered(self, prompt: Node) -> dict[str, list[str]]:
        assert isinstance(prompt, Ran)
        return {move: [] for move in prompt.moves}

    def answer(self, prompt: Node, answers: Iterable[str]) -> Mapping[str, Node]:
        assert isinstance(prompt, Ran)
        known = prompt.branches = prompt.branches or {}
        new = [answer for answer in answers if answer not in known]
        known.update(zip(new, self._run(prompt, [(answer,) for answer in new])))
        return known

    def hint_at(self, prompt: Node) -> str:
        assert isinstance(prompt, Ran)
        if not self.has_a_coach or ASKS_FOR_A_HINT in prompt.moves:
            return ""
        [run] = self._play([(*prompt.answers, ASKS_FOR_A_HINT)], 0)
        line = (
            self.in_usual_words(run.output)[prompt.ends :].lstrip("\n").split("\n")[0]
        )
        return line if line.startswith("Best: ") else ""

    def plays_alike(
        self, repeat: Node, first: Node, firsts: Mapping[Node, Node]
    ) -> bool:
        """Whether one line on from `repeat` prints what it did from `first`.

        A function that has been checked still returns to a caller that has not. `firsts`
        gives, for each stop that was not followed, the one that was.
        """
        assert isinstance(repeat, Ran)
        answers, wanted, seen, last = [], "", set(), first
        while first.branches and first not in seen:
            seen.add(first)
            answer, last = next(iter(first.branches.items()))
            assert isinstance(last, Ran)
            answers.append(answer)
            wanted += last.run.output[last.begins : last.ends]
            first = firsts.get(last, last)
        for ran in self._run(repeat, [tuple(answers)] if answers else []):
            assert isinstance(last, Ran)
            found = ran.run.output[ran.begins : ran.ends]
            return (found, ran.run.status) == (wanted, last.run.status)
        return True

    def _run(self, prompt: Ran, tails: list[tuple[str, ...]]) -> list[Ran]:
        self._runs += len(tails)
        if self._runs > self._most_runs:
            raise TooBig(
                f"the script has more than {self._most_runs:,} lines of play that must"
                " each be replayed; verify the Python script of the same recipe"
            )
        progress.report("running", self._runs, "lines of play")
        if self.is_stuck:
            return []
        found = []
        with closing(self._play([prompt.answers + tail for tail in tails], 2)) as runs:
            for tail, run in zip(tails, runs):
                found.append(self._after(prompt, tail, run))
                if run.status is None:
                    self.is_stuck = True
                    break
        return found

    def _play(
        self, lines: list[tuple[str, ...]], bad: int
    ) -> Generator[Run, None, None]:
        """Each line is followed by so many bad answers."""
        typed = [[*line, *[BAD_ANSWER, ""][:bad], ""] for line in lines]
        return self.runner.run(["\n".join(line).encode() for line in typed])

    def _learn_the_prompt(self, answers: tuple[str, ...]) -> None:
        """It is the last text before an answer, of which a bad answer gets one more."""
        [plain], [again] = (
            [run.output for run in self._play([answers], bad)] for bad in (0, 1)
        )
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(plain, again))
        lines = plain[: sum(1 for _ in alike)].split("\n")[-LONGEST_PROMPT:]
        for first, last in combinations(range(len(lines) + 1), 2):
            text = "\n".join(lines[first:last]).strip("\n")
            is_repeated = text.strip() and again.count(text) == plain.count(text) + 1
            if (
                is_repeated
                and not any(own.legal in text for own in WORDINGS.values())
                and len(text) > len(self.own_prompt)
            ):
                self.own_prompt = text

    def as_printed(self, text: str) -> str:
        return text.replace(PROMPT, self.own_prompt or PROMPT)

    def _after(self, prompt: Ran, tail: tuple[str, ...], run: Run) -> Ran:
        asks = len(PROMPTS.findall(run.output, prompt.ends))
        if run.status and not (asks or self.own_prompt or self._is_stock):
            self._learn_the_prompt(prompt.answers + tail)
        run = run._replace(output=self.in_usual_words(run.output))
        output, begins = run.output, prompt.ends
        ran = Ran(
            answers=prompt.answers + tail, run=run, begins=begins, ends=len(output)
        )
        ran.is_steady = hash(output[:begins]) == prompt.digest
        prompts = list(PROMPTS.finditer(output, begins))[-PROMPTS_AT_A_STOP:]
        if run.status is None:
            ran.text = f"(the script {run.failure})"
        elif not run.status:
            ran.text = output[begins:]
        elif len(prompts) < PROMPTS_AT_A_STOP:
            crash = run.errors.strip().rpartition("\n")[2]
            ran.text = f"{output[begins:]}\n(exit status {run.status}) {crash}"
        else:
            ran.text, ran.ends = output[begins : prompts[0].start()], prompts[0].end()
            ran.odds = UNKNOWN_ODDS if prompts[0][0] == THROW_PROMPT else ""
            ran.digest = hash(output[: ran.ends])
            self.throws |= bool(ran.odds)
            self.wording = self.wording if ran.odds else wording_in(prompts[0][0])
            hint = output[ran.ends : prompts[1].start()].strip("\n")
            ran.menu = hint.split(": ", 1)[-1]
            ran.as_read = self._guide.next_stop(prompt.as_read, "".join(tail))
            # A move may hold a comma, which only the script's text can show.
            ran.moves = tuple(self._guide.offered(ran.as_read)) if ran.as_read else ()
            if ", ".join(ran.moves) != ran.menu:
                ran.moves = tuple(ran.menu.split(", "))
        return ran
