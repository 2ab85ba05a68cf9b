"""A grid of marks as text: as people type or paste it, and as a name."""

from __future__ import annotations

import re

from generator.game.words import Notation
from generator.support.errors import IfprintError

BLANKS = "._-*·"
# Whole lines of the dialogue, which come along when a board is pasted.
CHATTER = (
    r"^.*(?:[XO] (?:plays |wins\.|to move\.)|Draw\.|You are [XO]\.|Legal moves:).*$"
)


def read_cells(text: str, columns: int, rows: int) -> str:
    """The board as one string of "X", "O" and ".". Marks keep their letter case."""
    size = columns * rows
    text = text.replace("\\n", "\n").replace("\ufeff", "")
    text = re.sub(CHATTER, "", text, flags=re.M)
    text = re.sub(r"Your move:(?: *\S+ *$)?", "", text, flags=re.M)
    if "|" in text:
        lines = [line for line in re.split("[\n/]", text) if re.search(r"\|", line)]
        lines = [
            line for line in lines if not re.fullmatch(r"[\s|+]*(--+[\s|+]*)+", line)
        ]
        cells = [cell for line in lines for cell in _split_row(line, columns)]
        numbers = [str(column + 1) for column in range(columns)]
        if cells[size:] == numbers:
            del cells[size:]
    elif len(text) == size and not set(text) & set("/,\n"):
        cells = list(text)
    elif len(words := re.findall(r"[^\s/,;]+", text)) == size:
        cells = words
    else:
        cells = list("".join(words))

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


def _split_row(line: str, columns: int) -> list[str]:
    parts = line.split("|")
    if len(parts) == columns + 2 and not (parts[0] + parts[-1]).strip():
        parts = parts[1:-1]
    # The last word, since a row may start with its own number.
    cells = [(part.split() or [""])[-1] for part in parts]
    if len(cells) == columns and all(len(c) < 2 or c.isdecimal() for c in cells):
        return cells
    words = re.findall(r"[^\s|]+", line)
    return [c for word in words for c in ([word] if word.isdecimal() else word)]


class GridNotation(Notation):
    def is_position(self, text: str) -> bool:
        return not set(text.upper()).isdisjoint("XO._*|")


def label_of(marks: str) -> str:
    cells = list(enumerate(marks, 1))
    return " ".join(
        side + " ".join([str(cell) for cell, mark in cells if mark == side])
        for side in "XO"
    )
