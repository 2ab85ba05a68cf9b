"""Define what a game is, without knowing any game in particular."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from generator.game.goals import goal_named
from generator.game.rules import Rules, State
from generator.game.values import CHANCE, Value
from generator.game.view import Drawn, Spot, View, size_of
from generator.game.words import Captions, Menu, Notation, Spellings, Words
from generator.game.wrappers import (
    Horizon,
    Turns,
    ending_of,
    horizon_of,
    moves_left,
    playing_for,
    position_of,
    turns_of,
)
from generator.support.errors import TooBig, counted, pick
from generator.support.traversal import search

#: This many states are searched to see whether a side ever moves twice running.
CHECKED_STATES = 20_000


class Game(NamedTuple):
    """A game is its rules, with the words, view and notation that show it.

    Its methods take a state of the rules, which may be wrapped, and hand the bare position
    to the other parts.
    """

    rules: Rules
    words: Words
    view: View = View()
    notation: Notation = Notation()
    captions: Captions = Captions()
    #: A game that knows how it is best solved gives its own kind of `Analysis` here.
    solved_by: Callable[..., Any] | None = None
    #: If true, the person plays the side to move, unless `--computer` says otherwise.
    person_first: bool = False
    #: This is the `--start` that the game begins at, as a header writes it.
    start_text: str | None = None
    is_puzzle: bool = False
    #: In a puzzle, this words the task from the number of moves left to both sides.
    task: Callable[[int | None], str] | None = None

    #: This tells, in a solitaire's greeting, what best play achieves.
    target: str = ""

    def with_turns(self, count: int | None) -> "Game":
        """Return the game cut off after `count` turns of the side to move.

        Where every turn is a single move, a plain horizon does this.
        """
        if not count or self.rules.goal.is_alone:
            return self.with_horizon(count)
        timed = Horizon(self.rules, 2 * count - 1)

        def moves_again(state: State) -> bool:
            side = timed.mover(state)
            children = timed.children(state)
            movers = {self.rules.mover(child) for child, _ in children}
            return side == CHANCE or side in movers

        with suppress(TooBig):
            if not any(
                search(timed.start, timed.moves, moves_again, most=CHECKED_STATES)
            ):
                return self._replace(rules=timed)
        return self._replace(rules=Turns(self.rules, 2 * count - 1))

    def with_goal(self, name: str | None) -> "Game":
        """Return the game as played for the goal that `--goal` names."""
        if not name:
            return self
        return self._replace(
            rules=playing_for(self.rules, goal_named(name, self.rules.goal))
        )

    def with_horizon(self, moves: int | None) -> "Game":
        """Return the game cut off after so many moves, if a number is given."""
        return self._replace(rules=Horizon(self.rules, moves)) if moves else self

    def side_named(self, name: str) -> str | None:
        """Return the side, "X" or "O", that `--computer` names, or None for two people."""
        names = {own.lower(): side for own, side in zip(self.words.sides, "XO")}
        if name not in names:
            name = pick("computer", name, dict.fromkeys(["o", "x", "none", *names]))
        return None if name == "none" else names.get(name, name.upper())

    def position(self, state: State) -> State:
        """Return the position inside a state, without what any wrapper adds."""
        return position_of(self.rules, state)

    def title(self) -> str:
        """Return the game's name for the greeting, with its task or its horizon."""
        start = self.position(self.rules.start)
        horizon = horizon_of(self.rules)
        task = self.task(horizon) if self.task else self.target
        title = self.words.title(start, horizon, task)
        turns = turns_of(self.rules)
        return f"{title}, for {counted((turns + 1) // 2, 'turn')}" if turns else title

    def show(self, state: State, side: str = "X") -> str:
        return self.words.show(self.position(state), side)

    def says(self, state: State, move: str) -> str | None:
        """Return the game's own sentence for a move, or None if it has none."""
        words = self.words
        return words.says(self.position(state), move) if words.has_says else None

    def spellings(self, state: State) -> Spellings:
        return self.notation.spellings(self.position(state))

    def name_of(self, side: str, state: State) -> str:
        return self.words.name_of(side, self.position(state))

    def menu(self, state: State) -> Menu | None:
        return self.captions.menu(self.position(state))

    def ending(self, state: State) -> str:
        """Return the game's closing text, or the reason why a puzzle has stopped."""
        end = ending_of(self.rules, state)
        if end.over:
            return self.words.ending(self.position(state))
        is_timed = moves_left(self.rules, state) is not None
        return "" if end.out_of_moves else self.rules.goal.dialogue.dead_end(is_timed)

    def reason(self, state: State) -> str:
        """Return a page's caption that tells why play has stopped."""
        end = ending_of(self.rules, state)
        if end.over:
            return self.captions.reason(self.position(state))
        if end.out_of_moves and not self.rules.goal.is_alone:
            return self.captions.too_late
        return ""

    def countdown(self, state: State) -> str:
        """Return a page's caption that tells how many moves are left."""
        left = moves_left(self.rules, state)
        if self.task:
            return f"{self.task(left).capitalize()}."
        if left is None:
            return ""
        return self.rules.goal.dialogue.countdown(left, self.captions.countdown(left))

    def label(self, state: State) -> str:
        """Return the words after which a state's function is named."""
        label = self.words.label(self.position(state))
        left = moves_left(self.rules, state)
        return label if left is None else f"{left} left {label}"

    def marks(self, state: State) -> str:
        """Return one character for each cell of the board, row by row."""
        return self.view.marks(self.position(state))

    def drawn(self, state: State, side: str = "X") -> Drawn | None:
        """Return the board as `side` sees it, or None if the game has only text."""
        view = self.view
        position = self.position(state)
        rows = view.cells(position, side)
        if not rows:
            return None
        column_names, row_names = view.coordinates(position, size_of(rows), side)
        line = view.line(position)
        arrows = view.arrows(position)
        return Drawn(rows, view.look, column_names, row_names, line, arrows)

    def taps(self, state: State, move: str, side: str = "X") -> Sequence[Spot]:
        """Return the cells to tap for a move, in order."""
        return self.view.taps(self.position(state), move, side)

    def verdict(self, state: State, value: Value) -> str:
        """Describe the result of best play, where a draw may only be a lack of time."""
        if not value.worth and self.undecided(state) != "draw":
            return self.undecided(state)
        return self.rules.goal.reports.value(value, self.words)

    def result(self, state: State) -> list[str]:
        """Return the lines that announce the result of a finished game."""
        end = ending_of(self.rules, state)
        winner = self.name_of(end.winner or "X", state)
        return self.rules.goal.dialogue.result(end, winner)

    def ended(self, state: State) -> str:
        """Describe the result of a finished game in a few words."""
        end = ending_of(self.rules, state)
        winner = self.name_of(end.winner or "X", state)
        return self.rules.goal.reports.ending(end, winner)

    def undecided(self, state: State) -> str:
        """Return what a worth of 0 is called in a state, such as "no mate in 2"."""
        rules = self.rules
        is_timed = moves_left(rules, state) is not None
        if is_timed and (rules.mover(state) or not ending_of(rules, state).over):
            return rules.goal.reports.undecided(self.words, horizon_of(rules) or 0)
        return "draw"
