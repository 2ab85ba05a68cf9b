"""Running a script in any language, with answers in and its dialogue out.

The script is built once, and then started afresh for each line of play.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
import tempfile
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import cached_property, partial
from threading import Event
from typing import NamedTuple

from generator.support.errors import IfprintError
from generator.workers import cores
from generator.workers.process import Captured
from generator.workers.threads import map_in_threads

HANGS = "hangs"
FLOODS = "prints without end"


class Run(NamedTuple):
    """What a script printed for one input, and how it ended."""

    output: str
    #: The exit status is None if the script had to be stopped, or died. Then `failure` says
    #: which.
    status: int | None
    errors: str = ""
    failure: str = ""


def as_text(output: bytes | bytearray) -> str:
    """Decode a script's output, keeping any bytes that are not UTF-8."""
    return output.decode(errors="surrogateescape")


class BuildError(Exception):
    """The script does not compile."""


class Runner(ABC):
    """A way to play one script many times."""

    #: This many runs take about a minute.
    most_runs: int

    @abstractmethod
    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        """Play the script from its start, once for each input."""

    @abstractmethod
    def fault_in_a_pipe(self, opening: str) -> str | None:
        """Start the real script, wait for `opening`, end the input, and return any fault."""

    @abstractmethod
    def place(self, board: str) -> str | None:
        """Return a key for the code that prints a board, or None if that is in doubt."""


BUILD_SECONDS = 1800
#: This matches a string literal in double quotes, or in Bash's `$'...'`.
LITERAL = re.compile(r""""((?:[^"\\\n]|\\.)*)"|\$'((?:[^'\\\n]|\\.)*)'""")
#: This matches the computer's moves at the start of a literal, as the source spells them.
ANNOUNCEMENTS = re.compile(r"^(?:[^\\]* plays .*?\.\\n)*")


def _words(form: str) -> list[str]:
    """Split a command into words. On Windows a backslash is part of a path, and no escape."""
    return shlex.split(form.replace("\\", "\\\\") if os.name == "nt" else form)


def command_for(form: str, path: str) -> list[str]:
    """Return a command's words, with {file}, {out} and {python} filled in for a script."""
    # Windows needs the suffix, and no other system minds it.
    out = os.path.join(os.path.dirname(path), "built.exe")
    values = {"{file}": path, "{out}": out, "{python}": sys.executable}
    blanks = re.compile("|".join(map(re.escape, values)))
    return [blanks.sub(lambda blank: values[blank[0]], word) for word in _words(form)]


def require_tools(language: str, *forms: str) -> None:
    """Refuse to go on if the program that one of these commands starts is missing."""
    for form in forms:
        try:
            tool = _words(form)[:1]
        except ValueError as error:
            raise IfprintError(f"cannot read the command {form!r}: {error}") from None
        if tool and "{" not in tool[0] and not shutil.which(tool[0]):
            raise IfprintError(
                f"running {language} needs `{tool[0]}`, which is not on the PATH"
            )


class ProcessRunner(Runner):
    """A runner that starts a new process for each line of play."""

    def __init__(self, path: str, run: str, build: str, seconds: float) -> None:
        self.path = path
        self.folder = os.path.dirname(path)
        self._command = command_for(run, path)
        self.arguments: list[str] = []
        size = os.path.getsize(path)
        # A big script takes a while to start, and one game prints little of it twice.
        self.seconds = seconds + size / 250_000
        self.most_output = (1 << 20) + 4 * size
        # A script that is not built is parsed again for each run.
        self.most_runs = 20_000 if build else 20 + 1_000_000_000 // (size + 50_000)
        self._running: set[Captured] = set()
        if build:
            with Captured(command_for(build, path), self.folder) as compiler:
                status = compiler.read(lambda _: False, BUILD_SECONDS)
            if status != 0:
                raise BuildError(_reason(compiler, status))

    def given(self, *arguments: str) -> ProcessRunner:
        """Return a runner of the same build, which starts it with these arguments."""
        other = copy(self)
        other.arguments = list(arguments)
        return other

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        pool = ThreadPoolExecutor(min(cores(), 8))
        over = Event()
        try:
            yield from map_in_threads(pool, partial(self._run_once, over), inputs)
        finally:
            # Whatever ended this, no script that loops is left to run out its time.
            over.set()
            for child in list(self._running):
                child.kill()
            pool.shutdown(cancel_futures=True)

    def _run_once(self, over: Event, answers: bytes) -> Run:
        limit = self.most_output
        with tempfile.TemporaryFile() as stdin:
            stdin.write(answers)
            stdin.seek(0)
            with Captured(self._command + self.arguments, self.folder, stdin) as child:
                self._running.add(child)
                status = child.read(
                    lambda output: len(output) > limit or over.is_set(), self.seconds
                )
                self._running.remove(child)
        failure = ""
        if status is None:
            failure = FLOODS if len(child.output) > limit else HANGS
        errors = child.errors.decode(errors="replace")
        return Run(as_text(child.output), status, errors, failure)

    def fault_in_a_pipe(self, opening: str) -> str | None:
        wanted = opening.encode(errors="surrogateescape")
        with Captured(self._command + self.arguments, self.folder) as child:
            child.read(lambda output: len(output) >= len(wanted), self.seconds)
            if not child.output.startswith(wanted):
                said = child.errors.decode(errors="replace").strip().rpartition("\n")[2]
                why = f" ({said:.200})" if said else ""
                return f"the prompt is not shown before input is read{why}"
            child.end_input()
            limit = self.most_output
            if not child.read(lambda output: len(output) > limit, self.seconds):
                return (
                    "at the end of input the script must stop, with a non-zero status"
                )
        return None

    def place(self, board: str) -> str | None:
        """Return the board as its own key, if the source holds it just once."""
        spelt = board.replace("\n", "\\n")
        return spelt if self._literals[spelt] == 1 else None

    @cached_property
    def _literals(self) -> Counter[str]:
        """Count the source's string literals, each without the computer's moves."""
        with open(self.path, encoding="utf-8", errors="replace") as source:
            texts = (a or b for line in source for a, b in LITERAL.findall(line))
            return Counter(ANNOUNCEMENTS.sub("", text) for text in texts)


def _reason(compiler: Captured, status: int | None) -> str:
    """Return the line that best says why a compiler failed, from either of its streams."""
    said = (compiler.errors + b"\n" + compiler.output).decode(errors="replace")
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    for line in lines:
        if "error" in line.lower():
            return line
    if lines:
        return lines[-1]
    return "it took too long" if status is None else f"exit status {status}"
