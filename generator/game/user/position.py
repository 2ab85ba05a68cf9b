"""What a user's `choose` is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from generator.game import Game
from generator.game.rules import OTHER, State
from generator.game.wrappers import position_of


class Position:
    """A position of a game. It never changes, and can be a key of a dict."""

    __slots__ = ("_after", "_game", "_history", "_state", "_viewer")

    def __init__(
        self,
        game: Game,
        state: State,
        history: Callable[[], tuple[str, ...]],
        viewer: str | None = None,
        after: Mapping[str, State] | None = None,
    ) -> None:
        self._game, self._state = game, state
        self._viewer = viewer or OTHER[game.rules.turn(state)]
        self._after, self._history = after, history

    def _children(self) -> Mapping[str, State]:
        if self._after is None:
            self._after = self._game.rules.moves(self._state)
        return self._after

    @property
    def turn(self) -> str:
        """Who moves: "X" or "O"."""
        return self._game.rules.turn(self._state)

    @property
    def moves(self) -> list[str]:
        """The legal moves, as typed, in the game's order. The list is yours to change."""
        return list(self._children())

    def after(self, move: str | int) -> Position:
        children = self._children()
        if (name := str(move)) not in children:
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
        """None for a draw, and while the game goes on."""
        return (
            None
            if self._game.rules.mover(self._state)
            else self._game.rules.winner(self._state)
        )

    @property
    def text(self) -> str:
        return self._game.show(self._state, self._viewer)

    @property
    def board(self) -> str:
        """A character for each cell, row by row."""
        if self._game.view.size is None:
            raise AttributeError(
                f"{self._game.rules.spec} has no grid; use position.text"
            )
        return self._game.view.board(position_of(self._game.rules, self._state))

    @property
    def history(self) -> list[str]:
        """Both sides' moves in one game that reaches it, and in which the player played."""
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
