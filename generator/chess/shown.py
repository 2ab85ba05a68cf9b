"""The words and the view of chess."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2s

import chess

from generator.chess.fen import is_position, word_of
from generator.chess.pgn import TAG, read_game, read_position
from generator.chess.rules import INDEX, SQUARES, Chess, Named
from generator.game.rules import Rules, State
from generator.game.view import Cell, Rows, Size, Spot, View
from generator.game.words import Spellings, Words
from generator.support.errors import IfprintError, IllegalMove, TooBig
from generator.support.traversal import Reached, search

# The selector after the black pawn keeps phones from drawing it as an emoji.
PIECES = dict(zip("KQRBNPkqrbnp", [*"♔♕♖♗♘♙♚♛♜♝♞", "♟\ufe0e"]))
CELLS = {
    ".": Cell(),
    **{
        man: Cell(it, "", PIECES[man.lower()][0] * man.isupper())
        for man, it in PIECES.items()
    },
}
SPACED = str.maketrans(
    {**{str(n): " ." * n for n in range(1, 9)}, **{man: f" {man}" for man in PIECES}}
)
FROM_WHITE = "".join(f"{rank}%s\n" for rank in "87654321") + "  a b c d e f g h"
FROM_BLACK = "".join(f"{rank}%s\n" for rank in "12345678") + "  h g f e d c b a"
PROMOTIONS = {"Q": "Queen", "R": "Rook", "B": "Bishop", "N": "Knight"}
NAMED_MEN = 8
SEARCHED_FOR_A_BOARD = 100_000


@lru_cache(1 << 14)
def _spaced(rank: str) -> str:
    return rank.translate(SPACED)


@lru_cache(1 << 14)
def _row(marks: str) -> tuple[Cell, ...]:
    return tuple([CELLS[mark] for mark in marks])


def _former(move: Named) -> tuple[str, ...]:
    return (move.uci, move.san.replace("O", "0")) if move.san[0] == "O" else (move.uci,)


@lru_cache(1 << 16)
def _longer(san: str, uci: str) -> tuple[str, ...]:
    """Besides UCI: such as Ra1a8, Ra1-a8 and Raa8 for Ra8."""
    if san[0] == "O":
        return uci, san.replace("O", "0")
    man = san[0] * san[0].isupper()
    source = uci[:2]
    target = uci[2:4]
    takes = "x" * ("x" in san)
    longer = [f"{man}{source}{takes or '-'}{target}{san[-2:] * ('=' in san)}"]
    if man:
        longer.append(man + uci)
    if man and san == man + takes + target:
        longer += [man + it + takes + target for it in source]
    return uci, *[it for it in longer if it != san]


class ChessWords(Words):
    name = "Chess"
    sides = ("White", "Black")
    goal = "Give checkmate to win."
    too_late = "No mate in time."
    trailing_marks = "+#!?"
    has_spellings = even_text = True

    def __init__(self, rules: Chess, clock: int = 0) -> None:
        #: The last position that was read with its counter of moves since a capture.
        self._rules, self._clocked = rules, (rules.start, clock)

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
        men = sorted(zip(marks, SQUARES))
        return " ".join(
            [turn, *[f"{'bw'[m.isupper()]}{m}{at}" for m, at in men if m != "."]]
        )

    def reason(self, position: State) -> str:
        if self._rules.can_move(position):
            return "Too few men are left for a mate."
        return "Checkmate." if self._rules.in_check(position) else "Stalemate."

    def countdown(self, moves: int) -> str:
        return (
            f"{(moves + 1) // 2} moves are left." if moves > 2 else "One move is left."
        )

    def spellings(self, position: State) -> Spellings:
        return {san: _longer(san, uci) for san, uci, _ in self._rules.named(position)}

    def former_spellings(self, position: State) -> Spellings:
        return {it.san: _former(it) for it in self._rules.named(position)}

    def verdict(self, value: str, moves: int | None = None) -> str:
        if value == "draw" or not moves:
            return super().verdict(value)
        return f"{self.name_of(value)}, mate in {(moves + 1) // 2}"

    def undecided(self, moves: int) -> str:
        return f"no mate in {(moves + 1) // 2}" if moves else "no mate in time"

    def titles(self, rules: Rules) -> list[str]:
        plain, moves = super().titles(rules), rules.horizon or 0
        start = rules.position(rules.start)
        if moves % 2 == 0 or self._rules.epd(start) == chess.Board().epd():
            return plain
        count = f"{moves // 2 + 1} move{'s' * (moves > 1)}"
        return [
            f"Chess: {self.name_of(self._rules.turn(start))} has {count} to give mate",
            *plain,
        ]

    def remarks(
        self, rules: Rules, value: Callable[[], str], line: Callable[[], Sequence[str]]
    ) -> list[str]:
        start, moves = rules.position(rules.start), rules.horizon or 0
        side = self._rules.turn(start)
        if len(self.titles(rules)) > 1 and value() != side:
            return [
                f"{self.name_of(side)} has {self.undecided(moves)}, so this problem has"
                " no solution"
            ]
        clock = first = self._clocked[1] if start == self._clocked[0] else 0
        for move in line()[:-1] if first and value() != "draw" else ():
            clock = 0 if move[0].islower() or "x" in move else clock + 1
            if clock >= 100:
                return [
                    f"the FEN's counter is {first}, so over the board the fifty-move rule"
                    " would allow a draw before the mate; ifprint does not apply it"
                ]
        return []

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
        self._clocked = self._rules.state_of(board.epd()), board.halfmove_clock
        return self._clocked[0], word_of(board.epd())

    def read_position(self, rules: Rules, text: str) -> Reached:
        """Any FEN serves. The way to it is given if it is near the start."""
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
    size, look = Size(8, 8), "chequered"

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
