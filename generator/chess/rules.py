"""Define the rules of chess for either library.

The fifty-move and repetition rules are not applied.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from generator.game.rules import Extent, Guide, Rules, State
from generator.game.sizes import estimate_states
from generator.game.values import OTHER

#: A move has whatever form the library gives it.
Move: TypeAlias = Any
SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
INDEX = {square: n for n, square in enumerate(SQUARES)}
#: This turns a FEN's placement into 64 characters, with a dot for each empty square.
EXPAND = str.maketrans({**{str(n): "." * n for n in range(1, 9)}, "/": ""})
#: Each man is worth this many pawns.
WORTH = {".": 0, **dict(zip("pnbrqPNBRQ", (1, 3, 3, 5, 9) * 2))}
#: The endgame tables hold positions with at most this many men.
TABLE_MEN = 3


class Named(NamedTuple):
    """A named move is the library's move with its spellings in SAN and in UCI."""

    #: The SAN has no + or #, so that a list of moves gives no mate away.
    san: str
    uci: str
    move: Move


def name(letter: str, uci: str, takes: bool) -> str:
    """Return a move's SAN as if no other man could go to its square.

    `letter` is that of the man that moves, and is empty for a pawn.
    """
    source = uci[:2]
    target = uci[2:4]
    if letter == "K" and source[0] + target[0] in ("eg", "ec"):
        return "O-O" if target[0] == "g" else "O-O-O"
    if letter:
        return f"{letter}x{target}" if takes else letter + target
    san = target if source[0] == target[0] else f"{source[0]}x{target}"
    promotion = uci[4:].upper()
    return f"{san}={promotion}" if promotion else san


def _told_apart(moves: list[Named]) -> list[Named]:
    """Add the file, else the rank, else both, where two men can go to one square."""
    uses = Counter([move.san for move in moves])
    told = []
    for move in moves:
        if uses[move.san] > 1:
            rivals = "".join(m.uci[:2] for m in moves if m.san == move.san)
            mark = next((c for c in move.uci[:2] if rivals.count(c) == 1), move.uci[:2])
            move = move._replace(san=move.san[0] + mark + move.san[1:])
        told.append(move)
    return told


@cache
def _off_centre(cell: int) -> int:
    """Return the distance of a cell from the centre, in half squares along ranks and files."""
    return abs(cell // 8 * 2 - 7) + abs(cell % 8 * 2 - 7)


class Chess(Rules):
    """These are the rules of chess, which a subclass completes with a library.

    A state never changes, and two are equal if only their counters would differ.
    """

    def __init__(self, spec: str, epd: str) -> None:
        self.spec = spec
        self.start = self.state_of(epd)
        self.guide = Guide(appeals=self.appeals)
        # A script lists a prompt's moves, and soon after that branches on them.
        self.named = lru_cache(256)(self._named)

    # A subclass implements these methods with its library.

    @abstractmethod
    def state_of(self, epd: str) -> State:
        """Return the state for a FEN without its counters."""

    @abstractmethod
    def epd(self, state: State) -> str:
        """Return the state's FEN without its counters."""

    @abstractmethod
    def placement(self, state: State) -> str:
        """Return the first field of the state's FEN."""

    @abstractmethod
    def legal(self, state: State) -> Sequence[Move]:
        """Return the legal moves, in the library's own form and order."""

    @abstractmethod
    def is_legal(self, state: State, move: Move) -> bool:
        """Return whether the move can be played in this state."""

    @abstractmethod
    def bare_names(self, state: State) -> list[Named]:
        """Return each legal move, named as if no other man could go to its square."""

    @abstractmethod
    def play_each(self, state: State, moves: Iterable[Move]) -> list[State]:
        """Return the state after each of these legal moves."""

    @abstractmethod
    def in_check(self, state: State) -> bool:
        """Return whether the side to move is in check."""

    @abstractmethod
    def can_move(self, state: State) -> bool:
        """Return whether the side to move has a legal move."""

    @abstractmethod
    def is_dead(self, state: State) -> bool:
        """Return whether the material is insufficient for any mate."""

    @abstractmethod
    def mates_in_one(self, state: State) -> bool:
        """Return whether the side to move can give mate at once."""

    @abstractmethod
    def third_man(self, state: State) -> tuple[int, int, int, int]:
        """Return the third man's kind, and the squares of the two kings and of that man.

        Kinds run from 1 for a pawn to 5 for a queen, and bare kings give 0. Squares are
        counted from a1, and the white king's comes first.
        """

    # The remaining methods are the same for every library.

    def _named(self, state: State) -> Sequence[Named]:
        """Return the named moves in the order of their names, which no library can change."""
        found = [] if self.is_dead(state) else self.bare_names(state)
        if len({move.san for move in found}) < len(found):
            found = _told_apart(found)
        found.sort()
        return found

    def marks(self, state: State) -> str:
        """Return a letter or a dot for each square, from a8 to h1."""
        return self.placement(state).translate(EXPAND)

    def men(self, state: State) -> int:
        """Return the number of men on the board."""
        return 64 - self.marks(state).count(".")

    def mover(self, state: State) -> str | None:
        return (
            self.turn(state)
            if self.can_move(state) and not self.is_dead(state)
            else None
        )

    def moves(self, state: State) -> dict[str, State]:
        named = self.named(state)
        if not named:
            return {}
        names, _, moves = zip(*named)
        return dict(zip(names, self.play_each(state, moves)))

    def move_names(self, state: State) -> tuple[str, ...]:
        return tuple([move.san for move in self.named(state)])

    def width(self, state: State) -> int:
        return 0 if self.is_dead(state) else len(self.legal(state))

    def winner(self, state: State) -> str | None:
        mated = self.in_check(state) and not self.can_move(state)
        return OTHER[self.turn(state)] if mated else None

    def appeals(self, state: State) -> list[int]:
        """Rate each move by the material that it wins, and then by nearness to the centre."""
        marks = self.marks(state)
        found = []
        for san, uci, _ in self.named(state):
            to = INDEX[uci[2:4]]
            # En passant takes a pawn from another square.
            won = WORTH[marks[to]] or int("x" in san)
            promotion = uci[4:]
            if promotion:
                won += WORTH[promotion] - 1
            if san == "O-O":
                # Short castling is rated by the rook's square.
                to -= 1
            found.append(100 * won - _off_centre(to))
        return found

    def extent(self) -> Extent:
        kinds = 5
        turns = 2
        is_ending = self.men(self.start) <= TABLE_MEN
        return Extent(self._exceeds, kinds * turns * 64**3 if is_ending else None)

    def _exceeds(self, states: int, horizon: int | None) -> bool:
        """Return whether the game clearly has more than this many states."""
        men = self.men(self.start)
        if men <= TABLE_MEN or not self.mover(self.start):
            return False
        if not horizon:
            return True
        # A side's moves can mostly come in any order, and a man has only so many squares.
        estimate = estimate_states(self, lambda _, moves: (moves + 1) // 2, horizon)
        return min(estimate, 30.0**men) > 2 * states
