"""Compares two scripts by how they play."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from generator.checks.diff.comparison import Screen, ScriptJudge
from generator.checks.differences import around_difference
from generator.checks.script.machine import Broken, Machine, Node
from generator.checks.script.on_disk import ScriptFile
from generator.checks.script.read.header import same_but_for_header
from generator.checks.script.read.page import TappedPage
from generator.checks.script.run.runner import BuildError
from generator.checks.script.run_walk import walk
from generator.checks.verify.command import Scope, examine, recipe_of
from generator.checks.verify.sample_runs import Divergence, SampleRuns
from generator.checks.verify.transcript import Fault
from generator.checks.wording import PROMPT
from generator.plan import guarded
from generator.recipe import FLAGS, option
from generator.support import progress
from generator.support.arguments import as_path, as_seconds, require
from generator.support.errors import IfprintError, after, counted, listed
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.report import Block, Shown, Table, side_by_side

#: A script with more lines than this is slow to start, so it is run only if it must be.
GIANT_LINES = 20_000
#: The flags that decide how a script is read, and by which rules it is judged.
OF_THE_GAME = (
    "game",
    "goal",
    "start",
    "horizon",
    "mate_in",
    "spare",
    "tries",
    "puzzle",
    "coach",
    "computer",
    "language",
    "template",
)


#: For each flag in which two headers differ, the old value and the new.
Options = dict[str, tuple[str | None, str | None]]


@dataclass(frozen=True)
class Difference(Shown):
    """The result of `diff`."""

    same: bool
    #: A shortest list of answers after which they print something different.
    answers: tuple[str, ...] | None
    #: What each prints after the last of those answers.
    replies: tuple[str, str] | None
    #: How many pairs of a shown position and an answer part them.
    places: int
    #: The flags in which the headers differ: old, then new.
    options: Options = field(hash=False)
    #: Why `verify` would fail one of two scripts that read alike.
    broken: str | None = None

    def blocks(self) -> Iterator[Block]:
        """Yield the options that differ, and then where the scripts part."""
        options = [
            (option(flag), a or "-", b or "-") for flag, (a, b) in self.options.items()
        ]
        yield Table(("option", "old", "new"), options)
        yield self.broken or ""
        if self.answers is None or self.replies is None:
            if self.same:
                yield "The two scripts play the same."
            return
        word = "answer" if len(self.answers) == 1 else "answers"
        answers = f"after the {word} {listed(self.answers)}"
        yield f"They part {answers if self.answers else 'before the first answer'}:"
        old, new = self.replies
        yield side_by_side(f"old\n{old}", f"new\n{new}")
        yield f"They part in {counted(self.places, 'place')}."


def diff(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str],
    *,
    run: str | None = None,
    timeout: float = 10,
    limits: Limits = DEFAULT_LIMITS,
) -> Difference:
    """Compare two scripts, in any language or layout. This may run them.

    `run`, in which {file} is the script, is for one made from a template of your own.
    """
    require("run", run, str | None, "a command, such as 'perl {file}'")
    require_limits(limits)
    seconds = as_seconds("timeout", timeout)
    with ExitStack() as cleanup:
        scripts = []
        for path in as_path("old", old), as_path("new", new):
            script = ScriptFile(path, None, seconds, cleanup)
            if run and script.custom:
                script = ScriptFile(path, run, seconds, cleanup)
            script.require_within(limits)
            scripts.append(script)
        first, second = scripts
        options = _options_that_differ(first, second)
        is_same_game = options.keys().isdisjoint(OF_THE_GAME)
        if is_same_game and same_but_for_header(first.path, second.path):
            _machine(first)
            result = Difference(True, None, None, 0, options)
            return _with_faults(result, [first], run, seconds, limits)
        result = _compare(_machine(first), _machine(second), options)
        if not result.same:
            return result
        return _with_faults(result, scripts, run, seconds, limits)


def _options_that_differ(old: ScriptFile, new: ScriptFile) -> Options:
    def shown(value: object) -> str | None:
        return None if value is None else str(value)

    return {
        flag: (shown(old.flags.get(flag)), shown(new.flags.get(flag)))
        for flag in FLAGS
        if old.flags.get(flag) != new.flags.get(flag)
    }


def _with_faults(
    result: Difference,
    scripts: list[ScriptFile],
    run: str | None,
    seconds: float,
    limits: Limits,
) -> Difference:
    """Verify scripts that read alike, since one may not do as it reads, or both be wrong."""
    # Running tries only the helper that reads an answer, and a giant is slow to start.
    is_giant = max(script.lines for script in scripts) > GIANT_LINES
    may_run = not is_giant or (
        len(scripts) > 1 and scripts[0].outline.helper != scripts[1].outline.helper
    )
    for script in scripts:
        command = run if script.custom else None
        fault, divergence = _fault_in(script, command, seconds, limits, may_run)
        if fault:
            broken = f"{script.path} is broken: {fault.cause}"
            result = replace(result, same=False, broken=broken)
        if divergence:
            replies = Screen(divergence.expected).beside(Screen(divergence.printed))
            if script is scripts[0]:
                replies = replies[1], replies[0]
            return replace(
                result, answers=divergence.answers, replies=replies, places=1
            )
    return result


def _machine(script: ScriptFile) -> Machine:
    """Return the script's machine. A broken script gives one that only says so."""
    try:
        machine = script.machine(by_looks=True)
        start = machine.start
        if script.custom and start.menu is None and "(exit status" in start.text:
            cause = start.text.rpartition("\n")[2]
            raise Broken(
                f"it shows no prompt in {script.language_name} {cause:.200}; if its template"
                " writes another language, say how to run it with --run"
            )
        return machine
    except (BuildError, Broken) as error:
        cause = f"{script.path} cannot be played: {error!s:.300}"
        if script.custom:
            raise IfprintError(cause) from None
        return Machine(Node(f"({cause})"))


def _fault_in(
    script: ScriptFile, run: str | None, seconds: float, limits: Limits, may_run: bool
) -> tuple[Fault | None, Divergence | None]:
    """Verify a script, or if its game cannot be opened, see that it runs as it reads."""
    scope = Scope(blunders=False, blank_lines=False, running=may_run, templates=False)
    try:
        found = guarded(
            examine, recipe_of(script.path), limits, script.path, run, seconds, scope
        )
        return found.fault, found.divergence
    except IfprintError as error:
        progress.note(f"{script.path} was not held to its game's rules: {error}")
    try:
        if script.outline.foreign or not may_run:
            return None, None
        runner = script.runner_if_any
        if not runner:
            return None, None
        trials = SampleRuns(None, script.outline, runner)
        return trials.perform(script.size), trials.divergence
    except (BuildError, Broken) as error:
        return Fault((), str(error)), None


def _different_surroundings(old: Machine, new: Machine) -> tuple[str, str] | None:
    """Return the first difference outside the sections of two pages, such as in the style."""
    if not (isinstance(old, TappedPage) and isinstance(new, TappedPage)):
        return None
    if old.surroundings and new.surroundings and old.surroundings != new.surroundings:
        return around_difference(old.surroundings, new.surroundings)
    return None


def _compare(old: Machine, new: Machine, options: Options) -> Difference:
    """Walk through both scripts together, and report where they first part."""
    judge = ScriptJudge(old, new)
    first = walk(judge).nearest("fault")
    if old.own_prompt != new.own_prompt:
        rest = f"they part {after(first.moves)}" if first else "they play the same"
        progress.note(f"but for their prompts, {rest}")
        prompts = old.own_prompt or PROMPT, new.own_prompt or PROMPT
        return Difference(False, (), prompts, 1 + len(judge.partings), options)
    if not first:
        surroundings = _different_surroundings(old, new)
        if surroundings:
            return Difference(False, (), surroundings, 1, options)
        return Difference(True, None, None, 0, options)
    partings = judge.partings
    return Difference(False, first.moves, partings[first.cause], len(partings), options)
