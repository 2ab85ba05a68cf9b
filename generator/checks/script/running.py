"""The machine of a script that cannot be read.

That is one with a template or a command of the user's, or with code that was added by hand.
It is run from the top for each answer, then given two bad ones, to which it lists its moves.
"""

from __future__ import annotations

import re
from collections.abc import Generator, Hashable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations

from generator.checks.differences import alike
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

#: This matches a prompt at the start of a line, or straight after another prompt.
PROMPTS = re.compile(
    f"(?m)(?:^|(?<={PROMPT})|(?<={THROW_PROMPT})|(?<={ANSWER_PROMPT})){ANY_PROMPT}"
)
#: A run that stops at a prompt shows it once, and again for each bad answer.
PROMPTS_AT_A_STOP = 3
#: The prompt of a user's template may have this many lines.
LONGEST_PROMPT = 5
NOT_RUN = Run("", None)


@dataclass(eq=False, slots=True)
class RunNode(Node):
    """What one line of play has come to."""

    answers: tuple[str, ...] = ()
    run: Run = NOT_RUN
    #: Its own part of the output lies between these two offsets.
    begins: int = 0
    ends: int = 0
    #: This is a hash of the output up to `ends`.
    digest: int = hash("")
    #: This is true if the answers before the last one printed what they had printed before.
    is_steady: bool = True
    moves: tuple[str, ...] = ()
    #: This is the same stop in the script's text, if that could be read so far.
    as_read: Node | None = None


def position_in(text: str) -> str:
    """Return the text of a stop, without the computer's moves that led there."""
    return re.sub(r"\A(?:\n|.* plays .*\.\n)*", "", text).rstrip("\n")


class RunningScript(Machine):
    """A machine whose nodes are learnt by running the script."""

    def __init__(
        self,
        runner: Runner,
        guide: Machine,
        most_runs: int,
        by_looks: bool,
        is_stock: bool,
    ) -> None:
        """Run the script to its first stop. `guide` is what could be read of its text.

        With `by_looks`, two stops that print the same are taken for the same code. With
        `is_stock`, the script is known to ask in the usual words.
        """
        super().__init__()
        self.runner = runner
        self._guide = guide
        self._is_stock = is_stock
        self._runs = 0
        self._most_runs = most_runs
        self._by_looks = by_looks
        #: This is set once the script has hung or died, so that no further line is tried.
        self.is_stuck = False
        self.has_a_coach = False
        [self.start] = self._run(RunNode(), [()])

    def junction(self, stop: Node) -> Hashable | None:
        if not isinstance(stop, RunNode) or stop.menu is None:
            return None
        position = position_in(stop.text)
        if self._by_looks:
            return stop.as_read or (without_blank_lines(position), stop.moves)
        return stop.as_read or self.runner.place(position) or UNKNOWN_CODE

    def entry(self, stop: Node) -> Node:
        return stop

    def offered(self, prompt: Node) -> dict[str, list[str]]:
        assert isinstance(prompt, RunNode)
        return {move: [] for move in prompt.moves}

    def answer(self, prompt: Node, answers: Iterable[str]) -> Mapping[str, Node]:
        assert isinstance(prompt, RunNode)
        known = prompt.branches or {}
        prompt.branches = known
        new = [answer for answer in answers if answer not in known]
        known.update(zip(new, self._run(prompt, [(answer,) for answer in new])))
        return known

    def hint_at(self, prompt: Node) -> str:
        assert isinstance(prompt, RunNode)
        if not self.has_a_coach or ASKS_FOR_A_HINT in prompt.moves:
            return ""
        [run] = self._play([(*prompt.answers, ASKS_FOR_A_HINT)], 0)
        reply = self.in_usual_words(run.output)[prompt.ends :]
        line = reply.lstrip("\n").split("\n")[0]
        return line if line.startswith("Best: ") else ""

    def plays_alike(
        self, repeat: Node, first: Node, firsts: Mapping[Node, Node]
    ) -> bool:
        """Return whether one line on from `repeat` prints what it did from `first`.

        A function that has been checked still returns to a caller that has not. `firsts`
        gives, for each stop that was not followed, the one that was.
        """
        assert isinstance(repeat, RunNode)
        answers = []
        wanted = ""
        seen = set()
        last = first
        while first.branches and first not in seen:
            seen.add(first)
            answer, last = next(iter(first.branches.items()))
            assert isinstance(last, RunNode)
            answers.append(answer)
            wanted += last.run.output[last.begins : last.ends]
            first = firsts.get(last, last)
        for ran in self._run(repeat, [tuple(answers)] if answers else []):
            assert isinstance(last, RunNode)
            found = ran.run.output[ran.begins : ran.ends]
            return (found, ran.run.status) == (wanted, last.run.status)
        return True

    def _run(self, prompt: RunNode, tails: list[tuple[str, ...]]) -> list[RunNode]:
        """Play on from a prompt with each tail of answers, until the script gets stuck."""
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
        """Run each line of answers from the top, followed by `bad` bad answers."""
        typed = [[*line, *[BAD_ANSWER, ""][:bad], ""] for line in lines]
        return self.runner.run(["\n".join(line).encode() for line in typed])

    def _learn_the_prompt(self, answers: tuple[str, ...]) -> None:
        """Find the prompt of a user's template, at the stop that these answers lead to.

        It is the longest run of final lines that one bad answer makes the script repeat.
        """
        [plain] = [run.output for run in self._play([answers], 0)]
        [again] = [run.output for run in self._play([answers], 1)]
        lines = plain[: alike(plain, again)].split("\n")[-LONGEST_PROMPT:]
        for first, last in combinations(range(len(lines) + 1), 2):
            text = "\n".join(lines[first:last]).strip("\n")
            is_repeated = text.strip() and again.count(text) == plain.count(text) + 1
            lists_moves = any(wording.legal in text for wording in WORDINGS.values())
            if is_repeated and not lists_moves and len(text) > len(self.own_prompt):
                self.own_prompt = text

    def as_printed(self, text: str) -> str:
        """Return a text with the script's own prompt in place of the usual one."""
        return text.replace(PROMPT, self.own_prompt or PROMPT)

    def _after(self, prompt: RunNode, tail: tuple[str, ...], run: Run) -> RunNode:
        """Return the node that a run has come to, by the answers `tail` from `prompt`."""
        asks = len(PROMPTS.findall(run.output, prompt.ends))
        if run.status and not (asks or self.own_prompt or self._is_stock):
            self._learn_the_prompt(prompt.answers + tail)
        run = run._replace(output=self.in_usual_words(run.output))
        output = run.output
        begins = prompt.ends
        ran = RunNode(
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
            ran.as_read = self._guide.next_stop(prompt.as_read, "".join(tail))
            self._read_the_stop(ran, prompts[0], prompts[1])
        return ran

    def _read_the_stop(
        self, ran: RunNode, asked: re.Match[str], asked_again: re.Match[str]
    ) -> None:
        """Fill in a node from its prompt, and from the moves that a bad answer listed."""
        output = ran.run.output
        ran.text = output[ran.begins : asked.start()]
        ran.ends = asked.end()
        ran.digest = hash(output[: ran.ends])
        if asked[0] == THROW_PROMPT:
            ran.odds = UNKNOWN_ODDS
            self.throws = True
        else:
            self.wording = wording_in(asked[0])
        listing = output[ran.ends : asked_again.start()].strip("\n")
        ran.menu = listing.split(": ", 1)[-1]
        # A move may hold a comma, which only the script's text can show.
        ran.moves = tuple(self._guide.offered(ran.as_read)) if ran.as_read else ()
        if ", ".join(ran.moves) != ran.menu:
            ran.moves = tuple(ran.menu.split(", "))
