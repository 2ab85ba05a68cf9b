"""Define the position that a user's `choose` or `evaluate` is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from numbers import Real
from typing import Any

from generator.game import Game
from generator.game.rules import State, odds_by_outcome
from generator.game.user.checked import UserRules
from generator.game.user.code import FAULTS
from generator.game.values import OTHER
from generator.game.wrappers import position_of, unwrapped
from generator.support.errors import IfprintError
from generator.support.user_file import Source, describe
from generator.workers.inside import watched


class Position:
    """A position of a game never changes, and can be a key of a dict."""

    __slots__ = ("_after", "_game", "_history", "_state", "_viewer")

    def __init__(
        self,
        game: Game,
        state: State,
        history: Callable[[], tuple[str, ...]],
        viewer: str | None = None,
        after: Mapping[str, State] | None = None,
    ) -> None:
        self._game = game
        self._state = state
        self._viewer = viewer or OTHER.get(game.rules.turn(state), "X")
        self._after = after
        self._history = history

    def _children(self) -> Mapping[str, State]:
        if self._after is None:
            self._after = self._game.rules.moves(self._state)
        return self._after

    @property
    def turn(self) -> str:
        """Return who moves: "X", "O" or "chance"."""
        return self._game.rules.turn(self._state)

    @property
    def moves(self) -> list[str]:
        """Return a new list of the legal moves, as typed, in the game's order."""
        return list(self._children())

    def after(self, move: str | int) -> Position:
        """Return the position after a legal move."""
        children = self._children()
        name = str(move)
        if name not in children:
            legal = ", ".join(children) or "none, since the game is over"
            raise ValueError(f"{move!r} is not a legal move; legal moves: {legal}")
        return Position(
            self._game, children[name], lambda: (*self._history(), name), self._viewer
        )

    @property
    def over(self) -> bool:
        return self._game.rules.mover(self._state) is None

    @property
    def winner(self) -> str | None:
        """Return the side that has won, or None for a draw and while the game goes on."""
        return self._game.rules.winner(self._state) if self.over else None

    @property
    def worth(self) -> int | None:
        """Return a finished game's payoff, or else 1 if X has won and -1 if O has."""
        return self._game.rules.worth(self._state) if self.over else None

    @property
    def odds(self) -> dict[str, int]:
        """Return the weight of each outcome at a throw, and an empty dict elsewhere."""
        return odds_by_outcome(self._game.rules, self._state)

    @property
    def text(self) -> str:
        """Return the position as a script prints it."""
        return self._game.show(self._state, self._viewer)

    @property
    def board(self) -> str:
        """Return a character for each cell, row by row."""
        if self._game.view.size is None:
            raise AttributeError(
                f"{self._game.rules.spec} has no grid; use position.text"
            )
        return self._game.view.board(position_of(self._game.rules, self._state))

    @property
    def state(self) -> State:
        """Return the game's own state, which only a user's game has."""
        if not isinstance(unwrapped(self._game.rules), UserRules):
            raise AttributeError(
                "only a game of your own has a state; use position.board"
            )
        return self._game.position(self._state)

    @property
    def history(self) -> list[str]:
        """Return both sides' moves in one game of this player's that reaches here."""
        return list(self._history())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<position {self.board if self._game.view.size else self.text!r}>"


def in_position(game: Game, state: State) -> str:
    """Return the end of a message that names a position and the side to move."""
    shown = game.marks(state) or f"{game.show(state)!r:.200}"
    mover = game.name_of(game.rules.turn(state), state)
    return f", in the position {shown} with {mover} to move"


def load_evaluation(source: Source, game: Game) -> Callable[[State], float]:
    """Load a file that defines `evaluate(position)`, as a function that rates states."""

    @watched
    def call(function: Callable[[], Any], where: Callable[[], str]) -> Any:
        try:
            return function()
        except IfprintError:
            raise
        except FAULTS as error:
            place = source.raised_at(error) or source.shown
            raise IfprintError(f"{place}: {describe(error)}{where()}") from None

    module = call(lambda: source.run("evaluation", "ifprint_evaluation"), str)
    evaluate = getattr(module, "evaluate", None)
    if not callable(evaluate):
        raise IfprintError(f"{source.shown} defines no `evaluate(position)`")

    def no_history() -> tuple[str, ...]:
        raise AttributeError("an evaluation sees a position, and no history")

    def rate(state: State) -> float:
        where = partial(in_position, game, state)
        rating = call(partial(evaluate, Position(game, state, no_history)), where)
        if not isinstance(rating, Real) or rating != rating:
            raise IfprintError(
                f"{source.shown}: evaluate() returned {rating!r:.60}, not a number{where()}"
            )
        return float(rating)

    return rate
