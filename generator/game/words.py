"""Define what a script prints, what a person may type, and what a page adds.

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
    """Words are what a script prints; a game must give `name` and `show`."""

    name: str
    #: This is false where the name is only that of a file or a class, which may change.
    has_name = True
    sides: tuple[str, str] = ("X", "O")
    intro = ""
    list_moves = False
    #: If true, all texts are plain ASCII, and every board is about as long as the first.
    even_text = False
    #: This is true if `says` can give anything.
    has_says = False
    #: This is false where the board shows the computer's move, so no line need announce it.
    announces = True
    #: If this is true, a throw shows no board, and is not announced unless `says` words it.
    hides_throws = False

    @abstractmethod
    def show(self, position: State, side: str) -> str:
        """Return the position as a script prints it for `side`."""

    def label(self, position: State) -> str:
        """Return words that describe the position, after which a function is named."""
        return self.show(position, "X")

    def ending(self, position: State) -> str:
        """Return the text that comes between the final board and the result."""
        return ""

    def says(self, position: State, move: str) -> str | None:
        """Return the sentence for a move or a throw, or None for the usual one."""
        return None

    def move_shown(self, line: str) -> str | None:
        """Return the move that a line of the board shows, where moves are not announced."""
        return None

    def formerly(self, position: State) -> str | None:
        """Return the board as an earlier format shows it, if that differs."""
        return None

    def name_of(self, side: str, position: State = None) -> str:
        """Return what the game calls the side "X" or "O"."""
        first, second = self.sides
        return second if side == "O" else first

    def title(self, start: State, horizon: int | None, task: str = "") -> str:
        """Return the game's name for the greeting, with a puzzle's task or the horizon."""
        if task:
            return f"{self.name}: {task}"
        if not horizon:
            return self.name
        return f"{self.name}, for {horizon} {'move' if horizon == 1 else 'moves'}"

    def verdict(self, value: str, moves: int | None = None) -> str:
        """Describe a result, "X", "O" or "draw", that takes `moves` of both sides."""
        if value == "draw":
            return value
        wins = f"{self.name_of(value)} wins"
        return f"{wins} in {moves}" if moves else wins

    def undecided(self, horizon: int) -> str:
        """Return the verdict where nobody can force a win within a horizon."""
        return "draw"


class Notation:
    """A notation tells what a person may type.

    Where one of its readers returns None, `positions` tries the usual ways.
    """

    #: An answer may end with these characters, to no effect.
    trailing_marks = ""
    #: This is true if `spellings` can give anything.
    has_spellings = False

    def spellings(self, position: State) -> Spellings:
        """Return the other answers that count as each move."""
        return {}

    def read_moves(self, rules: Rules, text: str) -> Sequence[str] | None:
        """Return the moves in a text that is written in the game's own way."""
        return None

    def is_position(self, text: str) -> bool:
        """Tell whether text that is no list of moves may be meant as a position."""
        return True

    def read_position(self, rules: Rules, text: str) -> Reached | None:
        """Return the state that `text` describes, and the moves that reach it."""
        return None

    def read_start(self, rules: Rules, text: str) -> tuple[State, str] | None:
        """Return the state that `text` describes, and how a header should write it."""
        return None


class Menu(NamedTuple):
    """A menu holds the words of a position in which a move only picks what to play."""

    question: str
    #: This is the text of the link back to the menu.
    back: str
    #: A page says this when an entry is picked.
    opens: str
    #: A program prints this above the list.
    heading: str = ""
    #: This maps each move to the text on its button.
    buttons: Mapping[str, str] = {}


PUZZLES = Menu("Pick a puzzle:", "All the puzzles", "A new puzzle.")
LEVELS = Menu("Pick a level:", "All the levels", "A new game.", "Pick a level:")


def _countdown(moves: int) -> str:
    if moves > 1:
        return f"{moves} moves are left, counting both sides'."
    return "One move is left."


class Captions(NamedTuple):
    """Captions are what a page says, beside what a script prints."""

    #: This replaces the intro, if that speaks of typing or omits the goal.
    goal: str = ""
    #: This tells why the game is over in a position.
    reason: Callable[[State], str] = lambda position: ""
    #: This tells why the game ends at its horizon.
    too_late: str = "Nobody has won in time."
    countdown: Callable[[int], str] = _countdown
    #: This gives what a person may need to know of a position in which play goes on.
    remark: Callable[[State], str] = lambda position: ""
    #: This gives the text that stands beside a drawn board.
    task: Callable[[State], str] = lambda position: ""
    menu: Callable[[State], Menu | None] = lambda position: None
