"""A plan's way through the compiler: player, collapsed tree, script.

Each stage runs when it is first needed, so a report pays only for what it asks.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from generator.collapse import LARGE_BRANCHES, Outgrown, Reply, Tree, walk_prompts
from generator.emit import back_end, make_script
from generator.emit.own_template import OwnTemplate
from generator.emit.script import Script
from generator.game.rules import State
from generator.game.wrappers import History
from generator.plan import Plan
from generator.solvers.analysis import UNSEARCHABLE
from generator.solvers.graph import PART_OF_IT, too_many_states
from generator.solvers.scores import Sums
from generator.solvers.solver import Solver
from generator.strategies.player import Choose, Player
from generator.support import progress
from generator.support.errors import TooBig, TooLong, amount
from generator.support.limits import LINES, PLAIN_MEGABYTES, PLAIN_STATES
from generator.support.memory import MemoryGuard
from generator.support.user_file import users_modules

# No disk holds this many lines, so no --max-lines is suggested.
HOPELESS_LINES = 10**10
# A player that remembers is taken through every game, in a script of up to this size.
REMEMBERED_BRANCHES = 50_000
# A proof is worked out to a script of this size, just to learn one of its moves.
PROVED_BRANCHES = 5_000
TOO_BIG_FOR_THAT = "the script is too big to make just for that"


class Collapsed(NamedTuple):
    tree: Tree
    opening: Reply
    #: As it is after any pass over the script.
    player: Player | None


class Pipeline:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.recipe, self.analysis = plan, plan.recipe, plan.analysis
        self.game, self.computer = plan.game, plan.computer
        is_shared = plan.recipe.layout == "shared"
        #: Whether one choice sways another, so that a pass over the script fixes them all.
        self._shares = bool(is_shared and plan.computer and plan.strategy.share)
        #: Whether that pass is worth making only if the script is small.
        self._hurried = is_shared and plan.live and plan.any_layout
        self._made_player: Player | None = None
        self._collapsed: Collapsed | None = None
        self._template = None
        if template := plan.recipe.template:
            self._template = OwnTemplate(plan.recipe.locate(template), template)
            self._template.require_sound(back_end(plan.recipe).filters)

    # The main job.

    @property
    def _lone_player(self) -> Player | None:
        """The player before any pass over the script."""
        if self.computer and not self._made_player:
            self._made_player = self.plan.make_player(self.computer)
        return self._made_player

    def collapse(self) -> Collapsed:
        if not self._collapsed:
            self._collapsed = self._collapse()
        return self._collapsed

    @property
    def tree(self) -> Tree:
        return self.collapse().tree

    @property
    def opening(self) -> Reply:
        return self.collapse().opening

    @cached_property
    def script(self) -> Script:
        """The script, unless it is past the limit on lines."""
        tree, opening = self.tree, self.opening
        script = make_script(tree, opening, self.recipe, self._template)
        # With no player, the layout alters no move.
        may_share = self.plan.any_layout and not self.computer
        if script.lines > LINES and script.loops and may_share:
            shared = replace(self.recipe, layout="shared")
            script = make_script(tree, opening, shared, self._template)
        if script.lines > self.plan.max_lines:
            raise self._too_long(script.lines)
        return script

    def _collapse(self) -> Collapsed:
        self._require_hope()
        player = self._lone_player
        if player:
            player.require_whole_game()
        tree, openings = Tree(self.game, self.computer, None, self._room), []
        tree.when_large = lambda: progress.note(
            f"the script has {LARGE_BRANCHES:,} branches so far; it may grow to"
            f" {self._room:,.0f} before it is refused"
        )

        def grow(choose: Choose | None) -> None:
            tree.choose = choose
            try:
                openings.extend(
                    tree.grow([self.game.rules.start], self._memory_guard())
                )
            except Outgrown:
                raise self._too_long(None) from None

        if self._shares and self.plan.strategy.share:
            player = self.plan.strategy.share(player, grow)
            tree.choose = player.choose
        else:
            grow(player.choose if player else None)
        merged = Collapsed(tree, openings[0], player)
        if not player:
            return merged
        player.require_steady()
        return self._by_history(player, merged) if player.remembers else merged

    def _by_history(self, player: Player, merged: Collapsed) -> Collapsed:
        """Take a player that remembers through every game. If it always plays as in
        `merged`, that will do. Else the script must keep the games apart."""
        game = self.game._replace(rules=History(self.game.rules))
        room = self._room if self.analysis.max_states else REMEMBERED_BRANCHES
        tree = Tree(game, self.computer, player.choose_along, room)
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

    # Limits.

    @property
    def _room(self) -> float:
        """The most branches. It only saves memory; the limit holds the exact length."""
        if self.plan.live and self.plan.strategy.needs == "proofs":
            return PROVED_BRANCHES
        if self._hurried:
            return Solver.collapsible
        return max(self.plan.max_lines, LINES) // self.plan.language.branch_lines

    def _require_hope(self) -> None:
        """Refuse at once what is sure to be refused later."""
        rules, needs = self.game.rules, self.plan.strategy.needs
        is_bounded = self.analysis.horizon or self.analysis.max_states
        if not self.computer:
            if rules.extent().exceeds(int(min(self._room, HOPELESS_LINES)) // 2):
                raise self._too_long(None)
        elif needs == "values":
            self.analysis.solver.require_script(self.computer, self.plan.max_lines)
        elif (
            needs == "rules" and not is_bounded and rules.extent().exceeds(UNSEARCHABLE)
        ):
            raise too_many_states(rules, PLAIN_STATES)

    def _memory_guard(self) -> MemoryGuard | None:
        """For a game that nothing has shown to be finite."""
        analysis, rules = self.analysis, self.game.rules
        is_solved = (
            self.computer and self.plan.strategy.perfect and not self.recipe.lookahead
        )
        if (
            is_solved
            or analysis.horizon
            or analysis.max_states
            or rules.extent().most_states
        ):
            return None
        advice = (
            "a short --horizon takes a part of it, and --max-states lifts this limit"
        )
        return MemoryGuard(f"the script of {rules.spec}", advice, PLAIN_MEGABYTES)

    def _too_long(self, lines: int | None) -> TooLong:
        recipe, limit = self.recipe, f"the limit of {self.plan.max_lines:,}"
        if lines is None:
            size = f"more lines than {limit}"
            advice = [PART_OF_IT, "--max-lines lifts it"]
        else:
            size = f"{amount(lines)} lines, past {limit}"
            if recipe.template:
                # A user's template may give a step any number of lines.
                size = f"about {size}"
            advice = [f"--max-lines {lines} fits"] if lines < HOPELESS_LINES else []
        if recipe.strategy in ("averaged", "most-wins", "shortest") and self.computer:
            if not self._shares:
                advice.append(
                    "--strategy shortest --layout shared is the shortest form"
                )
        elif recipe.layout == "nested":
            advice.append("--layout shared is shorter")
        if not self.plan.language.packs:
            advice.append("-o FILE.pyz has a higher limit, and starts at once")
        return TooLong("; ".join([f"the script would have {size}", *advice]))

    # For reports, and for live play.

    @cached_property
    def player(self) -> Player | None:
        """The player, ready to make the same moves as the script if that is within reach."""
        try:
            return self.collapse().player if self._shares else self._lone_player
        except TooLong:
            if not self._hurried:
                raise
            return self._lone_player

    @property
    def player_is_the_scripts(self) -> bool:
        """Whether `player` is sure to make the script's move, given only the state."""
        player = self.player
        if self.plan.stands_in or (self._shares and not self._collapsed):
            return False
        return self.plan.strategy.needs != "proofs" and not (
            player and player.remembers
        )

    @property
    def keeps_games_apart(self) -> bool:
        """Whether the states of the script's tree are those of `History`."""
        return self.tree.game is not self.game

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
        return self.solver.sums(self.recipe.decay) if self.solver else None

    def collapse_from(self, states: Sequence[State]) -> tuple[Tree, list[Reply]]:
        """Raises TooLong if that is more work than a report is worth."""
        room, player = (
            min(self._room, self.solver.collapsible if self.solver else 0),
            self.player,
        )
        if not room or (player and player.remembers and self.keeps_games_apart):
            raise Outgrown
        if self._collapsed and self.tree.branches <= room:
            return self.tree, self.tree.grow(states)
        tree = Tree(self.game, self.computer, player.choose if player else None, room)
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

    def files_read(self) -> Iterator[tuple[str, str]]:
        """Each file that the run has imported or included, and what it is a part of."""
        if self.recipe.code:
            what = "game" if self.recipe.game_source else "evaluation"
            yield from ((path, what) for path in users_modules().values())
        if self._made_player:
            yield from ((path, "player") for path in self._made_player.files_read())
        if self._template:
            yield from ((path, "template") for path in self._template.files_read)
