"""Reading a PGN, EPD or CSV file into entries. A bad one does not stop the rest."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import chess
from bs4 import UnicodeDammit

from generator.chess.fen import PLACEMENT, read_fen
from generator.chess.pgn import TAG, read_game, read_move
from generator.support.errors import IfprintError
from generator.support.user_file import Source

MOST_ENTRIES = 2000
ENCODINGS = ["utf-8", "cp1252", "latin-1"]
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
STATED = rf"(?i)\bmates?[ _]?in[ _]?(\d{{1,3}}|{'|'.join(NUMBERS)})\b|^#(\d{{1,3}})$"
UCI = "[a-h][1-8][a-h][1-8][qrbn]?"


class Entry(NamedTuple):
    board: chess.Board
    name: str = ""
    #: The length of mate that the file gives.
    stated: int | None = None
    #: The file's own solutions, with both sides' moves.
    lines: tuple[tuple[str, ...], ...] = ()
    comment: str = ""
    #: Whether the file's line is known to be the whole solution.
    whole: bool = False


#: An entry's line in the file, and the way to read it.
Unread = tuple[int, Callable[[], Entry]]


def entries_of(source: Source) -> list[Unread]:
    try:
        with open(source.path, "rb") as file:
            read = UnicodeDammit(file.read(), user_encodings=ENCODINGS)
    except OSError as error:
        raise IfprintError(
            f"cannot read the book {source.shown}: {error.strerror}"
        ) from None
    split = {"pgn": _games, "epd": _records, "csv": _rows}[source.path[-3:].lower()]
    entries = []
    for entry in split(io.StringIO(read.unicode_markup or "", newline=None).read()):
        entries.append(entry)
        if len(entries) > MOST_ENTRIES:
            raise IfprintError(
                f"{source.shown} has over {MOST_ENTRIES:,} entries; cut it into smaller files"
            )
    return entries


def _stated(*texts: str) -> int | None:
    for found in filter(None, [re.search(STATED, text) for text in texts]):
        word = (found[1] or found[2]).lower()
        return NUMBERS.index(word) + 1 if word in NUMBERS else int(word)
    return None


def _games(text: str) -> Iterator[Unread]:
    """An entry begins with a tag that follows moves, or that the last one had already."""
    first, lines, tags, in_moves = 0, list[str](), set[str](), False
    for number, line in enumerate([*text.split("\n"), None], 1):
        tag = re.match(r'\s*\[\s*(\w+)\s+"', line or "")
        if line is None or (tag and (in_moves or tag[1].lower() in tags)):
            if tags or re.search(r"\d\.\s*[a-hNBRQKO]", "".join(lines)):
                yield first, partial(_game, "\n".join(lines))
            lines, tags, in_moves = [], set(), False
        if line and line.strip():
            first = first if lines else number
            lines.append(line)
            tags.update([tag[1].lower()] if tag else [])
            in_moves |= not tag


def _game(text: str) -> Entry:
    if not re.search(r'(?i)\[\s*fen\s+"', text):
        raise IfprintError("it has no FEN tag, so it is a whole game and no puzzle")
    tags, start, moves, _ = read_game(text)
    event, white, black = (
        tags.get(tag, "").strip("? ") for tag in ("event", "white", "black")
    )
    name = ", ".join(filter(None, [event, " - ".join(filter(None, [white, black]))]))
    # A later comment might give the solution away.
    first = re.match(r"\s*\{([^}]*)\}", re.sub(TAG, "", text))
    comment = re.sub(r"\[%[^]]*\]", "", first[1]) if first else ""
    lines = (tuple(moves),) if moves else ()
    return Entry(start, name, _stated(*tags.values(), comment), lines, comment)


def _records(text: str) -> Iterator[Unread]:
    begun = False
    for number, line in enumerate(text.split("\n"), 1):
        begun |= line.count("/") > 2
        if (
            begun
            and line.strip(" \t;")
            and not line.lstrip().startswith(("#", "//", ";", "%"))
        ):
            yield number, partial(_record, line)


def _record(line: str) -> Entry:
    """The library's own reader refuses a length in `bm`, which is common."""
    board = read_fen(line)
    found = re.findall(r'"[^"]*"|\b(bm|dm|id|c0|pv)\s+("[^"]*"|[^;]*)', line)
    given = {name: value.strip('" ') for name, value in reversed(found)}
    best, length = given.get("bm", ""), given.get("dm", "")
    if re.fullmatch(r"[#M]\s*-?\d+", best):
        best, length = "", best[1:].strip()
    if length and not re.fullmatch("[1-9][0-9]{0,2}", length):
        raise IfprintError(
            f"its length of mate is {length!r:.20}, so the side to move does not mate"
        )
    lines = [
        read_game(moves, board).moves
        for moves in re.findall(r"[^\s,]+", best) or [given.get("pv", "")]
    ]
    return Entry(
        board,
        given.get("id", ""),
        int(length) if length else None,
        tuple(map(tuple, filter(None, lines))),
        given.get("c0", ""),
    )


def _rows(text: str) -> Iterator[Unread]:
    # What ends the first FEN is the separator.
    fen = re.search(r"(?:[1-8pnbrqkPNBRQK]+/){7}[^,;\t|\n]*([,;\t|])", text)
    reader = csv.reader(
        io.StringIO(text), delimiter=fen[1] if fen else ",", skipinitialspace=True
    )
    columns: dict[str, int] = {}
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            names = [re.sub("[^a-z]", "", cell.lower()) for cell in cells]
            fens = [
                cell for cell in cells if re.match(PLACEMENT, cell) and "//" not in cell
            ]
            at = cells.index(fens[0]) if fens else None
            if "fen" in names and at is None:
                columns = {name: n for n, name in enumerate(names)}
            elif not columns and at is not None:
                columns = {"fen": at, "moves": at + 1, "themes": at + 6} | (
                    {"puzzleid": at - 1} if at else {}
                )
            if columns and any(cells) and ("fen" not in names or at is not None):
                yield reader.line_num, partial(
                    _row,
                    {name: "".join(cells[n : n + 1]) for name, n in columns.items()},
                )
    except csv.Error as error:
        raise IfprintError(f"line {reader.line_num} is no CSV: {error}") from None


def _row(cells: dict[str, str]) -> Entry:
    board = read_fen(cells["fen"])
    moves = cells.get("moves") or cells.get("solution", "")
    name = next(filter(None, map(cells.get, ["puzzleid", "name", "title", "id"])), "")
    words = moves.lower().split()
    is_lichess = bool(words) and all(re.fullmatch(UCI, word) for word in words)
    if is_lichess:
        if len(words) % 2:
            raise IfprintError(
                "a Lichess row has the opponent's move first, and so an even number of moves"
            )
        board.push(read_move(board, words[0], []))
        moves = " ".join(words[1:])
    line = tuple(read_game(moves, board.copy(stack=False)).moves)
    stated = _stated(cells.get("themes", ""))
    return Entry(board, name, stated, ((line,) if line else ()), whole=is_lichess)
