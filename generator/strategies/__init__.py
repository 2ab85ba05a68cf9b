"""The ways of choosing a move, in one table."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from generator.game import Game
from generator.solvers.choice import connect_four
from generator.strategies import proof, quickest, ranked, rules, sharing, table
from generator.strategies.player import Brief, Grow, Player


class Strategy(NamedTuple):
    make: Callable[[Brief], Player]
    #: The game's rules alone; a search for proofs; a solver's values; or sums over every state.
    needs: Literal["rules", "proofs", "values", "sums"]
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


def _minimax(brief: Brief) -> Player:
    from generator.strategies.minimax_player import Minimax

    return Minimax(brief)


STRATEGIES = {
    "averaged": Strategy(ranked.averaged, "sums"),
    "shortest": Strategy(ranked.shortest, "sums", share=sharing.share),
    "most-wins": Strategy(ranked.most_wins, "sums"),
    "table": Strategy(
        table.Table,
        "sums",
        games="mnk, connect to 12 cells",
        require=table.require_small_board,
    ),
    "rules": Strategy(
        rules.Rules,
        "rules",
        perfect=False,
        games="tic-tac-toe",
        require=rules.require_tic_tac_toe,
        warnings=(("O", "can be beaten as O, just as in the textbook"),),
    ),
    "minimax": Strategy(_minimax, "rules", takes_lookahead=True),
    "quickest": Strategy(quickest.Quickest, "values", share=quickest.share),
    "proof": Strategy(proof.Prover, "proofs"),
}


def _from_a_file(brief: Brief) -> Player:
    from generator.grading.strategy import UserPlayer  # It needs subprocess.

    return UserPlayer(brief)


def _planned_connect_four(brief: Brief) -> Player:
    from generator.connect4.player import shortest  # It needs numpy.

    return shortest(brief)


#: Where a solver brings a strategy its own way: by the strategy's name and the solver.
VARIANTS: dict[tuple[str, object], Strategy] = {
    ("shortest", connect_four): Strategy(
        _planned_connect_four, "values", share=quickest.share
    )
}
FROM_FILE = Strategy(_from_a_file, "rules", perfect=False)


def is_player_file(name: str) -> bool:
    return name.lower().endswith(".py")


def strategy_named(name: str, solver: object = None) -> Strategy:
    if is_player_file(name):
        return FROM_FILE
    return VARIANTS.get((name, solver)) or STRATEGIES[name]
