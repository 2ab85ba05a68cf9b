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
    def prompts_in_time(self, opening: bytes) -> bool:
        """Whether `opening` comes through a pipe before any input is given."""

    def place(self, run: Run, board: str) -> Hashable:
        """Equal for two runs only if they stopped at the same code. None if in doubt."""
        return run.place
