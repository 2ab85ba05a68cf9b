"""A script on disk, with the ways to read it and to run it."""

from __future__ import annotations

import os
import shutil
import tempfile
from contextlib import ExitStack
from functools import cached_property

from generator.checks.script.machine import Machine
from generator.checks.script.read.archive import ReadArchive
from generator.checks.script.read.header import read_header
from generator.checks.script.read.page import read_page
from generator.checks.script.read.program import read_program
from generator.checks.script.run.replay import ReplayRunner
from generator.checks.script.run.runner import (
    BuildError,
    ProcessRunner,
    Runner,
    require_tools,
)
from generator.checks.script.running import RunningScript
from generator.checks.wording import BAD_ANSWER, OWN_DICE
from generator.languages import LANGUAGES, Form
from generator.plan import lines_allowed
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError, TooBig
from generator.support.limits import Limits

# A script needs about one run for each of its lines. Many more means that its shared
# functions were not recognised, and that the runs may grow without bound.
SPARE_RUNS = 200_000


class ScriptFile:
    """A script's file, which is read and built only when that is first needed."""

    def __init__(
        self, path: str, run: str | None, seconds: float, cleanup: ExitStack
    ) -> None:
        self.path = path
        self._run = run
        self._seconds = seconds
        self._cleanup = cleanup
        header = read_header(path)
        self.flags = header.flags
        self.is_present = header.is_present
        named = self.flags.get("language", "python")
        self.language_name = str(Recipe(language=named).language)
        self.language = LANGUAGES[self.language_name]
        #: Whether a template or a command of the user's decides what its text means.
        self.custom = bool(run or ("template" in self.flags and self.language.run))
        #: Whether a template of the package wrote it.
        self.stock = "template" not in self.flags
        self.size = os.path.getsize(path)

    @cached_property
    def lines(self) -> int:
        """The count of its lines, or 0 for an archive, which is never held whole."""
        if self.language.packs:
            return 0
        with open(self.path, "rb") as file:
            return sum(
                block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b"")
            )

    def _takes_own_dice(self) -> bool:
        """Tell whether the script may be given --own-dice. Ours ignore it if they must."""
        if not self.custom or self.language.packs:
            return True
        with open(self.path, "rb") as file:
            return OWN_DICE.encode() in file.read()

    def has_crlf(self) -> bool:
        """Tell whether the first line ends as on Windows."""
        with open(self.path, "rb") as file:
            return file.readline(1 << 16).endswith(b"\r\n")

    def require_within(self, limits: Limits) -> None:
        """Refuse a script that is past the limit on lines."""
        most_lines = lines_allowed(limits, self.language)
        if self.lines > most_lines:
            raise TooBig(
                f"{self.path} has {self.lines:,} lines, past the limit of {most_lines:,};"
                f" --max-lines {self.lines} fits, if there is the memory to run it"
            )

    @cached_property
    def outline(self) -> Machine:
        """The machine that can be read from the text, without running it."""
        if self.custom and not self.language.packs:
            return Machine(foreign="it has a template or a command of its own")
        if self.language.form is Form.PAGE:
            return read_page(self.path, self.stock and self.is_present)
        if self.language.form is Form.ARCHIVE:
            return ReadArchive(self.path)
        return read_program(self.path, self.language_name)

    def machine(self, by_looks: bool = False) -> Machine:
        """Return the script as it reads or, if it cannot be read, as it runs."""
        if not self.outline.foreign:
            return self.outline
        assert self.runner, "a page is never foreign"
        most_runs = SPARE_RUNS + 2 * self.lines
        running = RunningScript(
            self.runner, self.outline, most_runs, by_looks, self.stock
        )
        running.has_a_coach = "coach" in self.flags
        return running

    def require_tools(self) -> None:
        """Refuse to go on unless the programs that build and run it are installed."""
        if self._run:
            require_tools("this script", self._run)
        else:
            require_tools(self.language_name, self.language.build, self.language.run)

    @property
    def runner_if_any(self) -> Runner | None:
        """The runner, or None with a note if the language's tools are missing."""
        try:
            self.require_tools()
        except IfprintError as missing:
            progress.note(f"{missing}, so {self.path} was read and not run")
            return None
        return self.runner

    @cached_property
    def _real_runner(self) -> ProcessRunner:
        """The runner that starts a process for each game, with no argument."""
        language = self.language
        run = self._run
        self.require_tools()
        objection = language.objection(self.path)
        if objection:
            raise BuildError(objection)
        folder = self._cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="ifprint-", ignore_cleanup_errors=True)
        )
        suffix = os.path.splitext(self.path)[1] if run else language.suffixes[0]
        copy = os.path.join(folder, "game" + suffix)
        try:
            shutil.copyfile(self.path, copy)
        except shutil.SpecialFileError:
            raise IfprintError(f"{self.path} is a pipe; give a file") from None
        os.chmod(copy, 0o700)
        if run:
            form = run if "{file}" in run else run + " {file}"
            return ProcessRunner(copy, form, "", self._seconds)
        return ProcessRunner(copy, language.run, language.build, self._seconds)

    def _quickest(self, real: ProcessRunner) -> Runner:
        """Return a runner that plays many games in one process, if that is safe."""
        if self._run or not self.language.replayer:
            return real
        replay = ReplayRunner(real, self.language.replayer, self._cleanup)
        return replay if self.stock or self._replays_truly else real

    @cached_property
    def _replays_truly(self) -> bool:
        """Whether a replay prints what a real run does, as a user's template may not."""
        assert self.language.replayer
        real = self._asking
        replay = ReplayRunner(real, self.language.replayer, self._cleanup)
        typed = [f"{BAD_ANSWER}\n1\n\n".encode()]
        return [run[:2] for run in replay.run(typed)] == [
            run[:2] for run in real.run(typed)
        ]

    @property
    def _asking(self) -> ProcessRunner:
        """The real runner, with the argument that makes the script ask for each throw."""
        real = self._real_runner
        return real.given(OWN_DICE) if self._takes_own_dice() else real

    @cached_property
    def runner(self) -> Runner | None:
        """The runner that has the script ask for each throw, or None for a page."""
        return self._quickest(self._asking) if self._run or self.language.run else None

    def throwing_runners(self) -> tuple[Runner, Runner]:
        """Return a real runner and a quick one, which both let the script throw for itself."""
        return self._real_runner, self._quickest(self._real_runner)
