"""Select the part of a book that the text after its file's name asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from sys import maxsize
from typing import NamedTuple

from generator.chess.entries import GameCutter, Unread, entries_of
from generator.chess.pgn_games import games_of
from generator.support.errors import IfprintError
from generator.support.limits import MOST_PUZZLES
from generator.support.user_file import Source

FORM = "BOOK:307-326, or BOOK:theme=fork,rating=1200-1400,first=20"
ALL = range(1, maxsize)


class Selection(NamedTuple):
    """A selection says which entries of a file to take, and which encoding the file has."""

    #: Places are counted from 1, in the file's order.
    places: tuple[range, ...] = (ALL,)
    #: A row must have every one of these themes.
    themes: frozenset[str] = frozenset()
    ratings: range | None = None
    first: int | None = None
    encoding: str | None = None

    def of(self, source: Source, cut: GameCutter = games_of) -> list[Unread]:
        """Return the selected entries of a file, reading no further than is needed."""
        entries = entries_of(source, self.encoding, cut)
        shown = source.shown
        most = min(self.first or maxsize, MOST_PUZZLES + 1)
        taken = list(islice(self._fitting(entries, shown), most))
        if len(taken) > MOST_PUZZLES:
            raise IfprintError(
                f"{shown} gives over {MOST_PUZZLES:,} entries; take a part, as in {FORM}"
            )
        return taken

    def _fitting(self, entries: Iterable[Unread], shown: str) -> Iterator[Unread]:
        last = max(span.stop for span in self.places) - 1
        count = 0
        found = False
        for count, entry in enumerate(islice(entries, last), 1):
            if self._fits(entry, shown) and any(count in span for span in self.places):
                found = True
                yield entry
        if count and not found:
            raise IfprintError(
                f"none of the {count:,} entries of {shown} is in that part"
            )

    def _fits(self, entry: Unread, shown: str) -> bool:
        if self.ratings:
            rating = _column(entry, "rating", shown)
            if not (rating.isdecimal() and int(rating[:9]) in self.ratings):
                return False
        return not self.themes or self.themes <= set(
            _column(entry, "themes", shown).lower().replace(",", " ").split()
        )


def _column(entry: Unread, name: str, shown: str) -> str:
    text = entry.cell(name)
    if text is None:
        raise IfprintError(
            f"{shown} has no column of {name} to filter by, as Lichess rows do"
        )
    return text


def _span(text: str) -> range:
    """Return the range for a text such as 7, 7-9, 7- or -9, or raise ValueError."""
    found = re.fullmatch(r"([0-9]{0,15})\s*(?:([-–])\s*([0-9]{0,15}))?", text)
    if not found or not (found[1] or found[3]):
        raise ValueError
    last = found[3] if found[2] else found[1]
    span = range(int(found[1] or 1), int(last) + 1 if last else maxsize)
    if not span:
        raise ValueError
    return span


def read_selection(text: str) -> Selection:
    """Parse a selection such as "307-326" or "theme=fork,rating=1200-1400,first=20"."""
    places = []
    chosen = Selection()
    for part in filter(str.strip, text.lower().split(",")):
        name, _, value = map(str.strip, part.rpartition("="))
        try:
            if not name and 0 not in _span(value):
                places.append(_span(value))
            elif name in ("theme", "themes") and value:
                themes = value.replace("+", " ").split()
                chosen = chosen._replace(themes=chosen.themes.union(themes))
            elif name == "rating":
                chosen = chosen._replace(ratings=_span(value))
            elif name == "encoding" and value:
                chosen = chosen._replace(encoding=value)
            elif name == "first" and int(value) > 0:
                chosen = chosen._replace(first=int(value))
            else:
                raise ValueError
        except ValueError:
            raise IfprintError(
                f"cannot read {part!r:.60} as a part of a book; write {FORM}"
            ) from None
    return chosen._replace(places=tuple(places) or chosen.places)
