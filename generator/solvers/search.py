"""Solvers that work a position out when they are asked about it.

They work on the game without its horizon. Whether a side can force a win within so
many moves is a fact about a position alone, so a win in three is known to be a win in
five.
"""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from generator.game.rules import Rules, State
from generator.game.values import CHANCE, DRAW, SIGN, Value
from generator.game.wrappers import unwrapped
from generator.solvers.solver import Options, Solver, split
from generator.support import limits, progress
from generator.support.errors import TooMany, meets_dice
from generator.support.memory import MemoryGuard
from generator.support.stack import call_with_depth


class OnDemand(Solver):
    """A solver that searches each state only when it is asked about it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.unlimited = unwrapped(rules)

    @abstractmethod
    def find(self, state: State, left: int | None) -> Value:
        """Return the value of a state, if play stops after `left` moves."""

    @abstractmethod
    def forces(self, state: State, sign: int, moves: int) -> bool:
        """Tell whether side `sign` can force a win within `moves`, counting both sides'."""

    def values(self, states: Sequence[State]) -> list[Value]:
        return [self.find(*split(self.rules, state)) for state in states]

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        def wins(state: State, left: int | None) -> bool:
            if left is None:
                return self.find(state, None).worth == sign
            return self.forces(state, sign, left)

        return [wins(*split(self.rules, state)) for state in states]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            [best] = self.values([state])
            moves = self.rules.moves(state)
            sign = SIGN[self.rules.turn(state)]
            yield moves, partial(self._attains, best, sign, moves)

    def _attains(
        self, best: Value, sign: int, moves: Mapping[str, State], move: str
    ) -> bool:
        """Tell whether `move` is a best one.

        None can do better than `best`, the value of the state, so it is enough to ask whether
        the move does as well.
        """
        child, left = split(self.rules, moves[move])
        if best.length is None:
            if left is None:
                return not self.find(child, None).worth
            return not self.forces(child, -sign, left)
        if best.worth == sign:
            return self.forces(child, sign, best.length - 1)
        return best.length == 1 or not self.forces(child, -sign, best.length - 2)


#: This stands for more moves than any game has.
NEVER = 1 << 60
#: This is the memory of a state that has not been searched.
UNKNOWN = (NEVER, -1)
#: Past this many states the search forgets them all. That costs time, and changes no answer.
REMEMBERED = 2_000_000
#: The search looks one move further each time up to this depth, and then twice as far.
STEPWISE = 8
LESS = "try a later --start or a shorter --horizon"


class Search(OnDemand):
    """An iterative deepening search for the quickest forced win."""

    def __init__(self, rules: Rules, max_states: int | None = None) -> None:
        super().__init__(rules)
        self.visited = 0
        self.budget = max_states or limits.SEARCH_VISITS
        #: While `ends_within` runs, this many visits replace the budget.
        self._trial: int | None = None
        self._guard = MemoryGuard(
            f"the search of {rules.spec}", LESS, limits.SEARCH_MEGABYTES
        )
        #: For each side and state, this holds the fewest moves that are known to win, and the
        #: most that are known not to.
        self.memory: dict[int, dict[State, tuple[int, int]]] = {1: {}, -1: {}}
        #: This counts the lines that were given up for want of moves, and not because they
        #: ended.
        self.cuts = 0
        #: This holds, for each depth, the move that last settled a position. It often does
        #: again.
        self._killers: dict[int, str] = {}

    def ends_within(self, visits: int) -> bool:
        """Tell whether so many visits solve the start. They do not use up the budget."""
        self.visited = 0
        self._trial = visits
        try:
            self.values([self.rules.start])
        except TooMany:
            return False
        self.visited = 0
        self._trial = None
        return True

    def find(self, state: State, left: int | None) -> Value:
        mover = self.unlimited.mover(state)
        if mover is None:
            value = SIGN[self.unlimited.winner(state)]
            return Value(value, 0) if value else DRAW
        if mover == CHANCE:
            raise meets_dice(self.rules.spec)
        hopeful = [SIGN[mover], -SIGN[mover]]
        tried = 0
        while hopeful and tried != left:
            moves = min(tried + 1 if tried < STEPWISE else 2 * tried, left or NEVER)
            for sign in hopeful[:]:
                cuts = self.cuts
                wins = partial(self.forces, state, sign)
                if wins(moves):
                    shorter = range(tried + 1, moves)
                    return Value(sign, tried + 1 + bisect_left(shorter, True, key=wins))
                if cuts == self.cuts:
                    hopeful.remove(sign)
            tried = moves
        return DRAW

    def forces(self, state: State, sign: int, moves: int) -> bool:
        return call_with_depth(moves, lambda: self._wins(state, sign, moves))

    def _wins(self, state: State, sign: int, moves: int) -> bool:
        """Search depth first for a win by `sign` within `moves`, and remember the answer."""
        rules = self.unlimited
        memory = self.memory[sign]
        key = rules.symmetry.fold(state)
        won, failed = memory.get(key, UNKNOWN)
        if won <= moves:
            return True
        if failed >= moves:
            if failed < NEVER:
                self.cuts += 1
            return False
        self.visit()
        mover = rules.mover(state)
        cuts = self.cuts
        if mover is None:
            return SIGN[rules.winner(state)] == sign
        if not moves or self.out_of_reach(state, sign, moves):
            self.cuts += 1
            return False
        if mover == CHANCE:
            raise meets_dice(rules.spec)
        attacking = SIGN[mover] == sign
        wins = not attacking
        for move, child in self.tries(state, sign, moves):
            if self._wins(child, sign, moves - 1) == attacking:
                wins = attacking
                self._killers[moves] = move
                break
        if wins:
            memory[key] = moves, failed
        elif cuts == self.cuts:
            # No line was cut short, so more moves would not help.
            memory[key] = won, NEVER
        else:
            memory[key] = won, moves
        return wins

    def out_of_reach(self, state: State, sign: int, moves: int) -> bool:
        """Tell whether side `sign` surely cannot win within `moves`, whatever is played."""
        return False

    def tries(self, state: State, sign: int, moves: int) -> Iterable[tuple[str, State]]:
        """Return the moves that may matter, the likeliest first."""
        legal = self.unlimited.moves(state)
        killer = self._killers.get(moves, "")
        if killer in legal:
            # A key keeps its first place in a dict, so the killer move comes first.
            legal = {killer: None, **legal}
        return legal.items()

    def visit(self) -> None:
        """Count one visit, and enforce the limits on visits and memory."""
        self.visited += 1
        if self.visited > (self._trial or self.budget):
            raise TooMany(
                f"the search of {self.rules.spec} visited {self.budget:,} states and is"
                f" not done; {LESS}, or raise --max-states"
            )
        if not self.visited % 1024:
            progress.report("searching", self.visited, "states")
            for memory in self.memory.values():
                if len(memory) > REMEMBERED:
                    memory.clear()
            self._guard.check()

    def data(self) -> object:
        return self.memory
