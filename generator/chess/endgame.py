"""Solve every chess ending of three men, backwards from the mates, in numpy.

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

#: A table has this many indexes.
SIZE = 64**3
#: This stands in a table in place of a length where the strong side cannot win.
NO_WIN = 255
PROMOTIONS = (QUEEN, ROOK, BISHOP, KNIGHT)
#: An exclusive or with this mirrors the ranks of all three squares of an index.
TURN_OVER = 56 << 12 | 56 << 6 | 56


def _unpacked(sets: list[int]) -> Array:
    """Return a row of 64 booleans for each bitboard."""
    numbers = np.array(sets, "<u8")
    return np.unpackbits(numbers.view(np.uint8), bitorder="little").reshape(-1, 64) > 0


def _attacks(man: int, at: int, kings: Sequence[int] = ()) -> int:
    """Return the bitboard of the squares that a white man attacks, with kings in its way."""
    board = chess.BaseBoard(None)
    for king in kings:
        board.set_piece_at(king, chess.Piece(KING, chess.BLACK))
    board.set_piece_at(at, chess.Piece(man, chess.WHITE))
    return board.attacks_mask(at)


def _pawn_steps(at: int, king: int) -> int:
    """Return the bitboard of the squares to which a white pawn can step past a king."""
    one = 1 << at + 8 & ~(1 << king) & chess.BB_ALL
    return one | (one & chess.BB_RANK_3) << 8 & ~(1 << king)


def _past_one_king(reach: Callable[[int, int], int]) -> Array:
    """Tabulate where a man can go, by a king's square, the man's square and the target."""
    sets = [reach(man, king) for king in range(64) for man in range(64)]
    return _unpacked(sets).reshape(64, 64, 64)


class Moves(NamedTuple):
    """Moves are held as the index before and the index after each, sorted by the first."""

    before: Array
    after: Array

    @classmethod
    def of(cls, legal: Array, shift: int) -> Moves:
        """Return the moves that `legal` allows, which is an array by index and target.

        `shift` is the place of the mover's square among the bits of an index.
        """
        found = np.flatnonzero(legal).astype(np.int32)
        before = found >> 6
        return cls(before, before & ~(63 << shift) | (found & 63) << shift)


class Tablebase:
    """A table of the distance to mate in every position with one kind of third man."""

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
        #: This says for each index whether the weak king can take the third man.
        self.takes = (flees & (to == third)).any(axis=3).ravel()
        # The weak king flees, the strong king walks, and the third man moves or promotes.
        self.flees = Moves.of(flees & (to != third), 6)
        self.walks = Moves.of(walks, 12)
        self.moves = Moves.of(moves & (to < 56) if man == PAWN else moves, 0)
        self.promotions = Moves.of(moves & (to >= 56) if man == PAWN else moves[:0], 0)
        self._solve((placed & checked).ravel())

    def _solve(self, checked: Array) -> None:
        """Fill in the lengths by retrograde analysis, given where the weak king is in check."""
        #: Row 0 has the plies to mate with the strong side to move, and row 1 with the weak.
        self.lengths = np.full((2, SIZE), NO_WIN, np.uint8)
        wins, losses = self.lengths
        exits = np.bincount(self.flees.before, minlength=SIZE) + self.takes
        losses[checked & (exits == 0)] = 0
        promoted = np.full(SIZE, NO_WIN, np.uint8)
        if len(self.promotions.before):
            best = np.minimum(table(QUEEN).lengths[1], table(ROOK).lengths[1])
            promoted[self.promotions.before] = best[self.promotions.after]
        last = int(promoted[promoted < NO_WIN].max(initial=0))
        length = 0
        lost = losses == length
        while lost.any() or length <= last:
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
            lost = losses == length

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
    """Return the tablebase for a kind of third man, which is built on first use."""
    return Tablebase(man)


@cache
def _outcome(sign: int, length: int) -> Value:
    return DRAW if length == NO_WIN else Value(sign, length)


class Endgame(Solver):
    """A solver that looks positions of three men up in the tablebases."""

    knows = Knowledge.EVERY_STATE

    def __init__(self, rules: Rules, game: Chess) -> None:
        self.rules = rules
        self._rules = game
        white = sum(map(str.isupper, game.marks(game.start))) == 2
        self._weak = "O" if white else "X"
        self._sign = 1 if white else -1
        self._flip = 0 if white else TURN_OVER
        self._castles = self._may_castle(game.start)
        self._lengths: dict[int, list[bytes]] = {}

    def _may_castle(self, board: State) -> bool:
        return self._rules.epd(board).split()[2] != "-"

    def _place(self, board: State) -> tuple[int, int, int]:
        """Return the third man's kind, whether the weak side is to move, and the index."""
        man, strong, weak, third = self._rules.third_man(board)
        if self._flip:
            strong, weak = weak, strong
        index = (strong << 12 | weak << 6 | max(third, 0)) ^ self._flip
        return man, self._rules.turn(board) == self._weak, index

    def _length(self, board: State) -> int:
        """Return the plies that the strong side needs to mate, or NO_WIN."""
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
        castling = set()
        waiting = [self._rules.start]
        while waiting:
            board = waiting.pop()
            if not self._may_castle(board):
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
