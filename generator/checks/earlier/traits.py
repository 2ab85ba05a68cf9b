"""Read a table of traits as the scripts of format 6 did, with each cell as one answer."""

from __future__ import annotations

import csv
import io
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from generator.game import Game
from generator.game.user.members import fault_in_move
from generator.guessing.files import fault_at, read_weight, text_of
from generator.guessing.games import guessing_game
from generator.guessing.rules import NAMED
from generator.guessing.table import require_room, tabulate
from generator.support import progress
from generator.support.errors import IfprintError, listed
from generator.support.user_file import Source

#: A record is the number of a row's line in the file, and the row's cells.
Record = tuple[int, list[str]]


class Traits(NamedTuple):
    """This is a table of traits: its secrets, its questions, and their answers."""

    #: This is the head of the column that names the secrets.
    subject: str
    weights: dict[str, Fraction]
    questions: list[str]
    #: Each question has a column, which lists the answer of each secret.
    columns: list[list[str]]


def _records(text: str, separator: str) -> list[Record]:
    """Split the text into rows, without empty rows or empty cells at the end of a row."""
    reader = csv.reader(
        io.StringIO(text, ""), delimiter=separator, skipinitialspace=True
    )
    records = []
    line = 1
    for row in reader:
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            records.append((line, cells))
        line = reader.line_num + 1
    return records


def _usual_width(records: list[Record]) -> int:
    """Return the most common number of cells in a row, the larger in a tie."""
    widths = Counter(len(cells) for _, cells in records)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _header_and_rows(source: Source) -> list[Record]:
    """Return the rows of a table from its header on, without its empty columns."""
    text = text_of(source, "table")
    try:
        records = max(
            [_records(text, separator) for separator in ",;\t|"], key=_usual_width
        )
    except csv.Error as error:
        raise IfprintError(f"{source.shown}: {error}") from None
    # A title is far narrower than the table below it.
    narrow = max(_usual_width(records) // 2, 1)
    while records and len(records[0][1]) <= narrow:
        del records[0]
    if len(records) < 2:
        raise IfprintError(
            f"{source.shown} needs a header of questions, and below it a row for each secret"
        )
    used = {n for _, cells in records for n, cell in enumerate(cells) if cell}
    return [
        (line, [cell for n, cell in enumerate(cells) if n in used])
        for line, cells in records
    ]


def _fault_in(cell: str) -> str | None:
    """Return why a cell cannot be a question or an answer, or None if it can."""
    if not cell:
        return "is empty"
    cause = fault_in_move(cell, "")
    return cause and f"cannot be used ({cause})"


def _check_header(source: Source, line: int, header: list[str]) -> None:
    """Refuse a header in which a question is empty, repeated or unfit to be a move."""
    heads = [head.casefold() for head in header]
    for place, head in enumerate(header[1:], 1):
        is_repeated = head and heads[place] in heads[1:place]
        cause = f"repeats {head!r:.80}" if is_repeated else _fault_in(head)
        if cause:
            raise fault_at(source, line, f"the head of column {place + 1} {cause}")


def read_traits(source: Source) -> Traits:
    """Read a table that has a row for each secret and a column for each question."""
    (top, header), *rows = _header_and_rows(source)
    _check_header(source, top, header)
    heads = [head.casefold() for head in header]
    asked = [place for place in range(1, len(header)) if heads[place] != "weight"]
    if not asked:
        raise fault_at(source, top, "there is no column for a question")
    weights: dict[str, Fraction] = {}
    firsts: dict[str, int] = {}
    for line, cells in rows:
        if len(cells) > len(header):
            raise fault_at(
                source, line, f"it has {len(cells)} cells, and the header {len(header)}"
            )
        for head, cell in zip(header, [*cells, ""]):
            cause = _fault_in(cell)
            if cause:
                raise fault_at(source, line, f"the cell under {head!r:.80} {cause}")
        if firsts.setdefault(cells[0].casefold(), line) != line:
            raise fault_at(
                source,
                line,
                f"{cells[0]!r} is on line {firsts[cells[0].casefold()]} too",
            )
        weight = cells[heads.index("weight", 1)] if "weight" in heads[1:] else "1"
        weights[cells[0]] = read_weight(source, line, weight)
    columns = [[cells[place] for _, cells in rows] for place in asked]
    return Traits(header[0], weights, [header[place] for place in asked], columns)


def stored_key(spec: str, source: Source) -> Game:
    """Return the guessing game that a script of format 6 made of a table."""
    found = read_traits(source)
    progress.note(
        f"{source.shown}: each cell is taken as one answer, as this script's release took it"
    )
    require_room(spec, len(found.weights), len(found.questions))
    table = tabulate(found.weights, found.questions, found.columns.__getitem__)
    is_short = len(table.secrets) <= 2 * NAMED
    intro = f"Pick from: {listed(table.secrets)}." if is_short else ""
    return guessing_game(spec, table, f"Think of one {found.subject or 'thing'}", intro)
