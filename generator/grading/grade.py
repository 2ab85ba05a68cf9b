"""This module takes the arguments of `grade`, and writes its spreadsheet and feedback."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import Any

from generator.catalog import is_book, named_file
from generator.grading.feedback import feedback_for, is_for_a_namesake
from generator.grading.grades import Grade, Grades
from generator.grading.session import Request, grade_each
from generator.grading.sheet import Sheet
from generator.grading.submissions import (
    Submission,
    as_a_file_name,
    is_class,
    students_in,
)
from generator.plan import guarded
from generator.players.files import ASSIGNMENT, is_zip
from generator.recipe import Recipe
from generator.support import progress
from generator.support.arguments import as_count, as_path, as_paths, require
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output, folder_if_used, original_of, was_written
from generator.support.user_file import Source, is_player_file
from generator.workers.worker import Lent

Name = str | os.PathLike[str]


def grade(
    player: Name | Iterable[Name],
    game: Any = "tic-tac-toe",
    *,
    computer: str | None = None,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    goal: str | None = None,
    against: Name | None = None,
    lookahead: int | None = None,
    evaluate: Name | None = None,
    decay: float = 0.99,
    games: int | None = None,
    adapter: Name | None = None,
    file: str = ASSIGNMENT,
    csv: Name | None = None,
    feedback: Name | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Grade | Grades:
    """Grade a strategy or a player's file, on both sides unless `computer` names one.

    Return a `Grade`. For a list of players or a class, return `Grades`; a broken player
    then does not stop the rest.
    """
    paths = _paths_given(
        against=against, evaluate=evaluate, adapter=adapter, csv=csv, feedback=feedback
    )
    base = Recipe(
        game=game,
        start=start,
        horizon=horizon,
        mate_in=mate_in,
        goal=goal,
        lookahead=lookahead,
        evaluate=paths.get("evaluate"),
        decay=decay,
        layout="nested",
    )
    if is_book(base.game):
        raise IfprintError("grade needs a game, and not a book of puzzles")
    names = as_paths("player", player)
    require("computer", computer, str | None, "the name of a side")
    require("file", file, str, "the name of a file, such as 'player.py'")
    assignment = f"{os.path.basename(file.strip()).removesuffix('.py')}.py"
    several = not isinstance(player, str | os.PathLike) or is_class(names[0])
    outputs = Outputs(paths.get("csv"), paths.get("feedback"), _inputs(base, paths))
    with tempfile.TemporaryDirectory(
        prefix="ifprint-", ignore_cleanup_errors=True
    ) as scratch:
        submissions = _submissions(
            names, scratch, assignment, "adapter" in paths, outputs
        )
        outputs.require_apart(submissions, [name for name in names if is_zip(name)])
        request = Request(
            submissions=submissions,
            several=several,
            computer=computer,
            against=paths.get("against"),
            games=None if games is None else as_count("--games", games, 1),
            adapter=paths.get("adapter"),
            assignment=assignment,
            scratch=os.path.realpath(scratch),
        )
        graded = _grade_and_write(
            base, limits, request, outputs, _typed_paths(base, paths)
        )
    return Grades(tuple(graded)) if several else graded[0]


def _paths_given(**flags: Name | None) -> dict[str, str]:
    """Map each flag that was given a path to that path, as text."""
    return {
        flag: as_path(flag, path) for flag, path in flags.items() if path is not None
    }


def _inputs(base: Recipe, paths: dict[str, str]) -> list[tuple[str, str]]:
    """Return each of the teacher's files that grading reads, with what it is for."""
    inputs = base.files_named()
    if "adapter" in paths:
        inputs.append((paths["adapter"], "adapter"))
    if is_player_file(paths.get("against")):
        inputs.append((paths["against"], "reference"))
    return inputs


def _typed_paths(base: Recipe, paths: dict[str, str]) -> list[str]:
    """Return the paths that the teacher has typed, which no feedback may show."""
    typed = list(paths.values())
    game_file = named_file(base.game)
    if game_file:
        typed.append(game_file[0])
    return typed


def _submissions(
    names: Sequence[str],
    scratch: str,
    assignment: str,
    any_file: bool,
    outputs: Outputs,
) -> list[Submission]:
    """Return a submission for each player that is named, and for each student of a class."""
    submissions = []
    for name in names:
        if is_class(name):
            submissions += students_in(
                name, scratch, assignment, any_file, outputs.is_ours
            )
        else:
            stem = os.path.basename(name).removesuffix(".py")
            submissions.append(Submission(name, stem, Source.at(name, "")))
    return _told_apart(submissions)


def _grade_and_write(
    base: Recipe, limits: Limits, request: Request, outputs: Outputs, typed: list[str]
) -> list[Grade]:
    """Grade every submission and write the outputs, or after Ctrl-C those that are done."""
    rows = ClassRows(request.submissions, is_shown=request.several)
    try:
        guarded(grade_each, base, limits, request, Lent(rows))
    except KeyboardInterrupt:
        if rows.done:
            outputs.write(rows.in_order(), typed)
        raise
    graded = rows.in_order()
    outputs.write(graded, typed)
    return [one for _, one in graded]


class ClassRows:
    """This collects the grades as they come, and announces each one in a class."""

    def __init__(self, submissions: list[Submission], is_shown: bool) -> None:
        self._submissions = submissions
        self._is_shown = is_shown
        self.done: dict[int, Grade] = {}

    def add(self, number: int, graded: Grade) -> None:
        """Record the grade of the submission at index `number`."""
        self.done[number] = graded
        if self._is_shown:
            progress.say(
                f"{len(self.done)} of {len(self._submissions)}, {graded.row()}"
            )

    def in_order(self) -> list[tuple[Submission, Grade]]:
        """Return each graded submission with its grade, in the order of the class."""
        return [
            (self._submissions[number], self.done[number])
            for number in sorted(self.done)
        ]


class Outputs:
    """This writes the spreadsheet and the feedback, and keeps them off any input."""

    def __init__(
        self, sheet: str | None, folder: str | None, inputs: list[tuple[str, str]]
    ) -> None:
        self._sheet = None if sheet is None else Output(sheet)
        self._folder = folder
        self._inputs = inputs
        if folder is not None and os.path.lexists(folder) and not os.path.isdir(folder):
            raise IfprintError(
                f"cannot write the feedback into {folder}: it is no folder"
            )

    def is_ours(self, path: str) -> bool:
        """Return whether an entry of a class's folder is the teacher's, and no submission."""
        real = os.path.realpath(path)
        is_input = any(real == os.path.realpath(given) for given, _ in self._inputs)
        return is_input or _is_our_output(path, self._folder)

    def _feedback_file(self, submission: Submission) -> str:
        """Return the path for a student's feedback, sparing that of an earlier namesake."""
        path = os.path.join(self._folder or "", f"{submission.stem}.txt")
        if is_for_a_namesake(path, submission):
            return f"{path[:-4]} ({as_a_file_name(str(submission.number))}).txt"
        return path

    def require_apart(self, submissions: list[Submission], zips: list[str]) -> None:
        """Refuse, before the work is done, what would replace an input."""
        sources = [source for one in submissions for source in one.sources]
        sources += [Source.at(name, "") for name in zips]
        if self._sheet:
            _require_outside(self._sheet.path, sources)
            self._sheet.spare(self._inputs)
            path = self._sheet.path
            if os.path.realpath(path).lower().endswith(tuple(all_suffixes())):
                raise IfprintError(
                    f"cannot write {path}: it is a module, which a player or a game may"
                    " import; pick another name"
                )
            Sheet(path)  # Reading it refuses a sheet that cannot be brought up to date.
        if self._folder is not None:
            for path in self._folder, *map(self._feedback_file, submissions):
                _require_outside(path, sources)
            if not os.path.isdir(os.path.dirname(os.path.abspath(self._folder))):
                raise IfprintError(
                    f"cannot make {self._folder}: the folder above it is missing"
                )

    def write(self, graded: list[tuple[Submission, Grade]], typed: list[str]) -> None:
        """Bring the spreadsheet up to date, and write each student's feedback.

        `typed` are the teacher's paths, which the feedback must not show.
        """
        if self._sheet:
            sheet = Sheet(self._sheet.path)
            rows = Grades(tuple(one for _, one in graded)).rows()
            local = {str(one.number) for one, _ in graded if one.has_a_local_number}
            notes = sheet.update(list(rows), local)
            with self._sheet.replacing() as file:
                file.write(sheet.data())
            for note in notes:
                progress.note(note)
        if self._folder is not None:
            with folder_if_used(self._folder):
                for submission, one in graded:
                    report = Output(self._feedback_file(submission))
                    report.spare(self._inputs)
                    report.write(feedback_for(submission, one, typed))


def _require_outside(output: str, sources: list[Source]) -> None:
    """Refuse an output that is a submission, or lies inside one."""
    place = Path(os.path.realpath(output))
    for source in sources:
        for part in place, *place.parents:
            with suppress(OSError):
                if part.samefile(source.path):
                    where = "is" if part == place else "lies inside"
                    raise IfprintError(
                        f"cannot write {output}: it {where} the submission"
                        f" {source.shown}; pick another name"
                    )


def _is_our_output(path: str, feedback: str | None) -> bool:
    """Return whether an entry of a class's folder is a sheet or feedback from before."""
    if not os.path.isdir(path):
        return not (is_player_file(path) or is_zip(path)) and was_written(
            original_of(path)
        )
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


def _told_apart(submissions: list[Submission]) -> list[Submission]:
    """Rename namesakes, such as ann/player.py and ben/player.py, after their paths."""
    uses = Counter(one.stem for one in set(submissions))
    paths = {
        one: os.path.abspath(one.source.shown)
        for one in submissions
        if uses[one.stem] > 1
    }
    top = os.path.commonpath([*map(os.path.dirname, paths.values())]) if paths else ""

    def by_path(one: Submission) -> Submission:
        stem = os.path.relpath(paths[one], top).replace(os.sep, "_")
        return one._replace(name=one.source.shown, stem=stem)

    return [by_path(one) if one in paths else one for one in submissions]
