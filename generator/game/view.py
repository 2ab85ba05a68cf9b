"""The view of a game's board: its cells, and the taps that make a move."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from generator.game.rules import State


class Cell(NamedTuple):
    text: str = ""
    #: "X" or "O" for its owner. In lower case, the man is about to go.
    side: str = ""
    #: For a man that is drawn in outline, the shape that fills it.
    fill: str = ""

    @property
    def style(self) -> str:
        """Its class on a page."""
        return self.side + self.fill


class Size(NamedTuple):
    columns: int
    rows: int


#: A cell's row and column, from 0 at the top left.
Spot = tuple[int, int]
#: From the top. None is a gap.
Rows = Sequence[Sequence[Cell | None]]


class Arrow(NamedTuple):
    """An author's mark on a board. One that ends where it begins is a coloured square."""

    colour: str
    tail: Spot
    head: Spot


class View:
    """This one has no board. Each method takes a position, as `Words` does."""

    #: Of the grid that `marks` describes.
    size: Size | None = None
    #: How cells are drawn: "grid", "chequered", "points" on lines, or loose "stones". With
    #: "tiles" and "pegs" it has no cells, and its buttons are set out as such.
    look = "grid"
    #: What one tap picks in every position, if one is enough: "cell" or "column".
    click: str | None = None
    #: What a page tells the person to do.
    prompt = ""

    def marks(self, position: State) -> str:
        """A character for each cell of the grid, row by row. A free cell is "."."""
        return ""

    def board(self, position: State) -> str:
        """The marks as a user's player sees them."""
        return self.marks(position).upper()

    def cells(self, position: State, side: str) -> Rows:
        """The board as `side` sees it. By default a free cell shows its number."""
        marks = enumerate(self.marks(position), 1)
        cells = [Cell(str(n)) if mark == "." else Cell(mark, mark) for n, mark in marks]
        return self.in_rows(cells)

    def taps(self, position: State, move: str, side: str) -> Sequence[Spot]:
        """The cells to tap for a move, in order. With none, the move is a button."""
        return (
            [self.spot(int(cell) - 1) for cell in move.split("-")] if self.size else []
        )

    def choice(self, move: str) -> str:
        """The text on its button: with no taps, or among others that have the same taps."""
        return move

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        """The names of the columns and of the rows, where the cells show no numbers."""
        return (), ()

    def line(self, position: State) -> Sequence[Spot]:
        """The cells of a line that has ended the game."""
        return ()

    def arrows(self, position: State) -> Sequence[Arrow]:
        return ()

    def spot(self, cell: int) -> Spot:
        assert self.size
        return divmod(cell, self.size.columns)

    def in_rows(self, cells: Sequence[Cell]) -> Rows:
        width = self.size.columns if self.size else 1
        return [cells[first : first + width] for first in range(0, len(cells), width)]


def cell_for(mark: str) -> Cell:
    """For a character of `View.marks`, where a free cell shows nothing."""
    return Cell() if mark == "." else Cell(text=mark, side=mark)


def size_of(rows: Rows) -> Size:
    return Size(max(map(len, rows), default=0), len(rows))


def letters(count: int) -> list[str]:
    """a, b, ... z, aa, ab, ..."""
    return [
        (" " + ascii_lowercase)[n // 26].strip() + ascii_lowercase[n % 26]
        for n in range(count)
    ]


def numbers(count: int) -> list[str]:
    return [str(n + 1) for n in range(count)]


class Drawn(NamedTuple):
    """A board as a page, the explorer and a picture draw it."""

    rows: Rows
    look: str
    #: The coordinates, where it has any.
    column_names: Sequence[str]
    row_names: Sequence[str]
    line: Sequence[Spot]
    arrows: Sequence[Arrow]

    @property
    def size(self) -> Size:
        return size_of(self.rows)

    @property
    def has_gaps(self) -> bool:
        return any(None in row for row in self.rows)

    def name(self, spot: Spot) -> str:
        row, column = spot
        if self.column_names and self.row_names:
            return self.column_names[column] + self.row_names[row]
        return str(row * self.size.columns + column + 1)
