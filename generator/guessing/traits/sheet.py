"""Split the file of a table into columns of text, and find its header."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from generator.guessing.files import fault_at, text_of
from generator.guessing.traits.numerals import is_number
from generator.guessing.traits.options import Options
from generator.support.errors import IfprintError
from generator.support.user_file import Source

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
#: The separator and the title are told from this many rows at the top.
SAMPLE = 200
#: A row is the number of its line in the file, and its cells.
Row = tuple[int, list[str]]


class Column(NamedTuple):
    """Hold the cells of one column as text, and what a message needs to point at one."""

    source: Source
    #: The first column has the number 1.
    number: int
    head: str
    cells: list[str]
    #: Each cell has the number of its line in the file.
    lines: Sequence[int]

    @property
    def label(self) -> str:
        """Return the word by which an option names the column."""
        return self.head if 0 < len(self.head) <= 60 else str(self.number)

    def fault(self, cell: str, cause: str) -> IfprintError:
        """Return the error for the first row that holds this cell."""
        line = self.lines[self.cells.index(cell)]
        what = f"{cell!r:.40}" if cell else "the cell"
        return fault_at(self.source, line, f"{what} under {self.head!r:.60} {cause}")


def read_columns(source: Source, options: Options) -> list[Column]:
    """Return the columns of a table, without its title, empty rows and empty columns."""
    text = text_of(source, "table")
    try:
        separator = options.separator or _separator_of(source, text)
        rows = _without_title(list(_rows(text, separator)))
    except csv.Error as error:
        raise IfprintError(f"{source.shown}: {error}") from None
    has_header = options.header != "no"
    if has_header and rows:
        # A long table may repeat its header, as on each page.
        rows[1:] = [row for row in rows[1:] if row[1] != rows[0][1]]
    if len(rows) < (2 if has_header else 1):
        raise IfprintError(
            f"{source.shown} needs a header of questions, and below it a row for each secret"
        )
    if has_header:
        _require_heads_for_all_cells(source, rows)
    lines = [line for line, _ in (rows[1:] if has_header else rows)]
    columns: list[Column] = []
    for raw in zip_longest(*(cells for _, cells in rows), fillvalue=""):
        tidy = {cell: " ".join(cell.split()) for cell in dict.fromkeys(raw)}
        if any(tidy.values()):
            cells = list(map(tidy.__getitem__, raw))
            number = len(columns) + 1
            head = cells.pop(0) if has_header else f"column {number}"
            columns.append(Column(source, number, head, cells, lines))
    if not options.header and _lacks_a_header(columns):
        raise fault_at(
            source,
            rows[0][0],
            "this looks like a row of answers, and not like a header; add a header above"
            " it, or give the option header=no, or header=yes if it is one",
        )
    return columns


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    reader = csv.reader(
        io.StringIO(text, ""), delimiter=SEPARATORS[separator], skipinitialspace=True
    )
    line = 1
    for cells in reader:
        if any(map(str.strip, cells)):
            yield line, cells
        line = reader.line_num + 1


def _width(cells: list[str]) -> int:
    """Return the number of cells in a row, up to the last that is not empty."""
    width = len(cells)
    while not cells[width - 1].strip():
        width -= 1
    return width


def _score(text: str, separator: str) -> tuple[int, int, int]:
    """Return how well a separator fits, as three numbers of which the first counts most.

    They say how many rows it splits, up to just over half; how early its table starts; and
    how many rows have its usual number of cells.
    """
    widths = [len(cells) for _, cells in islice(_rows(text, separator), SAMPLE)]
    split = Counter(width for width in widths if width > 1)
    if not split:
        return 0, 0, 0
    [(usual, alike)] = split.most_common(1)
    starts = (
        place
        for place, (width, below) in enumerate(pairwise(widths))
        if width >= usual and below > 1
    )
    return min(split.total(), len(widths) // 2 + 1), -next(starts, SAMPLE), alike


def _separator_of(source: Source, text: str) -> str:
    """Return the separator that fits best, or refuse the table if two fit equally well."""
    scores = {separator: _score(text, separator) for separator in SEPARATORS}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and any(scores[best[0]]):
        choices = " or ".join(f"separator={name}" for name in best)
        raise IfprintError(
            f"{source.shown} can be split into cells in several ways; give the option {choices}"
        )
    return best[0]


def _without_title(rows: list[Row]) -> list[Row]:
    """Drop the first rows that have one cell, or at most half as many as is usual."""
    widths = Counter(_width(cells) for _, cells in rows[:SAMPLE])
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    for place, (_, cells) in enumerate(rows):
        if _width(cells) > max(usual // 2, 1):
            return rows[place:]
    return []


def _require_heads_for_all_cells(source: Source, rows: list[Row]) -> None:
    """Refuse a row that is longer than the header."""
    heads = _width(rows[0][1])
    for line, cells in rows:
        if len(cells) > heads and _width(cells) > heads:
            raise fault_at(
                source, line, f"it has {_width(cells)} cells, and the header {heads}"
            )


def _lacks_a_header(columns: list[Column]) -> bool:
    """Tell whether a head after the first is yes or no, or half are like their own cells."""
    if any(
        column.head.casefold() in ("yes", "no") and column.head in column.cells
        for column in columns[1:]
    ):
        return True
    alike = [
        column.head in column.cells
        or (is_number(column.head) and any(map(is_number, column.cells[:SAMPLE])))
        for column in columns[1:]
        if column.head
    ]
    return any(alike) and 2 * sum(alike) >= len(alike)
