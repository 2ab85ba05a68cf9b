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
    """A depth-first search for whether X can reach the table's target."""

    def __init__(self, table: TranspositionTable) -> None:
        self._table = table
        self._turn = table.rules.turn
        self._hint = table.rules.guide.hint
        self._canonical = table.rules.symmetry.canonical
        self._histories = {side: MoveHistory(side) for side in "XO"}
        #: These are the entries of the states on the line that is being searched.
        self._line: set[Bounds] = set()
        #: This is the move by which the latest state's mover succeeded, if it did.
        self._killer = ""
        #: This gives, for each state's key, the move that was being searched at the last
        #: pause.
        self._paused: dict[State, str] = {}
        #: This counts the states that have been searched at each depth.
        self._searched: dict[int, int] = defaultdict(int)
        #: This counts the visits that the states at each depth have taken.
        self._work: dict[int, int] = defaultdict(int)

    def search(self, state: State) -> Bounds:
        """Search until the state's bounds settle the target, and return them."""
        self._line.clear()
        return self._search(state, None)

    def _search(self, state: State, moves: Moves | None) -> Bounds:
        """Settle one state. Its `moves` are given if they have been generated already."""
        table = self._table
        line = self._line
        canonical = self._canonical
        key = canonical(state) if canonical else state
        entry = table.entry(key)
        target = table.target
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
        failures: list[Bounds] = []
        untried: list[str] = []
        success = self._look_up_children(state, side, moves, untried, failures)
        if untried and not success:
            line.add(entry)
            visits = table.visits
            depth = len(line)
            success = self._try(key, side, moves, untried, failures)
            self._searched[depth] += 1
            self._work[depth] += table.visits - visits
            line.remove(entry)
        entry.follow((success,) if success else failures, target)
        return entry

    def _look_up_children(
        self,
        state: State,
        side: str,
        moves: Moves,
        untried: list[str],
        failures: list[Bounds],
    ) -> Bounds | None:
        """Return a child by which the mover is known to succeed, if the table has one.

        Moves that are not settled join `untried`, and children that fail join `failures`.
        """
        canonical = self._canonical
        find = self._table.entries.get
        target = self._table.target
        is_x = side == "X"
        try:
            for move, after in moves.items():
                child = find(canonical(after) if canonical else after)
                if child is None or child.lower < target <= child.upper:
                    untried.append(move)
                elif (child.lower >= target) == is_x:
                    self._killer = move
                    return child
                else:
                    failures.append(child)
        except Exception:
            # The checked call names a fault of the game's.
            self._table.rules.moves(state)
            raise
        return None

    def _try(
        self,
        key: State,
        side: str,
        moves: Moves,
        untried: list[str],
        failures: list[Bounds],
    ) -> Bounds | None:
        """Search the untried moves, and return the child by which the mover succeeds.

        Each child that fails joins `failures`. Return None if all of them do.
        """
        table = self._table
        history = self._histories[side]
        visits = table.visits
        if len(self._line) > table.room:
            raise TooDeep
        chances = history.chances
        replies: dict[str, Moves] = {}
        if len(untried) > 1:
            chances = self._rate_moves(side, moves, untried, replies)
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

    def _rate_moves(
        self, side: str, moves: Moves, untried: list[str], replies: dict[str, Moves]
    ) -> dict[str, float]:
        """Guess each untried move's chance of success, from history, hints and replies.

        Replies are looked at only where that pays. They are then stored in `replies`.
        """
        table = self._table
        history = self._histories[side]
        depth = len(self._line)
        chances = history.chances
        if self._hint:
            favours = history.favours([self._hint(moves[move]) for move in untried])
            chances = {
                move: chances[move] * favour for move, favour in zip(untried, favours)
            }
        if self._work[depth] >= WORTH_COUNTING * len(untried) * self._searched[depth]:
            chances = {move: chances[move] for move in untried}
            for move in untried:
                after = moves[move]
                replies[move] = table.expand(after, table.entry(table.key(after)))
                chances[move] *= self._promise(side, after, replies[move])
        return chances

    def _promise(self, side: str, state: State, replies: Moves) -> float:
        """Return a factor for the chance of the move by which `side` reaches `state`.

        It is less for each reply that is still to be refuted, and is 0 or infinite where the
        replies decide the matter.
        """
        table = self._table
        target = self._table.target
        if not replies:
            reached = table.bounds(state).lower >= target
            return inf if reached == (side == "X") else 0
        replier = self._turn(state)
        unsettled = 0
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
