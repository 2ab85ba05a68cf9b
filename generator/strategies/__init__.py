"""The ways of choosing a move, in one table."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from generator.game import Game
from generator.strategies import proof, quickest, ranked, rules, sharing, table
from generator.strategies.minimax_player import Minimax
from generator.strategies.player import Grow, Player, Setup


class Strategy(NamedTuple):
    """One way of choosing moves: how to make its player, and what it needs and offers."""

    make: Callable[[Setup], Player]
    #: It needs the game's rules alone, a search for proofs, a solver's values, or sums over
    #: every state.
    needs: Literal["rules", "proofs", "values", "sums"]
    #: A perfect strategy always keeps the exact value, unless a --lookahead limits it.
    perfect: bool = True
    #: This says in a few words which games it can play.
    games: str = "any"
    #: This refuses any other game at once, before anything is solved.
    require: Callable[[Game], None] | None = None
    #: Under the shared layout, this makes a pass over the script that fixes every choice.
    share: Callable[[Any, Grow], Player] | None = None
    takes_lookahead: bool = False
    #: Each pair is a side, and the warning that `generate` gives if the computer plays it.
    warnings: tuple[tuple[str, str], ...] = ()


FINITE = "listed, no loops or dice"
STRATEGIES = {
    "averaged": Strategy(ranked.averaged, "sums", games=FINITE),
    "shortest": Strategy(ranked.shortest, "sums", games=FINITE, share=sharing.share),
    "most-wins": Strategy(ranked.most_wins, "sums", games=FINITE),
    "table": Strategy(
        table.MoveTable,
        "sums",
        games="mnk, connect to 12 cells",
        require=table.require_small_board,
    ),
    "rules": Strategy(
        rules.RuleFollower,
        "rules",
        perfect=False,
        games="tic-tac-toe",
        require=rules.require_tic_tac_toe,
        warnings=(("O", "can be beaten as O, just as in the textbook"),),
    ),
    "minimax": Strategy(
        Minimax, "rules", games="no loops or dice", takes_lookahead=True
    ),
    "quickest": Strategy(
        quickest.Quickest,
        "values",
        games="listed, or with a horizon",
        share=quickest.share,
    ),
    "proof": Strategy(proof.Prover, "proofs", games="no dice"),
}
