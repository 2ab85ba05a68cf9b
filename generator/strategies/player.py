"""What every strategy offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from generator.games.base import Game, State

#: A move, and the state after it.
Choice = tuple[str, State]


class Player(ABC):
    """One side's way of choosing. It is asked only where that side is to move."""

    game: Game
    #: States looked at so far.
    visited = 0

    @abstractmethod
    def decide(self, state: State) -> tuple[str, str]:
        """The move, and the rule that decided it."""

    @abstractmethod
    def data(self) -> object:
        """What the strategy keeps in memory in order to play."""

    def choose(self, states: Sequence[State]) -> list[Choice]:
        """The choice in each state. Strategies that gain from a batch override this."""
        moves = [self.decide(state)[0] for state in states]
        return [(move, self.game.moves(s)[move]) for move, s in zip(moves, states)]

    def nested_lines(self) -> int | None:
        """The lines of play in the nested script, if known without collapsing."""
        return None

    def require_whole_game(self) -> None:  # noqa: B027
        """Refuse at once if choosing every move of a script would be too much work."""
