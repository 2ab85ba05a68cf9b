"""Players to measure others by. Each picks evenly among the moves that it gives."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain
from random import Random
from sys import maxsize

from generator.game.rules import Moves, Rules, State, odds_of
from generator.game.values import OTHER, SIGN
from generator.game.wrappers import Turns
from generator.solvers.proof.solver import Proof
from generator.solvers.solver import Solver
from generator.strategies.minimax import UNBOUNDED
from generator.strategies.minimax_player import BoundedSearch
from generator.support.traversal import pick_one

#: A player that looks ahead forgets its ratings once it has more than this many.
REMEMBERED = 1_000_000
#: A casual player looks at no more than this many states of one turn.
LONGEST_TURN = 10_000
#: A player that looks ahead follows a line for no more than this many moves.
LONGEST_LINE = 100
#: One choice is taken to be written in at most this many moves.
MOST_PARTS = 4


def has_won(rules: Rules, side: str, state: State) -> bool:
    return not rules.mover(state) and rules.winner(state) == side


def _ends_of_the_turn(rules: Rules, side: str, state: State) -> Iterator[State]:
    """Yield the states in which `side` may end its turn, from the middle of that turn."""
    waiting = [state]
    seen = {state}
    while waiting and len(seen) < LONGEST_TURN:
        for child in rules.children(waiting.pop()):
            if rules.mover(child) != side:
                yield child
            elif child not in seen:
                seen.add(child)
                waiting.append(child)


def wins_at_once(rules: Rules, side: str, child: State) -> bool:
    """Tell whether the move of `side` to `child` wins, at once or later in the same turn."""
    mover = rules.mover(child)
    if mover != side or rules.goal.is_alone:
        return not mover and rules.winner(child) == side
    return any(
        has_won(rules, side, end) for end in _ends_of_the_turn(rules, side, child)
    )


def is_safe(rules: Rules, side: str, child: State) -> bool:
    """Tell whether `side` can end its turn without losing, or allowing a win at once.

    In a solitaire each move is a turn, and to be stuck is to lose.
    """
    mover = rules.mover(child)
    other = OTHER[side]
    if rules.goal.is_alone:
        return bool(mover or rules.winner(child))
    if mover == side:
        return any(
            is_safe(rules, side, end) for end in _ends_of_the_turn(rules, side, child)
        )
    if mover == other:
        return not wins_at_once(rules, other, child)
    return bool(mover) or rules.winner(child) != other


def winning_moves(rules: Rules, side: str, moves: Moves) -> Moves:
    """Return those of the moves by which `side` wins in this turn."""
    return {move: to for move, to in moves.items() if wins_at_once(rules, side, to)}


def casual_moves(rules: Rules, state: State) -> list[str]:
    """Return the moves that win at once, or else the safe ones, or else all.

    In a turn that is written in parts, a move stands once for each way to go on, so that the
    writing changes no figure.
    """
    side = rules.turn(state)
    ways = _whole_turns(rules, state) or list(rules.moves(state).items())
    return (
        [move for move, to in ways if wins_at_once(rules, side, to)]
        or [move for move, to in ways if is_safe(rules, side, to)]
        or [move for move, _ in ways]
    )


def _whole_turns(rules: Rules, state: State) -> list[tuple[str, State]]:
    """Return the first move and last state of each way to play a turn written in parts.

    Such a turn takes a fixed number of moves, and more than one. For any other turn the list
    is empty.
    """
    side = rules.turn(state)
    moves = rules.moves(state)
    if rules.goal.is_alone or side not in map(rules.mover, moves.values()):
        return []
    ways = list(moves.items())
    for _ in range(MOST_PARTS):
        movers = {rules.mover(end) for _, end in ways} - {None}
        if side not in movers:
            return ways
        if len(movers) > 1 or len(ways) > LONGEST_TURN:
            break
        ways = [
            (first, end)
            for first, last in ways
            for end in rules.moves(last).values() or [last]
        ]
    return []


def throw(rules: Rules, state: State, random: Random) -> str:
    """Pick the outcome of a throw at random, by its odds."""
    totals = list(accumulate(odds_of(rules, state)))
    return rules.move_names(state)[bisect(totals, int(random.random() * totals[-1]))]


class Yardstick:
    """The `random` player, and the base of the others. It is asked only where it can move."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def options(self, state: State) -> Sequence[State]:
        """Return the states that this player may move to."""
        return list(self.rules.moves(state).values())

    def play(self, state: State, random: Random) -> State:
        """Return the state that this player moves to in one sampled game."""
        return pick_one(random, self.options(state))


class Casual(Yardstick):
    """A player that takes a win at once, avoids a loss at once, and looks no further."""

    def options(self, state: State) -> Sequence[State]:
        moves = self.rules.moves(state)
        return [moves[move] for move in casual_moves(self.rules, state)]

    def play(self, state: State, random: Random) -> State:
        """Take the first win or safe move in a random order, to spare a look at the others."""
        if _whole_turns(self.rules, state):
            return super().play(state, random)
        rules = self.rules
        moves = self.rules.moves(state)
        side = self.rules.turn(state)
        shuffled = sorted(moves.values(), key=lambda _: random.random())
        wins = (to for to in shuffled if wins_at_once(rules, side, to))
        safe = (to for to in shuffled if is_safe(rules, side, to))
        return next(chain(wins, safe, shuffled))


class _SearchOfTurns(BoundedSearch):
    """A minimax search that rates a turn that may never end as a draw."""

    def best_move(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> tuple[str, float]:
        if state in self._line or len(self._line) >= LONGEST_LINE:
            return "", 0  # A turn that may never end.
        return super().best_move(state, alpha, beta)


class Farsighted(Yardstick):
    """A player that makes any move that minimax rates best, so many turns ahead."""

    def __init__(
        self, rules: Rules, ahead: int, evaluation: Callable[[State], float] | None
    ) -> None:
        super().__init__(rules)
        self._ahead = ahead
        self._search = _SearchOfTurns(
            Turns(rules, ahead), maxsize, 0, LONGEST_LINE, True
        )
        self._search.evaluation = evaluation

    def options(self, state: State) -> Sequence[State]:
        search = self._search
        sign = SIGN[self.rules.turn(state)]
        if len(search.memory) > REMEMBERED:
            search.memory.clear()
        best: float = -UNBOUNDED
        rated = []
        for child in search.rules.children((state, self._ahead)):
            # Only a rating as good as the best so far must be exact.
            alpha, beta = sorted([sign * (best - 1), sign * UNBOUNDED])
            rating = sign * search.rate(child, alpha, beta)
            rated.append((rating, child[0]))
            best = max(best, rating)
        return [child for rating, child in rated if rating == best]


class Perfect(Yardstick):
    """A player that makes any move with the quickest win, a draw or the slowest loss."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(solver.rules)
        self._solver = solver

    def options(self, state: State) -> Sequence[State]:
        [(moves, is_best)] = self._solver.options([state])
        return [child for move, child in moves.items() if is_best(move)]


class Proving(Casual):
    """A perfect player for a game too big to list, which makes the move of a proof.

    Where it has lost, it plays on as a casual player, and waits for a mistake.
    """

    def __init__(self, proof: Proof) -> None:
        super().__init__(proof.rules)
        self._proof = proof

    def play(self, state: State, random: Random) -> State:
        if self._proof.is_hopeless(
            self.rules.turn(state), *self._proof.worths([state])
        ):
            return super().play(state, random)
        return self.rules.moves(state)[self._proof.best(state, thorough=False)]
