"""What the compiler asks of a game: its rules, its words, and what it can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from generator.support.errors import pick

if TYPE_CHECKING:
    from generator.games.routes import Reached

# Any hashable value. Only the game itself looks inside one.
State: TypeAlias = Any

LONGEST_MOVE = 200
SIGN: Mapping[str | None, int] = {"X": 1, "O": -1, None: 0}
OTHER = {"X": "O", "O": "X"}
VALUE_NAME = {1: "X", -1: "O", 0: "draw"}


class Grid(NamedTuple):
    columns: int
    rows: int
    #: What a click on the board picks: "cell", "column" or nothing.
    click: str | None = None
    #: On a chequered board, the picture of each mark.
    pieces: Mapping[str, str] | None = None
    #: Whether the marks say whose turn it is, and each move adds one.
    fills_up: bool = False


class Game(ABC):
    """The four rules that every game gives, and extras that have defaults."""

    name: str
    start: State
    #: The `--game` text that names this game.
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

    @abstractmethod
    def show(self, state: State) -> str:
        """The position as a script prints it."""

    def mover(self, state: State) -> str | None:
        """Who moves, or None when the game is over."""
        return self.turn(state) if self.moves(state) else None

    def children(self, state: State) -> Collection[State]:
        """Where the moves lead, in any fixed order. A game may have a quicker way."""
        return self.moves(state).values()

    def move_names(self, state: State) -> tuple[str, ...]:
        return tuple(self.moves(state))

    def width(self, state: State) -> int:
        return len(self.children(state))

    def appeal(self, state: State, move: str) -> int:
        """How good a move looks to a beginner, who does not look ahead."""
        return 0

    # Words. A user's game has these members under the same names.

    sides: tuple[str, str] = ("X", "O")
    intro = ""
    list_moves = False
    #: Characters that an answer may end with, to no effect.
    trailing_marks = ""
    #: Whether `spellings` can give anything.
    has_spellings = False
    #: Whether all its texts are plain ASCII, and every board about as long as the first.
    even_text = False
    #: The name in the greeting of scripts that are older than the game's intro.
    former_name = ""

    def ending(self, state: State) -> str:
        """What comes between the final board and the result."""
        return ""

    def spellings(self, state: State) -> Mapping[str, Sequence[str]]:
        """Other answers that count as each move."""
        return {}

    def show_to(self, state: State, side: str) -> str:
        """The position as `side` sees it."""
        return self.show(state)

    def name_of(self, side: str) -> str:
        return self.sides[side == "O"]

    def side_named(self, name: str) -> str:
        """The side, "X" or "O", that `--computer` names."""
        names = {own.lower(): side for own, side in zip(self.sides, "XO")}
        if name in names:
            return names[name]
        known = pick("computer", name, dict.fromkeys(["o", "x", "none", *names]))
        return names.get(known, known.upper())

    def result(self, state: State) -> str:
        winner = self.winner(state)
        return f"{self.name_of(winner)} wins." if winner else "Draw."

    def closing(self, state: State) -> tuple[str, str]:
        """Both the ending and the result, which a game may find more quickly together."""
        return self.ending(state), self.result(state)

    def verdict(self, value: str, moves: int | None = None) -> str:
        """Best play's result, "X", "O" or "draw", that takes `moves` of both sides."""
        if value == "draw":
            return value
        return f"{self.name_of(value)} wins{f' in {moves}' if moves else ''}"

    def name_within(self, horizon: int) -> str:
        return f"{self.name}, for {horizon} move{'s' * (horizon > 1)}"

    def where(self, method: str) -> str:
        """The place to name when a rule misbehaves."""
        return self.spec

    # The board.

    grid: Grid | None = None

    def marks(self, state: State) -> str:
        """A character for each cell of the grid, row by row. A free cell is "."."""
        return ""

    def cells(self, state: State, side: str) -> list[list[str]]:
        """The rows that `show_to` joins, if a page should draw them as a table."""
        return []

    def label(self, state: State) -> str:
        """Words that describe the position; functions are named after them."""
        if self.grid is None:
            return self.show(state)
        cells = list(enumerate(self.marks(state), 1))
        return " ".join(
            side + " ".join([str(cell) for cell, mark in cells if mark == side])
            for side in "XO"
        )

    def last_move(self, before: State, state: State) -> list[int]:
        """The cells, from 0, to mark as the move from `before` to `state`."""
        pairs = enumerate(zip(self.marks(before).upper(), self.marks(state).upper()))
        return [cell for cell, (old, new) in pairs if new not in (".", old)]

    # Reading a position.

    def tidy_moves(self, text: str) -> str:
        """A list of moves without what the game's own notation adds to one."""
        return text

    def looks_like_board(self, text: str) -> bool:
        """Whether text that is no list of moves was meant as a position."""
        return self.grid is None or not set(text.upper()).isdisjoint("XO._*|")

    def read_start(self, text: str) -> tuple[State, str]:
        """The position drawn in `text`, and how a header should give it."""
        state, moves = self.find_board(text, "--start")
        return state, ",".join(moves)

    def find_board(self, text: str, flag: str = "--moves") -> Reached:
        """The position drawn in `text`. `flag` is the one that takes moves instead."""
        from generator.games.lookalikes import find_shown

        return find_shown(self, text, flag)

    # A start position and a horizon.

    #: Whether `start` is a position of the user's choice.
    started = False
    horizon: int | None = None

    def starting_at(self, state: State) -> Game:
        game = copy(self)
        game.start, game.started = state, True
        return game

    @property
    def unlimited(self) -> Game:
        """The same game with no horizon."""
        return self

    def split(self, state: State) -> tuple[State, int | None]:
        """The state in `unlimited`, and a bound on the moves left, if one is known."""
        return state, None

    # Symmetry.

    #: Whether `canonical` knows any symmetry.
    symmetric = False
    #: Whether `images` is right, so that all states can be counted.
    countable = True

    def canonical(self, state: State) -> State:
        """One value for all the symmetric images of `state`."""
        return state

    def fold(self, state: State) -> State:
        """As much of `canonical` as it pays a solver to use."""
        return state

    def images(self, state: State) -> int:
        """How many reachable states fold to the same one as `state`."""
        return 1

    # What can solve it, and how big it is.

    #: Which builder lists all the states: a name in `graph.BUILDERS`.
    builder = "plain"
    #: Which search takes over where they are too many: a name in `solvers.SEARCHES`.
    searcher = "plain"

    def solver(self, horizon: int | None) -> str:
        """Which solver serves, as a name in `solvers.SOLVERS`."""
        return "either" if horizon or self.started else "graph"

    def defaults(self, horizon: int | None, script: bool) -> Mapping[str, str]:
        """The flags whose usual default does not suit this game, or a `script` of it."""
        return {}

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        """Whether a quick look shows more than this many states. False if in doubt."""
        return False

    def most_states(self) -> int | None:
        """An upper bound on the number of states, where one is known."""
        return None

    # Other processes and files.

    def pack(self, state: State) -> Any:
        """The state in a form that can be pickled, for `unpack` in another process."""
        return state

    def unpack(self, packed: Any) -> State:
        return packed

    def files_read(self) -> Iterable[str]:
        return ()
