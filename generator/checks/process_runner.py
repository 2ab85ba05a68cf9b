"""Builds a script once, then starts it afresh for each line of play."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Generator, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from generator.checks.child import Child
from generator.checks.runner import BuildError, Run, Runner
from generator.support.errors import IfprintError

BUILD_SECONDS = 1800
LITERAL = re.compile(r""""((?:[^"\\\n]|\\.)*)"|\$'((?:[^'\\\n]|\\.)*)'""")
ANNOUNCEMENTS = re.compile(r"^(?:[XO] plays .*?\.\\n)*")


def command_for(form: str, path: str) -> list[str]:
    out = os.path.join(os.path.dirname(path), "built")
    values = {"{file}": path, "{out}": out, "{python}": sys.executable}
    blanks = re.compile("|".join(map(re.escape, values)))
    return [blanks.sub(lambda it: values[it[0]], word) for word in shlex.split(form)]


def require_tools(language: str, *forms: str) -> None:
    for form in forms:
        try:
            tool = shlex.split(form)[:1]
        except ValueError as error:
            raise IfprintError(f"cannot read the command {form!r}: {error}") from None
        if tool and "{" not in tool[0] and not shutil.which(tool[0]):
            raise IfprintError(
                f"verifying {language} needs `{tool[0]}`, which is not on the PATH"
            )


class ProcessRunner(Runner):
    def __init__(self, path: str, run: str, build: str, seconds: float) -> None:
        self._path, self._folder = path, os.path.dirname(path)
        self._command = command_for(run, path)
        size = os.path.getsize(path)
        # A big script takes a while to start, and one game prints little of it twice.
        self._seconds = seconds + size / 250_000
        self._most_output = (1 << 20) + 4 * size
        if build:
            with Child(command_for(build, path), self._folder) as compiler:
                if compiler.read(lambda _: False, BUILD_SECONDS) != 0:
                    said = compiler.errors.decode(errors="replace").splitlines()
                    raise BuildError(
                        next((s for s in said if "error" in s), "".join(said[-1:]))
                    )

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
        try:
            yield from pool.map(self._run_once, inputs)
        finally:
            pool.shutdown(cancel_futures=True)

    def _run_once(self, answers: bytes) -> Run:
        with tempfile.TemporaryFile() as stdin:
            stdin.write(answers)
            stdin.seek(0)
            with Child(self._command, self._folder, stdin) as child:
                limit = self._most_output
                status = child.read(lambda output: len(output) > limit, self._seconds)
        return Run(bytes(child.output), status, child.errors.decode(errors="replace"))

    def fault_in_a_pipe(self, opening: bytes) -> str | None:
        with Child(self._command, self._folder) as child:
            child.read(lambda output: len(output) >= len(opening), self._seconds)
            if not child.output.startswith(opening):
                return "the prompt is not shown before input is read"
            child.end_input()
            limit = self._most_output
            if not child.read(lambda output: len(output) > limit, self._seconds):
                return (
                    "at the end of input the script must stop, with a non-zero status"
                )
        return None

    def place(self, run: Run, board: str) -> Hashable:
        """A board that the source holds just once can be printed from one place only."""
        spelt = board.replace("\n", "\\n")
        return spelt if self._literals[spelt] == 1 else None

    @cached_property
    def _literals(self) -> Counter[str]:
        with open(self._path, encoding="utf-8", errors="replace") as source:
            texts = (a or b for line in source for a, b in LITERAL.findall(line))
            return Counter(ANNOUNCEMENTS.sub("", text) for text in texts)
