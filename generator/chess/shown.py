"""Show chess in words and on a page, and read the moves and positions that are typed."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s

import chess

from generator.chess.fen import is_position, word_of
from generator.chess.pgn import TAG, read_game, read_position
from generator.chess.rules import INDEX, SQUARES, Chess
from generator.game.rules import Rules, State
from generator.game.view import Cell, Rows, Size, Spot, View
from generator.game.words import Captions, Notation, Spellings, Words
from generator.support.errors import IfprintError, IllegalMove, TooBig
from generator.support.traversal import Reached, search

# The selector after the black pawn keeps phones from drawing it as an emoji.
PIECES = dict(zip("KQRBNPkqrbnp", [*"♔♕♖♗♘♙♚♛♜♝♞", "♟\ufe0e"]))
CELLS = {
    ".": Cell(),
    **{man: Cell(PIECES[man]) for man in "kqrbnp"},
    # A white man is drawn in outline, so the black shape goes behind it as its filling.
    **{man: Cell(PIECES[man], fill=PIECES[man.lower()][0]) for man in "KQRBNP"},
}
SPACED = str.maketrans(
    {**{str(n): " ." * n for n in range(1, 9)}, **{man: f" {man}" for man in PIECES}}
)
#: These templates of a board take its eight ranks, as White and as Black sees them.
FROM_WHITE = "".join(f"{rank}%s\n" for rank in "87654321") + "  a b c d e f g h"
FROM_BLACK = "".join(f"{rank}%s\n" for rank in "12345678") + "  h g f e d c b a"
PROMOTIONS = {"Q": "Queen", "R": "Rook", "B": "Bishop", "N": "Knight"}
#: A position's label lists up to this many men, and is a hash if there are more.
NAMED_MEN = 8
#: The way from the start to a typed position is sought among this many states.
SEARCHED_FOR_A_BOARD = 100_000


@lru_cache(1 << 14)
def _spaced(rank: str) -> str:
    return rank.translate(SPACED)


@lru_cache(1 << 14)
def _row(marks: str) -> tuple[Cell, ...]:
    return tuple([CELLS[mark] for mark in marks])


@lru_cache(1 << 16)
def _other_spellings(san: str, uci: str) -> tuple[str, ...]:
    """Return a move's other spellings: its UCI, and such as Ra1a8, Ra1-a8 and Raa8 for Ra8."""
    if san[0] == "O":
        return uci, san.replace("O", "0")
    source = uci[:2]
    target = uci[2:4]
    man = san[0] if san[0].isupper() else ""
    takes = "x" if "x" in san else ""
    promotion = san[-2:] if "=" in san else ""
    longer = [f"{man}{source}{takes or '-'}{target}{promotion}"]
    if man:
        longer.append(man + uci)
    if man and san == man + takes + target:
        longer += [man + file_or_rank + takes + target for file_or_rank in source]
    return uci, *[spelling for spelling in longer if spelling != san]


class ChessWords(Words):
    """These words give a chess board, its label and its verdict as text."""

    name = "Chess"
    sides = ("White", "Black")
    even_text = True

    def __init__(self, rules: Chess) -> None:
        self._rules = rules

    def show(self, position: State, side: str) -> str:
        placement = self._rules.placement(position)
        if side == "X":
            return FROM_WHITE % tuple(map(_spaced, placement.split("/")))
        return FROM_BLACK % tuple(map(_spaced, placement[::-1].split("/")))

    def label(self, position: State) -> str:
        turn = self.name_of(self._rules.turn(position))
        marks = self._rules.marks(position)
        if 64 - marks.count(".") > NAMED_MEN:
            word = word_of(self._rules.epd(position)).encode()
            return f"{turn} {blake2s(word, digest_size=6).hexdigest()}"
        words = [turn]
        for man, square in sorted(zip(marks, SQUARES)):
            if man != ".":
                colour = "w" if man.isupper() else "b"
                words.append(colour + man + square)
        return " ".join(words)

    def verdict(self, value: str, moves: int | None = None) -> str:
        if value == "draw" or not moves:
            return super().verdict(value)
        return f"{self.name_of(value)}, mate in {(moves + 1) // 2}"

    def undecided(self, horizon: int) -> str:
        return f"no mate in {(horizon + 1) // 2}" if horizon else "no mate in time"

    def title(self, start: State, horizon: int | None, task: str = "") -> str:
        count = moves_to_mate(self._rules, start, horizon)
        if not count:
            return super().title(start, horizon, task)
        side = self.name_of(self._rules.turn(start))
        return f"Chess: {side} has {count} {'move' if count == 1 else 'moves'} to give mate"


def moves_to_mate(rules: Chess, start: State, horizon: int | None) -> int | None:
    """Return the N of "mate in N", if this start and this horizon make a chess problem."""
    if not horizon or horizon % 2 == 0 or rules.epd(start) == chess.Board().epd():
        return None
    return horizon // 2 + 1


def chess_captions(rules: Chess) -> Captions:
    """Return the sentences that a page shows beside a chess board."""

    def reason(position: State) -> str:
        if rules.can_move(position):
            return "Too few men are left for a mate."
        return "Checkmate." if rules.in_check(position) else "Stalemate."

    def countdown(moves: int) -> str:
        return (
            f"{(moves + 1) // 2} moves are left." if moves > 2 else "One move is left."
        )

    def remark(position: State) -> str:
        # From a FEN, no last move shows that this is allowed.
        passed = rules.epd(position)[-2:].strip(" -") if position == rules.start else ""
        in_passing = f"A pawn may be taken en passant on {passed}." if passed else ""
        return (
            f"Check. {in_passing}".strip() if rules.in_check(position) else in_passing
        )

    return Captions(
        "Give checkmate to win.", reason, "No mate in time.", countdown, remark
    )


class ChessNotation(Notation):
    """This notation reads moves in SAN, UCI or PGN, and positions in FEN."""

    trailing_marks = "+#!?"
    has_spellings = True

    def __init__(self, rules: Chess, clock: int) -> None:
        self._rules = rules
        #: This holds the halfmove clock of each start that was read as a FEN.
        self.clocks = {rules.start: clock}

    def spellings(self, position: State) -> Spellings:
        return {
            san: _other_spellings(san, uci)
            for san, uci, _ in self._rules.named(position)
        }

    def read_moves(self, rules: Rules, text: str) -> Sequence[str]:
        if is_position(re.sub(rf"(?!(?i:\[\s*fen)){TAG}|\{{[^}}]*\}}", "", text)):
            raise IllegalMove(
                f"{text!r:.60} is a position, not moves; give it as --board"
            )
        return read_game(text, chess.Board(self._rules.epd(rules.start))).moves

    def is_position(self, text: str) -> bool:
        return is_position(text)

    def read_start(self, rules: Rules, text: str) -> tuple[State, str]:
        board = read_position(text)
        state = self._rules.state_of(board.epd())
        self.clocks[state] = board.halfmove_clock
        return state, word_of(board.epd())

    def read_position(self, rules: Rules, text: str) -> Reached:
        """Return the state for a FEN, with the moves that reach it if it is near the start."""
        state = self._rules.state_of(read_position(text).epd())
        near = search(rules.start, rules.moves, state.__eq__, most=SEARCHED_FOR_A_BOARD)
        try:
            found = next(near, None)
        except TooBig:
            found = state, []
        if found is None or self._rules.men(state) > self._rules.men(rules.start):
            raise IfprintError(f"no game from this start reaches {text!r:.120}")
        return found


class ChessView(View):
    """This view draws a chequered board with the person's side at the bottom."""

    size = Size(8, 8)
    look = "chequered"

    def __init__(self, rules: Chess) -> None:
        self._rules = rules

    def marks(self, position: State) -> str:
        return self._rules.marks(position)

    board = marks

    def cells(self, position: State, side: str) -> Rows:
        marks = self.marks(position)[:: 1 if side == "X" else -1]
        return [_row(marks[first : first + 8]) for first in range(0, 64, 8)]

    def taps(self, position: State, move: str, side: str) -> Sequence[Spot]:
        named = self._rules.named(position)
        uci = named[bisect_left(named, (move,))].uci
        cells = INDEX[uci[:2]], INDEX[uci[2:4]]
        return [divmod(n if side == "X" else 63 - n, 8) for n in cells]

    def choice(self, move: str) -> str:
        return PROMOTIONS.get(move[-1], move)

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return ("abcdefgh", "87654321") if side == "X" else ("hgfedcba", "12345678")
