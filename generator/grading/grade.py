"""`grade`: a player, or a whole class. This file has its arguments and its outputs."""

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

    Gives a `Grade`. For a list of players or a class it gives `Grades`, and a broken one
    does not stop the rest.
    """
    given = {
        "against": against,
        "evaluate": evaluate,
        "adapter": adapter,
        "csv": csv,
        "feedback": feedback,
    }
    paths = {
        flag: as_path(flag, path) for flag, path in given.items() if path is not None
    }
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
    inputs = base.files_named()
    if "adapter" in paths:
        inputs.append((paths["adapter"], "adapter"))
    if is_player_file(paths.get("against")):
        inputs.append((paths["against"], "reference"))
    named = named_file(base.game)
    typed = [*paths.values(), *(named[:1] if named else ())]
    outputs = Outputs(paths.get("csv"), paths.get("feedback"), inputs)
    with tempfile.TemporaryDirectory(
        prefix="ifprint-", ignore_cleanup_errors=True
    ) as scratch:
        submissions = []
        for name in names:
            if is_class(name):
                submissions += students_in(
                    name, scratch, assignment, "adapter" in paths, outputs.is_ours
                )
            else:
                stem = os.path.basename(name).removesuffix(".py")
                submissions.append(Submission(name, stem, Source.at(name, "")))
        submissions = _told_apart(submissions)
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
        rows = ClassRows(submissions, is_shown=several)
        try:
            guarded(grade_each, base, limits, request, Lent(rows))
        except KeyboardInterrupt:
            if rows.done:
                outputs.write(rows.in_order(), typed)
            raise
    outputs.write(graded := rows.in_order(), typed)
    return Grades(tuple(one for _, one in graded)) if several else graded[0][1]


class ClassRows:
    """The grades, as they come."""

    def __init__(self, submissions: list[Submission], is_shown: bool) -> None:
        self._submissions, self._is_shown = submissions, is_shown
        self.done: dict[int, Grade] = {}

    def add(self, number: int, graded: Grade) -> None:
        self.done[number] = graded
        if self._is_shown:
            progress.say(
                f"{len(self.done)} of {len(self._submissions)}, {graded.row()}"
            )

    def in_order(self) -> list[tuple[Submission, Grade]]:
        return [
            (self._submissions[number], self.done[number])
            for number in sorted(self.done)
        ]


class Outputs:
    """The spreadsheet and the feedback."""

    def __init__(
        self, sheet: str | None, folder: str | None, inputs: list[tuple[str, str]]
    ) -> None:
        self._sheet = None if sheet is None else Output(sheet)
        self._folder, self._inputs = folder, inputs
        if folder is not None and os.path.lexists(folder) and not os.path.isdir(folder):
            raise IfprintError(
                f"cannot write the feedback into {folder}: it is no folder"
            )

    def is_ours(self, path: str) -> bool:
        """Whether an entry of a class's folder is the teacher's, and no submission."""
        real = os.path.realpath(path)
        is_input = any(real == os.path.realpath(given) for given, _ in self._inputs)
        return is_input or _is_our_output(path, self._folder)

    def _feedback_file(self, submission: Submission) -> str:
        """A namesake who comes late does not get the file of the one who came first."""
        path = os.path.join(self._folder or "", f"{submission.stem}.txt")
        if is_for_a_namesake(path, submission):
            return f"{path[:-4]} ({as_a_file_name(str(submission.number))}).txt"
        return path

    def require_apart(self, submissions: list[Submission], zips: list[str]) -> None:
        """Refuse, before the work is done, what would replace an input."""
        sources = [source for one in submissions for source in one.sources] + [
            Source.at(name, "") for name in zips
        ]
        if self._sheet:
            _require_outside(self._sheet.path, sources)
            self._sheet.spare(self._inputs)
            path = self._sheet.path
            if os.path.realpath(path).lower().endswith(tuple(all_suffixes())):
                raise IfprintError(
                    f"cannot write {path}: it is a module, which a player or a game may"
                    " import; pick another name"
                )
            Sheet(path)
        if self._folder is not None:
            for path in self._folder, *map(self._feedback_file, submissions):
                _require_outside(path, sources)
            if not os.path.isdir(os.path.dirname(os.path.abspath(self._folder))):
                raise IfprintError(
                    f"cannot make {self._folder}: the folder above it is missing"
                )

    def write(self, graded: list[tuple[Submission, Grade]], typed: list[str]) -> None:
        if self._sheet:
            sheet, rows = (
                Sheet(self._sheet.path),
                Grades(tuple(g for _, g in graded)).rows(),
            )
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
    """Whether an entry of a class's folder is a spreadsheet or feedback from before."""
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
    """Namesakes, such as ann/player.py and ben/player.py, go by their paths."""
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
