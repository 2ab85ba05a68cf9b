"""A report's pipeline also gives values, and does no more work than a report is worth."""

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

#: A game of up to this many states is searched again for the moves to a board.
QUICKLY_SEARCHED = 200_000
TOO_BIG_FOR_THAT = "the script is too big to make just for that"


class ReportPipeline(Pipeline):
    """A pipeline with the solver's figures, which refuses to make a big script."""

    @property
    def player_is_the_scripts(self) -> bool:
        """Whether `player` is sure to make the script's move, given only the state."""
        player = self.player
        if self.plan.stands_in or (self.plan.shares and not self._collapsed):
            return False
        remembers = player and player.remembers
        return self.plan.strategy.needs != "proofs" and not remembers

    @cached_property
    def solver(self) -> Solver | None:
        """The solver, or None if the game is too big and the player can do without."""
        if not self.computer or self.plan.strategy.needs != "sums":
            return self.analysis.solver_if_any
        try:
            return self.analysis.listing()
        except TooBig:
            return None

    @property
    def sums(self) -> Sums | None:
        """The averaged scores, or None if the game has none."""
        if not self.solver or self.game.rules.goal.is_alone:
            return None  # A score says how easily the other side can go wrong.
        return self.solver.sums(self.recipe.decay)

    def find_position(
        self, moves: str | Sequence[str] | None, board: str | None
    ) -> Reached:
        """Find the position that some moves or a board stand for.

        A big game is not gone through again, so no moves to the board are given there.
        """
        solver = self.solver if board is not None and moves is None else None
        is_big = solver and (solver.count_states() or 0) > QUICKLY_SEARCHED
        listed = solver.listed_states() if solver and is_big else None
        return find_position(self.game, moves, board, listed)

    def collapse_from(
        self, states: Sequence[State]
    ) -> tuple[TreeWithThrows, list[Reply]]:
        """Return a tree that holds all below `states`, and the reply at each of them.

        Raise TooLong if that is more work than a report is worth.
        """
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
        """Raise TooLong if the script is too big to make just for a report."""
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
