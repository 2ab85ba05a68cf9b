"""Play chess on cozy-chess, which is compiled and some ten times as fast as python-chess."""

from __future__ import annotations

import copyreg
from collections.abc import Iterable, Sequence
from functools import cache

import cozy_chess as cozy
from cozy_chess import Board, Move

from generator.chess.rules import Chess, Named, name

WHITE = cozy.Color.White
BLACK = cozy.Color.Black
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, _ = cozy.Piece.ALL
ONGOING = cozy.GameStatus.Ongoing
WON = cozy.GameStatus.Won
LETTERS = dict(zip(cozy.Piece.ALL, ["", "N", "B", "R", "Q", "K"]))
KINDS = {man: kind for kind, man in enumerate(cozy.Piece.ALL, 1)}
SQUARES = cozy.Square.ALL
#: The cache of named moves is emptied when it has more entries than this.
MOST_CACHED = 200_000
#: This caches a man's named moves by its kind, its square, its targets, the targets that
#: are occupied, and the targets that its own side occupies.
_named_moves: dict[tuple[int, ...], list[Named]] = {}


def _from_fen(fen: str) -> Board:
    return Board.from_fen(fen)


copyreg.pickle(Board, lambda board: (_from_fen, (board.fen(),)))


@cache
def _passed(file: cozy.File, taker: cozy.Color) -> tuple[cozy.Square, cozy.BitBoard]:
    """Return the square that a pawn has passed, and the squares from which it can be taken."""
    square = cozy.Square.new(file, cozy.Rank.Sixth).relative_to(taker)
    return square, cozy.get_pawn_attacks(square, ~taker)


def _without_idle_en_passant(board: Board, file: cozy.File) -> Board:
    """Clear an en passant square that no pawn can use, so that it makes no other state."""
    side = board.side_to_move()
    square, beside = _passed(file, side)
    takers = beside & board.colored_pieces(side, PAWN)
    if takers and any(board.is_legal(Move(pawn, square)) for pawn in takers):
        return board
    builder = cozy.BoardBuilder.from_board(board)
    builder.clear_en_passant()
    return builder.build()


def _name(letter: str, move: Move, occupied: int, own: int) -> Named:
    """Name a move, given the bitboards of all the men and of the mover's own."""
    uci = str(move)
    bit = 1 << int(move.to_square)
    if bit & own:
        # The library castles by taking its own rook.
        uci = uci[:2] + ("g" if uci[2] > uci[0] else "c") + uci[3]
    return Named(name(letter, uci, bool(bit & occupied)), uci, move)


class FastChess(Chess):
    """These rules of chess use a cozy-chess board as the state."""

    def state_of(self, epd: str) -> Board:
        return Board.from_fen(f"{epd} 0 1")

    def epd(self, state: Board) -> str:
        return state.fen().rsplit(" ", 2)[0]

    def placement(self, state: Board) -> str:
        return state.fen().partition(" ")[0]

    def turn(self, state: Board) -> str:
        return "X" if state.side_to_move() == WHITE else "O"

    def legal(self, state: Board) -> Sequence[Move]:
        return state.generate_moves()

    def is_legal(self, state: Board, move: Move) -> bool:
        return state.is_legal(move)

    def bare_names(self, state: Board) -> list[Named]:
        occupied = int(state.occupied())
        own = int(state.colors(state.side_to_move()))
        found: list[Named] = []
        for man in state.generate_piece_moves():
            to = int(man.to)
            key = int(man.piece), int(man.from_square), to, to & occupied, to & own
            named = _named_moves.get(key)
            if named is None:
                if len(_named_moves) > MOST_CACHED:
                    _named_moves.clear()
                named = _named_moves[key] = [
                    _name(LETTERS[man.piece], move, occupied, own)
                    for move in man.moves()
                ]
            found += named
        return found

    def play_each(self, state: Board, moves: Iterable[Move]) -> list[Board]:
        children = []
        copy = state.__copy__
        black = state.side_to_move() != WHITE
        for move in moves:
            child = copy()
            child.play_unchecked(move)
            child.set_halfmove_clock(0)
            if black:
                child.set_fullmove_number(1)
            file = child.en_passant()
            if file is not None:
                child = _without_idle_en_passant(child, file)
            children.append(child)
        return children

    def in_check(self, state: Board) -> bool:
        return bool(state.checkers())

    def can_move(self, state: Board) -> bool:
        return state.status() == ONGOING

    def is_dead(self, state: Board) -> bool:
        if state.pieces(PAWN) or state.pieces(ROOK) or state.pieces(QUEEN):
            return False
        bishops = state.pieces(BISHOP)
        if state.pieces(KNIGHT):
            return len(state.occupied()) == 3
        return len(bishops & cozy.BitBoard.DARK_SQUARES) in (0, len(bishops))

    def mates_in_one(self, state: Board) -> bool:
        copy = state.__copy__
        for move in state.generate_moves():
            child = copy()
            child.play_unchecked(move)
            if child.checkers() and child.status() == WON:
                return True
        return False

    def third_man(self, state: Board) -> tuple[int, int, int, int]:
        white = int(state.king(WHITE))
        black = int(state.king(BLACK))
        third = (int(state.occupied()) ^ 1 << white ^ 1 << black).bit_length() - 1
        man = state.piece_on(SQUARES[third]) if third >= 0 else None
        return 0 if man is None else KINDS[man], white, black, third
