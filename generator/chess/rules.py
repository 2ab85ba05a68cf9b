"""Chess as rules, on either library. The fifty-move and repetition rules are not applied."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from generator.game.rules import Extent, Guide, Rules, State
from generator.game.sizes import estimate_states
from generator.game.values import OTHER

#: The library's own form of a move.
Move: TypeAlias = Any
SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
INDEX = {square: n for n, square in enumerate(SQUARES)}
EXPAND = str.maketrans({**{str(n): "." * n for n in range(1, 9)}, "/": ""})
WORTH = {".": 0, **dict(zip("pnbrqPNBRQ", (1, 3, 3, 5, 9) * 2))}
TABLE_MEN = 3


class Named(NamedTuple):
    #: Without + or #, so that a list of moves gives no mate away.
    san: str
    uci: str
    move: Move


def name(letter: str, uci: str, takes: bool) -> str:
    """In SAN, as if no other man could go there. A pawn's letter is empty."""
    source, target = uci[:2], uci[2:4]
    if letter == "K" and source[0] + target[0] in ("eg", "ec"):
        return "O-O" if target[0] == "g" else "O-O-O"
    if letter:
        return f"{letter}x{target}" if takes else letter + target
    san = target if source[0] == target[0] else f"{source[0]}x{target}"
    promotion = uci[4:].upper()
    return f"{san}={promotion}" if promotion else san


def _told_apart(moves: list[Named]) -> list[Named]:
    """Add the file, else the rank, else both, where two men can go to one square."""
    uses, told = Counter([move.san for move in moves]), []
    for move in moves:
        if uses[move.san] > 1:
            rivals = "".join(m.uci[:2] for m in moves if m.san == move.san)
            mark = next((c for c in move.uci[:2] if rivals.count(c) == 1), move.uci[:2])
            move = move._replace(san=move.san[0] + mark + move.san[1:])
        told.append(move)
    return told


@cache
def _off_centre(cell: int) -> int:
    return abs(cell // 8 * 2 - 7) + abs(cell % 8 * 2 - 7)


class Chess(Rules):
    """A state never changes, and two are equal if only their counters would differ."""

    def __init__(self, spec: str, epd: str) -> None:
        self.spec, self.start = spec, self.state_of(epd)
        # A script lists a prompt's moves, and soon after that branches on them.
        self.guide = Guide(appeals=self.appeals)
        self.named = lru_cache(256)(self._named)

    # What a library must give.

    @abstractmethod
    def state_of(self, epd: str) -> State: ...

    @abstractmethod
    def epd(self, state: State) -> str:
        """The FEN without its counters."""

    @abstractmethod
    def placement(self, state: State) -> str:
        """The first field of the FEN."""

    @abstractmethod
    def legal(self, state: State) -> Sequence[Move]: ...

    @abstractmethod
    def is_legal(self, state: State, move: Move) -> bool: ...

    @abstractmethod
    def bare_names(self, state: State) -> list[Named]:
        """Each legal move, as `name` gives it."""

    @abstractmethod
    def play_each(self, state: State, moves: Iterable[Move]) -> list[State]: ...

    @abstractmethod
    def in_check(self, state: State) -> bool: ...

    @abstractmethod
    def can_move(self, state: State) -> bool: ...

    @abstractmethod
    def is_dead(self, state: State) -> bool:
        """Whether the material is insufficient for any mate."""

    @abstractmethod
    def mates_in_one(self, state: State) -> bool: ...

    @abstractmethod
    def third_man(self, state: State) -> tuple[int, int, int, int]:
        """With three men: the third's kind (1 for a pawn, to 5), then the squares of the
        white king, the black king and that man, from a1. With two, the kind is 0."""

    # What follows from that.

    def _named(self, state: State) -> Sequence[Named]:
        """In the order of their names, which no library can change."""
        found = [] if self.is_dead(state) else self.bare_names(state)
        if len({move.san for move in found}) < len(found):
            found = _told_apart(found)
        found.sort()
        return found

    def marks(self, state: State) -> str:
        return self.placement(state).translate(EXPAND)

    def men(self, state: State) -> int:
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
        """The material won, and then nearness to the centre."""
        marks, found = self.marks(state), []
        for san, uci, _ in self.named(state):
            to = INDEX[uci[2:4]]
            # En passant takes a pawn from another square.
            won = WORTH[marks[to]] or "x" in san
            won += WORTH[uci[4]] - 1 if uci[4:] else 0
            found.append(100 * won - _off_centre(to - (san == "O-O")))
        return found

    def extent(self) -> Extent:
        kinds, turns = 5, 2
        is_ending = self.men(self.start) <= TABLE_MEN
        return Extent(self._exceeds, kinds * turns * 64**3 if is_ending else None)

    def _exceeds(self, states: int, horizon: int | None) -> bool:
        men = self.men(self.start)
        if men <= TABLE_MEN or not self.mover(self.start):
            return False
        if not horizon:
            return True
        # A side's moves can mostly come in any order, and a man has only so many squares.
        estimate = estimate_states(self, lambda _, moves: (moves + 1) // 2, horizon)
        return min(estimate, 30.0**men) > 2 * states
