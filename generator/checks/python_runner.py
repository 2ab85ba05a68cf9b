"""Replays a Python script in one process, since starting a big one takes seconds."""

from __future__ import annotations

import marshal
import os
import shlex
import sys
from collections.abc import Generator, Hashable, Sequence
from contextlib import ExitStack

from generator.checks.child import Child
from generator.checks.process_runner import ProcessRunner
from generator.checks.runner import Run

REPLAY = os.path.join(os.path.dirname(os.path.abspath(__file__)), "replay.py")


def _has_record(output: bytearray) -> bool:
    return len(output) >= 8 + int.from_bytes(output[:8], "big")


class PythonRunner(ProcessRunner):
    def __init__(self, path: str, seconds: float, cleanup: ExitStack) -> None:
        super().__init__(
            path, f"{shlex.quote(sys.executable)} -I {{file}}", "", seconds
        )
        self._inputs = os.path.join(self._folder, "inputs")
        command = [
            sys.executable,
            "-I",
            REPLAY,
            path,
            self._inputs,
            str(self._most_output),
        ]
        self._child = cleanup.enter_context(Child(command, self._folder))

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        child = self._child
        with open(self._inputs, "wb") as file:
            marshal.dump(list(inputs), file)
        child.send(b"\n")
        for _ in inputs:
            status = child.read(_has_record, self._seconds)
            if not _has_record(child.output):
                last = child.errors.decode(errors="replace").strip().rpartition("\n")[2]
                died = "" if status is None else last or f"exit status {status}"
                yield Run(b"", None, died)
                return
            end = 8 + int.from_bytes(child.output[:8], "big")
            yield Run(*marshal.loads(child.output[8:end]))
            del child.output[:end]

    def place(self, run: Run, board: str) -> Hashable:
        return run.place
