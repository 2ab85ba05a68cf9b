"""One recipe's way through the compiler. Each stage runs when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from generator.collapse import Reply, Tree
from generator.games import load_game
from generator.graph import build_graph
from generator.graph.figures import Solution
from generator.recipe import Recipe
from generator.strategies import make_player
from generator.strategies.player import Player
from generator.strategies.ranked import Ranked
from generator.support.errors import IfprintError, amount
from generator.support.limits import DEFAULT_LIMITS, Limits

if TYPE_CHECKING:
    from generator.emit.script import Script

# No disk holds this many lines, so no --max-lines is suggested.
HOPELESS = 10**10


class Pipeline:
    def __init__(
        self,
        recipe: Recipe,
        limits: Limits = DEFAULT_LIMITS,
        solution: Solution | None = None,
    ) -> None:
        """Pass `solution` to share one solved game between recipes."""
        self.recipe, self.limits, self._solution = recipe, limits, solution
        self.game = solution.game if solution else load_game(recipe.game, recipe.folder)
        self.computer = recipe.computer.upper()
        self._shares = (recipe.strategy, recipe.layout) == ("shortest", "shared")

    @cached_property
    def solution(self) -> Solution:
        return self._solution or Solution(
            build_graph(self.game, self.limits.max_states), self.recipe.decay
        )

    @cached_property
    def _player(self) -> Player:
        strategy, side = self.recipe.strategy, self.computer
        player = make_player(
            strategy, side, self.game, lambda: self.solution, self.limits
        )
        if self._shares and isinstance(player, Ranked):
            from generator.strategies.sharing import Sharing

            return Sharing(player)
        return player

    @property
    def player(self) -> Player:
        """The player, ready to make the same moves as the script."""
        return self.tree.player if self._shares else self._player

    @cached_property
    def tree(self) -> Tree:
        self._player.require_whole_game()
        tree = Tree(self.game, self._player, self.computer)
        tree.grow([self.game.start])
        return tree

    @property
    def opening(self) -> Reply:
        return self.tree.opening

    @cached_property
    def script(self) -> Script:
        """The script, unless it is past the limit on lines."""
        recipe, limit = self.recipe, self.limits.max_lines
        if recipe.layout == "nested" and recipe.language != "html":
            lines = self._player.nested_lines()
            if lines and lines > limit:
                # Closing brackets and the prelude are not counted yet.
                raise self._too_long(
                    f"{amount(lines)} lines of play", lines * 3 // 2 + 999
                )

        from generator.emit.script import Script

        script = Script(self.tree, recipe)
        if script.lines > limit:
            raise self._too_long(f"{amount(script.lines)} lines", script.lines)
        return script

    def _too_long(self, size: str, enough: int) -> IfprintError:
        advice = [f"--max-lines {enough} fits"] if enough < HOPELESS else []
        if not self._shares:
            advice.append("--strategy shortest --layout shared is the shortest form")
        return IfprintError(
            f"the script would have {size}, past the limit of"
            f" {self.limits.max_lines:,}; {', and '.join(advice)}"
        )
