"""`plan(recipe)`: the one place where defaults are settled."""

from dataclasses import replace
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import OTHER
from generator.languages import LANGUAGES, Language
from generator.recipe import Recipe, for_output
from generator.strategies import VARIANTS, Strategy, strategy_named
from generator.strategies.player import Brief, Player
from generator.subject import Subject
from generator.support import progress
from generator.support.arguments import is_default
from generator.support.errors import IfprintError, Unfit
from generator.support.limits import DEFAULT_LIMITS, Limits


class Plan(NamedTuple):
    """A job with nothing left open. Every stage after it reads this, and not the request."""

    #: As the header gives it.
    recipe: Recipe
    subject: Subject
    #: "X" or "O". With two people there is none.
    computer: str | None
    strategy: Strategy
    language: Language
    limits: Limits
    #: Whether the layout was left out, and so may give way where it makes too much work.
    any_layout: bool
    #: Whether the player is wanted now, and not a script.
    live: bool
    #: Whether it then plays a quicker strategy or layout than the script would.
    stands_in: bool

    @property
    def game(self) -> Game:
        return self.subject.game


def plan(
    recipe: Recipe,
    limits: Limits = DEFAULT_LIMITS,
    subject: Subject | None = None,
    live: bool = False,
) -> Plan:
    """It changes nothing, and equal recipes give equal plans. It may list the game."""
    subject = subject or Subject(recipe, limits, searched=recipe.strategy == "proof")
    recipe, game = for_output(recipe), subject.game
    computer = game.words.side_named(recipe.computer)
    if game.person_first and is_default(recipe.computer):
        computer = OTHER[game.rules.turn(game.rules.start)]
    if recipe.puzzle:
        _require_defender(recipe, game, computer)
    # A solver that brings its own `shortest` does so because the script is a giant.
    giant = ("shortest", subject.method.make) in VARIANTS and subject.method.shared
    name, layout = recipe.strategy, recipe.layout
    if not computer and not is_default(name):
        progress.note("two people need no --strategy, so it has no effect")
    if is_default(name) and computer:
        name = "shortest" if giant and not live else _usual_strategy(subject)
    if is_default(layout) and subject.method.shared and not (giant and live):
        layout = "shared"
    strategy = strategy_named(name, subject.method.make)
    language = LANGUAGES[recipe.language]
    left_out = recipe.strategy, recipe.layout
    if recipe.print == "rows" and (recipe.template or not language.say):
        raise IfprintError(
            "--print rows is for the built-in programming languages, and not for a page"
            " or a template"
        )
    if computer and strategy.require:
        strategy.require(game)
    return Plan(
        recipe=replace(
            recipe,
            start=subject.start,
            computer=(computer or "none").lower(),
            strategy=str(name),
            language=str(recipe.language),
            layout=str(layout),
        ),
        subject=subject,
        computer=computer,
        strategy=strategy,
        language=language,
        limits=(
            replace(limits, max_lines=language.most_lines)
            if is_default(limits.max_lines)
            else limits
        ),
        any_layout=is_default(recipe.layout),
        live=live,
        stands_in=giant and live and any(map(is_default, left_out)),
    )


def make_player(plan: Plan, side: str) -> Player:
    recipe, subject = plan.recipe, plan.subject
    return plan.strategy.make(
        Brief(
            game=plan.game,
            side=side,
            solver=lambda: subject.solver,
            prover=subject.prover,
            sums=lambda: subject.sums(recipe.strategy, recipe.decay),
            seat=lambda: subject.seat(recipe.strategy),
            limits=plan.limits,
            lookahead=recipe.lookahead,
        )
    )


def _require_defender(recipe: Recipe, game: Game, computer: str | None) -> None:
    if computer != OTHER[game.rules.turn(game.rules.start)]:
        raise Unfit("in a puzzle you play the side to move, so leave --computer out")
    if not is_default(recipe.strategy) and recipe.strategy != "quickest":
        raise Unfit("a puzzle is defended by quickest, so leave --strategy out")


def _usual_strategy(subject: Subject) -> str:
    solver = subject.solver
    return (
        "averaged" if solver.has_sums else "quickest" if solver.has_lengths else "proof"
    )
