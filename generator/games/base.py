"""What the compiler asks of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, TypeAlias

# Any hashable value. Only the game itself looks inside one.
State: TypeAlias = Any

LONGEST_MOVE = 200
SIGN: Mapping[str | None, int] = {"X": 1, "O": -1, None: 0}
OTHER = {"X": "O", "O": "X"}
VALUE_NAME = {1: "X", -1: "O", 0: "draw"}


def trace_back(
    came_from: Mapping[State, tuple[State, str] | None], state: State
) -> list[str]:
    """The moves from the start to `state`, given each state's parent and move."""
    moves = []
    while step := came_from.get(state):
        state, move = step
        moves.append(move)
    return moves[::-1]


class Game(ABC):
    """The four rules that every game gives, and extras that have defaults."""

    name: str
    start: State
    #: The `--game` text that names this game.
    spec: str
    #: What a click picks when `show` gives a grid: "cell", "column" or nothing.
    click: str | None = None

    @abstractmethod
    def turn(self, state: State) -> str:
        """Who moves: "X" or "O"."""

    @abstractmethod
    def moves(self, state: State) -> Mapping[str, State]:
        """What the player types, and where it leads. Empty when the game is over."""

    @abstractmethod
    def winner(self, state: State) -> str | None:
        """Who has won a finished game. None is a draw."""

    @abstractmethod
    def show(self, state: State) -> str:
        """The position as a script prints it."""

    def mover(self, state: State) -> str | None:
        """Who moves, or None when the game is over."""
        return self.turn(state) if self.moves(state) else None

    def fold(self, state: State) -> State:
        """One state that stands for all the symmetric images of `state`."""
        return state

    def images(self, state: State) -> int:
        """How many states fold to the same one as `state`."""
        return 1

    def marks(self, state: State) -> list[str] | None:
        """The rows of a board, in "X", "O" and ".". None if there is no board."""
        return None

    def label(self, state: State) -> str:
        """Words that describe the position; functions are named after them."""
        rows = self.marks(state)
        if rows is None:
            return self.show(state)
        cells = list(enumerate("".join(rows), 1))
        return " ".join(
            side + " ".join([str(cell) for cell, mark in cells if mark == side])
            for side in "XO"
        )

    def surely_exceeds(self, states: int) -> bool:
        """Whether a quick look shows more than this many states. False if in doubt."""
        return False

    def most_states(self) -> int | None:
        """An upper bound on the number of states, where one is known."""
        return None

    def where(self, method: str) -> str:
        """The place to name when a rule misbehaves."""
        return self.spec
