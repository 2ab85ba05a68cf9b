"""A pipeline as a report sees it: with values, and with no more work than a report is worth."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from generator.collapse import Outgrown, Reply, TreeWithThrows
from generator.game.positions import find_position
from generator.game.rules import State
from generator.pipeline import Pipeline
from generator.script_limits import most_branches
from generator.solvers.solver import Solver
from generator.solvers.sums import Sums
from generator.support.errors import TooBig, TooLong
from generator.support.traversal import Reached

QUICKLY_SEARCHED = 200_000
TOO_BIG_FOR_THAT = "the script is too big to make just for that"


class ReportPipeline(Pipeline):
    @property
    def player_is_the_scripts(self) -> bool:
        """Whether `player` is sure to make the script's move, given only the state."""
        player = self.player
        if self.plan.stands_in or (self.plan.shares and not self._collapsed):
            return False
        return self.plan.strategy.needs != "proofs" and not (
            player and player.remembers
        )

    @cached_property
    def solver(self) -> Solver | None:
        """None if the game is too big, and the player can do without."""
        if not self.computer or self.plan.strategy.needs != "sums":
            return self.analysis.solver_if_any
        try:
            return self.analysis.listing()
        except TooBig:
            return None

    @property
    def sums(self) -> Sums | None:
        if not self.solver or self.game.rules.goal.is_alone:
            return None  # A score says how easily the other side can go wrong.
        return self.solver.sums(self.recipe.decay)

    def find_position(
        self, moves: str | Sequence[str] | None, board: str | None
    ) -> Reached:
        """A big game is not gone through again, so no moves to the board are given."""
        solver = self.solver if board is not None and moves is None else None
        is_big = solver and (solver.count_states() or 0) > QUICKLY_SEARCHED
        listed = solver.listed_states() if solver and is_big else None
        return find_position(self.game, moves, board, listed)

    def collapse_from(
        self, states: Sequence[State]
    ) -> tuple[TreeWithThrows, list[Reply]]:
        """Raises TooLong if that is more work than a report is worth."""
        room = min(
            most_branches(self.plan), self.solver.collapsible if self.solver else 0
        )
        player = self.player
        if not room or (player and player.remembers and self.keeps_games_apart):
            raise Outgrown
        if self._collapsed and self.tree.branches <= room:
            return self.tree, self.tree.grow(states)
        tree = TreeWithThrows(
            self.game, self.computer, player.choose if player else None, room
        )
        return tree, tree.grow(states)

    def require_small_script(self) -> None:
        """The same refusal, before a report looks into the script."""
        if self.plan.stands_in:
            raise TooLong(TOO_BIG_FOR_THAT)
        try:
            if self.computer and self.plan.strategy.needs == "proofs":
                # Any other question would change what is proved first, and so the moves.
                self.collapse()
            elif self.sums is None:
                self.collapse_from([self.game.rules.start])
        except TooLong:
            raise TooLong(TOO_BIG_FOR_THAT) from None
