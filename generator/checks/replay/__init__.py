"""Plays a script many times in one process, for languages that are slow to start.

A replayer is given the script, a file of inputs and the most bytes that a game may
print. Each line on its standard input means that the file holds new inputs, separated
by the byte 255, which UTF-8 never uses. For each it writes one record: the four numbers
of `HEAD`, then the output and the errors.
"""

from __future__ import annotations

import os
import struct
from collections.abc import Generator, Hashable, Sequence
from contextlib import ExitStack

from generator.checks.child import Child
from generator.checks.process_runner import ProcessRunner, command_for
from generator.checks.runner import Run
from generator.languages import LANGUAGES

HERE = os.path.dirname(os.path.abspath(__file__))
REPLAYERS = {
    "python": ("{python} -I", "python.py"),
    "javascript": ("node", "javascript.cjs"),
    "java": ("java -cp {out}", "Replay.java"),
}
#: The sizes of the output and the errors; the exit status, or -1 for endless output;
#: and the line that asked for input when it ran out, or 0.
HEAD = struct.Struct(">iiii")


def _record_size(output: bytearray) -> int:
    """0 until a whole record has come."""
    if len(output) < HEAD.size:
        return 0
    size: int = HEAD.size + sum(HEAD.unpack_from(output)[:2])
    return size if HEAD.size <= size <= len(output) else 0


class ReplayRunner(ProcessRunner):
    def __init__(
        self, path: str, language: str, seconds: float, cleanup: ExitStack
    ) -> None:
        facts = LANGUAGES[language]
        super().__init__(path, facts.run, facts.build, seconds)
        self._inputs = os.path.join(self._folder, "inputs")
        interpreter, replayer = REPLAYERS[language]
        command = command_for(interpreter, path)
        command += [os.path.join(HERE, replayer), path, self._inputs]
        self._child = cleanup.enter_context(
            Child([*command, str(self._most_output)], self._folder)
        )

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        if not inputs:
            return
        child, output = self._child, self._child.output
        with open(self._inputs, "wb") as file:
            file.write(b"\xff".join(inputs))
        child.send(b"\n")

        def enough(output: bytearray) -> bool:
            return _record_size(output) > 0 or len(output) > 4 * self._most_output

        for _ in inputs:
            ended = child.read(enough, self._seconds)
            if not (size := _record_size(output)):
                last = child.errors.decode(errors="replace").strip().rpartition("\n")[2]
                yield Run(b"", None, "" if ended is None else last or f"status {ended}")
                return
            printed, _, status, line = HEAD.unpack_from(output)
            body = bytes(output[HEAD.size : size])
            del output[:size]
            errors = body[printed:].decode(errors="replace")
            yield Run(
                body[:printed], None if status < 0 else status, errors, line or None
            )

    def place(self, run: Run, board: str) -> Hashable:
        return run.place or super().place(run, board)
