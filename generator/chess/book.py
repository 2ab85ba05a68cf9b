"""Read a file of chess puzzles as a book."""

from __future__ import annotations

from functools import partial

from generator.chess.chapters import make_chapter
from generator.chess.entries import Unread
from generator.chess.game import chess_game
from generator.chess.selection import read_selection
from generator.presenting.book import Book, BookEntry, Chapter
from generator.support.errors import IfprintError, Unfit
from generator.support.user_file import Source


def chess_book(
    source: Source, part: str, horizon: int | None, max_states: int | None
) -> Book:
    """Return the book of the puzzles in a PGN, EPD or CSV file.

    `part` is the text after the file's name, which selects some of its entries.
    """
    game = chess_game("chess")
    longest = (horizon + 1) // 2 if horizon else None

    def make(unread: Unread, number: int) -> Chapter:
        try:
            return make_chapter(game, longest, max_states, unread.read(), number)
        except IfprintError as error:
            raise Unfit(str(error)) from None

    entries = [
        BookEntry(entry.line, f"line {entry.line}", entry.name, partial(make, entry))
        for entry in read_selection(part).of(source)
    ]
    spec = ":".join(filter(None, [source.shown, part]))
    return Book(source, spec, "Chess puzzles: {}", entries, max_states)
