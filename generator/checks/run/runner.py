"""What the verifier needs from a script in any language: answers in, dialogue out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import NamedTuple

HANGS = "hangs"
FLOODS = "prints without end"


class Run(NamedTuple):
    output: str
    #: None if the script had to be stopped, or died. Then `failure` says which.
    status: int | None
    errors: str = ""
    failure: str = ""


def as_text(output: bytes | bytearray) -> str:
    return output.decode(errors="surrogateescape")


class BuildError(Exception):
    """The script does not compile."""


class Runner(ABC):
    #: How many runs take about a minute.
    most_runs: int

    @abstractmethod
    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        """Play the script from its start, once for each input."""

    @abstractmethod
    def fault_in_a_pipe(self, opening: str) -> str | None:
        """Start the real script, wait for `opening`, end the input; say what is wrong."""

    @abstractmethod
    def place(self, board: str) -> str | None:
        """Equal for two runs only if they stopped at the same code. None if in doubt."""
