"""Alpha-beta with a null window. A visit is cheap, so it leads in most games."""

from __future__ import annotations

from collections import defaultdict
from math import inf

from generator.game.rules import Moves, State
from generator.game.values import CHANCE
from generator.solvers.proof.history import MoveHistory
from generator.solvers.proof.table import Bounds, Pause, TooDeep, TranspositionTable
from generator.support.errors import meets_dice

#: A move's chance is this much better once the opponent has refuted another by it.
KILLER = 1.5
#: Counting each move's replies pays where a state takes this many visits for each move.
WORTH_COUNTING = 16


class AlphaBeta:
    def __init__(self, table: TranspositionTable) -> None:
        self._table = table
        self._turn, self._hint = table.rules.turn, table.rules.guide.hint
        self._canonical = table.rules.symmetry.canonical
        self._histories = {side: MoveHistory(side) for side in "XO"}
        #: The entries of the line that it is on.
        self._line: set[Bounds] = set()
        #: The move by which the latest state's mover succeeded, if it did.
        self._killer = ""
        #: By key, the move that it was searching at the last pause.
        self._paused: dict[State, str] = {}
        #: By depth: how many states have been searched, and the visits that those took.
        self._searched: dict[int, int] = defaultdict(int)
        self._work: dict[int, int] = defaultdict(int)

    def search(self, state: State) -> Bounds:
        self._line.clear()
        return self._search(state, None)

    def _search(self, state: State, moves: Moves | None) -> Bounds:
        table, line, canonical = self._table, self._line, self._canonical
        key = canonical(state) if canonical else state
        entry, target = table.entry(key), table.target
        self._killer = ""
        if entry.lower >= target or entry.upper < target:
            return entry
        if entry in line:
            return table.assume_endless(key, state)
        moves = moves or table.expand(state, entry)
        if not moves:
            return entry
        side = self._turn(state)
        if side == CHANCE:
            raise meets_dice(table.rules.spec)
        is_x, find = side == "X", table.entries.get
        untried, failures = [], []
        try:
            for move, after in moves.items():
                child = find(canonical(after) if canonical else after)
                if child is None or child.lower < target <= child.upper:
                    untried.append(move)
                elif (child.lower >= target) == is_x:
                    self._killer = move
                    entry.follow((child,), target)
                    return entry
                else:
                    failures.append(child)
        except Exception:
            table.rules.moves(state)  # It names the fault, if that is the game's.
            raise
        success = None
        if untried:
            line.add(entry)
            visits, depth = table.visits, len(line)
            success = self._try(key, side, moves, untried, failures)
            self._searched[depth] += 1
            self._work[depth] += table.visits - visits
            line.remove(entry)
        entry.follow((success,) if success else failures, target)
        return entry

    def _try(
        self,
        key: State,
        side: str,
        moves: Moves,
        untried: list[str],
        failures: list[Bounds],
    ) -> Bounds | None:
        """The child that the mover succeeds by. The others that are tried join `failures`."""
        table, history = self._table, self._histories[side]
        visits, depth, width = table.visits, len(self._line), len(untried)
        if depth > table.room:
            raise TooDeep
        chances = history.chances
        replies: dict[str, Moves] = {}
        if width > 1:
            if self._hint:
                favours = history.favours([self._hint(moves[m]) for m in untried])
                chances = {m: chances[m] * n for m, n in zip(untried, favours)}
            if self._work[depth] >= WORTH_COUNTING * width * self._searched[depth]:
                chances = {move: chances[move] for move in untried}
                for move in untried:
                    after = moves[move]
                    replies[move] = table.expand(after, table.entry(table.key(after)))
                    chances[move] *= self._promise(side, after, replies[move])
            untried.sort(key=chances.__getitem__, reverse=True)
            if self._paused and self._paused.get(key) in untried:
                _put_at(0, self._paused.pop(key), untried)
        for count, move in enumerate(untried, 1):
            try:
                child = self._search(moves[move], replies[move] if replies else None)
            except Pause:
                self._paused[key] = move
                raise
            if (child.lower >= table.target) == (side == "X"):
                history.learn(untried[:count], table.visits - visits)
                self._killer = move
                return child
            failures.append(child)
            killer = self._killer
            if (
                killer in moves
                and killer in untried[count + 1 :]
                and KILLER * chances[killer] > chances[untried[count]]
            ):
                _put_at(count, killer, untried)
        self._killer = ""
        return None

    def _promise(self, side: str, state: State, replies: Moves) -> float:
        """A factor for the move of `side` to `state`. It is less for each reply that is
        still to be refuted, and 0 or infinite where the replies decide it."""
        table, target = self._table, self._table.target
        if not replies:
            reached = table.bounds(state).lower >= target
            return inf if reached == (side == "X") else 0
        replier, unsettled = self._turn(state), 0
        moves_again = replier == side
        for child in table.below(state, replies):
            if child is None or child.lower < target <= child.upper:
                unsettled += 1
            elif (child.lower >= target) == (replier == "X"):
                return inf if moves_again else 0
        if not unsettled:
            return 0 if moves_again else inf
        return 1 if moves_again else 1 / ((1 + unsettled) * (1 + unsettled))


def _put_at(place: int, move: str, moves: list[str]) -> None:
    moves.remove(move)
    moves.insert(place, move)
