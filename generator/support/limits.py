"""How much work is accepted.

The limits on states also decide whether a game is listed or searched, and so which strategy
is the default. A header names the strategy, so its command always gives the same bytes.
"""

from __future__ import annotations

from dataclasses import dataclass

from generator.support.arguments import as_seconds, require, wrong_kind
from generator.support.errors import IfprintError

#: A game that is held in bitboards is listed up to this many states.
BITBOARD_STATES = 20_000_000
#: Any other game without dice is listed up to this many states.
PLAIN_STATES = 1_000_000
#: A game with dice cannot be searched, so more of it is listed.
DICE_STATES = 4_000_000
#: A hidden game is solved if it has at most so many states, and its tree so many nodes.
HIDDEN_STATES = 1_000_000
HIDDEN_NODES = 6_000_000
#: A listing without bitboards may hold this many moves.
PLAIN_MOVES = 50_000_000
#: A count of states cannot catch a game whose states are wide, or large, or keep growing.
#: This limits the count of their moves and their parts.
PLAIN_WEIGHT = 120_000_000
#: A listing, a breadth-first search or the making of a script may take this much memory.
PLAIN_MEGABYTES = 3000
#: Each kind of search may visit this many positions.
MINIMAX_VISITS = 10_000_000
SEARCH_VISITS = 5_000_000
PROOF_VISITS = 10_000_000
#: A search may take this much memory.
SEARCH_MEGABYTES = 1400
#: This limits a guessing game's secrets times its questions. Wordle has 30 million.
ANSWER_CELLS = 200_000_000
MOST_PUZZLES = 2000
#: A script may have this many lines, and an archive the larger number.
LINES = 5_000_000
ARCHIVE_LINES = 50_000_000
#: A user's player may take this long for a move.
PLAYER_SECONDS = 10
# CS50's player need not prune, and then its first move takes many seconds.
CS50_SECONDS = 60
#: A worker is stopped when one call of a user's code takes this long.
CALL_SECONDS = 40


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The values of `--max-states`, `--max-lines`, and `--timeout` for a user's player.

    None leaves a limit to ifprint. `max_states` then depends on the game, and memory is
    guarded too.
    """

    max_states: int | None = None
    max_lines: int | None = None
    #: One move may take this many seconds.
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
    """Refuse a `limits` argument that is not a `Limits`."""
    require("limits", limits, Limits, "a Limits, such as Limits(max_lines=1000)")
