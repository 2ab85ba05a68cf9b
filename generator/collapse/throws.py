"""Throws of the dice in a collapsed tree.

A throw is a prompt that the dice answer, and not the person. Its moves are the outcomes.
"""

from __future__ import annotations

from collections.abc import Sequence

from generator.collapse.giant import GiantTree
from generator.collapse.tree import Reply, Stop
from generator.game import Game
from generator.game.rules import State
from generator.game.values import CHANCE
from generator.strategies.player import Choose
from generator.support.errors import IfprintError
from generator.support.memory import MemoryGuard
from generator.support.traversal import DepthFirst


class TreeWithThrows(GiantTree):
    """A tree that knows which of its prompts are throws, and the odds of each."""

    def __init__(
        self,
        game: Game,
        computer: str | None,
        choose: Choose | None,
        most_branches: float,
    ) -> None:
        super().__init__(game, computer, choose, most_branches)
        #: For each prompt that is a throw, this holds the weight of each outcome.
        self.odds: dict[Stop, tuple[int, ...]] = {}

    @property
    def has_throws(self) -> bool:
        """Whether any prompt is a throw."""
        return bool(self.odds)

    def grow(
        self, starts: Sequence[State], guard: MemoryGuard | None = None
    ) -> list[Reply]:
        """Collapse everything below `starts`, and refuse throws that never end."""
        replies = super().grow(starts, guard)
        self._refuse_endless_throws()
        return replies

    def _expand(self, prompts: list[Stop]) -> None:
        """Expand a round of prompts, and note the odds of those that are throws."""
        super()._expand(prompts)
        for prompt in prompts:
            if prompt.mover == CHANCE:
                weights = self.rules.odds(prompt.state) or (1,) * len(prompt.moves)
                self.odds[prompt] = self._shared(weights)

    def _refuse_endless_throws(self) -> None:
        """Refuse a throw that can lead neither to an ending nor to the person's turn."""
        # Every outcome of an inner throw leads straight to another throw.
        inner = {
            throw
            for throw in self.odds
            if all(stop in self.odds for stop in throw.below)
        }
        parents: dict[Stop | None, list[Stop]] = {}
        for throw in inner:
            for stop in throw.below:
                parents.setdefault(stop, []).append(throw)
        exits = [stop for stop in parents if stop not in inner]
        reach_an_exit = DepthFirst(exits, lambda stop: parents.get(stop, ())).order
        if inner.difference(reach_an_exit):
            raise IfprintError(
                f"{self.rules.spec}: the computer would go on throwing for ever, which no"
                " script can print; give a --horizon"
            )
