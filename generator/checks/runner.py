"""What the verifier needs from a script in any language: answers in, dialogue out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Sequence
from typing import NamedTuple


class Run(NamedTuple):
    output: bytes
    #: None if the script had to be stopped.
    status: int | None
    errors: str = ""
    #: Where in the script the input ran out, if that is known.
    place: Hashable = None


class BuildError(Exception):
    """The script does not compile."""


class Runner(ABC):
    @abstractmethod
    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        """Play the script from its start, once for each input."""

    @abstractmethod
    def fault_in_a_pipe(self, opening: bytes) -> str | None:
        """Start the real script, wait for `opening`, end the input; say what is wrong."""

    def place(self, run: Run, board: str) -> Hashable:
        """Equal for two runs only if they stopped at the same code. None if in doubt."""
        return run.place
