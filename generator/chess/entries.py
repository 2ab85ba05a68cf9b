"""Read a PGN, EPD or CSV file as a stream of entries, of which each can fail by itself."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

import chess

from generator.chess.book_text import lines_of
from generator.chess.fen import PLACEMENT, read_fen
from generator.chess.pgn import TAG, read_game
from generator.chess.pgn_tokens import Typo
from generator.chess.plies import Ply
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.user_file import Source

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
MATE_IN = rf"(?:check)?mates?[ _]?in[ _]?(\d{{1,3}}|{'|'.join(NUMBERS)})\b"
#: A tag or a theme may name the length anywhere, unless the mate is the other side's.
IN_A_NAME = (
    rf"(?i)^(?!.*(?:threat|avoid|prevent|stop|defen)).*?\b{MATE_IN}|^#(\d{{1,3}})$"
)
#: This matches words such as "White to play and".
WHO = r"(?:white|black),? (?:to (?:play|move),? )?(?:and |to )?"
#: A comment states the length of a mate only at the start of a sentence.
IN_A_COMMENT = rf"(?i)(?:^|[.!:] )(?:{WHO})?{MATE_IN}"
#: These are the columns of Lichess's puzzle database, in order.
LICHESS = (
    "puzzleid",
    "fen",
    "moves",
    "rating",
    "ratingdeviation",
    "popularity",
    "nbplays",
    "themes",
    "gameurl",
)
WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK}

#: Such a function cuts the lines of a PGN file into games, each with its first line.
GameCutter = Callable[[Iterator[str]], Iterator[tuple[int, str]]]


class Entry(NamedTuple):
    """An entry holds a puzzle as the file has it, before it is settled who solves."""

    board: chess.Board
    #: This is the root of the tree of the author's moves.
    root: Ply
    name: str = ""
    #: This is the length of mate that the file gives.
    stated: int | None = None
    winner: chess.Color | None = None
    #: This is the side at the bottom of the author's board, as the file spells it.
    orientation: str = ""
    #: A gamebook is an interactive lesson of Lichess's, where only the main line is right.
    is_gamebook: bool = False
    #: In a Lichess puzzle the opponent moves first, and no other solution is as good.
    is_lichess: bool = False
    #: A whole game has no FEN, so it begins at the opening, and is not tagged as a lesson.
    is_whole_game: bool = False
    faults: tuple[str, ...] = ()


class Unread(NamedTuple):
    """An entry that has been found in the file, but whose moves have not been parsed."""

    line: int
    read: Callable[[], Entry]
    #: This returns the row's text in a named column, if there is such a column.
    cell: Callable[[str], str | None] = lambda name: None
    #: This is the entry's name, as far as it shows without reading the moves.
    name: str = ""


def entries_of(
    source: Source, encoding: str | None, cut: GameCutter
) -> Iterator[Unread]:
    """Yield the entries of a file, whose suffix says which format it has."""
    suffix = source.path.lower().removesuffix(".zst")[-3:]
    readers: dict[str, Callable[[Iterator[str]], Iterator[Unread]]] = {
        "pgn": partial(_games, cut),
        "epd": _records,
        "csv": _rows,
    }
    try:
        yield from readers[suffix](lines_of(source, encoding))
    except (csv.Error, Typo) as error:
        raise IfprintError(f"{source.shown}, {error}") from None


def _stated(pattern: str, *texts: str) -> int | None:
    """Return the length of mate in the first of the texts that matches the pattern."""
    for found in filter(None, [re.search(pattern, text) for text in texts]):
        word = found[found.lastindex or 0].lower()
        return NUMBERS.index(word) + 1 if word in NUMBERS else int(word)
    return None


def _games(cut: GameCutter, lines: Iterator[str]) -> Iterator[Unread]:
    """Yield an entry for each game of a PGN file."""
    for line, game in cut(lines):
        names = [
            value for tag, value in re.findall(TAG, game) if tag.lower() == "event"
        ]
        yield Unread(line, partial(_game, game), name=_name_in("".join(names[:1])))


def _name_in(value: str) -> str:
    """Return a tag's value, or nothing if it is PGN's question mark for the unknown."""
    return value.strip() if value.strip("? ") else ""


def _game(text: str) -> Entry:
    """Parse one game of a PGN file."""
    tags, start, root, faults = read_game(text)
    event = _name_in(tags.get("event", ""))
    white = _name_in(tags.get("white", ""))
    black = _name_in(tags.get("black", ""))
    # A mate that a study's name states need not be that of this chapter.
    study = tags.pop("studyname", "")
    own = {**tags, "event": event.removeprefix(study)}
    is_gamebook = tags.get("chaptermode", "").strip().lower() == "gamebook"
    return Entry(
        start,
        root,
        name=", ".join(filter(None, [event, " - ".join(filter(None, [white, black]))])),
        stated=_stated(IN_A_NAME, *own.values()) or _stated(IN_A_COMMENT, root.comment),
        winner=WINNERS.get(tags.get("result", "")),
        orientation=_name_in(tags.get("orientation", "")),
        is_gamebook=is_gamebook,
        is_whole_game="fen" not in tags and not is_gamebook,
        faults=tuple(faults),
    )


def _records(text: Iterable[str]) -> Iterator[Unread]:
    """Yield an entry for each line of an EPD file, except for its title and comments."""
    begun = False
    for number, line in enumerate(text, 1):
        begun |= line.count("/") > 2
        if (
            begun
            and line.strip(" \t;\n")
            and not line.lstrip().startswith(("#", "//", ";", "%"))
        ):
            yield Unread(number, partial(_record, line.strip()))


def _record(line: str) -> Entry:
    """Parse one line of an EPD file.

    The library's own reader is not used, since it refuses a length in `bm`, which is
    common.
    """
    board = read_fen(line)
    found = re.findall(r'"[^"]*"|\b(bm|dm|id|c0|pv)\s+("[^"]*"|[^;]*)', line)
    given = {name: value.strip('" ') for name, value in reversed(found)}
    best = given.get("bm", "")
    length = given.get("dm", "")
    if re.fullmatch(r"[#M]\s*-?\d+", best):
        length = best[1:].strip()
        best = ""
    if length and not re.fullmatch("[1-9][0-9]{0,2}", length):
        raise IfprintError(
            f"its length of mate is {length!r:.20}, so the side to move does not mate"
        )
    root = Ply()
    keys = re.findall(r"[^\s,]+", best)
    pv = read_game(given.get("pv", ""), board).root.main
    best_moves = [read_game(key, board).root.main for key in keys]
    for key in filter(None, best_moves):
        root.variations.append(pv if pv and pv.san == key.san else key)
        root.variations[-1].mark = "!"
    root.variations = root.variations or list(filter(None, [pv]))
    root.add_comment(given.get("c0", ""))
    return Entry(board, root, given.get("id", ""), int(length) if length else None)


def _rows(text: Iterator[str]) -> Iterator[Unread]:
    """Yield an entry for each row of a CSV file, which may or may not have a header."""
    head = list(islice(text, 100))
    # What ends the first FEN is the separator.
    fen = re.search(r"(?:[1-8pnbrqkPNBRQK]+/){7}[^,;\t|\n]*([,;\t|])", "".join(head))
    columns: dict[str, int] = {}
    for number, row in _split(chain(head, text), fen[1] if fen else ","):
        has_position = "/" in _cell(columns, row, "fen", "")
        named = {} if has_position else _columns(row)
        if named:
            if "fen" in map(_plain, row):
                columns = named
                continue
            columns = columns or named
        if columns and "".join(row).strip():
            cell = partial(_cell, columns, row)
            yield Unread(number, partial(_row, cell), cell)
    if not columns:
        raise csv.Error(
            "read as chess puzzles, has no FEN; give a table of traits as guess:TABLE.csv"
        )


def _split(text: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row of a CSV file with the number of its first line.

    A quote that is left open is refused, since it would swallow later rows. A last row of
    Lichess's with too few cells and no line end comes from a download that was cut short,
    and is left out.
    """
    latest = ""
    number = 1
    width = 0

    def lines() -> Iterator[str]:
        nonlocal latest
        for line in text:
            latest = line
            yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if reader.line_num > number and any(
                re.search(PLACEMENT, cell.partition("\n")[2]) for cell in row
            ):
                raise csv.Error
            if len(row) < width and width >= len(LICHESS) - 1 and latest[-1] != "\n":
                progress.note(f"line {number} is cut short, and is not used")
                return
            yield number, row
            width = len(row)
            number = reader.line_num + 1
    except csv.Error as error:
        cause = "a quote is left open" if reader.line_num > number else error
        raise csv.Error(f"line {number}: {cause}") from None


def _plain(name: str) -> str:
    """Return only the letters of a column's name, in lower case."""
    return re.sub("[^a-z]", "", name.lower())


def _columns(row: list[str]) -> dict[str, int]:
    """Return the place of each column, by the row's headings or by where its FEN stands."""
    names = list(map(_plain, row))
    if "fen" in names:
        return {
            "themes" if name == "theme" else name: n for n, name in enumerate(names)
        }
    for at, cell in enumerate(row):
        if re.match(PLACEMENT, cell.strip()) and "//" not in cell:
            figures = [
                re.fullmatch(r"-?\d+", cell.strip()) for cell in row[at + 2 : at + 6]
            ]
            is_lichess = at and len(figures) == 4 and all(figures)
            names = list(LICHESS if is_lichess else ("name", "fen", "moves"))
            return {name: n for n, name in enumerate(names, at - 1) if n >= 0}
    return {}


def _cell(
    columns: dict[str, int], row: list[str], name: str, absent: Any = None
) -> Any:
    """Return a row's text in the named column, or `absent` if there is no such column."""
    at = columns.get(name)
    if at is None:
        return absent
    return row[at].strip() if at < len(row) else ""


def _row(cell: Callable[[str], str | None]) -> Entry:
    """Parse one row of a CSV file, given a function that returns its cells by name."""

    def first_of(*names: str) -> str:
        return next(filter(None, map(cell, names)), "")

    own = [name for name in LICHESS if cell(name) is not None]
    board = read_fen(first_of("fen"))
    game = read_game(first_of("moves", "solution"), board)
    game.root.add_comment(first_of("comment"))
    return Entry(
        board,
        game.root,
        name=first_of("puzzleid", "name", "title", "id"),
        stated=_stated(IN_A_NAME, *first_of("themes").split()),
        winner=WINNERS.get(game.tags.get("result", "")),
        is_lichess="moves" in own and ("puzzleid" in own or len(own) > 3),
        faults=tuple(game.faults),
    )
