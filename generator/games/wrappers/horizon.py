"""A game that stops after a number of moves."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from generator.games.routes import Reached
from generator.games.rules import Game, State
from generator.support.errors import IfprintError

#: A state of the game, and the moves left.
Timed = tuple[State, int]


class Horizon(Game):
    start: Timed

    def __init__(self, game: Game, horizon: int) -> None:
        self._game, self.horizon = game, horizon
        self.start = game.start, horizon
        self.name, self.spec, self.grid = (
            game.name_within(horizon),
            game.spec,
            game.grid,
        )
        self.sides, self.intro = game.sides, game.intro
        self.list_moves, self.trailing_marks = game.list_moves, game.trailing_marks
        self.has_spellings, self.even_text = game.has_spellings, game.even_text
        self.symmetric, self.countable = game.symmetric, game.countable

    def turn(self, state: Timed) -> str:
        return self._game.turn(state[0])

    def mover(self, state: Timed) -> str | None:
        return self._game.mover(state[0]) if state[1] else None

    def moves(self, state: Timed) -> dict[str, Timed]:
        left = state[1] - 1
        if left < 0:
            return {}
        return {move: (to, left) for move, to in self._game.moves(state[0]).items()}

    def children(self, state: Timed) -> Collection[Timed]:
        left = state[1] - 1
        return [(to, left) for to in self._game.children(state[0])] if state[1] else []

    def move_names(self, state: Timed) -> tuple[str, ...]:
        return self._game.move_names(state[0]) if state[1] else ()

    def width(self, state: Timed) -> int:
        return self._game.width(state[0]) if state[1] else 0

    def winner(self, state: Timed) -> str | None:
        return None if self._game.mover(state[0]) else self._game.winner(state[0])

    def result(self, state: Timed) -> str:
        return self.closing(state)[1]

    def ending(self, state: Timed) -> str:
        return self.closing(state)[0]

    def closing(self, state: Timed) -> tuple[str, str]:
        undecided = self._game.mover(state[0])
        return ("", "Out of moves.") if undecided else self._game.closing(state[0])

    def show(self, state: Timed) -> str:
        return self._game.show(state[0])

    def show_to(self, state: Timed, side: str) -> str:
        return self._game.show_to(state[0], side)

    def appeal(self, state: Timed, move: str) -> int:
        return self._game.appeal(state[0], move)

    def spellings(self, state: Timed) -> Mapping[str, Sequence[str]]:
        return self._game.spellings(state[0])

    def verdict(self, value: str, moves: int | None = None) -> str:
        return self._game.verdict(value, moves)

    def where(self, method: str) -> str:
        return self._game.where(method)

    def marks(self, state: Timed) -> str:
        return self._game.marks(state[0])

    def cells(self, state: Timed, side: str) -> list[list[str]]:
        return self._game.cells(state[0], side)

    def label(self, state: Timed) -> str:
        return f"{state[1]} left {self._game.label(state[0])}"

    def last_move(self, before: Timed, state: Timed) -> list[int]:
        return self._game.last_move(before[0], state[0])

    def tidy_moves(self, text: str) -> str:
        return self._game.tidy_moves(text)

    def find_board(self, text: str, flag: str = "--moves") -> Reached:
        state, path = self._game.find_board(text, flag)
        if len(path) > self.start[1] or (not path and state != self.start[0]):
            raise IfprintError(
                f"that position is not within the horizon of {self.horizon} moves"
            )
        return (state, self.start[1] - len(path)), path

    @property
    def unlimited(self) -> Game:
        return self._game

    def split(self, state: Timed) -> tuple[State, int]:
        most = self._game.split(state[0])[1]
        return state[0], state[1] if most is None else min(state[1], most)

    def canonical(self, state: Timed) -> Timed:
        return self._game.canonical(state[0]), state[1]

    def fold(self, state: Timed) -> Timed:
        return self._game.fold(state[0]), state[1]

    def images(self, state: Timed) -> int:
        return self._game.images(state[0])

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        return self._game.surely_exceeds(states, self.horizon)

    def pack(self, state: Timed) -> Any:
        return self._game.pack(state[0]), state[1]

    def unpack(self, packed: Any) -> Timed:
        return self._game.unpack(packed[0]), packed[1]

    def files_read(self) -> Iterable[str]:
        return self._game.files_read()
