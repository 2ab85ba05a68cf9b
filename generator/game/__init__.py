"""A game: its rules, its words and the view of its board."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.game.rules import Rules, State
from generator.game.view import Drawn, Spot, View, size_of
from generator.game.words import Spellings, Words


class Game(NamedTuple):
    """Its methods take a state of the rules, and hand its position to the other parts."""

    rules: Rules
    words: Words
    view: View = View()
    #: Whether the person plays the side to move, unless `--computer` says otherwise.
    person_first: bool = False

    def show(self, state: State, side: str = "X") -> str:
        return self.words.show(self.rules.position(state), side)

    def spellings(self, state: State) -> Spellings:
        return self.words.spellings(self.rules.position(state))

    def name_of(self, side: str, state: State) -> str:
        return self.words.name_of(side, self.rules.position(state))

    def ending(self, state: State) -> str:
        """The game's closing text, where it is over and not just stopped."""
        return (
            self.words.ending(self.rules.position(state))
            if self.rules.ending(state).over
            else ""
        )

    def reason(self, state: State) -> str:
        end = self.rules.ending(state)
        return (
            self.words.reason(self.rules.position(state))
            if end.over
            else self.words.too_late * end.out_of_moves
        )

    def countdown(self, state: State) -> str:
        left = self.rules.moves_left(state)
        return "" if left is None else self.words.countdown(left)

    def label(self, state: State) -> str:
        label = self.words.label(self.rules.position(state))
        left = self.rules.moves_left(state)
        return label if left is None else f"{left} left {label}"

    def marks(self, state: State) -> str:
        return self.view.marks(self.rules.position(state))

    def drawn(self, state: State, side: str = "X") -> Drawn | None:
        """None where the game has only its text to show."""
        view, position = self.view, self.rules.position(state)
        if not (rows := view.cells(position, side)):
            return None
        return Drawn(
            rows,
            view.look,
            *view.coordinates(position, size_of(rows), side),
            view.line(position),
        )

    def taps(self, state: State, move: str, side: str = "X") -> Sequence[Spot]:
        return self.view.taps(self.rules.position(state), move, side)

    def verdict(self, state: State, value: str, moves: int | None = None) -> str:
        """Best play's result from `state`, where a draw may only be a lack of time."""
        left = self.rules.moves_left(state)
        if (
            value == "draw"
            and left is not None
            and (self.rules.mover(state) or not self.rules.ending(state).over)
        ):
            return self.words.undecided(self.rules.horizon or 0)
        return self.words.verdict(value, moves)
