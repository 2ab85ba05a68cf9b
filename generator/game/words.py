"""The words of a game: what a script prints, what a person may type, and what a page adds.

Each method takes a position: a state of the game's own rules, without any wrapper.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.game.rules import Rules, State
from generator.support.traversal import Reached

Spellings = Mapping[str, Sequence[str]]


class Words(ABC):
    """What a script prints. A game gives `name` and `show`."""

    name: str
    #: False where the name is only that of a file or a class, which may change.
    has_name = True
    sides: tuple[str, str] = ("X", "O")
    intro = ""
    list_moves = False
    #: Whether all its texts are plain ASCII, and every board about as long as the first.
    even_text = False
    #: Whether `says` can give anything.
    has_says = False
    #: False where the computer's move needs no line of its own, since the board shows it.
    announces = True

    @abstractmethod
    def show(self, position: State, side: str) -> str:
        """The position as a script prints it for `side`."""

    def label(self, position: State) -> str:
        """Words that describe the position; functions are named after them."""
        return self.show(position, "X")

    def ending(self, position: State) -> str:
        """What comes between the final board and the result."""
        return ""

    def says(self, position: State, move: str) -> str | None:
        """The sentence for a move or a throw that is made there. None is the usual one."""
        return None

    def move_shown(self, line: str) -> str | None:
        """Where moves are not announced: the one after which the board is this line."""
        return None

    def formerly(self, position: State) -> str | None:
        """The board as an earlier format shows it, if that differs."""
        return None

    def name_of(self, side: str, position: State = None) -> str:
        return self.sides[side == "O"]

    def title(self, start: State, horizon: int | None, task: str = "") -> str:
        """The name in the greeting. A puzzle has a `task`."""
        if task:
            return f"{self.name}: {task}"
        if not horizon:
            return self.name
        return f"{self.name}, for {horizon} {'move' if horizon == 1 else 'moves'}"

    def verdict(self, value: str, moves: int | None = None) -> str:
        """Best play's result, "X", "O" or "draw", that takes `moves` of both sides."""
        if value == "draw":
            return value
        wins = f"{self.name_of(value)} wins"
        return f"{wins} in {moves}" if moves else wins

    def undecided(self, horizon: int) -> str:
        """The verdict where nobody can force a win within a horizon."""
        return "draw"


class Notation:
    """What a person may type. Where a reader gives None, `positions` tries the usual ways."""

    #: Characters that an answer may end with, to no effect.
    trailing_marks = ""
    #: Whether `spellings` can give anything.
    has_spellings = False

    def spellings(self, position: State) -> Spellings:
        """Other answers that count as each move."""
        return {}

    def read_moves(self, rules: Rules, text: str) -> Sequence[str] | None:
        """The moves in a text that is written in the game's own way."""
        return None

    def is_position(self, text: str) -> bool:
        """Whether text that is no list of moves may be meant as a position."""
        return True

    def read_position(self, rules: Rules, text: str) -> Reached | None:
        return None

    def read_start(self, rules: Rules, text: str) -> tuple[State, str] | None:
        """The position in `text`, and how a header should give it."""
        return None


class Menu(NamedTuple):
    """The words of a position in which a move only picks what to play."""

    question: str
    #: On the link back to the menu.
    back: str
    #: What a page says when one is picked.
    opens: str
    #: What a program prints above the list.
    heading: str = ""
    #: By move.
    buttons: Mapping[str, str] = {}


PUZZLES = Menu("Pick a puzzle:", "All the puzzles", "A new puzzle.")
LEVELS = Menu("Pick a level:", "All the levels", "A new game.", "Pick a level:")


def _countdown(moves: int) -> str:
    if moves > 1:
        return f"{moves} moves are left, counting both sides'."
    return "One move is left."


class Captions(NamedTuple):
    """What a page says, beside what a script prints."""

    #: In place of the intro, if that speaks of typing or omits the goal.
    goal: str = ""
    #: Why the game is over in a position.
    reason: Callable[[State], str] = lambda position: ""
    #: Why it ends at its horizon.
    too_late: str = "Nobody has won in time."
    countdown: Callable[[int], str] = _countdown
    #: What a person may need to be told about a position in which play goes on.
    remark: Callable[[State], str] = lambda position: ""
    #: What stands beside a drawn board.
    task: Callable[[State], str] = lambda position: ""
    menu: Callable[[State], Menu | None] = lambda position: None
