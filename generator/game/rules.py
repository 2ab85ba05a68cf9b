"""The rules of a game: all that a solver sees of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple, TypeAlias, TypeVar

# Any hashable value. Only the game itself looks inside one.
State: TypeAlias = Any

LONGEST_MOVE = 200
SIGN: Mapping[str | None, int] = {"X": 1, "O": -1, None: 0}
OTHER = {"X": "O", "O": "X"}
VALUE_NAME = {1: "X", -1: "O", 0: "draw"}


R = TypeVar("R", bound="Rules")


class Ending(NamedTuple):
    """Why play has stopped."""

    winner: str | None = None
    #: False where a horizon or a puzzle stops a game that could go on.
    over: bool = True
    out_of_moves: bool = False
    #: In a puzzle, whether the person has solved it.
    solved: bool | None = None


class Rules(ABC):
    """A game gives `start` and three methods. The rest only make it quicker to solve."""

    start: State
    #: The `--game` text that names the game.
    spec: str

    @abstractmethod
    def turn(self, state: State) -> str:
        """Who moves: "X" or "O"."""

    @abstractmethod
    def moves(self, state: State) -> Mapping[str, State]:
        """What the player types, and where it leads. Empty when the game is over."""

    @abstractmethod
    def winner(self, state: State) -> str | None:
        """Who has won a finished game. None is a draw."""

    def mover(self, state: State) -> str | None:
        """Who moves, or None when the game is over."""
        return self.turn(state) if self.moves(state) else None

    def children(self, state: State) -> Collection[State]:
        """Where the moves lead, in any fixed order."""
        return self.moves(state).values()

    def move_names(self, state: State) -> tuple[str, ...]:
        return tuple(self.moves(state))

    def width(self, state: State) -> int:
        return len(self.children(state))

    def appeals(self, state: State) -> Sequence[int]:
        """How good each move looks to a beginner, who does not look ahead."""
        return [0] * self.width(state)

    #: Higher where a state looks better for X. It only guides a search.
    hint: Callable[[State], float] | None = None

    def options(self, state: State) -> Mapping[str, State]:
        """For a search. It may leave out moves that are no better than one that it gives."""
        return self.moves(state)

    # Symmetry.

    #: One value for all the symmetric images of a state, if the game knows any.
    canonical: Callable[[State], State] | None = None
    #: Whether `images` is right, so that all states can be counted.
    countable = True

    def fold(self, state: State) -> State:
        """As much of `canonical` as it pays a listing to use."""
        return state

    def images(self, state: State) -> int:
        """How many reachable states fold to the same one as `state`."""
        return 1

    # Size.

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        """Whether a quick look shows more than this many states. False if in doubt."""
        return False

    def least_moves(self) -> int:
        """A lower bound on the moves of all its states together."""
        return 0

    def most_states(self) -> int | None:
        """An upper bound on the number of states, where one is known."""
        return None

    # What a start, a horizon or a puzzle changes.

    #: Whether `start` is a position of the user's choice.
    started = False
    horizon: int | None = None

    def starting_at(self: R, state: State) -> R:
        rules = copy(self)
        rules.start, rules.started = state, True
        return rules

    @property
    def unlimited(self) -> Rules:
        """The rules that a wrapper wraps."""
        return self

    def split(self, state: State) -> tuple[State, int | None]:
        """The state in `unlimited`, and a bound on the moves left, if one is known."""
        return state, None

    def moves_left(self, state: State) -> int | None:
        """Before the horizon, if there is one."""
        return None

    def position(self, state: State) -> State:
        """What the game's words and its view are given for `state`."""
        return state

    def ending(self, state: State) -> Ending:
        return Ending(self.winner(state))
