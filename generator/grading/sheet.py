"""The spreadsheet of a class. Our own cells are brought up to date, and all else stays."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from generator.support.errors import IfprintError, listed

#: What a spreadsheet would take for a formula, or for a number or a date that it rewrites.
NO_TEXT = r"\s*[=+@-]"
NO_NAME = r"(?![1-9]\d{0,10}$|0$)[\d.][\d\s.,:/eE%-]*$"
#: A teacher may type in these columns too. A cell is ours only if it reads as we write it.
SHARED = {
    "remark": r"((The latest version of .*|.* was graded, and not .*|Sampled: .*)\.)?",
    "late": "yes|no|",
    "number": "",
}

#: By the heads of its columns.
Row = Mapping[str, str]


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip().removeprefix("'").casefold()


def _as_text(head: str, cell: str) -> str:
    is_name = head in ("student", "number")
    is_at_risk = re.match(NO_TEXT, cell) or (is_name and re.match(NO_NAME, cell))
    return f"'{cell}" if is_at_risk else cell


class Sheet:
    def __init__(self, path: str) -> None:
        """As it is on disk. One that cannot be brought up to date is refused."""
        self._path, self._separator, self._header = path, ",", 0
        self._rows: list[list[str]] = [[]]
        try:
            text = (
                Path(path).read_bytes().decode("utf-8-sig")
                if Path(path).is_file()
                else ""
            )
        except UnicodeDecodeError:
            raise IfprintError(f"{path} is not UTF-8; save it as CSV UTF-8") from None
        if text.strip() and not self._read(text):
            raise IfprintError(
                f"{path} has no columns `student` and `verdict`, so it cannot be brought up to"
                " date; add them, or pick another name"
            )

    def _read(self, text: str) -> bool:
        for separator in ",;\t":
            with suppress(csv.Error):
                rows = list(csv.reader(io.StringIO(text, ""), delimiter=separator))
                for place, row in enumerate(rows):
                    if {"student", "verdict"} <= set(map(_plain, row)):
                        self._rows, self._separator, self._header = (
                            rows,
                            separator,
                            place,
                        )
                        return True
        return False

    def update(
        self, graded: Sequence[Row], local_numbers: Collection[str]
    ) -> list[str]:
        """Gives what the teacher should know. `local_numbers` mean nothing to the school."""
        heads = self._make_columns(graded)
        unused = [cells for cells in self._rows[self._header + 1 :] if any(cells)]
        notes, added, had_rows = [], [], bool(unused)
        for row in graded:
            cells = _row_of(row, unused, heads, row["number"] in local_numbers)
            unused = [other for other in unused if other is not cells]
            if cells is None:
                self._rows.append(cells := [])
                added.append(row["student"])
            cells += [""] * (len(heads) - len(cells))
            before = cells[heads.index("verdict")].strip()
            if before and _plain(before) != row["verdict"]:
                notes.append(
                    f"{row['student']} was {before}, and is now {row['verdict']}"
                )
            for head, cell in row.items():
                for place in [n for n, own in enumerate(heads) if own == _plain(head)][
                    :1
                ]:
                    if re.fullmatch(SHARED.get(head, "(?s).*"), cells[place].strip()):
                        cells[place] = _as_text(head, cell)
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
        header = self._rows[self._header]
        width, is_new = max(map(len, self._rows[self._header :])), not header
        for head in dict.fromkeys(head for row in graded for head in row):
            is_needed = is_new or any(row.get(head) for row in graded)
            if is_needed and _plain(head) not in map(_plain, header):
                header += [""] * (width - len(header)) + [head]
        return list(map(_plain, header))

    def data(self) -> bytes:
        """The mark at its start tells a spreadsheet that it is UTF-8."""
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator).writerows(self._rows)
        return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _row_of(
    row: Row, earlier: list[list[str]], heads: list[str], is_local: bool
) -> list[str] | None:
    """The same person has the same number; or with none to go by, the same name. A
    spreadsheet may have dropped the zeros in front of either."""
    for tidy in _plain, lambda cell: re.sub(r"^0+(?=\d+$)", "", _plain(cell)):
        for cells in earlier:
            theirs = dict(zip(heads, cells))
            numbers = theirs.get("number", ""), row["number"]
            can_compare = all(numbers) and ("@" in numbers[0]) == ("@" in numbers[1])
            key = "number" if can_compare and not is_local else "student"
            if tidy(theirs.get(key, "")) == tidy(row[key]):
                return cells
    return None
