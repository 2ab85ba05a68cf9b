"""A plan's way through the compiler. Each stage runs when it is first needed."""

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
from generator.plan import Plan, make_player
from generator.solvers.choice import UNSEARCHABLE
from generator.solvers.graph import PART_OF_IT, too_many_states
from generator.solvers.scores import Sums
from generator.solvers.solver import Solver
from generator.strategies.player import Choose, Player
from generator.support import progress
from generator.support.errors import TooLong, amount
from generator.support.limits import LINES, PLAIN_MEGABYTES, PLAIN_STATES
from generator.support.memory import MemoryGuard
from generator.support.user_file import users_modules

# No disk holds this many lines, so no --max-lines is suggested.
HOPELESS = 10**10
# A player that remembers is taken through every game, in a script of up to this size.
REMEMBERED_BRANCHES = 50_000
# A proof is worked out to a script of this size, just to learn one of its moves.
PROVED_BRANCHES = 5_000
TOO_BIG_FOR_THAT = "the script is too big to make just for that"


class Grown(NamedTuple):
    tree: Tree
    opening: Reply
    player: Player | None


class Pipeline:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.recipe = plan.recipe
        self.game = plan.game
        self.computer = plan.computer
        self._shares = (
            bool(plan.computer and plan.strategy.share)
            and plan.recipe.layout == "shared"
        )
        #: Whether a pass over the script is worth making only if the script is small.
        self._hurried = plan.live and plan.any_layout and plan.recipe.layout == "shared"
        self._template = None
        if template := plan.recipe.template:
            self._template = OwnTemplate(plan.recipe.locate(template), template)
            self._template.require_sound(back_end(plan.recipe, self._template).filters)

    @cached_property
    def _lone_player(self) -> Player | None:
        """The player before any pass over the script."""
        return make_player(self.plan, self.computer) if self.computer else None

    @cached_property
    def player(self) -> Player | None:
        """The player, ready to make the same moves as the script."""
        try:
            return self._grown.player if self._shares else self._lone_player
        except TooLong:
            if not self._hurried:
                raise
            return self._lone_player

    @cached_property
    def solver(self) -> Solver | None:
        """For reports. None if the game is too big, and the player can do without."""
        if self.computer and self.plan.strategy.needs == "sums":
            listed = self.plan.subject.listed
            return listed if isinstance(listed, Solver) else None
        return self.plan.subject.solver_if_any

    @property
    def sums(self) -> Sums | None:
        return self.solver.sums(self.recipe.decay) if self.solver else None

    @property
    def _room(self) -> float:
        """The most branches. It only saves memory; the limit holds the exact length."""
        if self.plan.live and self.plan.strategy.needs == "proofs":
            return PROVED_BRANCHES
        if self._hurried:
            return Solver.collapsible
        return max(self.plan.limits.max_lines, LINES) // self.plan.language.branch_lines

    def collapse_from(self, states: Sequence[State]) -> tuple[Tree, list[Reply]]:
        """For a report. Raises TooLong if that is more work than a report is worth."""
        room = min(self._room, self.solver.collapsible if self.solver else 0)
        if self.player and self.player.remembers and self.keeps_games_apart:
            raise Outgrown
        if (
            "_grown" in vars(self)
            and self.tree.branches <= room
            and self.tree.game is self.game
        ):
            return self.tree, self.tree.grow(states)
        if not room:
            raise Outgrown
        tree = Tree(
            self.game, self.computer, self.player.choose if self.player else None, room
        )
        return tree, tree.grow(states)

    def require_small_script(self) -> None:
        """The same refusal, before a report looks into the script."""
        if self.plan.stands_in:
            raise TooLong(TOO_BIG_FOR_THAT)
        if self.plan.strategy.needs == "proofs" and self.computer:
            # Any other question would change what is proved first, and so the moves.
            try:
                self._grown  # noqa: B018
            except TooLong:
                raise TooLong(TOO_BIG_FOR_THAT) from None
        elif self.sums is None:
            try:
                self.collapse_from([self.game.rules.start])
            except Outgrown:
                raise TooLong(TOO_BIG_FOR_THAT) from None

    def _require_hope(self) -> None:
        rules = self.game.rules
        limits = self.plan.limits
        needs = self.plan.strategy.needs
        if not self.computer:
            if rules.surely_exceeds(int(min(self._room, HOPELESS)) // 2):
                raise self._too_long(None)
        elif needs == "values":
            self.plan.subject.solver.require_script(self.computer, limits.max_lines)
        elif (
            needs == "rules"
            and not rules.horizon
            and not limits.max_states
            and rules.surely_exceeds(UNSEARCHABLE)
        ):
            raise too_many_states(rules, PLAIN_STATES)

    @cached_property
    def _grown(self) -> Grown:
        self._require_hope()
        rules, player, openings = self.game.rules, self._lone_player, []
        if player:
            player.require_whole_game()
        # No solver has shown that such a game is finite.
        unsolved = not player or self.recipe.lookahead or not self.plan.strategy.perfect
        bounded = rules.horizon or rules.most_states() or self.plan.limits.max_states
        guard = None
        if unsolved and not bounded:
            advice = "a short --horizon takes a part of it, and --max-states lifts this limit"
            guard = MemoryGuard(f"the script of {rules.spec}", advice, PLAIN_MEGABYTES)
        tree = Tree(self.game, self.computer, None, self._room)
        tree.when_large = lambda: progress.note(
            f"the script has {LARGE_BRANCHES:,} branches so far; it may grow to"
            f" {self._room:,.0f} before it is refused"
        )

        def grow(choose: Choose | None) -> None:
            tree.choose = choose
            try:
                openings.extend(tree.grow([rules.start], guard))
            except Outgrown:
                raise self._too_long(None) from None

        if self._shares and self.plan.strategy.share:
            player = self.plan.strategy.share(player, grow)
            tree.choose = player.choose
        else:
            grow(player.choose if player else None)
        if player:
            player.require_steady()
        grown = Grown(tree, openings[0], player)
        if player and player.remembers:
            return self._by_history(player, grown)
        return grown

    def _by_history(self, player: Player, merged: Grown) -> Grown:
        """Take a player that remembers through every game. If it answers one position in
        two ways, the script must keep the games apart, and else `merged` will do."""
        game = self.game._replace(rules=History(self.game.rules))
        room = self._room if self.plan.limits.max_states else REMEMBERED_BRANCHES
        tree = Tree(game, self.computer, player.choose_along, room)
        cause = (
            f"{self.recipe.strategy} remembers earlier moves, or keeps something between"
            " them, so a script must ask it about every game, and"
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
        made = {(line.state, move) for line, (move, _) in tree.choices(opening).items()}
        return Grown(tree, opening, player) if len(made) > len(dict(made)) else merged

    @property
    def keeps_games_apart(self) -> bool:
        """Whether the states of the script's tree are those of `History`."""
        return self.tree.game is not self.game

    @property
    def player_is_the_scripts(self) -> bool:
        """Whether `player` is sure to make the script's move, given only the state."""
        player = self.player
        if self.plan.stands_in or (self._shares and player is self._lone_player):
            return False
        return self.plan.strategy.needs != "proofs" and not (
            player and player.remembers
        )

    @property
    def tree(self) -> Tree:
        return self._grown.tree

    @property
    def opening(self) -> Reply:
        return self._grown.opening

    @cached_property
    def script(self) -> Script:
        """The script, unless it is past the limit on lines."""
        script = make_script(self.tree, self.opening, self.recipe, self._template)
        # With no player, the layout alters no move.
        may_share = self.plan.any_layout and not self.computer
        if script.lines > LINES and script.loops and may_share:
            shared = replace(self.recipe, layout="shared")
            script = make_script(self.tree, self.opening, shared, self._template)
        if script.lines > self.plan.limits.max_lines:
            raise self._too_long(script.lines)
        return script

    def _too_long(self, lines: int | None) -> TooLong:
        recipe, limit = self.recipe, f"the limit of {self.plan.limits.max_lines:,}"
        if lines is None:
            size = f"more lines than {limit}"
            advice = [PART_OF_IT, "--max-lines lifts it"]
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
        if not self.plan.language.packs:
            advice.append("-o FILE.pyz has a higher limit, and starts at once")
        return TooLong("; ".join([f"the script would have {size}", *advice]))

    def files_read(self) -> Iterator[tuple[str, str]]:
        """Each file that the run has imported or included, and what it is a part of."""
        if self.recipe.game_source:
            yield from ((path, "game") for path in users_modules().values())
        if player := vars(self).get("_lone_player"):
            yield from ((path, "player") for path in player.files_read())
        if self._template:
            yield from ((path, "template") for path in self._template.files_read)
