"""Describe a game's board: its cells, and the taps that make a move."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from generator.game.rules import State


class Cell(NamedTuple):
    """A cell is one square of a board, with its text and its owner."""

    text: str = ""
    #: The owner is "X" or "O". In lower case, the man is about to be removed.
    side: str = ""
    #: For a man that is drawn in outline, this is the shape that fills it.
    fill: str = ""

    @property
    def style(self) -> str:
        """Return the cell's CSS class on a page."""
        return self.side + self.fill


class Size(NamedTuple):
    """A size counts the columns and the rows of a grid."""

    columns: int
    rows: int


#: A spot is a cell's row and column, from 0 at the top left.
Spot = tuple[int, int]
#: Rows run from the top of the board down. None is a gap in the board.
Rows = Sequence[Sequence[Cell | None]]


class Arrow(NamedTuple):
    """An arrow is an author's mark; one that ends where it begins colours a square."""

    colour: str
    tail: Spot
    head: Spot


class View:
    """A view tells how a game's board is drawn; this base class has no board.

    Each method takes a position, as those of `Words` do.
    """

    #: This is the size of the grid that `marks` describes.
    size: Size | None = None
    #: Cells are drawn as a "grid", "chequered", as "points" on lines or as loose "stones".
    #: With "tiles" and "pegs" there are no cells, and a guess is drawn as such.
    look = "grid"
    #: If one tap always makes a move, this is what it picks: "cell" or "column".
    click: str | None = None
    #: A page tells the person what to do in these words.
    prompt = ""

    def marks(self, position: State) -> str:
        """Return a character for each cell, row by row, with "." for a free cell."""
        return ""

    def board(self, position: State) -> str:
        """Return the marks as a user's player sees them."""
        return self.marks(position).upper()

    def cells(self, position: State, side: str) -> Rows:
        """Return the board as `side` sees it, where by default a free cell shows its number."""
        marks = enumerate(self.marks(position), 1)
        cells = [Cell(str(n)) if mark == "." else Cell(mark, mark) for n, mark in marks]
        return self.in_rows(cells)

    def taps(self, position: State, move: str, side: str) -> Sequence[Spot]:
        """Return the cells to tap for a move, in order, or none if it is a button."""
        if not self.size:
            return []
        return [self.spot(int(cell) - 1) for cell in move.split("-")]

    def choice(self, move: str) -> str:
        """Return the text on a move's button, for when taps alone do not pick it."""
        return move

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        """Return the names of the columns and the rows, if the cells show no numbers."""
        return (), ()

    def line(self, position: State) -> Sequence[Spot]:
        """Return the cells of the line that has ended the game, if any."""
        return ()

    def arrows(self, position: State) -> Sequence[Arrow]:
        """Return the marks that an author has drawn on a position."""
        return ()

    def spot(self, cell: int) -> Spot:
        """Return the row and column of a cell that is numbered from 0."""
        assert self.size
        return divmod(cell, self.size.columns)

    def in_rows(self, cells: Sequence[Cell]) -> Rows:
        """Cut a flat list of cells into the rows of the grid."""
        width = self.size.columns if self.size else 1
        return [cells[first : first + width] for first in range(0, len(cells), width)]


def cell_for(mark: str) -> Cell:
    """Return the cell for a character of `View.marks`, leaving a free cell blank."""
    return Cell() if mark == "." else Cell(text=mark, side=mark)


def size_of(rows: Rows) -> Size:
    return Size(max(map(len, rows), default=0), len(rows))


def letters(count: int) -> list[str]:
    """Return so many column names: a to z, then aa, ab and so on."""
    prefixes = ["", *ascii_lowercase]
    return [prefixes[n // 26] + ascii_lowercase[n % 26] for n in range(count)]


def numbers(count: int) -> list[str]:
    """Return so many row names, counting from "1"."""
    return [str(n + 1) for n in range(count)]


class Drawn(NamedTuple):
    """This is a board as a page, the explorer and a picture draw it."""

    rows: Rows
    look: str
    #: The names are empty where the board has no coordinates.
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
        """Return a cell's coordinates, such as "b2", or else its number."""
        row, column = spot
        if self.column_names and self.row_names:
            return self.column_names[column] + self.row_names[row]
        return str(row * self.size.columns + column + 1)
