"""Play chess on python-chess, which every Python can run."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import chess

from generator.chess.rules import Chess, Named, name

LETTERS = ["", "", "N", "B", "R", "Q", "K"]


class Frozen(NamedTuple):
    """A frozen position serves as a state, since the library's board cannot be hashed."""

    #: There is a bitboard for each kind of man, pawns first.
    men: tuple[int, ...]
    #: There is a bitboard for each colour, Black first.
    colours: tuple[int, ...]
    white: bool
    castling: int
    en_passant: int | None


def _freeze(board: chess.Board) -> Frozen:
    men = (
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
    )
    passed = (
        board.ep_square if board.ep_square and board.has_legal_en_passant() else None
    )
    return Frozen(
        men, tuple(board.occupied_co), board.turn, board.clean_castling_rights(), passed
    )


def _thaw(state: Frozen) -> chess.Board:
    board = chess.Board(None)
    (
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
    ) = state.men
    board.occupied_co = list(state.colours)
    board.occupied = sum(state.colours)
    board.turn, board.castling_rights, board.ep_square = state[2:]
    return board


#: These boards are cached and shared, so a caller must not change them.
_board = lru_cache(64)(_thaw)


@lru_cache(1 << 16)
def _rank(*sets: int) -> str:
    """Return one rank of a FEN, from the bits of White's men and then of each kind of man."""
    board = chess.BaseBoard(None)
    for kind, squares in enumerate(sets[1:], chess.PAWN):
        for square in chess.scan_forward(squares):
            board.set_piece_at(square, chess.Piece(kind, bool(sets[0] >> square & 1)))
    return board.board_fen().rpartition("/")[2]


class PlainChess(Chess):
    """These rules of chess use a frozen python-chess board as the state."""

    def state_of(self, epd: str) -> Frozen:
        return _freeze(chess.Board(epd))

    def epd(self, state: Frozen) -> str:
        return _board(state).epd()

    def placement(self, state: Frozen) -> str:
        sets = state.colours[chess.WHITE], *state.men
        return "/".join(
            [
                _rank(*[squares >> n & 255 for squares in sets])
                for n in range(56, -1, -8)
            ]
        )

    def turn(self, state: Frozen) -> str:
        return "X" if state.white else "O"

    def legal(self, state: Frozen) -> Sequence[chess.Move]:
        return list(_board(state).generate_legal_moves())

    def is_legal(self, state: Frozen, move: chess.Move) -> bool:
        return _board(state).is_legal(move)

    def bare_names(self, state: Frozen) -> list[Named]:
        board = _board(state)
        found = []
        for move in board.generate_legal_moves():
            letter = LETTERS[board.piece_type_at(move.from_square) or 0]
            uci = move.uci()
            takes = bool(board.occupied >> move.to_square & 1)
            found.append(Named(name(letter, uci, takes), uci, move))
        return found

    def play_each(self, state: Frozen, moves: Iterable[chess.Move]) -> list[Frozen]:
        board = _thaw(state)
        children = []
        for move in moves:
            board.push(move)
            children.append(_freeze(board))
            board.pop()
        return children

    def in_check(self, state: Frozen) -> bool:
        return _board(state).is_check()

    def can_move(self, state: Frozen) -> bool:
        return any(_board(state).generate_legal_moves())

    def is_dead(self, state: Frozen) -> bool:
        return not state.men[0] and _board(state).is_insufficient_material()

    def mates_in_one(self, state: Frozen) -> bool:
        board = _thaw(state)
        for move in self.legal(state):
            board.push(move)
            if board.is_checkmate():
                return True
            board.pop()
        return False

    def third_man(self, state: Frozen) -> tuple[int, int, int, int]:
        *others, kings = state.men
        black, white = ((kings & squares).bit_length() - 1 for squares in state.colours)
        third = max(others)
        return (
            others.index(third) + 1 if third else 0,
            white,
            black,
            third.bit_length() - 1,
        )
