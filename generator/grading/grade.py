"""`grade`: a player, or a whole class, against every possible opponent."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.catalog import is_book
from generator.game.wrappers import Line
from generator.grading.blunders import Grading, SideGrade
from generator.grading.examining import Examiner
from generator.grading.marks import Grade, Grades
from generator.plan import (
    analysis_of,
    guarded,
    language_named,
    lines_allowed,
    plan,
    player_file,
)
from generator.recipe import Recipe
from generator.solvers.graph import PART_OF_IT
from generator.strategies import is_player_file
from generator.support import progress
from generator.support.arguments import as_path, as_paths, require
from generator.support.errors import IfprintError, PlayerFault, TooBig, TooLong, Unfit
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output, folder_if_used, original_of, was_written
from generator.support.user_file import Source
from generator.workers import cores

Name = str | os.PathLike[str]


class Entrant(NamedTuple):
    name: str
    #: A strategy, or the path of a file or a folder.
    player: str
    #: Of the file that takes its feedback.
    stem: str
    in_class: bool = False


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
    adapter: Name | None = None,
    csv: Name | None = None,
    feedback: Name | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Grade | Grades:
    """Grade a strategy or a player's file, on both sides unless `computer` names one.

    Gives a `Grade`. For a list of players or a folder it gives `Grades`, and a broken one
    does not stop the rest.
    """
    base = Recipe(
        game=game,
        start=start,
        horizon=horizon,
        mate_in=mate_in,
        decay=decay,
        layout="nested",
    )
    if is_book(base.game):
        raise IfprintError("grade needs a game, and not a book of puzzles")
    names = as_paths("player", player)
    require("computer", computer, str | None, "the name of a side")
    paths = {"adapter": adapter, "csv": csv, "feedback": feedback}
    wrapper, sheet, folder = (
        None if path is None else as_path(flag, path) for flag, path in paths.items()
    )
    spared = [*base.files_named(), *[(path, "adapter") for path in [wrapper] if path]]
    inputs = {os.path.realpath(path) for path, _ in spared}
    entrants = _told_apart(
        [
            entrant
            for name in names
            for entrant in _entrants(name, bool(wrapper), inputs, folder)
        ]
    )
    several = not isinstance(player, str | os.PathLike) or os.path.isdir(names[0])
    outputs = [] if sheet is None else [sheet]
    if folder is not None:
        outputs += [folder, *(_feedback_file(folder, entrant) for entrant in entrants)]
    for output in outputs:
        _require_outside(output, entrants)
    if target := sheet is not None and Output(sheet):
        target.spare(spared)
    if folder is not None and os.path.lexists(folder) and not os.path.isdir(folder):
        raise IfprintError(f"cannot write the feedback into {folder}: it is no folder")
    with nullcontext() if folder is None else folder_if_used(folder):
        result = guarded(
            _grade, base, limits, entrants, several, computer, lookahead, wrapper
        )
        if target:
            target.write(result.as_csv())
        for entrant, graded in zip(entrants, result.players) if folder else ():
            report = Output(_feedback_file(folder or "", entrant))
            report.spare(spared)
            alone = (
                replace(graded, player=entrant.player) if entrant.in_class else graded
            )
            report.write(alone.feedback())
    return result if several else result.players[0]


def _feedback_file(folder: str, entrant: Entrant) -> str:
    return os.path.join(folder, f"{entrant.stem}.txt")


def _require_outside(output: str, entrants: list[Entrant]) -> None:
    place = Path(os.path.realpath(output))
    for entrant in entrants:
        for part in place, *place.parents:
            with suppress(OSError):
                if part.samefile(entrant.player):
                    where = "is" if part == place else "lies inside"
                    raise IfprintError(
                        f"cannot write {output}: it {where} the submission"
                        f" {entrant.player}; pick another name"
                    )


def _is_our_output(path: str, feedback: str | None) -> bool:
    """Whether an entry of a class's folder is a spreadsheet or feedback from before."""
    if not os.path.isdir(path):
        return not is_player_file(path) and was_written(original_of(path))
    names = [name for name in os.listdir(path) if not name.startswith(".")]
    if feedback and os.path.realpath(path) == os.path.realpath(feedback):
        # Feedback is named after the students, who are in the folder above.
        students = {Path(entry).stem for entry in os.listdir(os.path.dirname(path))}
        return all(
            original_of(name).removesuffix(".txt") in students
            or was_written(os.path.join(path, original_of(name)))
            for name in names
        )
    return bool(names) and all(
        _is_our_output(os.path.join(path, name), None) for name in names
    )


def _entrants(
    name: str, any_file: bool, inputs: set[str], feedback: str | None
) -> list[Entrant]:
    if not os.path.isdir(name):
        return [Entrant(name, name, os.path.basename(name).removesuffix(".py"))]
    found: dict[str, str] = {}
    for entry in sorted(
        os.listdir(name), key=lambda entry: (-is_player_file(entry), entry)
    ):
        path = os.path.join(name, entry)
        if entry.startswith((".", "__")) or os.path.realpath(path) in inputs:
            continue
        if _is_our_output(path, feedback):
            continue
        if os.path.isdir(path) or is_player_file(entry) or any_file:
            stem = entry if os.path.isdir(path) else os.path.splitext(entry)[0]
            found[entry if stem in found else stem] = path
        else:
            progress.note(
                f"{path} is no .py file, so it is not graded; an --adapter can play it"
            )
    if not found:
        raise IfprintError(f"the folder {name} holds no player")
    return [Entrant(stem, found[stem], stem, True) for stem in sorted(found)]


def _told_apart(entrants: list[Entrant]) -> list[Entrant]:
    """Namesakes, such as ann/player.py and ben/player.py, go by their paths."""
    uses = Counter(entrant.stem for entrant in set(entrants))
    paths = {
        entrant: os.path.abspath(entrant.player)
        for entrant in entrants
        if uses[entrant.stem] > 1
    }
    top = os.path.commonpath([*map(os.path.dirname, paths.values())]) if paths else ""

    def by_path(entrant: Entrant) -> Entrant:
        stem = os.path.relpath(paths[entrant], top).replace(os.sep, "_")
        return entrant._replace(name=entrant.player, stem=stem)

    return [by_path(entrant) if entrant in paths else entrant for entrant in entrants]


def _grade(
    base: Recipe,
    limits: Limits,
    entrants: list[Entrant],
    several: bool,
    computer: str | None,
    lookahead: int | None,
    adapter: str | None,
) -> Grades:
    analysis = analysis_of(base, limits)
    game, spec = analysis.game, analysis.game.rules.spec
    sides = (
        ["X", "O"]
        if computer is None
        else [game.side_named(computer.strip().lower()) or ""]
    )
    if not entrants or not sides[0]:
        raise IfprintError("grade needs a player, and a side for it to play")
    wrapper = Source.at(adapter, "") if adapter else None
    if wrapper:
        wrapper.read("adapter")

    def grading(side: str) -> Grading:
        try:
            analysis.solver.require_script(
                side, lines_allowed(limits, language_named(None))
            )
        except TooLong:
            raise TooBig(f"{spec} has too many games to grade; {PART_OF_IT}") from None
        return Grading(game, side, analysis.solver, limits.max_states)

    def built_in(recipe: Recipe, side: str) -> SideGrade:
        job = plan(replace(recipe, computer=side), limits, analysis, live=True)
        player = job.make_player(side)
        found = grading(side)

        def pick(lines: Sequence[Line]) -> list[dict[str, int]]:
            return [
                {move: 0} for move, _ in player.choose([line.state for line in lines])
            ]

        found.explore(pick)
        return found.result()

    def grade_one(entrant: Entrant) -> Grade:
        name, path, _, in_class = entrant
        try:
            if is_file(entrant):
                if not os.path.exists(path):
                    raise PlayerFault(
                        f"cannot read the player {path}: there is no such file"
                    )
                graded = examiner.grade(
                    player_file(path, base, limits)._replace(
                        adapter=wrapper, in_class=in_class
                    ),
                    sides,
                )
            else:
                ahead = (
                    None if several and name.strip().lower() != "minimax" else lookahead
                )
                try:
                    recipe = replace(base, strategy=name, lookahead=ahead)
                except IfprintError as error:
                    raise PlayerFault(str(error)) from None
                graded = tuple(built_in(recipe, side) for side in sides)
                name = (
                    f"{recipe.strategy} --lookahead {ahead}"
                    if ahead
                    else str(recipe.strategy)
                )
        except (PlayerFault, Unfit) as error:
            if not several:
                raise
            return Grade(name, spec, False, (), str(error))
        return Grade(name, spec, not any(side.blunders for side in graded), graded)

    def is_file(entrant: Entrant) -> bool:
        return (
            entrant.in_class
            or is_player_file(entrant.player)
            or bool(wrapper and os.path.exists(entrant.player))
        )

    examiner, files = Examiner(game, grading), list(filter(is_file, entrants))
    if lookahead and files and not several:
        raise IfprintError(f"--lookahead is for minimax, not for {files[0].name}")
    grades = {
        entrant: grade_one(entrant)
        for entrant in entrants
        if len(files) < 2 or entrant not in files
    }
    if files[1:]:
        grading(sides[0])  # The solver is made once, before the threads.
        threads = ThreadPoolExecutor(cores())
        try:
            for done, graded in enumerate(zip(files, threads.map(grade_one, files)), 1):
                grades.update([graded])
                progress.report("grading", done, "players", len(files))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            examiner.stop()
    return Grades(tuple(grades[entrant] for entrant in entrants))
