"""`grade`: a player against every possible opponent."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.graph.base import PART_OF_IT
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.reports.grading import SideGrade, grade_side
from generator.reports.shown import Shown
from generator.strategies import is_player_file
from generator.subject import Subject
from generator.support.arguments import as_paths, require
from generator.support.errors import IfprintError, PlayerFault, TooBig, TooLong, Unfit
from generator.support.limits import DEFAULT_LIMITS, Limits

Name = str | os.PathLike[str]


@dataclass(frozen=True)
class Grade(Shown):
    player: str
    game: str
    #: Whether it was graded, and has no blunder.
    perfect: bool
    #: X first.
    sides: tuple[SideGrade, ...]
    #: Among several players: why this one could not be graded.
    error: str | None = None


@dataclass(frozen=True)
class Grades(Shown):
    players: tuple[Grade, ...]


def grade(
    player: Name | Iterable[Name],
    game: Any = "tic-tac-toe",
    *,
    computer: str | None = None,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    lookahead: int | None = None,
    decay: float = 0.99,
    limits: Limits = DEFAULT_LIMITS,
) -> Grade | Grades:
    """Grade a strategy or a player's file, on both sides unless `computer` names one.

    Gives a `Grade`. For a list of players it gives `Grades`, and a broken one does not
    stop the rest.
    """
    base = Recipe(
        game=game,
        start=start,
        horizon=horizon,
        mate_in=mate_in,
        decay=decay,
        layout="nested",
    )
    names, several = as_paths("player", player), not isinstance(
        player, str | os.PathLike
    )
    require("computer", computer, str | None, "the name of a side")
    subject = Subject(base, limits)
    sides = ["X", "O"]
    if computer is not None:
        sides = [subject.game.side_named(computer.strip().lower())]
    if not names or sides == ["NONE"]:
        raise IfprintError("grade needs a player, and a side for it to play")

    def grade_one(name: str) -> Grade:
        others = several and name.strip().lower() != "minimax"
        try:
            recipe = replace(
                base, strategy=name, lookahead=None if others else lookahead
            )
        except IfprintError as error:
            raise PlayerFault(str(error)) from None
        graded, seated = [], None
        for side in sides:
            pipeline = Pipeline(replace(recipe, computer=side), limits, subject, False)
            # A file's player serves both sides, and takes a while to start.
            seated = (
                seated
                if seated and is_player_file(recipe.strategy)
                else pipeline.player
            )
            assert seated
            try:
                subject.solver.require_script(side, pipeline.max_lines)
            except TooLong:
                cause = f"{subject.game.spec} has too many games to grade; {PART_OF_IT}"
                raise TooBig(cause) from None
            graded.append(grade_side(seated, side, subject.solver, limits.max_states))
        shown = recipe.strategy + f" --lookahead {lookahead}" * bool(recipe.lookahead)
        perfect = not any(side.blunders for side in graded)
        return Grade(shown, subject.game.spec, perfect, tuple(graded))

    if not several:
        return grade_one(names[0])
    grades = []
    for name in names:
        try:
            grades.append(grade_one(name))
        except (PlayerFault, Unfit) as error:
            grades.append(Grade(name, subject.game.spec, False, (), str(error)))
    return Grades(tuple(grades))
