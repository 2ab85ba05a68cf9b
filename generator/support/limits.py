"""How much work is accepted.

The limits on states also decide whether a game is listed or searched, and so which strategy
is the default. A header names the strategy, so its command always gives the same bytes.
"""

from __future__ import annotations

from dataclasses import dataclass

from generator.support.arguments import as_seconds, require, wrong_kind
from generator.support.errors import IfprintError

BITBOARD_STATES = 20_000_000
PLAIN_STATES = 1_000_000
#: A game with dice cannot be searched, so more of it is listed.
DICE_STATES = 4_000_000
PLAIN_MOVES = 50_000_000
# A count of states cannot catch a game whose states are wide, or large, or keep growing.
# This counts their moves and their parts.
PLAIN_WEIGHT = 120_000_000
PLAIN_MEGABYTES = 3000
MINIMAX_VISITS = 10_000_000
SEARCH_VISITS = 5_000_000
PROOF_VISITS = 10_000_000
SEARCH_MEGABYTES = 1400
#: A guessing game's secrets times its questions. Wordle has 30 million.
ANSWER_CELLS = 200_000_000
MOST_PUZZLES = 2000
LINES = 5_000_000
ARCHIVE_LINES = 50_000_000
PLAYER_SECONDS = 10
# CS50's player need not prune, and then its first move takes many seconds.
CS50_SECONDS = 60
# For a process that runs a user's code.
CALL_SECONDS = 40


@dataclass(frozen=True, kw_only=True)
class Limits:
    """`--max-states`, `--max-lines`, and the `--timeout` for a user's player.

    None leaves a limit to ifprint. `max_states` then depends on the game, and memory is
    guarded too.
    """

    max_states: int | None = None
    max_lines: int | None = None
    #: The seconds that one move may take.
    timeout: float | None = None

    def __post_init__(self) -> None:
        if self.timeout is not None:
            as_seconds("timeout", self.timeout)
        for flag, value in ("states", self.max_states), ("lines", self.max_lines):
            if value is None:
                continue
            if not hasattr(value, "__float__"):
                raise wrong_kind(f"max_{flag}", value, "a number")
            if not value >= 1:
                raise IfprintError(f"--max-{flag} must be 1 or more, not {value}")


DEFAULT_LIMITS = Limits()


def require_limits(limits: object) -> None:
    require("limits", limits, Limits, "a Limits, such as Limits(max_lines=1000)")
