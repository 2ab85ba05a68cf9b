"""Playing a script many times in one process, for languages that are slow to start.

A replayer is given the script, a file of inputs, the most bytes that a game may
print, and then any arguments for the game.
Each line on its standard input means that the file holds new inputs, separated by the byte
255, which UTF-8 never uses. For each it writes one record: the three numbers of `HEAD`,
then the output and the errors.
"""

from __future__ import annotations

import os
import struct
import tempfile
from collections.abc import Generator, Sequence
from contextlib import ExitStack

from generator.checks.script.run.runner import (
    FLOODS,
    HANGS,
    ProcessRunner,
    Run,
    Runner,
    as_text,
    command_for,
)
from generator.workers.process import Captured

HERE = os.path.dirname(os.path.abspath(__file__))
#: A record starts with the size of the output, the size of the errors, and the exit status,
#: which is -1 for endless output.
HEAD = struct.Struct(">iii")


def _record_size(output: bytearray) -> int:
    """Return the size of the first record in the output, or 0 until it has all come."""
    if len(output) < HEAD.size:
        return 0
    size: int = HEAD.size + sum(HEAD.unpack_from(output)[:2])
    return size if HEAD.size <= size <= len(output) else 0


class ReplayRunner(Runner):
    """A runner that sends every line of play to one replayer process."""

    most_runs = 200_000

    def __init__(
        self, real: ProcessRunner, replayer: tuple[str, str], cleanup: ExitStack
    ) -> None:
        self._real = real
        self.seconds = real.seconds
        self.most_output = real.most_output
        handle, self._inputs = tempfile.mkstemp(dir=real.folder)
        os.close(handle)
        interpreter, file = replayer
        command = [*command_for(interpreter, real.path), os.path.join(HERE, file)]
        command += [real.path, self._inputs, str(real.most_output), *real.arguments]
        self._child = cleanup.enter_context(Captured(command, real.folder))

    def fault_in_a_pipe(self, opening: str) -> str | None:
        return self._real.fault_in_a_pipe(opening)

    def place(self, board: str) -> str | None:
        return self._real.place(board)

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        if not inputs:
            return
        child = self._child
        output = self._child.output
        with open(self._inputs, "wb") as file:
            file.write(b"\xff".join(inputs))
        child.send(b"\n")

        def enough(output: bytearray) -> bool:
            return _record_size(output) > 0 or len(output) > 4 * self.most_output

        for _ in inputs:
            ended = child.read(enough, self.seconds)
            size = _record_size(output)
            if not size:
                last = child.errors.decode(errors="replace").strip().rpartition("\n")[2]
                crash = f"crashed: {last or f'status {ended}'}"
                stuck = FLOODS if enough(output) else HANGS
                yield Run("", None, "", stuck if ended is None else crash)
                return
            printed, _, status = HEAD.unpack_from(output)
            body = output[HEAD.size : size]
            del output[:size]
            if status < 0:
                yield Run("", None, "", FLOODS)
            else:
                yield Run(as_text(body[:printed]), status, as_text(body[printed:]))
