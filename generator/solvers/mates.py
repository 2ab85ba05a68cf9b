"""The search for chess, on the library's own moves, which need no names."""

from __future__ import annotations

from collections.abc import Iterator

from cozy_chess import Board, Move

from generator.games.builtin.chess.rules import ONGOING, WON, is_dead, play_each
from generator.games.rules import SIGN, Game
from generator.solvers.search import UNKNOWN, Search
from generator.support.stack import call_with_depth

KEPT_DEFENCES = 3


class MateSearch(Search):
    """It counts the attacker's moves, since only those can give mate."""

    def __init__(self, game: Game, max_states: int | None = None) -> None:
        super().__init__(game, max_states)
        #: For each side and number of moves, the defences that last held.
        self._defences: dict[tuple[int, int], list[Move]] = {}

    def forces(self, state: Board, sign: int, moves: int) -> bool:
        self.cuts += 1
        mover = self.rules.mover(state)
        if mover is None:
            return SIGN[self.rules.winner(state)] == sign
        if SIGN[mover] == sign:
            search, count = self._mates, (moves + 1) // 2
        else:
            search, count = self._is_lost, moves // 2
        return count > 0 and call_with_depth(moves, lambda: search(state, sign, count))

    def _mates(self, board: Board, sign: int, count: int) -> bool:
        """Whether the side to move mates within `count` of its moves."""
        self.visit()
        if count == 1:
            copy = board.__copy__
            for move in board.generate_moves():
                child = copy()
                child.play_unchecked(move)
                if child.checkers() and child.status() == WON:
                    return True
            return False
        memory = self.memory[sign]
        won, failed = memory.get(board, UNKNOWN)
        if won <= count or failed >= count or is_dead(board):
            return won <= count
        children = play_each(board, board.generate_moves())
        children.sort(key=lambda child: not child.checkers())
        wins = any(self._is_lost(child, sign, count - 1) for child in children)
        memory[board] = (count, failed) if wins else (won, count)
        return wins

    def _is_lost(self, board: Board, sign: int, count: int) -> bool:
        """Whether the side to move is mated, now or within `count` more attacking moves."""
        if (status := board.status()) != ONGOING:
            return status == WON
        held = self._defences.setdefault((sign, count), [])
        for move, child in self._replies(board, held, count):
            if not self._mates(child, sign, count):
                held[:] = [move, *[m for m in held if m != move]][:KEPT_DEFENCES]
                return False
        return True

    def _replies(
        self, board: Board, held: list[Move], count: int
    ) -> Iterator[tuple[Move, Board]]:
        """Those that leave the attacker the fewest moves first: checks, mostly."""
        if count == 1:
            # So near the end, a guess costs less than putting the moves in order.
            for move in held:
                if board.is_legal(move):
                    yield move, play_each(board, [move])[0]
        moves = board.generate_moves()
        replies = list(zip(moves, play_each(board, moves)))
        replies.sort(key=lambda it: len(it[1].generate_moves()) - 8 * (it[0] in held))
        yield from replies
