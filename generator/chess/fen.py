"""Read a position as people type or paste it.

python-chess does the parsing, and this module says what is wrong with a bad position.
"""

from __future__ import annotations

import re
from urllib.parse import parse_qs, unquote, urlsplit

import chess

from generator.support.errors import IfprintError

QUOTES = "\"'`“”‘’ "
ADDRESS = r"(?i)https?://|(www\.)?(lichess\.org|chess\.com)/"
PLACEMENT = r"[^\s/]+(?:/[^\s/]+){7}"
#: These parts of a web address do not name a variant of chess.
PLAIN_PATH = {
    "analysis",
    "editor",
    "standard",
    "fromposition",
    "practice",
    "custom",
    "play",
    "computer",
    "explorer",
}
#: Each castling right needs a rook on this square.
RIGHTS = {"K": chess.H1, "Q": chess.A1, "k": chess.H8, "q": chess.A8}


def word_of(epd: str) -> str:
    """Return a position as one word for a shell, the way that Lichess writes it."""
    return epd.replace(" ", "_")


def is_position(text: str) -> bool:
    """Return whether the text looks like a FEN or a web address, and not like moves."""
    text = text.strip(QUOTES)
    return bool(
        re.match(ADDRESS, text)
        or re.search(r"(?i)\bfen\b|/.*/.*/", text.replace("1/2", ""))
    )


def read_fen(text: str) -> chess.Board:
    """Return the board for a FEN, an EPD line or a web address, if its position is legal."""
    try:
        return _checked(_fields(text))
    except ValueError as error:
        raise IfprintError(
            f"bad chess position {text.strip()!r:.120}: {error}"
        ) from None


def _from_address(text: str) -> str:
    """Return the FEN that a web address holds."""
    address = urlsplit(text if "://" in text else f"//{text}")
    query = parse_qs(address.query)
    path = unquote(address.path).strip("/").split("/")
    before = path
    fen = "".join(query.get("fen", [])[:1])
    if not fen and len(path) >= 8:
        before = path[:-8]
        fen = "/".join(path[-8:])
    if not fen:
        raise ValueError("the address holds no FEN; copy one of the analysis board")
    for word in [*before, *query.get("variant", [])]:
        if word and word.lower() not in PLAIN_PATH:
            raise ValueError(
                f"the address is of {word!r:.40}, and not of standard chess"
            )
    if "moves" in query or "moveList" in query or "pgn" in query:
        raise ValueError("the address holds moves too; copy the FEN of the position")
    return fen


def _fields(text: str) -> list[str]:
    """Split a FEN into its fields, without any label, quotes or address around it."""
    text = re.sub(r"(?i)^fen\b[\s:=]*", "", text.strip().strip(QUOTES)).strip(QUOTES)
    if re.match(ADDRESS, text):
        text = _from_address(text)
    text = re.sub(r"\s*/\s*", "/", unquote(text).replace("–", "-"))
    if len(re.findall(PLACEMENT, re.sub(r'"[^"]*"', "", text))) > 1:
        raise ValueError(
            "it holds several positions; give one, or a file of them as --game"
        )
    return re.findall(r"[^\s_+;]+", text)


def _checked(fields: list[str]) -> chess.Board:
    """Return the board for the fields of a FEN, or raise ValueError with the fault.

    Missing fields mean White to move, no castling and no en passant.
    """
    if not fields:
        raise ValueError("it is empty")
    placement, *rest = fields
    placement = placement.strip("/")
    _require_ranks(placement)
    side = rest.pop(0) if rest else "w"
    if side.lower() not in ("w", "b"):
        raise ValueError(f"the side to move is {side!r:.20}, not w or b")
    rights = rest.pop(0) if rest and re.fullmatch("-|[KQkq]+", rest[0]) else "-"
    target = rest.pop(0) if rest and re.fullmatch("-|[a-h][36]", rest[0]) else "-"
    # What follows is the counters, or the operations of an EPD line.
    follows = r"\d+|c\d|(?![a-h]\d$|[KQkq]+.?$)[A-Za-z]\w+"
    if rest and not re.fullmatch(follows, rest[0]):
        raise ValueError(
            f"cannot read {rest[0]!r:.20}: castling rights are of KQkq or -, and an en"
            " passant square is on rank 3 or 6"
        )
    # The clock follows the EPD operation hmvc, or else it is the first of the counters.
    clock = dict(zip(["hmvc", *rest], rest)).get("hmvc", "")
    board = chess.Board(f"{placement} {side.lower()} - {target}")
    board.halfmove_clock = int(clock) if re.fullmatch("[0-9]{1,9}", clock) else 0
    if re.fullmatch("[0-9]+ [0-9]{1,4}", " ".join(rest[:2])):
        board.fullmove_number = max(int(rest[1]), 1)
    if (
        board.status() & chess.STATUS_INVALID_EP_SQUARE
        or not board.has_legal_en_passant()
    ):
        board.ep_square = None
    cause = _fault_in(board)
    if cause:
        raise ValueError(cause)
    _grant_castling(board, rights)
    return board


def _grant_castling(board: chess.Board, rights: str) -> None:
    """Give the board its castling rights, and refuse one whose king or rook is away."""
    for right in rights.strip("-"):
        board.castling_rights |= chess.BB_SQUARES[RIGHTS[right]]
        if board.castling_rights != board.clean_castling_rights():
            rook = chess.square_name(RIGHTS[right])
            raise ValueError(
                f"the castling right {right} needs a {chess.COLOR_NAMES[right.isupper()]}"
                f" king on e{rook[1]} and rook on {rook}"
            )


def _require_ranks(placement: str) -> None:
    """Refuse a placement that is not eight ranks of eight squares.

    The library would refuse it too, but would not say which rank is wrong.
    """
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise ValueError(f"a FEN has 8 ranks with / between them, not {len(ranks)}")
    for number, rank in zip("87654321", ranks):
        odd = re.search("[^1-8pnbrqkPNBRQK]", rank)
        if odd:
            raise ValueError(f"rank {number} holds {odd[0]!r}, which is no piece")
        size = sum(int(c) if c.isdigit() else 1 for c in rank)
        if size != 8:
            raise ValueError(f"rank {number} has {size} squares, not 8")


def _fault_in(board: chess.Board) -> str | None:
    """Return why the position cannot arise in a game, or None if no cause is seen."""
    names = {colour: chess.COLOR_NAMES[colour].title() for colour in chess.COLORS}
    for colour, name in names.items():
        kings = len(board.pieces(chess.KING, colour))
        if kings != 1:
            count = f"{kings} kings" if kings else "no king"
            return f"{name} has {count} (White's men are in capitals)"
        if (
            board.occupied_co[colour].bit_count() > 16
            or len(board.pieces(chess.PAWN, colour)) > 8
        ):
            return f"{name} has over 16 men, or over 8 pawns"
    for square in chess.SquareSet(board.pawns & chess.BB_BACKRANKS):
        return (
            f"a pawn stands on {chess.square_name(square)}, on the first or last rank"
        )
    if board.status() & chess.STATUS_OPPOSITE_CHECK:
        return (
            f"{names[not board.turn]} is in check, but it is {names[board.turn]}'s move"
        )
    if len(board.checkers()) > 2:
        return "no move gives check with three men at once"
    if board.ep_square and board.status() & chess.STATUS_IMPOSSIBLE_CHECK:
        return "no last move can have given this position"
    return None
