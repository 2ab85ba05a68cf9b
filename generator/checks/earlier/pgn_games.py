"""How formats up to 6 cut a PGN file into games. Only their stored scripts need it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from types import SimpleNamespace

import chess.pgn

from generator.chess.pgn import TAG

#: A comment that holds a new game's first tag, and then another brace, was left open.
CLOSED_COMMENT = r"\{[^{}]*\}|\{(?:(?!\n\[Event )[^}])*\}|;[^\n]*|^%[^\n]*"
TOKENS = re.compile(rf"{TAG}|(?P<comment>{CLOSED_COMMENT})|[^\s[{{;]+", re.M)


#: Outside comments, a line that has a tag's name and a bracket at either end is a tag.
TAG_LINES = re.compile(
    rf"{CLOSED_COMMENT}|^[ \t]*(?:\[|(?=[A-Za-z]+ +\".*\]$))"
    r"(?P<name>[A-Za-z]\w+)\b(?P<rest>.*)",
    re.M,
)


def earlier_games_of(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Yield the first line and the text of each game, whatever typos the file has."""
    first = 0
    game = ""
    for number, piece in chain(_pieces(lines), [(0, "")]):
        if number and game and not re.match(TAG, piece):
            game += f"\n{piece}"
            continue
        if re.match(TAG, game) or re.search(r"\d\.\s*[a-hNBRQKO]", game):
            yield first, game
        first = number
        game = piece


def _mended(line: re.Match[str]) -> str:
    """Mend a typo in a tag's quotes or brackets, so that it is not taken for moves."""
    if not line["name"] or re.match(TAG, line[0].lstrip()):
        return line[0]
    value = line["rest"].strip().removesuffix("]").strip(" \"'“”„‘’«»")
    return f'[{line["name"]} "{value}"]'


def _pieces(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Yield the first line and the text of each piece that may be a game.

    python-chess cuts the file at empty lines. Games with none between them are parted where
    a tag follows moves, or comes a second time.
    """
    taken: list[str] = []

    def readline() -> str:
        taken.append(next(lines, ""))
        return taken[-1]

    number = 1
    handle = SimpleNamespace(readline=readline)
    while chess.pgn.skip_game(handle):  # type: ignore[arg-type]
        text = TAG_LINES.sub(_mended, "".join(taken))
        starts: list[int] = []
        tags: set[str] = set()
        in_moves = False
        for token in TOKENS.finditer(text):
            tag = (token[1] or "").lower()
            if token["comment"] and not token[0].startswith("{"):
                continue
            if not starts or (tag and (in_moves or tag in tags)):
                starts.append(token.start())
                tags = set()
            tags.add(tag)
            in_moves = not tag
        number += text.count("\n", 0, starts[0] if starts else None)
        for start, end in pairwise([*starts, len(text)]):
            yield number, text[start:end]
            number += text.count("\n", start, end)
        taken.clear()
