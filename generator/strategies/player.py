"""What every strategy is given, and what it offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.games.rules import Game, State
from generator.solvers.base import Solver
from generator.support.limits import Limits

if TYPE_CHECKING:
    from generator.graph.sums import Sums
    from generator.strategies.minimax_trace import Visit

#: A move, and the state after it.
Choice = tuple[str, State]
Choose = Callable[[Sequence[State]], list[Choice]]
#: Goes through a whole script, asking for the computer's moves a round at a time.
Grow = Callable[[Choose], None]


class Brief(NamedTuple):
    """All that a strategy is made from."""

    game: Game
    side: str
    #: Each is called only by a strategy that needs it.
    solver: Callable[[], Solver]
    sums: Callable[[], Sums]
    limits: Limits
    lookahead: int | None
    #: As the recipe gives them.
    strategy: str
    spec: object
    folder: str


class Player(ABC):
    """One side's way of choosing. It is asked only where that side is to move.

    Its choice depends on the state alone, never on what it was asked before.
    """

    game: Game
    #: States looked at so far.
    visited = 0
    #: Whether it searches for its move, so that `trace` can show how.
    searches = False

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

    def might_play(self, states: Sequence[State]) -> Callable[[], list[list[str]]]:
        """Ask for every move that it might make in each state; call the result for them.

        A player in another process thinks in between.
        """
        return lambda: [[move] for move, _ in self.choose(states)]

    def require_whole_game(self) -> None:  # noqa: B027
        """Refuse at once if choosing every move of a script would be too much work."""

    def require_steady(self) -> None:  # noqa: B027
        """Make sure that all that `might_play` gave would be the same in another run."""

    def forget(self) -> None:
        """Drop its count of visits and any answers that it keeps, before it is timed."""
        self.visited = 0

    def trace(self, state: State, depth: int) -> Visit | None:
        """Its search from `state`, down to `depth` moves."""
        return None

    def files_read(self) -> Iterable[str]:
        return ()


class Planned(Player):
    """Plays a fixed map of choices, and off it, as `alone` does."""

    def __init__(self, plan: Mapping[State, Choice], alone: Player) -> None:
        self.game, self.plan, self._alone = alone.game, plan, alone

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
