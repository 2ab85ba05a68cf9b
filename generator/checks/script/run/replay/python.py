"""The replayer of Python scripts. `__init__.py` describes the protocol."""

from __future__ import annotations

import gc
import io
import os
import re
import struct
import sys
from contextlib import suppress
from types import CodeType
from typing import Any

# Past this many functions, defining them again for each game takes most of the time.
FEW_FUNCTIONS = 200

#: This holds one game's output, exit status and errors.
Record = tuple[bytes, int, str]


class Flood(BaseException):
    """The script has printed more than a game may."""


class Printed(io.BytesIO):
    """A buffer for a script's output, which raises Flood once it is past the limit."""

    limit = 0

    def write(self, data: Any) -> int:
        if self.tell() > self.limit:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Stay open, so that what was printed can still be read."""


def split(source: bytes) -> tuple[bytes, bytes]:
    """Split a script into the part to run once and the part to run for each game."""
    if source.count(b"\ndef ") > FEW_FUNCTIONS:
        top_level = re.compile(rb"^\S", re.MULTILINE)
        game = top_level.search(source, source.rindex(b"\ndef ") + 2)
        if game:
            head = source[: game.start()]
            return head, b"\n" * head.count(b"\n") + source[game.start() :]
    return b"", source


def play(code: CodeType, names: dict[str, Any], answers: bytes) -> Record:
    """Run a script's code on some answers, with `names` as its globals."""
    screen = Printed()
    streams = [
        io.TextIOWrapper(stream, "utf-8", "surrogateescape", "\n")
        for stream in (io.BytesIO(answers), screen, Printed())
    ]
    sys.stdin, sys.stdout, sys.stderr = streams
    status = 0
    errors = ""
    try:
        try:
            exec(code, names)
        except SystemExit as stop:
            status = stop.code % 256 if isinstance(stop.code, int) else bool(stop.code)
        except Exception as error:
            status = 1
            errors = f"Traceback\n{type(error).__name__}: {error}"
        streams[1].flush()
    except Flood:
        status = -1
    finally:
        sys.stdin = sys.__stdin__
        sys.stdout = sys.__stdout__
        sys.stderr = sys.__stderr__
    return screen.getvalue(), status, errors


def main(script: str, inputs: str, most_output: str, *arguments: str) -> None:
    """Play the script on each batch of inputs, and write a record for each game."""
    Printed.limit = int(most_output)
    sys.argv = [script, *arguments]
    with suppress(ValueError, OSError, ImportError):
        import resource  # Windows has no such module.

        memory = (2 << 30) + 200 * os.path.getsize(script)
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as records:
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        with open(script, "rb") as file:
            head, body = (
                compile(part, "script", "exec", dont_inherit=True)
                for part in split(file.read())
            )
        defined = {"__name__": "__main__"}
        printed, status, errors = play(head, defined, b"")
        if status != 0:
            sys.exit(errors)
        gc.freeze()
        for _ in requests:
            with open(inputs, "rb") as file:
                batch = file.read().split(b"\xff")
            for answers in batch:
                names = defined if len(defined) > FEW_FUNCTIONS else {**defined}
                output, status, errors = play(body, names, answers)
                parts = printed + output, errors.encode(errors="replace")
                numbers = struct.pack(">iii", *map(len, parts), status)
                records.write(b"".join([numbers, *parts]))
                records.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
