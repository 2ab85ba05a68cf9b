"""The transposition table: what has been proved about each state.

A search asks one question at a time: can X force a worth of at least `target`? Each answer
bounds the state's worth, so it serves later questions too.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from generator.game.rules import Moves, Rules, State

#: Visits are reported, and limits checked, this many at a time.
VISITS_PER_CHECK = 64
#: A state with more moves than this is charged as VISITS_PER_CHECK extra visits.
WIDE = 500
#: When memory is freed, a smaller proof than this is dropped, since it is soon found again.
KEPT_SIZE = 12


class Pause(Exception):
    """This method of searching has had its turn."""


class TooDeep(Exception):
    """The line of play is deeper than the stack that it was given."""


@dataclass(slots=True, eq=False)
class Bounds:
    """X can force a worth of at least `lower`, and O one of at most `upper`."""

    lower: float
    upper: float
    #: These two count the states in the proof of each bound.
    lower_size: int = 1
    upper_size: int = 1

    def settles(self, target: float) -> bool:
        """Tell whether these bounds show if X can force a worth of `target`."""
        return not self.lower < target <= self.upper

    def follow(self, children: Sequence[Bounds], target: float) -> None:
        """Take a bound from the children that decide this state.

        They are the one child that the mover succeeds by, or all of them if it succeeds by
        none.
        """
        size = 1
        if children[0].lower >= target:
            worst = children[0].lower
            for child in children:
                size += child.lower_size
                if child.lower < worst:
                    worst = child.lower
            self.lower = worst
            self.lower_size = size
        else:
            worst = children[0].upper
            for child in children:
                size += child.upper_size
                if child.upper > worst:
                    worst = child.upper
            self.upper = worst
            self.upper_size = size


class TranspositionTable:
    """The bounds that have been proved for each state, and the target now in question."""

    def __init__(self, rules: Rules, spend: Callable[[int], None]) -> None:
        """Set up a table that reports its visits to `spend`, which may raise."""
        self.rules = rules
        self._spend = spend
        self._options = rules.guide.options or rules.moves
        self._canonical = rules.symmetry.canonical
        self.entries: dict[State, Bounds] = {}
        #: No state is worth less than `least`, or more than `most`.
        self.least: float = 0 if rules.goal.is_alone else -1
        self.most: float = 1
        if rules.goal.has_points:
            self.least = -inf
            self.most = inf
        self.target: float = 1
        #: These states came again in a line, and were taken for endless play. Each is stored
        #: under its key.
        self.assumed: dict[State, State] = {}
        self.visits = 0
        #: The stack has room for a line of this many moves.
        self.room = 0

    def key(self, state: State) -> State:
        """Return the key under which a state, and those symmetric to it, are stored."""
        return self._canonical(state) if self._canonical else state

    def bounds(self, state: State) -> Bounds:
        """Return what is known of a state's worth, without adding an entry."""
        return self.entries.get(self.key(state)) or Bounds(self.least, self.most)

    def entry(self, key: State) -> Bounds:
        """Return the entry for a key, adding one if there is none."""
        return self.entries.setdefault(key, Bounds(self.least, self.most))

    def count_visit(self) -> None:
        self.visits += 1
        if not self.visits % VISITS_PER_CHECK:
            self._spend(VISITS_PER_CHECK)

    def expand(self, state: State, entry: Bounds) -> Moves:
        """Visit a state and return its moves. At an ending, make its entry exact."""
        self.count_visit()
        moves = self._options(state)
        if not moves:
            entry.lower = entry.upper = self.rules.worth(state)
        elif len(moves) > WIDE:
            self._spend(VISITS_PER_CHECK)
        return moves

    def below(self, state: State, moves: Moves) -> list[Bounds | None]:
        """Return the entry that each move leads to, or None where there is none yet."""
        canonical = self._canonical
        keys = map(canonical, moves.values()) if canonical else moves.values()
        try:
            return list(map(self.entries.get, keys))
        except Exception:
            self.rules.moves(state)  # The checked call names a fault of the game's.
            raise

    def assume_endless(self, key: State, state: State) -> Bounds:
        """Return the bounds of a state that has come again, taking it for endless play.

        Endless play is worth 0, so it fails a target above that and reaches any other. The
        bound says no more than this, which marks every bound that rests on it.
        """
        self.assumed[key] = state
        if self.target > 0:
            return Bounds(self.least, self.target - 1)
        return Bounds(self.target, self.most)

    def drop_assumptions(self) -> None:
        """Forget the assumptions of endless play, and every bound that may rest on one."""
        entries = self.entries
        target = self.target
        for key, old in entries.items():
            if target > 0 and old.upper == target - 1:
                entries[key] = Bounds(old.lower, self.most, old.lower_size)
            elif target <= 0 and old.lower == target:
                entries[key] = Bounds(self.least, old.upper, 1, old.upper_size)
        self.assumed.clear()

    def forget(self, is_needed: Callable[[Bounds], bool]) -> None:
        """Free memory: drop what is soon found again, and keep equal exact entries once."""
        entries = self.entries
        dropped = []
        shared: dict[tuple[float, int, int], Bounds] = {}
        for key, entry in entries.items():
            is_small = max(entry.lower_size, entry.upper_size) < KEPT_SIZE
            if is_small and not is_needed(entry):
                dropped.append(key)
            elif entry.lower == entry.upper:
                alike = entry.lower, entry.lower_size, entry.upper_size
                entries[key] = shared.setdefault(alike, entry)
        for key in dropped:
            del entries[key]
