"""What every strategy is given, and what it offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.game.rules import Rules, State
from generator.game.wrappers import Line
from generator.solvers.analysis import Analysis
from generator.solvers.sums import Sums

#: A choice is a move, and the state after it.
Choice = tuple[str, State]
Choose = Callable[[Sequence[State]], list[Choice]]
#: This goes through a whole script, asking for the computer's moves a round at a time.
Grow = Callable[[Choose], None]


class Setup(NamedTuple):
    """All that a player is made from."""

    analysis: Analysis
    side: str
    #: Messages call the strategy by this name.
    name: str
    decay: float
    lookahead: int | None
    evaluation: Callable[[State], float] | None
    max_lines: int

    @property
    def rules(self) -> Rules:
        return self.analysis.rules

    def sums(self) -> Sums:
        """Return the figures over every state, or refuse a game that has none."""
        return self.analysis.sums(self.name, self.decay)


class Player(ABC):
    """One side's way of choosing. It is asked only where that side is to move."""

    rules: Rules
    #: This counts the states that it has looked at so far.
    visited = 0
    #: This is True if its move may depend on the game so far, and not on the state alone.
    remembers = False

    @abstractmethod
    def decide(self, state: State) -> tuple[str, str]:
        """Return the move in a state, and the rule that decided it."""

    @abstractmethod
    def data(self) -> object:
        """Return what the strategy keeps in memory in order to play."""

    def choose(self, states: Sequence[State]) -> list[Choice]:
        """Return the choice in each state. A strategy that gains by batches overrides this."""
        moves = [self.decide(state)[0] for state in states]
        return [(move, self.rules.moves(s)[move]) for move, s in zip(moves, states)]

    def decide_along(self, line: Line) -> tuple[str, str]:
        """Return the move at the end of a line of play, and the rule that decided it."""
        return self.decide(line.state)

    def choose_along(self, lines: Sequence[Line]) -> list[Choice]:
        """Return the choice at the end of each line of play, with the line that it makes."""
        choices = self.choose([line.state for line in lines])
        return [(move, line.then(move, to)) for line, (move, to) in zip(lines, choices)]

    def require_whole_game(self) -> None:  # noqa: B027
        """Refuse at once if choosing every move of a script would be too much work."""

    def require_steady(self) -> None:  # noqa: B027
        """Refuse if the moves that it has made would not be made again."""

    def forget(self) -> None:
        """Drop its count of visits and any answers that it keeps, before it is timed."""
        self.visited = 0

    def remarks(self) -> Iterable[str]:
        """Return what `generate` adds to its summary."""
        return ()

    def files_read(self) -> Iterable[str]:
        """Return the paths of the files that the player was made from."""
        return ()


class Planned(Player):
    """A player that follows a fixed plan, and plays as `alone` does in any other state."""

    def __init__(self, plan: Mapping[State, Choice], alone: Player) -> None:
        self.rules = alone.rules
        self.plan = plan
        self._alone = alone

    def choose(self, states: Sequence[State]) -> list[Choice]:
        self.visited += len(states)
        off = [state for state in states if state not in self.plan]
        others = dict(zip(off, self._alone.choose(off)))
        return [self.plan.get(state) or others[state] for state in states]

    def decide(self, state: State) -> tuple[str, str]:
        alone, reason = self._alone.decide(state)
        move = self.plan[state][0] if state in self.plan else alone
        return move, reason if move == alone else "a position that other lines share"

    def data(self) -> object:
        return self._alone.data(), self.plan
