"""The words of a game: what a script prints, and what a person may type."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from generator.game.rules import Rules, State
from generator.support.errors import pick
from generator.support.traversal import Reached

Spellings = Mapping[str, Sequence[str]]


class Words(ABC):
    """A game gives `name` and `show`. Each method takes what `Rules.position` gives."""

    name: str
    #: False where the name is only that of a file or a class, which may change.
    has_name = True
    #: What the greetings of earlier releases said in place of the name and the intro.
    former_name = ""
    sides: tuple[str, str] = ("X", "O")
    intro = ""
    #: What a page says in place of the intro, if that speaks of typing or omits the goal.
    goal = ""
    list_moves = False
    #: Why a game ends at its horizon, for a page.
    too_late = "Nobody has won in time."
    #: Characters that an answer may end with, to no effect.
    trailing_marks = ""
    #: Whether `spellings` can give anything.
    has_spellings = False
    #: Whether all its texts are plain ASCII, and every board about as long as the first.
    even_text = False

    @abstractmethod
    def show(self, position: State, side: str) -> str:
        """The position as a script prints it for `side`."""

    def label(self, position: State) -> str:
        """Words that describe the position; functions are named after them."""
        return self.show(position, "X")

    def ending(self, position: State) -> str:
        """What comes between the final board and the result."""
        return ""

    def reason(self, position: State) -> str:
        """Why the game is over, for a page."""
        return ""

    def task(self, position: State) -> str:
        """What a page says beside a drawn board."""
        return ""

    def countdown(self, moves: int) -> str:
        return (
            f"{moves} moves are left, counting both sides'."
            if moves > 1
            else "One move is left."
        )

    def is_menu(self, position: State) -> bool:
        """Whether a move here only picks what to play."""
        return False

    def button(self, position: State, move: str) -> str:
        return move

    def spellings(self, position: State) -> Spellings:
        """Other answers that count as each move."""
        return {}

    def former_spellings(self, position: State) -> Spellings:
        """Those that the scripts of earlier releases take."""
        return self.spellings(position)

    def name_of(self, side: str, position: State = None) -> str:
        return self.sides[side == "O"]

    def side_named(self, name: str) -> str | None:
        """The side, "X" or "O", that `--computer` names. None is for two people."""
        names = {own.lower(): side for own, side in zip(self.sides, "XO")}
        if name not in names:
            name = pick("computer", name, dict.fromkeys(["o", "x", "none", *names]))
        return None if name == "none" else names.get(name, name.upper())

    def verdict(self, value: str, moves: int | None = None) -> str:
        """Best play's result, "X", "O" or "draw", that takes `moves` of both sides."""
        if value == "draw":
            return value
        return f"{self.name_of(value)} wins{f' in {moves}' if moves else ''}"

    def undecided(self, moves: int) -> str:
        """The verdict where nobody can force a win within a horizon."""
        return "draw"

    def titles(self, rules: Rules) -> list[str]:
        """The name in the greeting, and then any that earlier releases gave."""
        moves = rules.horizon
        return [
            f"{self.name}, for {moves} move{'s' * (moves > 1)}" if moves else self.name
        ]

    def remarks(
        self, rules: Rules, value: Callable[[], str], line: Callable[[], Sequence[str]]
    ) -> list[str]:
        """What a user should know. It may ask for the start's value, and for best play."""
        return []

    # Reading. None leaves a text to the usual ways, in `positions`.

    def read_moves(self, rules: Rules, text: str) -> Sequence[str] | None:
        """The moves in a text that is written in the game's own notation."""
        return None

    def is_position(self, text: str) -> bool:
        """Whether text that is no list of moves may be meant as a position."""
        return True

    def read_position(self, rules: Rules, text: str) -> Reached | None:
        return None

    def read_start(self, rules: Rules, text: str) -> tuple[State, str] | None:
        """The position in `text`, and how a header should give it."""
        return None
