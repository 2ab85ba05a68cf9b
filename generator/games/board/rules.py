"""Define the rules of k in a row, on bitboards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from math import comb
from operator import or_

from generator.game.rules import Extent, Guide, Rules, Symmetry
from generator.game.sizes import estimate_states
from generator.game.values import OTHER

#: Up to this many cells, symmetric states are folded by tables of 2**cells images. A larger
#: board is folded in numpy, or not at all.
FOLDED_CELLS = 12
#: With more marks than this, finding their images one from another would nest too deep.
NEAR_MARKS = 100


class Board(Rules):
    """These are the rules of k in a row.

    A state is one integer: a bit per cell for X, then a bit per cell for O. Bit 0 is the
    top left cell.
    """

    start: int = 0

    def __init__(
        self, columns: int, rows: int, k: int, falls: bool = False, misere: bool = False
    ) -> None:
        self.columns = columns
        self.rows = rows
        self.k = k
        self.falls = falls
        self.misere = misere
        self.size = columns * rows
        self.full = (1 << self.size) - 1
        self.bottom = self.full ^ self.full >> columns
        self.spec = f"{'connect' if falls else 'mnk'}:{columns},{rows},{k}"
        if misere:
            self.spec += ",misere"
        if self.spec == "mnk:3,3,3":
            self.spec = "tic-tac-toe"
        self.guide = Guide(
            options=self._options, appeals=self._appeals, most_moves=self.free_cells
        )
        self.symmetry = Symmetry(self._canonical)
        if self.size <= FOLDED_CELLS:
            self.symmetry = Symmetry(self._canonical, self._fold, self._count_images)
        remember = lru_cache(1 << 16 if self.size <= 64 else 256)
        self.has_line = remember(self._has_line)
        self._finishing = remember(self._find_finishing)
        self._open = remember(self._open_cells)
        self._least_image = cache(self._find_least_image)
        self._all_images = lru_cache(1 << 16)(self._side_images)

    def turn(self, state: int) -> str:
        return "O" if state.bit_count() & 1 else "X"

    def mover(self, state: int) -> str | None:
        count = state.bit_count()
        if count == self.size:
            return None
        if count & 1:
            return None if self.has_line(state & self.full) else "O"
        return None if self.has_line(state >> self.size) else "X"

    def moves(self, state: int) -> dict[str, int]:
        x = state & self.full
        o = state >> self.size
        shift = self.size if state.bit_count() & 1 else 0
        if self.has_line(x if shift else o):
            return {}
        return {move: state | bit << shift for move, bit in self._open(x | o)}

    def _options(self, state: int) -> dict[str, int]:
        """Return the moves worth trying: one win, or else one block, or else all."""
        moves = self.moves(state)
        if self.misere or not moves:
            return moves
        x = state & self.full
        o = state >> self.size
        shift = self.size if state.bit_count() & 1 else 0
        movers_first = (o, x) if shift else (x, o)
        for marks in movers_first:
            cells = self._finishing(marks) & self.playable(x | o)
            if cells:
                lowest = cells & -cells
                return {move: state | bit << shift for move, bit in self.named(lowest)}
        return moves

    def _find_finishing(self, marks: int) -> int:
        """Return the cells on which one more mark would make a line with these marks."""
        cells = 0
        for step, starts in self.directions:
            # These are the starts of the lines that so far lack no mark, and at most one.
            whole = starts
            lacking = starts
            for distance in range(self.k):
                held = marks >> distance * step
                lacking = lacking & held | whole
                whole &= held
            if not lacking:
                continue
            for distance in range(self.k):
                cells |= lacking << distance * step
        return cells

    def width(self, state: int) -> int:
        taken = (state | state >> self.size) & self.full
        return self.playable(taken).bit_count() if self.mover(state) else 0

    def winner(self, state: int) -> str | None:
        for side, marks in ("X", state & self.full), ("O", state >> self.size):
            if self.has_line(marks):
                return OTHER[side] if self.misere else side
        return None

    def playable(self, taken: int) -> int:
        """Return the cells on which a mark can be put, given the taken cells."""
        free = self.full ^ taken
        return free & (taken >> self.columns | self.bottom) if self.falls else free

    def _appeals(self, state: int) -> list[int]:
        x = state & self.full
        o = state >> self.size
        return [self._appeal(x, o, cell) for _, cell in self._open(x | o)]

    def _appeal(self, x: int, o: int, cell: int) -> int:
        """Rate a cell by the open lines through it, and then by nearness to the centre."""
        lines = 0
        for step, starts in self.directions:
            line = sum(1 << n * step for n in range(self.k))
            for n in range(self.k):
                first = starts & cell >> n * step
                if first:
                    cells = line * first
                    if not x & cells:
                        lines += 1
                    if not o & cells:
                        lines += 1
        row, column = divmod(cell.bit_length() - 1, self.columns)
        away = abs(2 * row + 1 - self.rows) + abs(2 * column + 1 - self.columns)
        appeal = lines * 2 * (self.rows + self.columns) - away
        return -appeal if self.misere else appeal

    def marks(self, state: int) -> str:
        """Return an X, an O or a dot for each cell, row by row."""
        marks = ["."] * self.size
        for side, cells in ("X", state & self.full), ("O", state >> self.size):
            for bit in bits_of(cells):
                marks[bit.bit_length() - 1] = side
        return "".join(marks)

    def removable(self, state: int) -> int:
        """Return the cells on which the last move since the start may have been made."""
        added = state & ~self.start
        taken = (state | state >> self.size) & self.full
        marks = added & self.full if state.bit_count() & 1 else added >> self.size
        return marks & ~(taken << self.columns) if self.falls else marks

    def __copy__(self) -> Board:
        """Return a board that shares no cached table, since those depend on the start."""
        return Board(self.columns, self.rows, self.k, self.falls, self.misere)

    def free_cells(self, state: int) -> int:
        return self.size - state.bit_count()

    def _fold(self, state: int) -> int:
        """Return the least image of the state under the symmetries.

        O's marks are its high bits, so they decide, and X's matter only among the
        symmetries that tie on O's.
        """
        o, tied = self._least_image(state >> self.size)
        x = state & self.full
        least = self.full
        for images in tied:  # Calling min would take as long as all the rest.
            if images[x] < least:
                least = images[x]
        return o | least

    def _count_images(self, state: int) -> int:
        """Return the number of distinct states that are symmetric to this one, itself too."""
        _, tied = self._least_image(state >> self.size)
        x = state & self.full
        return len(self.symmetries) // len(tied) * len({images[x] for images in tied})

    def _find_least_image(self, o: int) -> tuple[int, list[list[int]]]:
        """Return the least image of O's marks, and the tables of the symmetries giving it."""
        least = min([images[o] for images in self._tables])
        return least << self.size, [
            table for table in self._tables if table[o] == least
        ]

    @cached_property
    def _tables(self) -> list[list[int]]:
        """Return the image of each set of cells under each symmetry."""
        tables = [[0] for _ in self.symmetries]
        for images, view in zip(tables, self.symmetries):
            for bit in [1 << cell for cell in view]:
                images += [image | bit for image in images]
        return tables

    def extent(self) -> Extent:
        arrangements = count_arrangements(self.columns, self.rows, self.falls)
        return Extent(
            self._exceeds, min(arrangements, 3 ** self.free_cells(self.start))
        )

    def _exceeds(self, states: int, horizon: int | None) -> bool:
        if 3 ** self.free_cells(self.start) <= states:
            return False

        def ways_in(state: int, _: int) -> int:
            return self.removable(state).bit_count()

        return estimate_states(self, ways_in, horizon) > 2 * states

    @cached_property
    def directions(self) -> list[tuple[int, int]]:
        """Return, for each way a line runs, the step between its bits and its first cells."""
        found = []
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            starts = sum(
                1 << row * self.columns + column
                for row in range(self.rows - (self.k - 1) * down)
                for column in range(self.columns)
                if 0 <= column + (self.k - 1) * right < self.columns
            )
            if starts:
                found.append((down * self.columns + right, starts))
        return found

    @cached_property
    def _views(self) -> list[list[int]]:
        """Return where each reflection or rotation sends each cell, the identity first."""
        columns = self.columns
        rows = self.rows
        places = [divmod(cell, columns) for cell in range(self.size)]
        views = [places, [(row, columns - 1 - column) for row, column in places]]
        if not self.falls:
            views += [[(rows - 1 - r, c) for r, c in view] for view in views]
            if rows == columns:
                views += [[(c, r) for r, c in view] for view in views]
        return [[row * columns + column for row, column in view] for view in views]

    @cached_property
    def symmetries(self) -> list[list[int]]:
        """Return the views that keep the start as it is, so that each image is reachable."""
        return [v for v in self._views if self._image(self.start, v) == self.start]

    def _image(self, state: int, view: list[int]) -> int:
        places = (divmod(bit.bit_length() - 1, self.size) for bit in bits_of(state))
        return sum(1 << side * self.size + view[cell] for side, cell in places)

    def _canonical(self, state: int) -> int:
        x = state & self.full
        least: int = min(map(or_, self._all_images(x), self._all_images(state ^ x)))
        return least

    def _side_images(self, marks: int) -> list[int]:
        """Return one side's marks under each symmetry.

        They are put together from the cached images of the lowest mark and of all the
        others.
        """
        if not marks & marks - 1 or marks.bit_count() > NEAR_MARKS:
            return [self._image(marks, view) for view in self._views]
        known = self._all_images
        return list(map(or_, known(marks & -marks), known(marks & marks - 1)))

    def _has_line(self, marks: int) -> bool:
        for step, starts in self.directions:
            for distance in range(self.k):
                starts &= marks >> distance * step
                if not starts:
                    break
            else:
                return True
        return False

    def _open_cells(self, taken: int) -> list[tuple[str, int]]:
        return self.named(self.playable(taken))

    def named(self, cells: int) -> list[tuple[str, int]]:
        """Return each of the cells as a move and a bit, in the game's order."""
        if self.falls:
            return [(m, cells & bits) for m, bits in self._targets if cells & bits]
        return [target for target in self._targets if cells & target[1]]

    @cached_property
    def _targets(self) -> list[tuple[str, int]]:
        """Return each move with the cells that it may fill."""
        if not self.falls:
            return [(str(n + 1), 1 << n) for n in range(self.size)]
        column = sum(1 << n for n in range(0, self.size, self.columns))
        return [(str(n + 1), column << n) for n in range(self.columns)]


def bits_of(number: int) -> Iterator[int]:
    """Yield each set bit of a number, the lowest first."""
    while number:
        bit = number & -number
        yield bit
        number ^= bit


def count_arrangements(columns: int, rows: int, falls: bool) -> int:
    """Count the boards with a possible number of each mark, an upper bound on the states."""
    cells = columns * rows
    if cells > 900:
        return int(3**cells)
    if falls:
        shapes = [1]
        for _ in range(columns):
            shapes = [
                sum(shapes[max(0, marks - rows) : marks + 1])
                for marks in range(len(shapes) + rows)
            ]
    else:
        shapes = [comb(cells, marks) for marks in range(cells + 1)]
    return sum(count * comb(marks, marks // 2) for marks, count in enumerate(shapes))
