"""How much work is accepted. None of it changes a script's bytes."""

from __future__ import annotations

from dataclasses import dataclass

from generator.support.errors import IfprintError

BITBOARD_STATES = 20_000_000
PLAIN_STATES = 1_000_000
# A count of states cannot catch an endless game whose states are slow or keep growing.
PLAIN_SECONDS = 40
PLAIN_MEGABYTES = 900
MINIMAX_VISITS = 10_000_000
LINES = 5_000_000


@dataclass(frozen=True, kw_only=True)
class Limits:
    """`--max-states` and `--max-lines`.

    Left at None, `max_states` depends on the game, and time and memory are
    guarded too.
    """

    max_states: int | None = None
    max_lines: int = LINES

    def __post_init__(self) -> None:
        for flag, value in ("states", self.max_states), ("lines", self.max_lines):
            if value is not None and value < 1:
                raise IfprintError(f"--max-{flag} must be 1 or more, not {value}")


DEFAULT_LIMITS = Limits()
