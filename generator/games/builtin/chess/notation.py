"""The names of a position's moves, in SAN without + or #, and in UCI."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cozy_chess as cozy

LETTERS = dict(zip(cozy.Piece.ALL, ["", "N", "B", "R", "Q", "K"]))
KEPT = 200_000


class Named(NamedTuple):
    san: str
    #: UCI first.
    spellings: tuple[str, ...]
    move: cozy.Move


#: By a man, its square, its targets, and those of them that hold a man of either side.
_known: dict[tuple[int, ...], list[Named]] = {}


# A script lists a prompt's moves, and soon after that branches on them.
@lru_cache(256)
def named_moves(board: cozy.Board) -> Sequence[Named]:
    """In the order of their names, which no release of the library can change."""
    occupied, own = int(board.occupied()), int(board.colors(board.side_to_move()))
    found: list[Named] = []
    for man in board.generate_piece_moves():
        to = int(man.to)
        key = int(man.piece), int(man.from_square), to, to & occupied, to & own
        if (named := _known.get(key)) is None:
            if len(_known) > KEPT:
                _known.clear()
            named = _known[key] = [
                _name(LETTERS[man.piece], move, occupied, own) for move in man.moves()
            ]
        found += named
    if len({it.san for it in found}) < len(found):
        found = _told_apart(found)
    found.sort()
    return found


def _name(letter: str, move: cozy.Move, occupied: int, own: int) -> Named:
    source, target = str(move.from_square), str(move.to_square)
    bit = 1 << int(move.to_square)
    if bit & own:
        # The library castles by taking its own rook.
        san, file = ("O-O", "g") if target > source else ("O-O-O", "c")
        return Named(san, (source + file + source[1], san.replace("O", "0")), move)
    if letter:
        return Named(letter + "x" * bool(bit & occupied) + target, (str(move),), move)
    capture = f"{source[0]}x" * (source[0] != target[0])
    promotion = "" if move.promotion is None else f"={LETTERS[move.promotion]}"
    return Named(capture + target + promotion, (str(move),), move)


def _told_apart(moves: list[Named]) -> list[Named]:
    """Add the file, else the rank, else both, where two men can go to one square."""
    uses, told = Counter([it.san for it in moves]), []
    for it in moves:
        if uses[it.san] > 1:
            rivals = "".join(m.spellings[0][:2] for m in moves if m.san == it.san)
            source = it.spellings[0][:2]
            mark = next((char for char in source if rivals.count(char) == 1), source)
            it = it._replace(san=it.san[0] + mark + it.san[1:])
        told.append(it)
    return told


def bare_moves(text: str) -> str:
    """The moves of a game score, without its tags, comments, numbers and result."""
    text = re.sub(
        r"\[[^\]]*\]|\{[^}]*\}|\$\d+|e\.p\.|\b\d+\s*[.…]+|[.…]{2,}", " ", text
    )
    text = re.sub(r"(?:\s(?:1-0|0-1|1/2-1/2|\*))?\s*$", "", text)
    return re.sub(r"\b((?:[a-h]x)?[a-h][18])([QRBN])", r"\1=\2", text)
