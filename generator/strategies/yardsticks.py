"""Players to measure others by. Each picks evenly among the moves that it gives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random
from sys import maxsize

from generator.game.rules import OTHER, SIGN, Moves, Rules, State
from generator.game.wrappers import Horizon
from generator.solvers.proof.solver import Proof
from generator.solvers.solver import Solver
from generator.strategies.minimax import UNBOUNDED
from generator.strategies.minimax_player import BoundedSearch
from generator.support.traversal import pick_one

REMEMBERED = 1_000_000


def wins_at_once(rules: Rules, side: str, child: State) -> bool:
    return not rules.mover(child) and rules.winner(child) == side


def is_safe(rules: Rules, side: str, child: State) -> bool:
    """Whether a move of `side` neither loses at once, nor lets the other side win at once."""
    mover, other = rules.mover(child), OTHER[side]
    if mover != other:
        return bool(mover) or rules.winner(child) != other
    return not any(wins_at_once(rules, other, reply) for reply in rules.children(child))


def winning_moves(rules: Rules, side: str, moves: Moves) -> Moves:
    return {move: to for move, to in moves.items() if wins_at_once(rules, side, to)}


def casual_moves(rules: Rules, state: State) -> Moves:
    """A move that wins at once. Else a safe one. Else any."""
    moves, side = rules.moves(state), rules.turn(state)
    return (
        winning_moves(rules, side, moves)
        or {move: to for move, to in moves.items() if is_safe(rules, side, to)}
        or moves
    )


class Yardstick:
    """This one is `random`. It is asked only where the game goes on."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def options(self, state: State) -> Sequence[State]:
        """Where its moves lead."""
        return list(self.rules.moves(state).values())

    def play(self, state: State, random: Random) -> State:
        return pick_one(random, self.options(state))


class Casual(Yardstick):
    def options(self, state: State) -> Sequence[State]:
        return list(casual_moves(self.rules, state).values())

    def play(self, state: State, random: Random) -> State:
        """The first safe move in a random order, which spares a look at the others."""
        rules, moves, side = self.rules, self.rules.moves(state), self.rules.turn(state)
        shuffled = sorted(moves.values(), key=lambda _: random.random())
        wins = (to for to in shuffled if wins_at_once(rules, side, to))
        safe = (to for to in shuffled if is_safe(rules, side, to))
        return next(chain(wins, safe, shuffled))


class Farsighted(Yardstick):
    """Any move that minimax with this lookahead rates best."""

    def __init__(
        self, rules: Rules, ahead: int, evaluation: Callable[[State], float] | None
    ) -> None:
        super().__init__(rules)
        self._ahead = ahead
        self._search = BoundedSearch(Horizon(rules, ahead), maxsize, 0, ahead, True)
        self._search.evaluation = evaluation

    def options(self, state: State) -> Sequence[State]:
        search, sign = self._search, SIGN[self.rules.turn(state)]
        if len(search.memory) > REMEMBERED:
            search.memory.clear()
        best: float = -UNBOUNDED
        rated = []
        for child in self.rules.moves(state).values():
            # Only a rating as good as the best so far must be exact.
            alpha, beta = sorted([sign * (best - 1), sign * UNBOUNDED])
            rating = sign * search.rate((child, self._ahead - 1), alpha, beta)
            rated.append((rating, child))
            best = max(best, rating)
        return [child for rating, child in rated if rating == best]


class Perfect(Yardstick):
    """Any move that keeps the value, with the quickest win or the slowest loss."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(solver.rules)
        self._solver = solver

    def options(self, state: State) -> Sequence[State]:
        [(moves, is_best)] = self._solver.options([state])
        return [child for move, child in moves.items() if is_best(move)]


class Proving(Casual):
    """Perfect play in a game too big to list: the move of a proof. Where it has lost, it plays
    on as a casual player, and waits for a mistake."""

    def __init__(self, proof: Proof) -> None:
        super().__init__(proof.rules)
        self._proof = proof

    def play(self, state: State, random: Random) -> State:
        if self._proof.values([state]) == [-SIGN[self.rules.turn(state)]]:
            return super().play(state, random)
        return self.rules.moves(state)[self._proof.best(state, thorough=False)]
