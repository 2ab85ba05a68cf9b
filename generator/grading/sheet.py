"""This module updates our own cells in a class's spreadsheet, and leaves all the rest."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from generator.support.errors import IfprintError, listed

#: A spreadsheet would take a cell that begins like this for a formula.
NO_TEXT = r"\s*[=+@-]"
#: A spreadsheet would take a name like this for a number or a date, and rewrite it.
NO_NAME = r"(?![1-9]\d{0,10}$|0$)[\d.][\d\s.,:/eE%-]*$"
#: A teacher may type in these columns too. A cell is ours only if it reads as we write it.
SHARED = {
    "remark": r"((The latest version of .*|.* was graded, and not .*|Sampled: .*)\.)?",
    "late": "yes|no|",
    "number": "",
}

#: A row maps the head of each column to its cell.
Row = Mapping[str, str]


def _plain(cell: str) -> str:
    """Return a cell in a form for comparing, without case, padding or a leading quote."""
    return unicodedata.normalize("NFC", cell).strip().removeprefix("'").casefold()


def _as_text(head: str, cell: str) -> str:
    """Put a quote before a cell that a spreadsheet would run or rewrite."""
    is_name = head in ("student", "number")
    is_at_risk = re.match(NO_TEXT, cell) or (is_name and re.match(NO_NAME, cell))
    return f"'{cell}" if is_at_risk else cell


class Sheet:
    """This is a CSV file of grades, to which a teacher may have added rows and columns."""

    def __init__(self, path: str) -> None:
        """Read the sheet if it exists, and refuse one that cannot be brought up to date."""
        self._path = path
        self._separator = ","
        self._header = 0
        self._rows: list[list[str]] = [[]]
        text = ""
        try:
            if Path(path).is_file():
                text = Path(path).read_bytes().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise IfprintError(f"{path} is not UTF-8; save it as CSV UTF-8") from None
        if text.strip() and not self._read(text):
            raise IfprintError(
                f"{path} has no columns `student` and `verdict`, so it cannot be brought up to"
                " date; add them, or pick another name"
            )

    def _read(self, text: str) -> bool:
        """Find the separator and the header's row, and return whether there is a header."""
        for separator in ",;\t":
            with suppress(csv.Error):
                rows = list(csv.reader(io.StringIO(text, ""), delimiter=separator))
                for place, row in enumerate(rows):
                    if {"student", "verdict"} <= set(map(_plain, row)):
                        self._rows = rows
                        self._separator = separator
                        self._header = place
                        return True
        return False

    def update(
        self, graded: Sequence[Row], local_numbers: Collection[str]
    ) -> list[str]:
        """Write the grades into their rows, and return notes for the teacher.

        `local_numbers` mean nothing to the school, so their students are matched by name.
        """
        heads = self._make_columns(graded)
        unused = [cells for cells in self._rows[self._header + 1 :] if any(cells)]
        notes = []
        added = []
        had_rows = bool(unused)
        for row in graded:
            cells = _row_of(row, unused, heads, row["number"] in local_numbers)
            unused = [other for other in unused if other is not cells]
            if cells is None:
                cells = []
                self._rows.append(cells)
                added.append(row["student"])
            cells += [""] * (len(heads) - len(cells))
            before = cells[heads.index("verdict")].strip()
            if before and _plain(before) != row["verdict"]:
                notes.append(
                    f"{row['student']} was {before}, and is now {row['verdict']}"
                )
            _fill_in(cells, heads, row)
        if added and had_rows:
            notes.append(
                f"no row matched {listed(added):.300}, so one was added for each"
            )
        names = [dict(zip(heads, cells)).get("student", "") for cells in unused]
        if any(names):
            notes.append(
                f"no student matched the rows of {listed(list(filter(None, names))):.300}"
            )
        return [f"in {self._path}, {note}" for note in notes]

    def _make_columns(self, graded: Sequence[Row]) -> list[str]:
        """Add the columns that these rows need, and return all heads in their plain form."""
        header = self._rows[self._header]
        width = max(map(len, self._rows[self._header :]))
        is_new = not header
        for head in dict.fromkeys(head for row in graded for head in row):
            is_needed = is_new or any(row.get(head) for row in graded)
            if is_needed and _plain(head) not in map(_plain, header):
                header += [""] * (width - len(header)) + [head]
        return list(map(_plain, header))

    def data(self) -> bytes:
        """Return the file's bytes, with a byte order mark that tells a spreadsheet of UTF-8."""
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator).writerows(self._rows)
        return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _fill_in(cells: list[str], heads: list[str], row: Row) -> None:
    """Write a row's values into its cells, except where the teacher has typed."""
    for head, value in row.items():
        if _plain(head) not in heads:
            continue
        place = heads.index(_plain(head))
        if head not in SHARED or re.fullmatch(SHARED[head], cells[place].strip()):
            cells[place] = _as_text(head, value)


def _without_leading_zeros(cell: str) -> str:
    return re.sub(r"^0+(?=\d+$)", "", _plain(cell))


def _row_of(
    row: Row, earlier: list[list[str]], heads: list[str], is_local: bool
) -> list[str] | None:
    """Return the earlier row of the same student, or None.

    The same student has the same number, or with none to go by, the same name. A
    spreadsheet may have dropped the zeros in front of either.
    """
    for tidy in _plain, _without_leading_zeros:
        for cells in earlier:
            theirs = dict(zip(heads, cells))
            numbers = theirs.get("number", ""), row["number"]
            can_compare = all(numbers) and ("@" in numbers[0]) == ("@" in numbers[1])
            key = "number" if can_compare and not is_local else "student"
            if tidy(theirs.get(key, "")) == tidy(row[key]):
                return cells
    return None
