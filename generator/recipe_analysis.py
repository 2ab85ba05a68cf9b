"""A recipe's game is opened here, and given the analysis that will solve it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from generator import catalog
from generator.game import Game
from generator.game.goals import WIN
from generator.game.user.checked import UserRules
from generator.game.values import OTHER
from generator.presenting.game_list import book_of
from generator.presenting.levels import Levels
from generator.presenting.puzzle import PuzzleAnalysis
from generator.recipe import Recipe
from generator.sides import computers_side
from generator.solvers.analysis import Analysis, analyse
from generator.solvers.breadth import BreadthFirst
from generator.support.errors import IfprintError, MeetsDice, Unfit
from generator.support.limits import (
    DEFAULT_LIMITS,
    Limits,
)


def analysis_of(
    recipe: Recipe,
    limits: Limits = DEFAULT_LIMITS,
    quick: bool = False,
    for_a_script: bool = False,
    for_an_earlier_format: bool = False,
) -> Analysis:
    """Return the analysis of the recipe's game, from its start to its horizon.

    Recipes of one game can share it. With `quick`, a search may take the place of a listing
    of every state. With `for_a_script`, a solitaire is cut to the length of its solution.
    With `for_an_earlier_format`, the game is read as the releases before this one read it.
    """
    if recipe.computer == "o" and catalog.table_file(recipe.game):
        raise Unfit(
            "with --computer o you win by naming the secret, so every secret must be a"
            " question, and in a table of traits none is"
        )
    is_chess = catalog.is_book(recipe.game)
    loaded = [] if is_chess else catalog.load(recipe.game, recipe.locate(""))
    if for_an_earlier_format:
        _take_throws_as_open(loaded if isinstance(loaded, list) else [loaded])
    if isinstance(loaded, list):
        if recipe.start:
            raise IfprintError(
                "a book takes no --start; each of its puzzles has its own"
            )
        if recipe.game_source:
            return _analysis_of_a_list(recipe, limits, quick, for_a_script, loaded)
        if recipe.spare is not None:
            WIN.require("--spare")
        if recipe.tries:
            WIN.require("--tries")
        return catalog.open_book(
            recipe.game, recipe.folder, recipe.horizon, limits.max_states
        )
    analysis = _analysis_of_one(recipe, limits, quick, for_a_script, loaded)
    if recipe.has_levels:
        person = OTHER[str(computers_side(recipe, analysis.game))]
        return Levels(analysis, person, recipe.beatable)
    return PuzzleAnalysis(analysis) if recipe.puzzle else analysis


def analysis_of_a_stored_game(recipe: Recipe, limits: Limits, game: Game) -> Analysis:
    """Return the recipe's analysis of a game that was read as an earlier release read it."""
    return _analysis_of_one(recipe, limits, quick=False, for_a_script=False, whole=game)


def _take_throws_as_open(games: list[Game]) -> None:
    for game in games:
        if isinstance(game.rules, UserRules):
            game.rules.check_throw = None


def analysis_for_a_script(recipe: Recipe, limits: Limits) -> Analysis:
    """Return the analysis from which the recipe's script is planned."""
    return analysis_of(recipe, limits, recipe.strategy == "proof", for_a_script=True)


def _analysis_of_a_list(
    recipe: Recipe, limits: Limits, quick: bool, for_a_script: bool, games: list[Game]
) -> Analysis:
    """Return the book of a list of games.

    Where no level's states are listed, the script's header must say `--spare 0`.
    """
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
    """Return the analysis of the part of one game that the recipe asks for."""
    whole = catalog.with_asker(whole, recipe.computer, recipe.tries)
    game = catalog.part_of(
        whole, recipe.start, recipe.horizon, recipe.mate_in, recipe.goal
    )
    goal = game.rules.goal
    if goal.is_hidden:
        from generator.hidden.analysis import HiddenAnalysis  # It needs numpy.

        if recipe.spare is not None:
            goal.require("--spare")
        game = game._replace(solved_by=game.solved_by or HiddenAnalysis)
        return analyse(game, limits.max_states, quick)
    # `verify` never asks for a quick analysis, but a script made by a search needs no listing.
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
    solver = analysis.solver_if_any if goal.dialogue.has_target else None
    if solver:
        [best] = solver.values([analysis.rules.start])
        analysis.game = analysis.game._replace(
            target=goal.dialogue.target(best, analysis.horizon)
        )
    return analysis
