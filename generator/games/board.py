"""k in a row: tic-tac-toe, `mnk`, and `connect`, in which marks fall."""

from __future__ import annotations

from functools import cached_property, lru_cache

from generator.games.base import OTHER, Game

# A symmetry table has 2**cells entries. Larger boards are folded in numpy, or not at all.
FOLDED_CELLS = 12


class Board(Game):
    """A state is one integer: a bit per cell for X, then a bit per cell for O.

    Bit 0 is the top left cell.
    """

    start = 0

    def __init__(
        self, columns: int, rows: int, k: int, falls: bool = False, misere: bool = False
    ) -> None:
        self.columns, self.rows, self.k = columns, rows, k
        self.falls, self.misere = falls, misere
        self.cells = columns * rows
        self.full = (1 << self.cells) - 1
        self.bottom = self.full ^ self.full >> columns
        self.click = "column" if falls else "cell"
        self.spec = f"{'connect' if falls else 'mnk'}:{columns},{rows},{k}"
        self.name = (
            f"{'Connect %d' if falls else '%d in a row'} on {columns}x{rows}" % k
        )
        if self.spec == "mnk:3,3,3":
            self.name = "Tic-tac-toe"
            self.spec = self.spec if misere else "tic-tac-toe"
        if misere:
            self.spec += ",misere"
            self.name += ", but a line loses"
        self._width = len(str(columns if falls else self.cells))
        remember = lru_cache(1 << 16 if self.cells <= 64 else 16)
        self.has_line = remember(self._has_line)
        self._open = remember(self._open_cells)
        self._row = remember(self._show_row)

    def turn(self, state: int) -> str:
        return "O" if state.bit_count() & 1 else "X"

    def mover(self, state: int) -> str | None:
        count = state.bit_count()
        if count == self.cells:
            return None
        if count & 1:
            return None if self.has_line(state & self.full) else "O"
        return None if self.has_line(state >> self.cells) else "X"

    def moves(self, state: int) -> dict[str, int]:
        x, o = state & self.full, state >> self.cells
        shift = self.cells if state.bit_count() & 1 else 0
        if self.has_line(x if shift else o):
            return {}
        return {move: state | bit << shift for move, bit in self._open(x | o)}

    def winner(self, state: int) -> str | None:
        for side, marks in ("X", state & self.full), ("O", state >> self.cells):
            if self.has_line(marks):
                return OTHER[side] if self.misere else side
        return None

    def show(self, state: int) -> str:
        mask, o = (1 << self.columns) - 1, state >> self.cells
        rows = [
            self._row(first, state >> first & mask, o >> first & mask)
            for first in range(0, self.cells, self.columns)
        ]
        if self.falls:
            rows.append(self._column_numbers)
        return "\n".join(rows)

    def marks(self, state: int) -> list[str]:
        o = state >> self.cells
        cells = "".join(
            [".XO"[(state >> n & 1) + 2 * (o >> n & 1)] for n in range(self.cells)]
        )
        return [cells[n : n + self.columns] for n in range(0, self.cells, self.columns)]

    def fold(self, state: int) -> int:
        return min(self._images(state))

    def images(self, state: int) -> int:
        return len(set(self._images(state)))

    def surely_exceeds(self, states: int) -> bool:
        if 3**self.cells <= states:
            return False
        from generator.games.board_size import estimate_states

        return estimate_states(self) > 2 * states

    def most_states(self) -> int:
        from generator.games.board_size import count_arrangements

        return count_arrangements(self)

    @cached_property
    def directions(self) -> list[tuple[int, int]]:
        """For each way a line runs: the step between its bits, and where it can start."""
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
    def symmetries(self) -> list[list[int]]:
        """Where each reflection or rotation sends each cell. The identity is first."""
        columns, rows = self.columns, self.rows
        places = [divmod(cell, columns) for cell in range(self.cells)]
        views = [places, [(row, columns - 1 - column) for row, column in places]]
        if not self.falls:
            views += [[(rows - 1 - r, c) for r, c in view] for view in views]
            if rows == columns:
                views += [[(c, r) for r, c in view] for view in views]
        return [[row * columns + column for row, column in view] for view in views]

    @cached_property
    def _image_tables(self) -> list[list[int]]:
        tables = []
        for symmetry in self.symmetries:
            table = [0]
            for cell in symmetry:
                bit = 1 << cell
                table += [marks | bit for marks in table]
            tables.append(table)
        return tables

    def _images(self, state: int) -> list[int]:
        cells = self.cells
        if cells > FOLDED_CELLS:
            return [state]
        x, o = state & self.full, state >> cells
        return [table[x] | table[o] << cells for table in self._image_tables]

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
        free = self.full ^ taken
        if self.falls:
            free &= taken >> self.columns | self.bottom
        span = self.columns if self.falls else self.cells
        found = []
        while free:
            bit = free & -free
            free ^= bit
            found.append(((bit.bit_length() - 1) % span + 1, bit))
        return [(str(number), bit) for number, bit in sorted(found)]

    def _show_row(self, first: int, x: int, o: int) -> str:
        cells = []
        for n in range(self.columns):
            blank = "." if self.falls else str(first + n + 1)
            cells.append("X" if x >> n & 1 else "O" if o >> n & 1 else blank)
        return " | ".join([cell.rjust(self._width) for cell in cells])

    @cached_property
    def _column_numbers(self) -> str:
        return " | ".join(str(n + 1).rjust(self._width) for n in range(self.columns))
