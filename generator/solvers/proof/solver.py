"""The solver that proves only what it is asked."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence

from generator.game.rules import Rules, State
from generator.game.values import CHANCE, OTHER, SIGN, Value
from generator.solvers.graph import PART_OF_IT
from generator.solvers.proof.search import ProofSearch
from generator.solvers.solver import Knowledge, Options, Solver
from generator.support import limits, progress
from generator.support.errors import TooMany, counted, meets_dice
from generator.support.memory import MemoryGuard

#: To find a smaller proof, each other move gets a visit for each state in the best move's
#: proof, up to this many.
LONGEST_SECOND_LOOK = 20_000
#: Second looks dwindle as this many visits are used up, so a big script ends in good time.
ALL_SECOND_LOOKS = 1_000_000
WAYS_OUT = f"{PART_OF_IT}, --lookahead plays without a proof, and --max-states"


def _target(side: str, worth: float) -> float:
    """Return the target whose answer tells whether `side` can force `worth`, or better."""
    return worth if side == "X" else worth + 1


class Proof(Solver):
    """A solver that searches just far enough to prove each value, and knows no lengths."""

    knows = Knowledge.VALUES
    collapsible = 600

    def __init__(
        self, rules: Rules, max_states: int | None = None, most_visits: int = 0
    ) -> None:
        self.rules = rules
        self.visited = 0
        self._spare = ALL_SECOND_LOOKS
        self._budget = max_states or most_visits or limits.PROOF_VISITS
        self._guard = None
        if not max_states:
            self._guard = MemoryGuard(
                f"the search of {rules.spec}",
                f"{WAYS_OUT} lifts this limit",
                limits.SEARCH_MEGABYTES,
            )
        self.search = ProofSearch(rules, self._spend)
        self._table = self.search.table

    def _spend(self, visits: int) -> None:
        """Count some visits, and enforce the limits on visits and memory."""
        self.visited += visits
        progress.report("proving", self.visited, "states")
        if self._guard:
            self._guard.check()
        if self.visited > self._budget:
            raise TooMany(
                f"the search of {self.rules.spec} reached its limit of"
                f" {counted(self._budget, 'state')} and has no proof; {WAYS_OUT}"
                f" {4 * self.visited} searches for longer, in more memory"
            )

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        if sign > 0:
            return [self.search.decide(state, 1).lower > 0 for state in states]
        return [self.search.decide(state, 0).upper < 0 for state in states]

    def worths(self, states: Sequence[State]) -> list[float]:
        return list(map(self._worth, states))

    def _worth(self, state: State) -> int:
        """Find a state's worth by asking first whether the mover wins, and then narrowing."""
        mover = self.rules.mover(state)
        if not mover:
            return self.rules.worth(state)
        if mover == CHANCE:
            raise meets_dice(self.rules.spec)
        known = self._table.bounds(state)
        lower = known.lower
        upper = known.upper
        target = _target(mover, SIGN[mover])
        while lower < upper:
            target = min(max(target, lower + 1), upper)
            found = self.search.decide(state, target)
            lower = max(lower, found.lower)
            upper = min(upper, found.upper)
        return int(lower)

    def values(self, states: Sequence[State]) -> list[Value]:
        return [Value(value, None) for value in self.worths(states)]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            yield self.rules.moves(state), self.best(state, thorough=False).__eq__

    def is_hopeless(self, side: str, worth: float) -> bool:
        """Tell whether nothing is worse for `side`, so that every move keeps the worth."""
        return worth == (self._table.least if side == "X" else self._table.most)

    def moves_to_rate(self, state: State, quick: bool) -> Mapping[str, State]:
        moves = self.rules.moves(state)
        if self.is_hopeless(self.rules.turn(state), self._worth(state)):
            return moves
        best = self.best(state, thorough=False)
        bounds = self._table.bounds
        return {
            move: child
            for move, child in moves.items()
            if move == best or bounds(child).lower == bounds(child).upper
        }

    def _proof_size(self, side: str, worth: int, state: State) -> int | None:
        """Return the size of the proof that `side` can force `worth`, if one is known."""
        bounds = self._table.bounds(state)
        if side == "X":
            return bounds.lower_size if bounds.lower >= worth else None
        return bounds.upper_size if bounds.upper <= worth else None

    def _proof_sizes(
        self, side: str, worth: int, moves: Mapping[str, State]
    ) -> dict[str, int]:
        """Return the size of the proof after each move that is known to keep the worth."""
        sizes = {move: self._proof_size(side, worth, moves[move]) for move in moves}
        return {move: size for move, size in sizes.items() if size}

    def best(
        self, state: State, held: Container[State] = (), thorough: bool = True
    ) -> str:
        """Return a move that keeps the worth: one to a `held` state, or the easiest to prove.

        If `thorough`, the other moves get a short search for a smaller proof.
        """
        moves = self.rules.moves(state)
        side = self.rules.turn(state)
        worth = self._worth(state)
        if self.is_hopeless(side, worth):
            side = OTHER[side]  # Its proof is then what makes the script long.
        target = _target(side, worth)
        children = iter(moves.values())
        sizes = self._proof_sizes(side, worth, moves)
        while not sizes:
            self.search.decide(next(children), target)
            sizes = self._proof_sizes(side, worth, moves)
        least = min(sizes.values())
        # A win must come nearer, or play could go round in a circle.
        must_shrink = SIGN[side] * worth > 0 and self.may_repeat
        whole = self._proof_size(side, worth, state) or 0
        for move in sorted(sizes, key=sizes.__getitem__):
            is_nearer = sizes[move] < whole or not must_shrink
            if moves[move] in held and is_nearer and least > 1:
                return move
        visits = min(least, LONGEST_SECOND_LOOK) * self._spare / ALL_SECOND_LOOKS
        if thorough and visits > 1:
            before = self.visited
            for child in moves.values():
                self.search.decide(child, target, visits)
            self._spare -= self.visited - before
            sizes = self._proof_sizes(side, worth, moves) or sizes
        return min(sizes, key=sizes.__getitem__)

    def data(self) -> object:
        return self._table.entries
