"""A collapsed tree that may have millions of branches.

It grows in batches, stops at a limit, shares equal tuples, and forgets what it can make again.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from generator.collapse.tree import ENDED, Reply, Stop, Tree
from generator.game import Game
from generator.game.rules import State, most_moves
from generator.game.wrappers import moves_left, position_of
from generator.strategies.player import Choose
from generator.support import progress
from generator.support.errors import TooLong
from generator.support.memory import MemoryGuard

T = TypeVar("T")

#: The computer is asked for its replies to about this many moves at once.
BATCH_BRANCHES = 400_000
#: A tree calls `when_large` as it passes this many branches.
LARGE_BRANCHES = 250_000
#: Past this many branches, a prompt keeps only what is needed to make its replies again.
KEPT_BRANCHES = 1_600_000
#: The memory in use is checked once in this many branches.
CHECKED_BRANCHES = 64


class Outgrown(TooLong):
    """The tree has more branches than it was allowed."""


class GiantTree(Tree):
    """A tree that saves memory, and raises `Outgrown` past `most_branches`."""

    def __init__(
        self,
        game: Game,
        computer: str | None,
        choose: Choose | None,
        most_branches: float,
    ) -> None:
        super().__init__(game, computer, choose)
        self.branches = 0
        #: This holds each distinct list of moves that a prompt offers.
        self.menus: dict[tuple[str, ...], tuple[str, ...]] = {}
        #: This is called once, when the tree passes LARGE_BRANCHES.
        self.when_large: Callable[[], None] = lambda: None
        self._most_branches = most_branches
        self._guard: MemoryGuard | None = None
        self._tuples: dict[Any, Any] = {}
        self._rounds: set[frozenset[State]] = set()

    def grow(
        self, starts: Sequence[State], guard: MemoryGuard | None = None
    ) -> list[Reply]:
        """Collapse everything below `starts`, while `guard` watches the memory in use."""
        self._guard = guard
        self._rounds = set()
        replies = super().grow(starts)
        self._forget()
        return replies

    def _forget(self) -> None:
        """Drop the tables that only save work while the tree grows."""
        self._reply_at = {}
        self._choices = {}

    def _expand(self, prompts: list[Stop]) -> None:
        """Expand a round of prompts in batches, if there is room for them."""
        self._refuse_a_repeated_round(prompts)
        self._require_room(prompts)
        batch: list[tuple[Stop, list[State]]] = []
        batch_start = self.branches
        for done, prompt in enumerate(prompts):
            before = self.branches
            if most_moves(self.rules, prompt.state) == 1:
                self._name_last_moves(prompt)
            else:
                batch.append((prompt, self._make_moves(prompt)))
            prompt.moves = self.menus.setdefault(prompt.moves, prompt.moves)
            self.branches += len(prompt.moves)
            self._check_size(before)
            if self.branches - batch_start > BATCH_BRANCHES:
                self._reply_to_batch(batch)
                batch = []
                batch_start = self.branches
            if not done % 1024:
                progress.report("collapsing", self.branches, "branches")
        self._reply_to_batch(batch)

    def _reply_to_batch(self, batch: list[tuple[Stop, list[State]]]) -> None:
        """Attach replies to some prompts, which come with the state after each move."""
        self._make_replies(state for _, states in batch for state in states)
        reply_at = self._reply_at
        for prompt, states in batch:
            self._attach(prompt, [reply_at[state] for state in states])
            prompt.played = self._shared(prompt.played)
            if self.branches > KEPT_BRANCHES:
                prompt.kept = None
        if len(reply_at) > KEPT_BRANCHES:
            self._forget()

    def _name_last_moves(self, prompt: Stop) -> None:
        """List the moves of a prompt at which every move ends the game, but make none."""
        prompt.moves = self.rules.move_names(prompt.state)
        prompt.played = self._shared(((),) * len(prompt.moves))
        prompt.below = self._shared((None,) * len(prompt.moves))

    def _refuse_a_repeated_round(self, prompts: list[Stop]) -> None:
        """Raise `Outgrown` if the same positions would come up until a far horizon.

        Each round adds a branch, so a horizon that is far enough off is sure not to fit.
        """
        to_horizon = moves_left(self.rules, prompts[0].state) or 0
        if to_horizon <= 2 * self._most_branches:
            return
        positions = frozenset(
            position_of(self.rules, prompt.state) for prompt in prompts
        )
        if positions in self._rounds:
            raise Outgrown
        self._rounds.add(positions)

    def _require_room(self, prompts: list[Stop]) -> None:
        """Raise `Outgrown` if a round has too many moves, which are quick to count."""
        width = self.rules.width
        room = self._most_branches - self.branches
        if len(prompts) * width(prompts[0].state) > room:
            widths = (width(prompt.state) for prompt in prompts)
            if any(total > room for total in accumulate(widths)):
                raise Outgrown

    def _check_size(self, before: int) -> None:
        """Act on each threshold that the tree has passed since it had `before` branches."""
        now = self.branches
        if now > self._most_branches:
            raise Outgrown
        if before <= LARGE_BRANCHES < now:
            self.when_large()
        if self._guard and now // CHECKED_BRANCHES > before // CHECKED_BRANCHES:
            self._guard.check()

    def _shared(self, value: T) -> T:
        """Return one object for all equal tuples, of which a giant has millions."""
        shared: T = self._tuples.setdefault(value, value)
        return shared

    def replies(self, prompt: Stop) -> Sequence[Reply]:
        """Return the reply to each of the prompt's moves, making them again if need be."""
        if prompt.kept is not None:
            return prompt.kept
        moves = self.rules.moves
        starts = moves(prompt.state).values()
        replies = []
        for start, played, stop in zip(starts, prompt.played, prompt.below):
            if stop is None:
                state = start
                for move in played:
                    state = moves(state)[move]
                stop = Stop(state, kept=ENDED)
            replies.append(Reply(start, played, stop))
        return replies
