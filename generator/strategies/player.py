"""What every strategy is given, and what it offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.game.rules import Rules, State
from generator.game.wrappers import Line
from generator.solvers.analysis import Analysis
from generator.solvers.sums import Sums

#: A move, and the state after it.
Choice = tuple[str, State]
Choose = Callable[[Sequence[State]], list[Choice]]
#: Goes through a whole script, asking for the computer's moves a round at a time.
Grow = Callable[[Choose], None]


class Setup(NamedTuple):
    """All that a player is made from."""

    analysis: Analysis
    side: str
    #: The strategy's name, for messages.
    name: str
    decay: float
    lookahead: int | None
    evaluation: Callable[[State], float] | None
    max_lines: int

    @property
    def rules(self) -> Rules:
        return self.analysis.rules

    def sums(self) -> Sums:
        return self.analysis.sums(self.name, self.decay)


class Player(ABC):
    """One side's way of choosing. It is asked only where that side is to move."""

    rules: Rules
    #: States looked at so far.
    visited = 0
    #: Whether its move may depend on the game so far, and not on the state alone.
    remembers = False

    @abstractmethod
    def decide(self, state: State) -> tuple[str, str]:
        """The move, and the rule that decided it."""

    @abstractmethod
    def data(self) -> object:
        """What the strategy keeps in memory in order to play."""

    def choose(self, states: Sequence[State]) -> list[Choice]:
        """The choice in each state. Strategies that gain from a batch override this."""
        moves = [self.decide(state)[0] for state in states]
        return [(move, self.rules.moves(s)[move]) for move, s in zip(moves, states)]

    def decide_along(self, line: Line) -> tuple[str, str]:
        """`decide`, at the end of this game."""
        return self.decide(line.state)

    def choose_along(self, lines: Sequence[Line]) -> list[Choice]:
        """The same for the states of `History`."""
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
        """What `generate` adds to its summary."""
        return ()

    def files_read(self) -> Iterable[str]:
        return ()


class Planned(Player):
    """Plays a fixed map of choices, and off it, as `alone` does."""

    def __init__(self, plan: Mapping[State, Choice], alone: Player) -> None:
        self.rules, self.plan, self._alone = alone.rules, plan, alone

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
