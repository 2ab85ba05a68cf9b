"""Program 3 of Rich and Knight's *Artificial Intelligence*: look ahead.

To move, rate each position that a move leads to, and take the best:

1. A finished game rates as its worth. A win rates highest, and a bigger win higher.
2. Any other position rates as the reply that is best for whoever moves there.

X wants high ratings and O low ones. A win or a loss shrinks by one with each move that it
is passed back, so the quicker win and the slower loss are preferred.

`PlainSearch.rate` is that program. `SparingSearch` adds the two classic savings, alpha-beta
pruning and remembering states. Neither changes the move.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from generator.game.rules import Rules, State
from generator.game.values import CHANCE, SIGN
from generator.support import progress
from generator.support.errors import TooBig, meets_dice

#: An ending rates as this many times its worth.
WIN = 10**18
#: This lies beyond every rating.
UNBOUNDED = WIN * WIN
#: An evaluation is cut to this, so that a win or a loss outweighs it.
BEST_GUESS = WIN // 10


def shrink(rating: float) -> float:
    """Move the rating of a win or a loss one step towards 0, as it is passed back a move."""
    if abs(rating) <= BEST_GUESS:
        return rating
    return rating - 1 if rating > 0 else rating + 1


def grow(rating: float) -> float:
    """Undo `shrink`, to pass a bound forward by a move."""
    if abs(rating) <= BEST_GUESS:
        return rating
    return rating + 1 if rating > 0 else rating - 1


class PlainSearch:
    """One search, which starts with nothing known."""

    def __init__(self, rules: Rules, budget: int, visited: int = 0) -> None:
        self.rules = rules
        self.budget = budget
        self.visited = visited

    def rate(self, state: State) -> float:
        """Return a state's rating, with X positive, by looking at every line from it."""
        self.visit()
        moves = self.rules.moves(state)
        if not moves:
            return self.rate_leaf(state)
        ratings = [self.rate(following) for following in moves.values()]
        return shrink(max(ratings) if self.sign(state) > 0 else min(ratings))

    def sign(self, state: State) -> int:
        """Return 1 if X is to move and -1 if O is, and refuse a throw."""
        side = self.rules.turn(state)
        if side == CHANCE:
            raise meets_dice(self.rules.spec)
        return SIGN[side]

    def rate_leaf(self, state: State) -> float:
        """Return the rating of a state at which the search goes no further."""
        return WIN * self.rules.worth(state)

    def visit(self) -> None:
        """Count one visit, and refuse to go past the budget."""
        self.visited += 1
        if self.visited > self.budget:
            raise TooBig(
                f"minimax visited {self.budget:,} states of {self.rules.spec} and is not"
                " done; give it a --lookahead, raise --max-states, or use quickest"
            )
        if not self.visited % 8192:
            progress.report("searching", self.visited, "states")


class SparingSearch(PlainSearch):
    """A minimax search that can prune by alpha-beta, and remember states."""

    def __init__(
        self,
        rules: Rules,
        budget: int,
        visited: int = 0,
        prune: bool = True,
        remember: bool = True,
    ) -> None:
        super().__init__(rules, budget, visited)
        self.prune = prune
        self.remember = remember
        #: This holds the least and the most that each state searched so far can rate.
        self.memory: dict[State, tuple[float, float]] = {}

    def rate(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> float:
        """Return a state's rating if it is between `alpha` and `beta`, and else a bound."""
        least, most = self.memory.get(state, (-UNBOUNDED, UNBOUNDED))
        if least == most or least >= beta:
            return least
        if most <= alpha:
            return most
        rating = self.best_move(state, alpha, beta)[1]
        if self.remember:
            self.memory[state] = (
                rating if rating > alpha else least,
                rating if rating < beta else most,
            )
        return rating

    def best_move(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> tuple[str, float]:
        """Return the first of the best moves, and its rating."""
        self.visit()
        moves = self.rules.moves(state)
        if not moves:
            return "", self.rate_leaf(state)
        sign = self.sign(state)
        chosen = ""
        best: float = -sign * UNBOUNDED
        for move, following in self.in_order(state, moves):
            rating = shrink(self.rate(following, grow(alpha), grow(beta)))
            if sign * rating > sign * best:
                chosen = move
                best = rating
            if self.prune:
                if sign > 0:
                    alpha = max(alpha, best)
                else:
                    beta = min(beta, best)
                if alpha >= beta:
                    break
        return chosen, best

    def in_order(
        self, state: State, moves: Mapping[str, State]
    ) -> Iterable[tuple[str, State]]:
        """Return the moves in the order in which to try them."""
        return moves.items()
