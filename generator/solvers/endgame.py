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

import cozy_chess as cozy
import numpy as np
from numpy.typing import NDArray

from generator.games.builtin.chess.rules import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE
from generator.games.rules import SIGN, Game, State
from generator.solvers.base import DRAW, Options, Outcome, Solver
from generator.support import progress

Array: TypeAlias = NDArray[Any]

SIZE = 64**3
NO_WIN = 255
SQUARES = cozy.Square.ALL
KING = cozy.Piece.King
PROMOTIONS = (QUEEN, ROOK, BISHOP, KNIGHT)


def _unpacked(sets: list[cozy.BitBoard]) -> Array:
    """A row of 64 truths for each set of squares."""
    numbers = np.array(list(map(int, sets)), "<u8")
    return np.unpackbits(numbers.view(np.uint8), bitorder="little").reshape(-1, 64) > 0


def _past_one_king(
    reach: Callable[[cozy.Square, cozy.BitBoard], cozy.BitBoard],
) -> Array:
    """By a king's square, the man's square and the target."""
    sets = [reach(man, king.bitboard()) for king in SQUARES for man in SQUARES]
    return _unpacked(sets).reshape(64, 64, 64)


ATTACKS: dict[cozy.Piece, Callable[[cozy.Square, cozy.BitBoard], cozy.BitBoard]] = {
    PAWN: lambda at, _: cozy.get_pawn_attacks(at, WHITE),
    ROOK: cozy.get_rook_moves,
    QUEEN: lambda at, by: cozy.get_rook_moves(at, by) | cozy.get_bishop_moves(at, by),
}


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


class Table:
    """One kind of third man."""

    def __init__(self, man: cozy.Piece) -> None:
        strong, weak, third, to = np.ogrid[:64, :64, :64, :64]
        near = _unpacked([cozy.get_king_moves(square) for square in SQUARES])
        attacks = steps = _past_one_king(ATTACKS[man])
        placed = (
            (strong != weak) & (strong != third) & (weak != third) & ~near[strong, weak]
        )
        if man == PAWN:
            placed &= (third >= 8) & (third < 56)
            steps = _past_one_king(lambda at, by: cozy.get_pawn_quiets(at, WHITE, by))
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
def table(man: cozy.Piece) -> Table:
    return Table(man)


@cache
def _outcome(sign: int, length: int) -> Outcome:
    return DRAW if length == NO_WIN else Outcome(sign, length)


class Endgame(Solver):
    complete = True

    def __init__(self, game: Game, max_states: int | None = None) -> None:
        self.game, self._rules = game, game.unlimited
        self.may_repeat = game.horizon is None
        start = self._rules.start
        white = len(start.colors(WHITE)) == 2
        self._strong, self._weak = (WHITE, ~WHITE) if white else (~WHITE, WHITE)
        self._sign, self._flip = (1, 0) if white else (-1, 56 * (1 << 12 | 1 << 6 | 1))
        self._castles = self._may_castle(start)
        self._lengths: dict[cozy.Piece, list[bytes]] = {}

    def _may_castle(self, board: cozy.Board) -> bool:
        rights = board.castle_rights(self._strong)
        return rights.has_short() or rights.has_long()

    def _place(self, board: cozy.Board) -> tuple[cozy.Piece | None, int, int]:
        """The third man, 1 if the weak side is to move, and the index."""
        strong, weak = int(board.king(self._strong)), int(board.king(self._weak))
        third = (int(board.occupied()) ^ 1 << strong ^ 1 << weak).bit_length() - 1
        man = board.piece_on(SQUARES[third]) if third >= 0 else None
        index = (strong << 12 | weak << 6 | max(third, 0)) ^ self._flip
        return man, board.side_to_move() == self._weak, index

    def _length(self, board: cozy.Board) -> int:
        if self._castles and self._may_castle(board) and self._rules.mover(board):
            # The tables know no castling, but any move of the strong side ends the right.
            choose = min if SIGN[self._rules.turn(board)] == self._sign else max
            below = map(self._length, self._rules.children(board))
            return min(choose(below) + 1, NO_WIN)
        man, turn, index = self._place(board)
        if (lengths := self._lengths.get(man)) is None:  # type: ignore[arg-type]
            if man is None or man not in ATTACKS:
                return NO_WIN
            lengths = self._lengths[man] = [row.tobytes() for row in table(man).lengths]
        return lengths[turn][index]

    def _within_horizon(self, state: State) -> int:
        board, left = self.game.split(state)
        length = self._length(board)
        return length if left is None or length <= left else NO_WIN

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        return [_outcome(self._sign, self._within_horizon(state)) for state in states]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            moves = self.game.moves(state)
            lengths = list(map(self._within_horizon, moves.values()))
            choose = min if SIGN[self.game.turn(state)] == self._sign else max
            top = choose(lengths)
            yield moves, {m for m, n in zip(moves, lengths) if n == top}.__contains__

    def count_states(self) -> int | None:
        if self.game.horizon:
            return None
        seen = {man: np.zeros((2, SIZE), np.bool_) for man in (PAWN, *PROMOTIONS)}
        castling, waiting = set(), [self._rules.start]
        while waiting:
            if not self._may_castle(board := waiting.pop()):
                man, turn, index = self._place(board)
                if man is not None:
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
