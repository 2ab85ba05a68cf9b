"""Read a grid of marks as people type or paste it, and make a label of it."""

from __future__ import annotations

import re

from generator.game.words import Notation
from generator.support.errors import IfprintError

#: Each of these characters may stand for a free cell.
BLANKS = "._-*·"
#: This matches whole lines of the dialogue, which come along when a board is pasted.
DIALOGUE_LINE = (
    r"^.*(?:[XO] (?:plays |wins\.|to move\.)|Draw\.|You are [XO]\.|Legal moves:).*$"
)


def read_cells(text: str, columns: int, rows: int) -> str:
    """Return a typed board as one string of "X", "O" and ".", keeping letter case."""
    size = columns * rows
    text = text.replace("\\n", "\n").replace("\ufeff", "")
    text = re.sub(DIALOGUE_LINE, "", text, flags=re.M)
    text = re.sub(r"Your move:(?: *\S+ *$)?", "", text, flags=re.M)
    if "|" in text:
        cells = _split_grid(text, columns, size)
    elif len(text) == size and not set(text) & set("/,\n"):
        cells = list(text)
    else:
        words = re.findall(r"[^\s/,;]+", text)
        cells = words if len(words) == size else list("".join(words))

    marks = []
    for number, cell in enumerate(cells, 1):
        if cell.upper() in ("X", "O"):
            marks.append(cell)
        elif cell.strip() in ("", str(number), *BLANKS):
            marks.append(".")
        else:
            raise IfprintError(
                f"cell {number} of the board is {cell!r:.20}; write X, the letter O, or"
                " for a free cell . _ - or its number"
            )
    if len(marks) != size:
        raise IfprintError(
            f"the board has {len(marks)} cells, and {columns}x{rows} needs {size}"
        )
    return "".join(marks)


def _split_grid(text: str, columns: int, size: int) -> list[str]:
    """Return the cells of a grid drawn with bars, without its rules or column numbers."""
    lines = [
        line
        for line in re.split("[\n/]", text)
        if "|" in line and not re.fullmatch(r"[\s|+]*(--+[\s|+]*)+", line)
    ]
    cells = [cell for line in lines for cell in _split_row(line, columns)]
    column_numbers = [str(column + 1) for column in range(columns)]
    return cells[:size] if cells[size:] == column_numbers else cells


def _split_row(line: str, columns: int) -> list[str]:
    """Return the cells of one row that is drawn with bars."""
    parts = line.split("|")
    if len(parts) == columns + 2 and not (parts[0] + parts[-1]).strip():
        parts = parts[1:-1]
    # A cell is the last word of its part, since a row may start with its own number.
    cells = [(part.split() or [""])[-1] for part in parts]
    if len(cells) == columns and all(len(c) < 2 or c.isdecimal() for c in cells):
        return cells
    words = re.findall(r"[^\s|]+", line)
    return [c for word in words for c in ([word] if word.isdecimal() else word)]


class GridNotation(Notation):
    """This notation takes text with marks or bars in it for a board."""

    def is_position(self, text: str) -> bool:
        return not set(text.upper()).isdisjoint("XO._*|")


def label_of(marks: str) -> str:
    """Return the numbers of each side's cells, such as "X1 5 O3"."""
    cells = list(enumerate(marks, 1))
    return " ".join(
        side + " ".join([str(cell) for cell, mark in cells if mark == side])
        for side in "XO"
    )
