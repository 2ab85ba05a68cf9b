"""From what the user asked for to a job with nothing left open.

It picks the computer's side, the strategy, the language and the layout where the recipe leaves
them open. The game's goal says which flags it cannot serve.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from generator import catalog
from generator.game import Game
from generator.game.goals import WIN
from generator.game.rules import State
from generator.game.user.checked import UserRules
from generator.game.user.position import load_evaluation
from generator.game.values import OTHER
from generator.game.wrappers import turns_of, unwrapped
from generator.languages import LANGUAGES, Language, language_of
from generator.presenting.book import Book
from generator.presenting.coach import Coach, coach_for
from generator.presenting.game_list import book_of, note_big_levels
from generator.presenting.levels import Levels
from generator.presenting.puzzle import PuzzleAnalysis
from generator.recipe import Recipe, require_recipe
from generator.solvers.analysis import Analysis, analyse
from generator.solvers.breadth import BreadthFirst
from generator.solvers.solver import Knowledge
from generator.strategies import STRATEGIES, Strategy, quickest
from generator.strategies.beatable import Beatable
from generator.strategies.player import Player, Setup
from generator.strategies.slips import Slips
from generator.support import progress
from generator.support.errors import IfprintError, MeetsDice, Unfit
from generator.support.limits import (
    DEFAULT_LIMITS,
    Limits,
    require_limits,
)
from generator.support.user_file import Source, is_player_file
from generator.workers.inside import is_worker
from generator.workers.worker import Lent, Worker

T = TypeVar("T")

#: What is chosen where the game and the output call for nothing else.
USUAL = Recipe(computer="o", strategy="averaged", language="python", layout="nested")
#: The best strategy that a solver can serve.
STRATEGY_FOR = {
    Knowledge.SUMS: "averaged",
    Knowledge.EVERY_STATE: "quickest",
    Knowledge.LENGTHS: "quickest",
    Knowledge.VALUES: "proof",
}


class Plan(NamedTuple):
    """Every stage after `plan` reads this, and not the request."""

    #: As the header gives it.
    recipe: Recipe
    analysis: Analysis
    #: "X" or "O". With two people there is none.
    computer: str | None
    strategy: Strategy
    language: Language
    max_lines: int
    #: Whether the layout was left out, and so may give way where it makes too much work.
    any_layout: bool
    #: Whether the player is wanted now, and not a script.
    live: bool
    #: Whether it then plays a quicker strategy or layout than the script would.
    stands_in: bool
    coach: Coach | None

    @property
    def game(self) -> Game:
        return self.analysis.game

    @property
    def shares(self) -> bool:
        """Whether one choice sways another, so that a pass over the script fixes them all."""
        is_shared = self.recipe.layout == "shared"
        return bool(is_shared and self.computer and self.strategy.share)

    @property
    def is_hurried(self) -> bool:
        """Whether that pass is worth making only if the script is small."""
        return self.recipe.layout == "shared" and self.live and self.any_layout

    def make_player(self, side: str) -> Player:
        recipe = self.recipe
        return self.strategy.make(
            Setup(
                analysis=self.analysis,
                side=side,
                name=str(recipe.strategy),
                decay=recipe.decay,
                lookahead=recipe.lookahead,
                evaluation=evaluation_of(recipe, _whole(self.analysis).game),
                max_lines=self.max_lines,
            )
        )


def plan(
    recipe: Recipe,
    limits: Limits = DEFAULT_LIMITS,
    analysis: Analysis | None = None,
    live: bool = False,
) -> Plan:
    """It changes nothing, and equal recipes give equal plans. It may solve the game."""
    recipe = with_implied(recipe)
    analysis = analysis or analysis_of(
        recipe, limits, recipe.strategy == "proof", for_a_script=True
    )
    whole, language = _whole(analysis), language_named(recipe.language)
    if recipe.print == "rows" and not language.say:
        raise IfprintError("--print rows is for a program, and not for a page")
    if isinstance(analysis, Book) and not live:
        note_big_levels(analysis)
    computer = _computers_side(recipe, whole.game)
    # A game brings its own `shortest` because its script is a giant, too slow to play live.
    stands_in = live and bool(whole.own_shortest and whole.is_vast)
    name = _strategy_name(recipe, whole, computer, stands_in)
    counts_turns = bool(turns_of(whole.rules))
    job = Plan(
        recipe=replace(
            recipe,
            start=analysis.game.start_text,
            horizon=(
                None
                if counts_turns or whole.spare is not None
                else whole.horizon or recipe.horizon
            ),
            spare=recipe.spare if whole.spare is None else whole.spare,
            mate_in=recipe.mate_in if counts_turns else None,
            computer=(computer or "none").lower(),
            strategy=name,
            language=recipe.language or USUAL.language,
            layout=recipe.layout or _usual_layout(whole, stands_in),
        ),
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


def _strategy_name(
    recipe: Recipe, whole: Analysis, computer: str | None, stands_in: bool
) -> str:
    skips_listing = recipe.strategy == "proof" and whole.rules.goal.has_solutions
    if recipe.strategy and not computer and not skips_listing:
        progress.note("with no computer, --strategy has no effect")
    if recipe.strategy or not computer:
        return recipe.strategy or str(USUAL.strategy)
    if whole.own_shortest and whole.is_vast and not stands_in:
        return "shortest"
    # Dice leave no choice, so a script that is sure not to fit is refused before any solving.
    return "quickest" if whole.has_dice else STRATEGY_FOR[whole.solver.knows]


def _usual_layout(whole: Analysis, stands_in: bool) -> str:
    """Shared, where lines of play meet so often that a nested script would be vast."""
    is_vast = whole.is_vast and not stands_in
    is_shared = is_vast or whole.rules.goal.is_alone or whole.has_dice
    return "shared" if is_shared else str(USUAL.layout)


def _strategy(
    name: str, recipe: Recipe, limits: Limits, whole: Analysis, computer: str | None
) -> Strategy:
    strategy = _strategy_named(name, recipe, limits, whole)
    if computer and strategy.require:
        strategy.require(whole.game)
    if not recipe.beatable:
        return strategy
    make = partial(_make_beatable, strategy, whole, recipe)
    return Strategy(make, strategy.needs, perfect=False)


def _with_distinct_levels(job: Plan, recipe: Recipe, limits: Limits) -> Plan:
    """Of two levels that play alike, the one with the higher share is left out."""
    player, shares = job.make_player(str(job.computer)), list(recipe.beatable or ())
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
    """With what its other flags imply, and the name of the output. That needs no game."""
    template = (recipe.template or "").removesuffix(".jinja")
    language, named = recipe.language, language_of(output) or language_of(template)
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
    return LANGUAGES[name or str(USUAL.language)]


def lines_allowed(limits: Limits, language: Language) -> int:
    return limits.max_lines or language.most_lines


def opener_of(recipe: Recipe) -> Callable[[], Game]:
    """It gives the game from its start to its horizon, in any process."""
    part = recipe.start, recipe.horizon, recipe.mate_in, recipe.goal
    return partial(catalog.open_game, recipe.game, recipe.locate(""), *part)


def analysis_of(
    recipe: Recipe,
    limits: Limits = DEFAULT_LIMITS,
    quick: bool = False,
    for_a_script: bool = False,
) -> Analysis:
    """The recipe's game, from its start to its horizon. Recipes of one game can share it."""
    is_chess = catalog.is_book(recipe.game)
    loaded = [] if is_chess else catalog.load(recipe.game, recipe.locate(""))
    if isinstance(loaded, list):
        if recipe.start:
            raise IfprintError(
                "a book takes no --start; each of its puzzles has its own"
            )
        if recipe.game_source:
            return _analysis_of_a_list(recipe, limits, quick, for_a_script, loaded)
        if recipe.spare is not None:
            WIN.require("--spare")
        return catalog.open_book(
            recipe.game, recipe.folder, recipe.horizon, limits.max_states
        )
    analysis = _analysis_of_one(recipe, limits, quick, for_a_script, loaded)
    if recipe.has_levels:
        person = OTHER[str(_computers_side(recipe, analysis.game))]
        return Levels(analysis, person, recipe.beatable)
    return PuzzleAnalysis(analysis) if recipe.puzzle else analysis


def _analysis_of_a_list(
    recipe: Recipe, limits: Limits, quick: bool, for_a_script: bool, games: list[Game]
) -> Analysis:
    """Make the book. Where no level is listed, its header must say `--spare 0`."""
    assert recipe.game_source
    is_searched = quick and all(game.rules.goal.has_solutions for game in games)
    is_timed = recipe.spare is not None or recipe.horizon
    spare = 0 if for_a_script and is_searched and not is_timed else None
    asked = recipe if spare is None else replace(recipe, spare=spare)
    each = partial(_analysis_of_one, asked, limits, quick, for_a_script)
    book = book_of(games, recipe.game_source, each, limits.max_states)
    book.spare = spare
    return book


def _searched_for_a_script(game: Game, recipe: Recipe, limits: Limits) -> Analysis:
    """Skip a solitaire's listing, if a search finds the solution that a script needs."""
    if game.rules.goal.has_solutions:
        with suppress(MeetsDice):
            analysis = analyse(game, limits.max_states, quick=True)
            solver = analysis.solver_if_any
            is_solved = solver and solver.worths([game.rules.start])[0]
            if not solver or is_solved or recipe.horizon or recipe.spare is not None:
                return analysis
    return analyse(game, limits.max_states)


def _analysis_of_one(
    recipe: Recipe, limits: Limits, quick: bool, for_a_script: bool, whole: Game
) -> Analysis:
    game = catalog.part_of(
        whole, recipe.start, recipe.horizon, recipe.mate_in, recipe.goal
    )
    goal = game.rules.goal
    # `verify` asks for no quick analysis, yet has no more need of a listing than this had.
    was_searched = recipe.strategy == "proof" and recipe.spare is not None
    if goal.is_alone and (was_searched or (quick and for_a_script)):
        analysis = _searched_for_a_script(game, recipe, limits)
    else:
        analysis = analyse(game, limits.max_states, quick)
    if recipe.spare is not None:
        analysis = analysis.with_spare(recipe.spare)
    elif (
        for_a_script
        and goal.has_solutions
        and isinstance(analysis.solver_if_any, BreadthFirst)
    ):
        analysis = analysis.with_spare(0)
    if goal.dialogue.has_target and (solver := analysis.solver_if_any):
        [best] = solver.values([analysis.rules.start])
        analysis.game = analysis.game._replace(
            target=goal.dialogue.target(best, analysis.horizon)
        )
    return analysis


def evaluation_of(recipe: Recipe, game: Game) -> Callable[[State], float] | None:
    """What rates a state at which the lookahead stops. With none, it is a draw."""
    if recipe.evaluate:
        return load_evaluation(Source.at(recipe.evaluate, recipe.folder), game)
    return (
        game.rules.guide.hint if isinstance(unwrapped(game.rules), UserRules) else None
    )


def guarded(job: Callable[..., T], recipe: Recipe, limits: Limits, *more: object) -> T:
    """Call `job` with the other arguments: in a worker, if it runs a user's file."""
    require_recipe(recipe)
    require_limits(limits)
    code = recipe.code
    if code and not is_worker():
        return Worker().run_job(code, not limits.max_states, job, recipe, limits, *more)
    return job(
        recipe, limits, *[one.value if isinstance(one, Lent) else one for one in more]
    )


def _whole(analysis: Analysis) -> Analysis:
    """A strategy plays the game itself, and knows nothing of a menu of levels."""
    return analysis.whole if isinstance(analysis, Levels) else analysis


def _computers_side(recipe: Recipe, game: Game) -> str | None:
    goal = game.rules.goal
    if recipe.beatable:
        goal.require("--beatable")
    if recipe.computer not in (None, (goal.computer or "none").lower()):
        goal.require("--computer")
    if recipe.strategy not in (None, "quickest"):
        goal.require("--strategy")
    if goal.is_alone or goal.computer:
        return goal.computer
    waiting = OTHER[game.rules.turn(game.rules.start)] if game.person_first else None
    if recipe.computer:
        computer = game.side_named(recipe.computer)
    else:
        computer = waiting or game.side_named(str(USUAL.computer))
    if recipe.beatable and (game.is_puzzle or recipe.puzzle or not computer):
        raise Unfit(
            "--beatable is for a game against the computer, not for a puzzle or two people"
        )
    if recipe.beatable and is_player_file(recipe.strategy):
        raise Unfit(
            "--beatable makes a built-in strategy slip, and not a player's file"
        )
    if game.is_puzzle and computer != waiting:
        raise Unfit("in a puzzle you play the side to move, so leave --computer out")
    if game.is_puzzle and recipe.strategy not in (None, "quickest"):
        raise Unfit("a puzzle is defended by quickest, so leave --strategy out")
    return computer


def _strategy_named(
    name: str, recipe: Recipe, limits: Limits, analysis: Analysis
) -> Strategy:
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
    return STRATEGIES[name]


def _make_beatable(
    careful: Strategy, whole: Analysis, recipe: Recipe, setup: Setup
) -> Player:
    own = setup._replace(analysis=whole)
    solver = whole.solver if careful.needs in ("values", "sums") else None
    slips = Slips(whole.game, setup.side, careful.make(own), solver)
    return Beatable(setup.rules, slips, recipe.beatable)
