"""Chess as a game. The fifty-move and repetition rules are not applied."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2s

import cozy_chess as cozy
from cozy_chess import Board

from generator.games.builtin.chess import fen
from generator.games.builtin.chess.notation import bare_moves, named_moves
from generator.games.routes import Reached, search
from generator.games.rules import OTHER, Game, Grid
from generator.games.sizes import estimate_states
from generator.support.errors import IfprintError, TooBig

WHITE = cozy.Color.White
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, _ = cozy.Piece.ALL
ONGOING, WON = cozy.GameStatus.Ongoing, cozy.GameStatus.Won
# The selector after the black pawn keeps phones from drawing it as an emoji.
PIECES = dict(zip("KQRBNPkqrbnp", [*"♔♕♖♗♘♙♚♛♜♝♞", "♟\ufe0e"]))
WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}
SPACED = str.maketrans(
    {**{str(n): " ." * n for n in range(1, 9)}, **{man: f" {man}" for man in PIECES}}
)
TABLE_MEN = 3
# Up to this horizon a search is done sooner than a table of the whole ending.
SHORT_HORIZON = 7
NAMED_MEN = 8
SEARCHED_FOR_A_BOARD = 100_000


@lru_cache(1 << 14)
def _spaced(rank: str) -> str:
    return rank.translate(SPACED)


def is_dead(board: Board) -> bool:
    """Whether the material is insufficient for any mate."""
    if board.pieces(PAWN) or board.pieces(ROOK) or board.pieces(QUEEN):
        return False
    bishops = board.pieces(BISHOP)
    if board.pieces(KNIGHT):
        return len(board.occupied()) == 3
    return len(bishops & cozy.BitBoard.DARK_SQUARES) in (0, len(bishops))


def play_each(board: Board, moves: Iterable[cozy.Move]) -> list[Board]:
    """The boards after each move, made equal where only the counters would differ."""
    children, copy = [], board.__copy__
    black = board.side_to_move() != WHITE
    for move in moves:
        child = copy()
        child.play_unchecked(move)
        child.set_halfmove_clock(0)
        if black:
            child.set_fullmove_number(1)
        if child.en_passant() is not None:
            child = fen.without_idle_en_passant(child)
        children.append(child)
    return children


class Chess(Game):
    """A state is the library's board, which nothing changes once it is made."""

    name = "Chess"
    start: Board
    sides = ("White", "Black")
    trailing_marks = "+#!?"
    has_spellings = even_text = True
    grid = Grid(8, 8, pieces=PIECES)
    searcher = "mates"

    def __init__(self, position: str = "") -> None:
        self.start = fen.read_position(position)
        self.spec = "chess"
        if fen.fen_of(self.start) != fen.START:
            self.spec += f":{self._word(self.start)}"

    def _word(self, state: Board) -> str:
        """The FEN as one word for a shell, the way that Lichess writes it."""
        return fen.fen_of(state).replace(" ", "_")

    def turn(self, state: Board) -> str:
        return "X" if state.side_to_move() == WHITE else "O"

    def mover(self, state: Board) -> str | None:
        return None if state.status() != ONGOING or is_dead(state) else self.turn(state)

    def moves(self, state: Board) -> dict[str, Board]:
        if is_dead(state) or not (named := named_moves(state)):
            return {}
        names, _, moves = zip(*named)
        return dict(zip(names, play_each(state, moves)))

    def move_names(self, state: Board) -> tuple[str, ...]:
        return () if is_dead(state) else tuple([it.san for it in named_moves(state)])

    def width(self, state: Board) -> int:
        return 0 if is_dead(state) else len(state.generate_moves())

    def winner(self, state: Board) -> str | None:
        return OTHER[self.turn(state)] if state.status() == WON else None

    def appeal(self, state: Board, move: str) -> int:
        """The material won, and then nearness to the centre."""
        before, after = self.marks(state), self.marks(self.moves(state)[move])
        lead = [
            sum(WORTH.get(man.lower(), 0) * (man.isupper() * 2 - 1) for man in marks)
            for marks in (before, after)
        ]
        to = next(n for n, man in enumerate(after) if man not in (".", before[n]))
        return 100 * abs(lead[1] - lead[0]) - abs(to // 8 * 2 - 7) - abs(to % 8 * 2 - 7)

    def show(self, state: Board) -> str:
        return self.show_to(state, "X")

    def show_to(self, state: Board, side: str) -> str:
        placement = state.fen().partition(" ")[0]
        if side == "X":
            return _FROM_WHITE % tuple(map(_spaced, placement.split("/")))
        return _FROM_BLACK % tuple(map(_spaced, placement[::-1].split("/")))

    def spellings(self, state: Board) -> Mapping[str, Sequence[str]]:
        return {it.san: it.spellings for it in named_moves(state)}

    def verdict(self, value: str, moves: int | None = None) -> str:
        if value == "draw" or not moves:
            return super().verdict(value)
        return f"{self.name_of(value)}, mate in {(moves + 1) // 2}"

    def name_within(self, horizon: int) -> str:
        if horizon % 2 == 0 or self.spec == "chess":
            return super().name_within(horizon)
        moves = f"{horizon // 2 + 1} move{'s' * (horizon > 1)}"
        return f"Chess: {self.name_of(self.turn(self.start))} has {moves} to give mate"

    def marks(self, state: Board) -> str:
        return state.fen().partition(" ")[0].translate(fen.EXPAND)

    def cells(self, state: Board, side: str) -> list[list[str]]:
        return [list(line[::2]) for line in self.show_to(state, side).split("\n")]

    def label(self, state: Board) -> str:
        turn = self.name_of(self.turn(state))
        if len(state.occupied()) > NAMED_MEN:
            return f"{turn} {blake2s(self._word(state).encode(), digest_size=6).hexdigest()}"
        men = sorted(zip(self.marks(state), fen.SQUARES))
        names = [f"{'bw'[m.isupper()]}{m}{at}" for m, at in men if m != "."]
        return f"{turn} {' '.join(names)}"

    def last_move(self, before: Board, state: Board) -> list[int]:
        pairs = zip(self.marks(before), self.marks(state))
        return [cell for cell, (old, new) in enumerate(pairs) if old != new]

    def tidy_moves(self, text: str) -> str:
        return bare_moves(text)

    def looks_like_board(self, text: str) -> bool:
        return text.count("/") > 2

    def read_start(self, text: str) -> tuple[Board, str]:
        state = fen.read_position(text)
        return state, self._word(state)

    def find_board(self, text: str, flag: str = "--moves") -> Reached:
        """Any FEN serves. The way to it is given if it is near the start."""
        state = fen.read_position(text)
        near = search(self.start, self.moves, state.__eq__, most=SEARCHED_FOR_A_BOARD)
        try:
            found = next(near, None)
        except TooBig:
            found = state, []
        if found is None or len(state.occupied()) > len(self.start.occupied()):
            raise IfprintError(f"no game from this start reaches {text!r:.120}")
        return found

    def solver(self, horizon: int | None) -> str:
        men = len(self.start.occupied())
        if not self.mover(self.start):
            return "graph"
        if horizon and (men > TABLE_MEN or horizon <= SHORT_HORIZON):
            return "search"
        if men > TABLE_MEN:
            raise TooBig(
                f"chess with {men} men and no horizon is too big; what fits is a problem"
                " (--mate-in 2), a few moves (--horizon 4, from any --start), or an"
                " ending of three men"
            )
        return "endgame"

    def defaults(self, horizon: int | None, script: bool) -> Mapping[str, str]:
        computer = {"computer": OTHER[self.turn(self.start)].lower()}
        return computer if horizon else {**computer, "layout": "shared"}

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        men = len(self.start.occupied())
        if men <= TABLE_MEN or not self.mover(self.start):
            return False
        if not horizon:
            return True
        # A side's moves can mostly come in any order, and a man has only so many squares.
        estimate = estimate_states(self, lambda _, moves: (moves + 1) // 2, horizon)
        return min(estimate, 30.0**men) > 2 * states

    def most_states(self) -> int | None:
        kinds, turns = 5, 2
        return (
            kinds * turns * 64**3 if len(self.start.occupied()) <= TABLE_MEN else None
        )

    def pack(self, state: Board) -> str:
        return fen.fen_of(state)

    def unpack(self, packed: str) -> Board:
        return fen.board_of(packed)


_FROM_WHITE = "".join(f"{rank}%s\n" for rank in "87654321") + "  a b c d e f g h"
_FROM_BLACK = "".join(f"{rank}%s\n" for rank in "12345678") + "  h g f e d c b a"
