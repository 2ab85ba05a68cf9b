"""Search for mates on the library's own moves, which saves the time of naming them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from generator.chess.rules import Chess, Move
from generator.game.rules import Rules, State
from generator.game.values import SIGN
from generator.solvers.search import UNKNOWN, Search
from generator.support.stack import call_with_depth

#: The search remembers this many killer moves for each side and depth.
KEPT_DEFENCES = 3


class MateSearch(Search):
    """This search counts depth in the attacker's moves, since only those can give mate."""

    unlimited: Chess
    #: A search that tries only checks is far quicker, but may miss a mate.
    checks_only = False

    def __init__(self, rules: Rules, max_states: int | None = None) -> None:
        super().__init__(rules, max_states)
        self._mates_in_one = lru_cache(16)(self.unlimited.mates_in_one)
        #: For each side and number of moves, these are the defences that last held.
        self._defences: dict[tuple[int, int], list[Move]] = {}

    def forces(self, state: State, sign: int, moves: int) -> bool:
        self.cuts += 1
        mover = self.unlimited.mover(state)
        if mover is None:
            return SIGN[self.unlimited.winner(state)] == sign
        if SIGN[mover] == sign:
            search = self._mates
            count = (moves + 1) // 2
        else:
            search = self._is_lost
            count = moves // 2
        return count > 0 and call_with_depth(moves, lambda: search(state, sign, count))

    def _mates(self, board: State, sign: int, count: int) -> bool:
        """Return whether the side to move mates within `count` of its moves."""
        self.visit()
        chess = self.unlimited
        if count == 1:
            return self._mates_in_one(board)
        memory = self.memory[sign]
        won, failed = memory.get(board, UNKNOWN)
        if won <= count or failed >= count or chess.is_dead(board):
            return won <= count
        children = chess.play_each(board, chess.legal(board))
        if self.checks_only:
            children = list(filter(chess.in_check, children))
        children.sort(key=lambda child: not chess.in_check(child))
        wins = any(self._is_lost(child, sign, count - 1) for child in children)
        memory[board] = (count, failed) if wins else (won, count)
        return wins

    def _is_lost(self, board: State, sign: int, count: int) -> bool:
        """Return whether the side to move is mated now, or within `count` attacking moves."""
        if not self.unlimited.can_move(board):
            return self.unlimited.in_check(board)
        held = self._defences.setdefault((sign, count), [])
        for move, child in self._replies(board, held, count):
            if not self._mates(child, sign, count):
                held[:] = [move, *[m for m in held if m != move]][:KEPT_DEFENCES]
                return False
        return True

    def _replies(
        self, board: State, held: list[Move], count: int
    ) -> Iterator[tuple[Move, State]]:
        """Yield the defender's moves and their boards, the likeliest to hold first.

        Those are the ones that leave the attacker the fewest moves, which are mostly
        checks, and those in `held`, which have worked elsewhere.
        """
        chess = self.unlimited
        if count == 1:
            # So near the end, a guess costs less than putting the moves in order.
            for move in held:
                if chess.is_legal(board, move):
                    yield move, chess.play_each(board, [move])[0]
        moves = chess.legal(board)
        replies = list(zip(moves, chess.play_each(board, moves)))
        replies.sort(
            key=lambda reply: len(chess.legal(reply[1]))
            - (8 if reply[0] in held else 0)
        )
        yield from replies
