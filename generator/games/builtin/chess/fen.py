"""Reading a position as people have it: FEN, EPD or a Lichess address."""

from __future__ import annotations

import re
from functools import cache
from urllib.parse import parse_qs, unquote, urlsplit

import cozy_chess as cozy

from generator.support.errors import IfprintError

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
EXPAND = str.maketrans({**{str(n): "." * n for n in range(1, 9)}, "/": ""})
#: Where the king and the rook must stand for each right to castle.
HOMES = {"K": ("e1", "h1"), "Q": ("e1", "a1"), "k": ("e8", "h8"), "q": ("e8", "a8")}
QUOTES = "\"'`“”‘’"


def fen_of(board: cozy.Board) -> str:
    """Without the counters, which no state has."""
    return board.fen().rsplit(" ", 2)[0]


def board_of(fen: str) -> cozy.Board:
    return cozy.Board.from_fen(f"{fen} 0 1")


@cache
def _passed(file: cozy.File, taker: cozy.Color) -> tuple[cozy.Square, cozy.BitBoard]:
    """The square that a pawn has passed, and those from which it can be taken."""
    square = cozy.Square.new(file, cozy.Rank.Sixth).relative_to(taker)
    return square, cozy.get_pawn_attacks(square, ~taker)


def without_idle_en_passant(board: cozy.Board) -> cozy.Board:
    """An en passant square that no pawn can use makes no other state."""
    if (file := board.en_passant()) is None:
        return board
    square, beside = _passed(file, side := board.side_to_move())
    takers = beside & board.colored_pieces(side, cozy.Piece.Pawn)
    if takers and any(board.is_legal(cozy.Move(pawn, square)) for pawn in takers):
        return board
    builder = cozy.BoardBuilder.from_board(board)
    builder.clear_en_passant()
    return builder.build()


def read_position(text: str) -> cozy.Board:
    try:
        return _read(_fields(text))
    except ValueError as error:
        raise IfprintError(
            f"bad chess position {text.strip()!r:.120}: {error}"
        ) from None


def _fields(text: str) -> list[str]:
    text = text.strip().strip(QUOTES + " ")
    if tag := re.match(r'(?:\[\s*)?fen\b[\s:="]*([^"\]]*)', text, re.I):
        text = tag[1]
    if re.match(r"https?://|(www\.)?lichess\.org/", text, re.I):
        address = urlsplit(text)
        path = re.split(
            r"/(?:analysis|editor)(?:/standard|/fromPosition)?", address.path
        )
        if len(path) < 2 and "fen" not in parse_qs(address.query):
            raise ValueError("the address holds no FEN; copy one of the analysis board")
        text = parse_qs(address.query).get("fen", [path[-1].strip("/")])[0]
    text = re.sub(r"\s*/\s*", "/", unquote(text).replace("–", "-"))
    return re.findall(r"[^\s_+;]+", text) or START.split()


def _read(fields: list[str]) -> cozy.Board:
    placement, *rest = fields
    men = _men(placement.strip("/"))
    side = rest.pop(0) if rest else "w"
    if side.lower() not in ("w", "b"):
        raise ValueError(f"the side to move is {side!r:.20}, not w or b")
    # What follows the last of these is the counters, or the operations of an EPD line.
    rights = rest.pop(0) if rest and re.fullmatch("-|[KQkq]+", rest[0]) else "-"
    target = rest.pop(0) if rest and re.fullmatch("-|[a-h][36]", rest[0]) else "-"
    if rest and not re.fullmatch(
        r"\d+|c\d|(?![a-h]\d$|[kq]+.?$)[a-z][a-z\d]+", rest[0]
    ):
        raise ValueError(
            f"cannot read {rest[0]!r:.20}: castling rights are of KQkq or -, and an en"
            " passant square is on rank 3 or 6"
        )
    for right in rights.strip("-"):
        king, rook = ("K", "R") if right.isupper() else ("k", "r")
        if tuple(map(men.get, HOMES[right])) != (king, rook):
            colour = "white" if right.isupper() else "black"
            raise ValueError(
                f"the castling right {right} needs a {colour} king on {HOMES[right][0]}"
                f" and rook on {HOMES[right][1]}"
            )
    white = side.lower() == "w"
    if _checkers(men, not white):
        idle, mover = ("Black", "White") if white else ("White", "Black")
        raise ValueError(f"{idle} is in check, but it is {mover}'s move")
    if _checkers(men, white) > 2:
        raise ValueError("no move gives check with three men at once")
    if not _can_take_en_passant(men, target, white):
        target = "-"
    rights = "".join(sorted(set(rights)))
    try:
        board = board_of(f"{placement.strip('/')} {side.lower()} {rights} {target}")
    except ValueError:
        raise ValueError("no last move can have given this position") from None
    return without_idle_en_passant(board)


def _men(placement: str) -> dict[str, str]:
    """The letter on each square that is not empty."""
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise ValueError(f"a FEN has 8 ranks with / between them, not {len(ranks)}")
    for number, rank in zip("87654321", ranks):
        if odd := re.search("[^1-8pnbrqkPNBRQK]", rank):
            raise ValueError(f"rank {number} holds {odd[0]!r}, which is no piece")
        if (size := len(rank.translate(EXPAND))) != 8:
            raise ValueError(f"rank {number} has {size} squares, not 8")
    men = {
        at: man for at, man in zip(SQUARES, placement.translate(EXPAND)) if man != "."
    }
    for colour, case in ("White", str.upper), ("Black", str.lower):
        own = [man for man in men.values() if man == case(man)]
        if (kings := own.count(case("k"))) != 1:
            raise ValueError(
                f"{colour} has {f'{kings} kings' if kings else 'no king'}"
                " (White's men are in capitals)"
            )
        if len(own) > 16 or own.count(case("p")) > 8:
            raise ValueError(f"{colour} has over 16 men, or over 8 pawns")
    for square, man in men.items():
        if man in "Pp" and square[1] in "18":
            raise ValueError(f"a pawn stands on {square}, on the first or last rank")
    return men


def _checkers(men: dict[str, str], white: bool) -> int:
    """How many men attack one side's king. The library loads no illegal position."""
    squares = {cozy.Square.from_str(at): man for at, man in men.items()}
    [king] = [at for at, man in squares.items() if man == ("K" if white else "k")]
    occupied = cozy.BitBoard.from_squares(list(squares))
    colour = cozy.Color.White if white else cozy.Color.Black
    attacks = {
        "p": cozy.get_pawn_attacks(king, colour),
        "n": cozy.get_knight_moves(king),
        "b": cozy.get_bishop_moves(king, occupied),
        "r": cozy.get_rook_moves(king, occupied),
        "k": cozy.get_king_moves(king),
    }
    attacks["q"] = attacks["b"] | attacks["r"]
    theirs = {at: man for at, man in squares.items() if man.isupper() != white}
    return sum(at in attacks[man.lower()] for at, man in theirs.items())


def _can_take_en_passant(men: dict[str, str], target: str, white: bool) -> bool:
    """Whether a pawn has just passed `target`, beside one of the mover's."""
    origin, passed, rank, own, theirs = list("765Pp" if white else "234pP")
    file = target[0]
    beside = [men.get(chr(ord(file) + step) + rank) for step in (-1, 1)]
    path = [men.get(file + number) for number in (origin, passed, rank)]
    return target == file + passed and path == [None, None, theirs] and own in beside
