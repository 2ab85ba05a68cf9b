"""Every chess ending of three men, solved back from the mates in numpy.

The side with the third man is the strong one, and is taken to be White: a position in
which it is Black is turned over. An index is three squares of six bits: the strong
king's, the weak king's and the third man's. The moves come from the library's tables
of attacks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import chess
import numpy as np
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from numpy.typing import NDArray

from generator.chess.rules import Chess
from generator.game.rules import Rules, State
from generator.game.values import DRAW, SIGN, Value
from generator.game.wrappers import horizon_of
from generator.solvers.solver import Knowledge, Options, Solver, split
from generator.support import progress

Array: TypeAlias = NDArray[Any]

SIZE = 64**3
NO_WIN = 255
PROMOTIONS = (QUEEN, ROOK, BISHOP, KNIGHT)


def _unpacked(sets: list[int]) -> Array:
    """A row of 64 truths for each set of squares."""
    numbers = np.array(sets, "<u8")
    return np.unpackbits(numbers.view(np.uint8), bitorder="little").reshape(-1, 64) > 0


def _attacks(man: int, at: int, kings: Sequence[int] = ()) -> int:
    board = chess.BaseBoard(None)
    for king in kings:
        board.set_piece_at(king, chess.Piece(KING, chess.BLACK))
    board.set_piece_at(at, chess.Piece(man, chess.WHITE))
    return board.attacks_mask(at)


def _pawn_steps(at: int, king: int) -> int:
    one = 1 << at + 8 & ~(1 << king) & chess.BB_ALL
    return one | (one & chess.BB_RANK_3) << 8 & ~(1 << king)


def _past_one_king(reach: Callable[[int, int], int]) -> Array:
    """By a king's square, the man's square and the target."""
    sets = [reach(man, king) for king in range(64) for man in range(64)]
    return _unpacked(sets).reshape(64, 64, 64)


class Moves(NamedTuple):
    """Each move as the index before it and the index after it, sorted by the first."""

    before: Array
    after: Array

    @classmethod
    def of(cls, legal: Array, shift: int) -> Moves:
        """`legal` is by index and target. `shift` is where the mover's square lies."""
        found = np.flatnonzero(legal).astype(np.int32)
        before = found >> 6
        return cls(before, before & ~(63 << shift) | (found & 63) << shift)


class Tablebase:
    """One kind of third man."""

    def __init__(self, man: int) -> None:
        strong, weak, third, to = np.ogrid[:64, :64, :64, :64]
        near = _unpacked([_attacks(KING, square) for square in range(64)])
        attacks = steps = _past_one_king(lambda at, king: _attacks(man, at, [king]))
        placed = (
            (strong != weak) & (strong != third) & (weak != third) & ~near[strong, weak]
        )
        if man == PAWN:
            placed &= (third >= 8) & (third < 56)
            steps = _past_one_king(_pawn_steps)
        # Attacks go through the weak king, which cannot step back along their line.
        checked = attacks[strong, third, weak]
        may_move = placed & ~checked
        walks = may_move & near[:, None, None] & ~near[None, :, None] & (to != third)
        moves = may_move & steps[:, None] & steps[None, :] & (to != strong)
        flees = placed & near[None, :, None] & ~near[:, None, None] & ~attacks[:, None]
        #: The indexes in which the weak king can take the third man.
        self.takes = (flees & (to == third)).any(axis=3).ravel()
        self.flees = Moves.of(flees & (to != third), 6)
        self.walks = Moves.of(walks, 12)
        self.moves = Moves.of(moves & (to < 56) if man == PAWN else moves, 0)
        self.promotions = Moves.of(moves & (to >= 56) if man == PAWN else moves[:0], 0)
        self._solve((placed & checked).ravel())

    def _solve(self, checked: Array) -> None:
        #: Moves to mate, with the strong side to move and with the weak side to move.
        self.lengths = wins, losses = np.full((2, SIZE), NO_WIN, np.uint8)
        exits = np.bincount(self.flees.before, minlength=SIZE) + self.takes
        losses[checked & (exits == 0)] = 0
        promoted = np.full(SIZE, NO_WIN, np.uint8)
        if len(self.promotions.before):
            best = np.minimum(table(QUEEN).lengths[1], table(ROOK).lengths[1])
            promoted[self.promotions.before] = best[self.promotions.after]
        last = int(promoted[promoted < NO_WIN].max(initial=0))
        length = 0
        while (lost := losses == length).any() or length <= last:
            progress.report("solving the ending", length, "moves back")
            won = promoted == length
            for moves in self.walks, self.moves:
                won[moves.before[lost[moves.after]]] = True
            won &= wins == NO_WIN
            wins[won] = length + 1
            closed = np.bincount(
                self.flees.before[won[self.flees.after]], minlength=SIZE
            )
            exits -= closed
            losses[(closed > 0) & (exits == 0)] = length + 2
            length += 2

    def reachable(self, seen: Array) -> None:
        """Grow `seen`, by turn and index, to all that it leads to with this third man."""
        new = seen.copy()
        while new.any():
            found = np.zeros_like(seen)
            for turn, moves in (0, self.walks), (0, self.moves), (1, self.flees):
                found[1 - turn][moves.after[new[turn][moves.before]]] = True
            new = found & ~seen
            seen |= new


@cache
def table(man: int) -> Tablebase:
    return Tablebase(man)


@cache
def _outcome(sign: int, length: int) -> Value:
    return DRAW if length == NO_WIN else Value(sign, length)


class Endgame(Solver):
    knows = Knowledge.EVERY_STATE

    def __init__(self, rules: Rules, game: Chess) -> None:
        self.rules, self._rules = rules, game
        white = sum(map(str.isupper, game.marks(game.start))) == 2
        self._weak = "O" if white else "X"
        self._sign, self._flip = (1, 0) if white else (-1, 56 * (1 << 12 | 1 << 6 | 1))
        self._castles = self._may_castle(game.start)
        self._lengths: dict[int, list[bytes]] = {}

    def _may_castle(self, board: State) -> bool:
        return self._rules.epd(board).split()[2] != "-"

    def _place(self, board: State) -> tuple[int, int, int]:
        """The third man, 1 if the weak side is to move, and the index."""
        man, strong, weak, third = self._rules.third_man(board)
        if self._flip:
            strong, weak = weak, strong
        index = (strong << 12 | weak << 6 | max(third, 0)) ^ self._flip
        return man, self._rules.turn(board) == self._weak, index

    def _length(self, board: State) -> int:
        if self._castles and self._may_castle(board) and self._rules.mover(board):
            # The tables know no castling, but any move of the strong side ends the right.
            choose = min if SIGN[self._rules.turn(board)] == self._sign else max
            below = map(self._length, self._rules.children(board))
            return min(choose(below) + 1, NO_WIN)
        man, turn, index = self._place(board)
        lengths = self._lengths.get(man)
        if lengths is None:
            if man not in (PAWN, ROOK, QUEEN):
                return NO_WIN
            lengths = self._lengths[man] = [row.tobytes() for row in table(man).lengths]
        return lengths[turn][index]

    def _within_horizon(self, state: State) -> int:
        board, left = split(self.rules, state)
        length = self._length(board)
        return length if left is None or length <= left else NO_WIN

    def values(self, states: Sequence[State]) -> list[Value]:
        return [_outcome(self._sign, self._within_horizon(state)) for state in states]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            moves = self.rules.moves(state)
            lengths = list(map(self._within_horizon, moves.values()))
            choose = min if SIGN[self.rules.turn(state)] == self._sign else max
            top = choose(lengths)
            yield moves, {m for m, n in zip(moves, lengths) if n == top}.__contains__

    def count_states(self) -> int | None:
        if horizon_of(self.rules):
            return None
        seen = {man: np.zeros((2, SIZE), np.bool_) for man in (PAWN, *PROMOTIONS)}
        castling, waiting = set(), [self._rules.start]
        while waiting:
            if not self._may_castle(board := waiting.pop()):
                man, turn, index = self._place(board)
                if man:
                    seen[man][int(turn), index] = True
            elif board not in castling:
                castling.add(board)
                waiting += self._rules.children(board)
        bare_kings = np.zeros(64 * 64, np.bool_)
        for man in PAWN, QUEEN, ROOK:
            if seen[man].any():
                table(man).reachable(seen[man])
                before, after = table(man).promotions
                for promoted in PROMOTIONS:
                    seen[promoted][1][after[seen[man][0][before]]] = True
                taken = np.flatnonzero(seen[man][1] & table(man).takes)
                bare_kings[taken >> 12 << 6 | taken & 63] = True
        return len(castling) + int(
            bare_kings.sum() + sum(s.sum() for s in seen.values())
        )

    def data(self) -> object:
        return self._lengths
