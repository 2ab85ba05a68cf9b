"""A plan turns what the user asked for into a job with nothing left open.

It picks the computer's side, the strategy, the language and the layout where the recipe leaves
them open. The game's goal says which flags it cannot serve.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from generator import catalog
from generator.game import Game
from generator.game.rules import State
from generator.game.user.checked import UserRules
from generator.game.user.position import load_evaluation
from generator.game.wrappers import turns_of, unwrapped
from generator.languages import LANGUAGES, Language, language_of
from generator.presenting.book import Book
from generator.presenting.coach import Coach, coach_for
from generator.presenting.game_list import note_big_levels
from generator.presenting.levels import Levels
from generator.recipe import Recipe, require_recipe
from generator.recipe_analysis import analysis_for_a_script
from generator.sides import USUAL_COMPUTER, computers_side
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Knowledge
from generator.strategies import STRATEGIES, Strategy, equilibrium, quickest
from generator.strategies.beatable import Beatable
from generator.strategies.player import Player, Setup
from generator.strategies.slips import Slips
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.limits import (
    DEFAULT_LIMITS,
    Limits,
    require_limits,
)
from generator.support.user_file import Source, is_player_file
from generator.workers.inside import is_worker
from generator.workers.worker import Lent, Worker

T = TypeVar("T")

#: These choices are made where the game and the output call for nothing else.
USUAL = Recipe(
    computer=USUAL_COMPUTER, strategy="averaged", language="python", layout="nested"
)
#: This gives the best strategy that a solver can serve, by what the solver knows.
STRATEGY_FOR = {
    Knowledge.SUMS: "averaged",
    Knowledge.EVERY_STATE: "quickest",
    Knowledge.LENGTHS: "quickest",
    Knowledge.VALUES: "proof",
}


class Plan(NamedTuple):
    """A job with nothing left open. Every later stage reads this, and not the request."""

    #: This is the recipe with every choice filled in, as the script's header gives it.
    recipe: Recipe
    analysis: Analysis
    #: The computer plays "X" or "O". With two people this is None.
    computer: str | None
    strategy: Strategy
    language: Language
    max_lines: int
    #: This is true if no layout was asked for, so that it may change to save work.
    any_layout: bool
    #: This is true if the player is wanted for live play, and not for a script.
    live: bool
    #: This is true if live play uses a quicker strategy or layout than the script would.
    stands_in: bool
    coach: Coach | None

    @property
    def game(self) -> Game:
        """The game, from its start to its horizon."""
        return self.analysis.game

    @property
    def shares(self) -> bool:
        """Whether the computer's moves are chosen together, in a pass over the whole script."""
        is_shared = self.recipe.layout == "shared"
        return bool(is_shared and self.computer and self.strategy.share)

    @property
    def is_hurried(self) -> bool:
        """Whether live play makes the pass over the whole script only if that is small."""
        return self.recipe.layout == "shared" and self.live and self.any_layout

    @property
    def has_a_player(self) -> bool:
        """Whether a player picks the computer's moves. In a hidden game they are throws."""
        return bool(self.computer) and not self.game.rules.goal.is_hidden

    def make_player(self, side: str) -> Player:
        """Return a new player of the plan's strategy for one side."""
        recipe = self.recipe
        return self.strategy.make(
            Setup(
                analysis=self.analysis,
                side=side,
                name=str(recipe.strategy),
                decay=recipe.decay,
                lookahead=recipe.lookahead,
                evaluation=evaluation_of(recipe, _without_levels(self.analysis).game),
                max_lines=self.max_lines,
            )
        )


def plan(
    recipe: Recipe,
    limits: Limits = DEFAULT_LIMITS,
    analysis: Analysis | None = None,
    live: bool = False,
) -> Plan:
    """Make every choice that the recipe leaves open, which may mean solving the game.

    Equal recipes give equal plans.
    """
    recipe = with_implied(recipe)
    analysis = analysis or analysis_for_a_script(recipe, limits)
    language = language_named(recipe.language)
    if recipe.print == "rows" and not language.say:
        raise IfprintError("--print rows is for a program, and not for a page")
    if isinstance(analysis, Book) and not live:
        note_big_levels(analysis)
    computer = computers_side(recipe, _without_levels(analysis).game)
    if analysis.rules.goal.is_turned and not live:
        from generator.guessing.turned import require_script_room  # It needs numpy.

        require_script_room(analysis.rules, language, lines_allowed(limits, language))
    analysis = analysis.as_played_by(computer)
    whole = _without_levels(analysis)
    # A game brings its own `shortest` because its script is a giant, too slow to play live.
    stands_in = live and bool(whole.own_shortest and whole.is_vast)
    name = _strategy_name(recipe, whole, computer, stands_in)
    job = Plan(
        recipe=_filled_in(recipe, analysis, computer, name, stands_in),
        analysis=analysis,
        computer=computer,
        strategy=_strategy(name, recipe, limits, whole, computer),
        language=language,
        max_lines=lines_allowed(limits, language),
        any_layout=not recipe.layout,
        live=live,
        coach=coach_for(analysis) if recipe.coach else None,
        stands_in=stands_in and not (recipe.strategy and recipe.layout),
    )
    return _with_distinct_levels(job, recipe, limits) if recipe.has_levels else job


def _filled_in(
    recipe: Recipe,
    analysis: Analysis,
    computer: str | None,
    strategy: str,
    stands_in: bool,
) -> Recipe:
    """Return the recipe with every choice made, as the script's header will give it."""
    whole = _without_levels(analysis)
    counts_turns = bool(turns_of(whole.rules))
    # `--mate-in` and `--spare` each imply a horizon, so the header gives none beside them.
    is_implied = counts_turns or whole.spare is not None
    # Nobody plays against the person, but only `--computer o` turns the game round again.
    is_turned = whole.rules.goal.is_turned
    return replace(
        recipe,
        start=analysis.game.start_text,
        horizon=None if is_implied else whole.horizon or recipe.horizon,
        spare=recipe.spare if whole.spare is None else whole.spare,
        mate_in=recipe.mate_in if counts_turns else None,
        computer=recipe.computer if is_turned else (computer or "none").lower(),
        strategy=None if is_turned else strategy,
        language=recipe.language or USUAL.language,
        layout=recipe.layout or _usual_layout(whole, stands_in),
    )


def _strategy_name(
    recipe: Recipe, whole: Analysis, computer: str | None, stands_in: bool
) -> str:
    """Return the strategy that was asked for, or else the best that the solver can serve."""
    skips_listing = recipe.strategy == "proof" and whole.rules.goal.has_solutions
    if recipe.strategy and not computer and not skips_listing:
        progress.note("with no computer, --strategy has no effect")
    if recipe.strategy or not computer:
        return recipe.strategy or str(USUAL.strategy)
    if whole.rules.goal.is_hidden:
        return equilibrium.NAME
    if whole.own_shortest and whole.is_vast and not stands_in:
        return "shortest"
    # Dice leave no choice, so a script that is sure not to fit is refused before any solving.
    return "quickest" if whole.has_dice else STRATEGY_FOR[whole.solver.knows]


def _usual_layout(whole: Analysis, stands_in: bool) -> str:
    """Return "shared" where lines of play meet very often, and else "nested"."""
    is_vast = whole.is_vast and not stands_in
    is_shared = is_vast or whole.rules.goal.is_alone or whole.has_dice
    return "shared" if is_shared else str(USUAL.layout)


def _strategy(
    name: str, recipe: Recipe, limits: Limits, whole: Analysis, computer: str | None
) -> Strategy:
    """Return the strategy of this name, made to slip if the recipe is beatable."""
    strategy = _strategy_named(name, recipe, limits, whole)
    if computer and strategy.require:
        strategy.require(whole.game)
    if not recipe.beatable:
        return strategy
    make = partial(_make_beatable, strategy, whole, recipe)
    return Strategy(make, strategy.needs, perfect=False)


def _with_distinct_levels(job: Plan, recipe: Recipe, limits: Limits) -> Plan:
    """Return the plan, less the higher share of any two levels that play alike."""
    player = job.make_player(str(job.computer))
    shares = list(recipe.beatable or ())
    assert isinstance(player, Beatable)
    pair = player.first_alike()
    if not pair:
        return job._replace(strategy=job.strategy._replace(make=lambda setup: player))
    kept, dropped = sorted(pair, key=shares.__getitem__)
    progress.note(
        f"the levels {shares[kept]:g} and {shares[dropped]:g} play alike, so they are"
        " offered once"
    )
    del shares[dropped]
    return plan(replace(recipe, beatable=tuple(shares)), limits, live=job.live)


def with_implied(recipe: Recipe, output: str = "") -> Recipe:
    """Return the recipe with what its other flags and the output's name imply.

    This needs no game.
    """
    template = (recipe.template or "").removesuffix(".jinja")
    language = recipe.language
    named = language_of(output) or language_of(template)
    packs = LANGUAGES[named].packs if named else ""
    if named and language in (None, packs):
        language = named
    elif packs and language != named:
        raise IfprintError(f"{output} can hold only {packs}")
    return replace(
        recipe,
        language=language,
        strategy=recipe.strategy or ("minimax" if recipe.lookahead else None),
        puzzle=recipe.puzzle or catalog.is_book(recipe.game),
    )


def language_named(name: str | None) -> Language:
    """Return the language of this name, or the usual one for None."""
    return LANGUAGES[name or str(USUAL.language)]


def lines_allowed(limits: Limits, language: Language) -> int:
    """Return the most lines that a script in this language may have."""
    return limits.max_lines or language.most_lines


def opener_of(recipe: Recipe) -> Callable[[], Game]:
    """Return a function that opens the recipe's game, and works in any process."""
    part = recipe.start, recipe.horizon, recipe.mate_in, recipe.goal
    return partial(catalog.open_game, recipe.game, recipe.locate(""), *part)


def evaluation_of(recipe: Recipe, game: Game) -> Callable[[State], float] | None:
    """Return the function that rates a state at which the lookahead stops.

    Without one, such a state counts as a draw.
    """
    if recipe.evaluate:
        return load_evaluation(Source.at(recipe.evaluate, recipe.folder), game)
    if isinstance(unwrapped(game.rules), UserRules):
        return game.rules.guide.hint
    return None


def guarded(job: Callable[..., T], recipe: Recipe, limits: Limits, *more: object) -> T:
    """Call `job` with the other arguments: in a worker, if it runs a user's file."""
    require_recipe(recipe)
    require_limits(limits)
    code = recipe.code
    if code and not is_worker():
        return Worker().run_job(code, not limits.max_states, job, recipe, limits, *more)
    arguments = [value.value if isinstance(value, Lent) else value for value in more]
    return job(recipe, limits, *arguments)


def _without_levels(analysis: Analysis) -> Analysis:
    """Return the analysis of the game itself, without any menu of levels around it."""
    return analysis.whole if isinstance(analysis, Levels) else analysis


def _strategy_named(
    name: str, recipe: Recipe, limits: Limits, analysis: Analysis
) -> Strategy:
    """Return a built-in strategy, the game's own `shortest`, or a player's file."""
    if is_player_file(name):
        from generator.players.strategy import (  # Few jobs need it.
            UserPlayer,
            player_file,
        )

        file = player_file(Source.at(name, recipe.folder), opener_of(recipe), limits)
        make = partial(UserPlayer, file)
        return Strategy(make, "rules", perfect=False)
    if name == "shortest" and analysis.own_shortest:
        return Strategy(analysis.own_shortest, "values", share=quickest.share)
    if name == equilibrium.NAME:
        return Strategy(equilibrium.refuse_an_open_game, "rules")
    return STRATEGIES[name]


def _make_beatable(
    careful: Strategy, whole: Analysis, recipe: Recipe, setup: Setup
) -> Player:
    """Return a player that follows `careful`, but slips as often as the recipe says."""
    own = setup._replace(analysis=whole)
    solver = whole.solver if careful.needs in ("values", "sums") else None
    slips = Slips(whole.game, setup.side, careful.make(own), solver)
    return Beatable(setup.rules, slips, recipe.beatable)
