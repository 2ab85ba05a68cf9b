"""The ways of choosing a move, in one table."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from generator.games.rules import Game
    from generator.strategies.player import Brief, Grow, Player


def _later(module: str, name: str) -> Callable[..., Any]:
    """A function whose module is imported when it is first called."""
    return lambda *given: getattr(import_module(f"{__name__}.{module}"), name)(*given)


class Strategy(NamedTuple):
    make: Callable[[Brief], Player]
    #: The game's rules alone; a solver's values; or sums over every state.
    needs: Literal["rules", "values", "sums"]
    #: Whether it always keeps the exact value, unless a --lookahead limits it.
    perfect: bool = True
    #: The games that it can play, in a few words.
    games: str = "any"
    #: Refuses any other game at once, before anything is solved.
    require: Callable[[Game], None] | None = None
    #: Under the shared layout, a pass over the script that fixes every choice.
    share: Callable[[Any, Grow], Player] | None = None
    takes_lookahead: bool = False
    #: What `generate` says, by the computer's side.
    warnings: tuple[tuple[str, str], ...] = ()


STRATEGIES = {
    "averaged": Strategy(_later("ranked", "averaged"), "sums"),
    "shortest": Strategy(
        _later("ranked", "shortest"), "sums", share=_later("sharing", "share")
    ),
    "most-wins": Strategy(_later("ranked", "most_wins"), "sums"),
    "table": Strategy(
        _later("table", "Table"),
        "sums",
        games="mnk, connect to 12 cells",
        require=_later("table", "require_small_board"),
    ),
    "rules": Strategy(
        _later("rules", "Rules"),
        "rules",
        perfect=False,
        games="tic-tac-toe",
        require=_later("rules", "require_tic_tac_toe"),
        warnings=(("O", "can be beaten as O, just as in the textbook"),),
    ),
    "minimax": Strategy(
        _later("minimax_player", "Minimax"), "rules", takes_lookahead=True
    ),
    "quickest": Strategy(
        _later("quickest", "Quickest"), "values", share=_later("quickest", "share")
    ),
}
#: Where a solver brings a strategy its own way: by the strategy's name and the solver's.
VARIANTS = {
    ("shortest", "connect4"): Strategy(
        _later("connect4.player", "shortest"),
        "values",
        share=_later("connect4.player", "share"),
    )
}
FROM_FILE = Strategy(_later("user.player", "UserPlayer"), "rules", perfect=False)


def is_player_file(name: str) -> bool:
    return name.lower().endswith(".py")


def strategy_named(name: str, solver: str = "") -> Strategy:
    if is_player_file(name):
        return FROM_FILE
    return VARIANTS.get((name, solver)) or STRATEGIES[name]
