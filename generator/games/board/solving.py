"""Solve k in a row in numpy, or by a search that knows about lines."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from generator.game.rules import Rules
from generator.game.wrappers import starting_at, unwrapped
from generator.games.board.rules import Board, bits_of
from generator.solvers.analysis import Analysis
from generator.solvers.search import Search
from generator.solvers.solver import Listed, Solver
from generator.support import limits

#: Boards with so many cells are listed in numpy. A smaller one is done before numpy has
#: loaded, and a larger one does not fit a 64-bit key.
BITBOARD_CELLS = range(11, 33)


class BoardAnalysis(Analysis):
    """This analysis picks a solver for k in a row by the size of the board."""

    @property
    def board(self) -> Board:
        board = unwrapped(self.rules)
        assert isinstance(board, Board)
        return board

    def choose_solver(self) -> Solver:
        if self.quick or not (self.horizon or self.game.start_text):
            return super().choose_solver()
        fits_numpy = self.board.size in BITBOARD_CELLS
        most = limits.BITBOARD_STATES if fits_numpy else limits.PLAIN_STATES
        if starting_at(self.board, 0).extent().exceeds(most // 2):
            return self.search_if_it_fits() or self.proof()
        if self.horizon:
            return super().choose_solver()
        return self.listing_if_it_fits() or self.proof()

    def make_listing(self) -> Solver:
        if self.horizon or self.board.size not in BITBOARD_CELLS:
            return super().make_listing()
        from generator.games.board.bitboard import BitboardGraph  # It needs numpy.

        return Listed(BitboardGraph(self.board, self.max_states))

    def make_search(self) -> Search:
        if self.board.misere:
            return super().make_search()
        return LineSearch(self.rules, self.max_states)


class LineSearch(Search):
    """This search looks only at lines that can be finished in time."""

    unlimited: Board

    def __init__(self, rules: Rules, max_states: int | None = None) -> None:
        super().__init__(rules, max_states)
        self._needed = lru_cache(1 << 14)(self._find_needed)
        board = self.unlimited
        central = sorted(
            range(board.columns), key=lambda n: abs(2 * n + 1 - board.columns)
        )
        column = sum(1 << n for n in range(0, board.size, board.columns))
        self._columns = [column << n for n in central]

    def _find_needed(self, own: int, other: int) -> list[int]:
        """Return, for each n up to k, the free cells of lines that lack at most n marks."""
        k = self.unlimited.k
        needed = [0] * (k + 1)
        for step, starts in self.unlimited.directions:
            # Entry n holds the starts of the open lines that lack at most n marks so far.
            within = [starts] * (k + 1)
            for distance in range(k):
                held = own >> distance * step
                open_ = ~other >> distance * step
                for n in range(k, 0, -1):
                    within[n] = (within[n] & held | within[n - 1]) & open_
                within[0] &= held
            for n, lines in enumerate(within):
                for distance in range(k if lines else 0):
                    needed[n] |= lines << distance * step
        return [cells & ~own for cells in needed]

    def _sides(self, state: int) -> tuple[int, int, int]:
        """Return the mover's sign, its marks, and the other side's marks."""
        x = state & self.unlimited.full
        o = state >> self.unlimited.size
        return (-1, o, x) if state.bit_count() & 1 else (1, x, o)

    def out_of_reach(self, state: int, sign: int, moves: int) -> bool:
        mover, own, other = self._sides(state)
        if mover == sign:
            return not self._needed(own, other)[min((moves + 1) // 2, self.unlimited.k)]
        return not self._needed(other, own)[min(moves // 2, self.unlimited.k)]

    def tries(self, state: int, sign: int, moves: int) -> Iterator[tuple[str, int]]:
        board = self.unlimited
        mover, own, other = self._sides(state)
        playable = board.playable(own | other)
        ours = self._needed(own, other)
        theirs = self._needed(other, own)
        # Leaving moves out is safe at this depth only.
        self.cuts += 1
        forced = ours[1] & playable or theirs[1] & playable
        if forced:
            groups = [forced & -forced]
        elif board.falls:
            # Moves that make a threat come first, then all (-1), each from the centre out.
            groups = [
                cells & c
                for cells in (ours[min(2, board.k)], -1)
                for c in self._columns
            ]
        else:
            # A mark on no line that can be finished in time is a pass, and where marks
            # do not fall, a pass is never better than a mark.
            reach = (ours[: (moves + 1) // 2 + 1], theirs[: moves // 2 + 1])
            groups = [
                side[n] for n in range(2, board.k + 1) for side in reach if side[n:]
            ]
            if not any(groups):
                groups = [playable & -playable]
        for group in groups:
            for bit in bits_of(group & playable):
                yield "", state | bit << (0 if mover > 0 else board.size)
            playable &= ~group
