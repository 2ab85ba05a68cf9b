"""The pipeline takes a plan through the compiler: player, collapsed tree, script.

Each stage runs when it is first needed, so a report pays only for what it asks.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from generator.collapse import (
    LARGE_BRANCHES,
    Outgrown,
    Reply,
    TreeWithThrows,
    walk_prompts,
)
from generator.emit import back_end, make_script
from generator.emit.narrator import Advise
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.game.wrappers import History
from generator.plan import Plan
from generator.script_limits import memory_guard, most_branches, require_hope, too_long
from generator.solvers.graph import PART_OF_IT
from generator.strategies.player import Choose, Player
from generator.support import progress
from generator.support.errors import TooLong
from generator.support.limits import LINES
from generator.support.user_file import users_modules

#: A player that remembers is taken through every game, for up to this many branches.
REMEMBERED_BRANCHES = 50_000


class Collapsed(NamedTuple):
    """A collapsed tree, the reply that opens it, and the player whose moves it holds."""

    tree: TreeWithThrows
    opening: Reply
    #: This is the player as it is after any pass over the script.
    player: Player | None


class Pipeline:
    """The stages of the compiler for one plan, each of which runs at most once."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.recipe = plan.recipe
        self.analysis = plan.analysis
        self.game = plan.game
        self.computer = plan.computer
        self._made_player: Player | None = None
        self._collapsed: Collapsed | None = None
        self._template = None
        template = plan.recipe.template
        if template:
            self._template = OwnTemplate(plan.recipe.locate(template), template)
            self._template.require_sound(back_end(plan.recipe).filters)

    @property
    def _fresh_player(self) -> Player | None:
        """The player before any pass over the script."""
        if self.plan.has_a_player and not self._made_player:
            self._made_player = self.plan.make_player(str(self.computer))
        return self._made_player

    def collapse(self) -> Collapsed:
        """Return the collapsed tree with its opening and player, growing it if need be."""
        if not self._collapsed:
            self._collapsed = self._collapse()
        return self._collapsed

    @property
    def tree(self) -> TreeWithThrows:
        """The collapsed tree of the whole script."""
        return self.collapse().tree

    @property
    def opening(self) -> Reply:
        """The reply that leads from the start of the game to the first stop."""
        return self.collapse().opening

    @cached_property
    def script(self) -> Script:
        """The script, unless it is past the limit on lines."""
        tree = self.tree
        opening = self.opening
        script = make_script(tree, opening, self.recipe, self._template, self._advise)
        # With no player, the layout alters no move.
        may_share = self.plan.any_layout and not self.computer
        if script.lines > LINES and script.loops and may_share:
            shared = replace(self.recipe, layout="shared")
            script = make_script(tree, opening, shared, self._template, self._advise)
        if script.lines > self.plan.max_lines:
            raise too_long(self.plan, script.lines)
        return script

    @property
    def keeps_games_apart(self) -> bool:
        """Whether each state of the script's tree holds the moves that led to it."""
        return self.tree.game is not self.game

    @property
    def _advise(self) -> Advise | None:
        """The function that gives the coach's advice in a state of the script's tree."""
        coach = self.plan.coach
        if not coach:
            return None
        if self.keeps_games_apart:
            return lambda line: coach.advice(line.state)
        return coach.advice

    def _collapse(self) -> Collapsed:
        """Grow the tree, with one prompt for each state unless the player remembers."""
        require_hope(self.plan)
        player = self._fresh_player
        if player:
            player.require_whole_game()
        tree = TreeWithThrows(self.game, self.computer, None, most_branches(self.plan))
        openings: list[Reply] = []
        tree.when_large = lambda: progress.note(
            f"the script has {LARGE_BRANCHES:,} branches so far; it may grow to"
            f" {most_branches(self.plan):,.0f} before it is refused"
        )

        def grow(choose: Choose | None) -> None:
            tree.choose = choose
            try:
                openings.extend(
                    tree.grow([self.game.rules.start], memory_guard(self.plan))
                )
            except Outgrown:
                raise too_long(self.plan, None) from None

        if self.plan.shares and self.plan.strategy.share:
            player = self.plan.strategy.share(player, grow)
            tree.choose = player.choose
        else:
            grow(player.choose if player else None)
        merged = Collapsed(tree, openings[0], player)
        if self.plan.coach:
            self.plan.coach.prepare(tree.prompts)
        if not player:
            return merged
        player.require_steady()
        return self._by_history(player, merged) if player.remembers else merged

    def _by_history(self, player: Player, merged: Collapsed) -> Collapsed:
        """Take a player that remembers through every game, and return the tree to write.

        That is `merged` if the player always moves as it does there. Otherwise the script
        must keep the games apart.
        """
        game = self.game._replace(rules=History(self.game.rules))
        room = (
            most_branches(self.plan)
            if self.analysis.max_states
            else REMEMBERED_BRANCHES
        )
        tree = TreeWithThrows(game, self.computer, player.choose_along, room)
        cause = (
            f"{self.recipe.strategy} remembers earlier moves,"
            " so a script must ask it about every game, and"
        )
        if walk_prompts([merged.opening]).back_edges:
            raise TooLong(f"{cause} here play can go on for ever; give a --horizon")
        try:
            [opening] = tree.grow([game.rules.start])
        except Outgrown:
            raise TooLong(
                f"{cause} they take over {room:,.0f} branches; {PART_OF_IT}, and"
                " --max-states lifts this limit"
            ) from None
        player.require_steady()
        made = {(line.state, move) for line, (move, _) in tree.choices(opening).items()}
        by_state = merged.tree.choices(merged.opening)
        if all(
            state in by_state and by_state[state][0] == move for state, move in made
        ):
            return merged
        return Collapsed(tree, opening, player)

    @cached_property
    def player(self) -> Player | None:
        """The player, ready to make the same moves as the script if that is within reach."""
        try:
            return self.collapse().player if self.plan.shares else self._fresh_player
        except TooLong:
            if not self.plan.is_hurried:
                raise
            return self._fresh_player

    def files_read(self) -> Iterator[tuple[str, str]]:
        """Yield each file that the run has imported or included, and what it is a part of."""
        if self.recipe.code:
            what = "game" if self.recipe.game_source else "evaluation"
            yield from ((path, what) for path in users_modules().values())
        if self._made_player:
            yield from ((path, "player") for path in self._made_player.files_read())
        if self._template:
            yield from ((path, "template") for path in self._template.files_read)
