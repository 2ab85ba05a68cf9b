"""One recipe's way through the compiler. Each stage runs when it is first needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.collapse import Outgrown, Reply, Tree
from generator.games.rules import State
from generator.graph.base import PART_OF_IT, too_many_states
from generator.languages import LANGUAGES
from generator.recipe import Recipe
from generator.solvers import UNSEARCHABLE
from generator.solvers.base import Solver
from generator.strategies import Strategy, is_player_file, strategy_named
from generator.strategies.player import Brief, Choose, Player
from generator.subject import Subject
from generator.support import progress
from generator.support.arguments import is_default
from generator.support.errors import TooBig, TooLong, amount
from generator.support.guard import Guard
from generator.support.limits import (
    DEFAULT_LIMITS,
    LINES,
    PLAIN_STATES,
    Limits,
)

if TYPE_CHECKING:
    from generator.emit.script import Script
    from generator.graph.sums import Sums

# No disk holds this many lines, so no --max-lines is suggested.
HOPELESS = 10**10


class Pipeline:
    def __init__(
        self,
        recipe: Recipe,
        limits: Limits = DEFAULT_LIMITS,
        subject: Subject | None = None,
        for_script: bool = True,
    ) -> None:
        """Where no script is to be written, a game may choose other defaults."""
        self.subject = subject or Subject(recipe, limits)
        self.game, self.limits = self.subject.game, limits
        defaults = self.game.unlimited.defaults(recipe.horizon, for_script)
        settled: dict[str, Any] = {
            flag: value
            for flag, value in defaults.items()
            if is_default(getattr(recipe, flag))
        }
        side = self.game.side_named(settled.get("computer", recipe.computer))
        settled.update(computer=side.lower(), start=self.subject.start)
        self.computer = None if side == "NONE" else side
        self._asked = replace(recipe, **settled)
        #: Whether a pass over the script is worth making only if the script is small.
        self._hurried = not for_script and "layout" in settled
        if not self.computer and not is_default(recipe.strategy):
            progress.note("two people need no --strategy, so it has no effect")
        if recipe.template:
            from generator.emit.own_template import OwnTemplate

            self._template = OwnTemplate(
                recipe.locate(recipe.template), recipe.template
            )
            self._template.require_sound()

    @cached_property
    def recipe(self) -> Recipe:
        """With every default settled."""
        recipe = self._asked
        if (
            self.computer
            and is_default(recipe.strategy)
            and not self.subject.solver.has_sums
        ):
            return replace(recipe, strategy="quickest")
        return recipe

    @cached_property
    def strategy(self) -> Strategy:
        name = self.recipe.strategy
        if strategy_named(name).needs == "rules":
            return strategy_named(name)
        if require := strategy_named(name).require:
            require(self.game)
        return strategy_named(name, self.subject.solver_name)

    @cached_property
    def max_lines(self) -> int:
        limit = self.limits.max_lines
        return (
            LANGUAGES[self._asked.language].most_lines if is_default(limit) else limit
        )

    @cached_property
    def _lone_player(self) -> Player | None:
        """The player before any pass over the script."""
        if self.computer is None:
            return None
        recipe, subject = self.recipe, self.subject
        if self.strategy.require:
            self.strategy.require(self.game)
        brief = Brief(
            self.game,
            self.computer,
            lambda: subject.solver,
            lambda: subject.sums(recipe.strategy, recipe.decay),
            replace(self.limits, max_lines=self.max_lines),
            recipe.lookahead,
            recipe.strategy,
            recipe.game,
            recipe.folder,
        )
        return self.strategy.make(brief)

    @property
    def _shares(self) -> bool:
        return (
            bool(self.computer and self.strategy.share)
            and self.recipe.layout == "shared"
        )

    @cached_property
    def player(self) -> Player | None:
        """The player, ready to make the same moves as the script."""
        try:
            return self._grown[2] if self._shares else self._lone_player
        except TooLong:
            if not self._hurried:
                raise
            self.recipe = replace(self.recipe, layout="nested")
            return self._lone_player

    @cached_property
    def solver(self) -> Solver | None:
        """For reports. None if the game is too big, and the player can do without."""
        if self.computer and self.strategy.needs == "sums":
            listed = self.subject.listed
            return None if isinstance(listed, TooBig) else listed
        return self.subject.solver_if_any

    @property
    def sums(self) -> Sums | None:
        return self.solver.sums(self.recipe.decay) if self.solver else None

    @property
    def _room(self) -> float:
        """The most branches. It only saves memory; the limit holds the exact length."""
        if self._hurried:
            return Solver.collapsible
        return (
            max(self.max_lines, LINES) // LANGUAGES[self._asked.language].branch_lines
        )

    def collapse_from(self, states: Sequence[State]) -> tuple[Tree, list[Reply]]:
        """For a report. Raises TooLong if that is more work than a report is worth."""
        room = min(self._room, self.solver.collapsible if self.solver else 0)
        if "_grown" in vars(self) and self.tree.branches <= room:
            return self.tree, self.tree.grow(states)
        if not room:
            raise Outgrown
        tree = Tree(
            self.game,
            self.computer,
            self.player.choose if self.player else _nobody,
            room,
        )
        return tree, tree.grow(states)

    def require_small_script(self) -> None:
        """The same refusal, before a report looks into the script."""
        if self.sums is None:
            try:
                self.collapse_from([self.game.start])
            except Outgrown:
                raise TooLong("the script is too big to make just for that") from None

    def _require_hope(self) -> None:
        game, max_states = self.game, self.limits.max_states
        if not self.computer:
            if game.surely_exceeds(int(min(self._room, HOPELESS)) // 2):
                raise self._too_long(None)
        elif self.strategy.needs == "values":
            self.subject.solver.require_script(self.computer, self.max_lines)
        elif self.strategy.needs == "rules" and not game.horizon and not max_states:
            if self.strategy.require:
                self.strategy.require(game)
            if game.surely_exceeds(UNSEARCHABLE):
                raise too_many_states(game, PLAIN_STATES)

    @cached_property
    def _grown(self) -> tuple[Tree, Reply, Player | None]:
        self._require_hope()
        game, player, openings = self.game, self._lone_player, []
        if player:
            player.require_whole_game()
        # No solver has shown that such a game is finite.
        unsolved = not player or self.recipe.lookahead
        bounded = game.horizon or game.most_states() or self.limits.max_states
        guard = Guard() if unsolved and not bounded else None
        tree = Tree(
            game, self.computer, player.choose if player else _nobody, self._room
        )

        def grow(choose: Choose) -> None:
            tree.choose = choose
            try:
                openings.extend(tree.grow([game.start], guard))
            except Outgrown:
                raise self._too_long(None) from None

        if self._shares and self.strategy.share:
            player = self.strategy.share(player, grow)
            tree.choose = player.choose
        else:
            grow(tree.choose)
        return tree, openings[0], player

    @property
    def tree(self) -> Tree:
        return self._grown[0]

    @property
    def opening(self) -> Reply:
        return self._grown[1]

    @cached_property
    def script(self) -> Script:
        """The script, unless it is past the limit on lines."""
        from generator.emit import make_script

        script = make_script(self.tree, self.opening, self.recipe)
        if script.lines > LINES and script.loops and self._may_share_for_people:
            self.recipe = replace(self.recipe, layout="shared")
            script = make_script(self.tree, self.opening, self.recipe)
        if script.lines > self.max_lines:
            raise self._too_long(script.lines)
        return script

    @property
    def _may_share_for_people(self) -> bool:
        """With no player, a layout that was left out can change and alter no move."""
        return not self.computer and is_default(self.recipe.layout)

    def _too_long(self, lines: int | None) -> TooLong:
        recipe, limit = self.recipe, f"the limit of {self.max_lines:,}"
        if lines is None:
            size, advice = f"more lines than {limit}", [
                PART_OF_IT,
                "--max-lines lifts it",
            ]
        else:
            # A user's template may give a step any number of lines.
            size = (
                f"{'about ' * bool(recipe.template)}{amount(lines)} lines, past {limit}"
            )
            advice = [f"--max-lines {lines} fits"] if lines < HOPELESS else []
        if recipe.strategy in ("averaged", "most-wins", "shortest") and self.computer:
            if not self._shares:
                advice.append(
                    "--strategy shortest --layout shared is the shortest form"
                )
        elif recipe.layout == "nested":
            advice.append("--layout shared is shorter")
        if not LANGUAGES[recipe.language].packs:
            advice.append("-o FILE.pyz has a higher limit, and starts at once")
        return TooLong("; ".join([f"the script would have {size}", *advice]))

    def files_read(self) -> Iterator[tuple[str, str]]:
        """Each file that the run has read so far, and what it is a part of."""
        yield from ((path, "game") for path in self.game.files_read())
        if player := vars(self).get("_lone_player"):
            yield from ((path, "player") for path in player.files_read())
        elif is_player_file(self._asked.strategy):
            yield self._asked.locate(self._asked.strategy), "player"
        if self._asked.template:
            own = self.script.own if "script" in vars(self) else None
            yield from (
                (path, "template") for path in (own or self._template).files_read
            )


def _nobody(states: object) -> Any:
    raise AssertionError("with two people, the computer is never to move")
