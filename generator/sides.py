"""The choice of the side that the computer plays."""

from __future__ import annotations

from generator.game import Game
from generator.game.values import OTHER
from generator.recipe import Recipe
from generator.support.errors import Unfit
from generator.support.user_file import is_player_file

#: The computer plays this side where the game and the recipe call for no other.
USUAL_COMPUTER = "o"
USUAL_STRATEGY = "averaged"


def computers_side(recipe: Recipe, game: Game) -> str | None:
    """Return "X" or "O", or None if the computer does not play.

    Refuse the flags that do not fit the game's goal, or a puzzle.
    """
    goal = game.rules.goal
    if recipe.beatable:
        goal.require("--beatable")
    is_usual = recipe.computer in (None, (goal.computer or "none").lower())
    if not (is_usual or goal.is_turned):
        goal.require("--computer")
    # A turned game's header names no strategy, and such a header is read as the usual one.
    is_unnamed = goal.is_turned and recipe.strategy == USUAL_STRATEGY
    if recipe.strategy not in (None, goal.strategy) and not is_unnamed:
        goal.require("--strategy")
    if recipe.coach:
        goal.require("--coach")
    if goal.is_alone or goal.computer:
        return goal.computer
    if recipe.computer == "none":
        goal.require("--computer none")
    waiting = OTHER[game.rules.turn(game.rules.start)] if game.person_first else None
    if recipe.computer:
        computer = game.side_named(recipe.computer)
    else:
        computer = waiting or game.side_named(USUAL_COMPUTER)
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
