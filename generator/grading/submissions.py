"""This module finds out who is in a class, and what each student has handed in."""

from __future__ import annotations

import os
import re
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from generator.grading.platforms import GRADESCOPE, Person, Upload, uploads_in
from generator.players.files import (
    RUNNER,
    copy_files,
    defines_a_player,
    entries_in,
    files_in,
    is_zip,
    require_size,
    unpack,
    unpack_class,
)
from generator.support import progress
from generator.support.errors import IfprintError, PlayerFault
from generator.support.user_file import Source, is_player_file


class Submission(NamedTuple):
    """This is one player to grade: a student's work, a single file, or a strategy."""

    #: This is the student's name.
    name: str
    #: The student's feedback file has this name, before its extension.
    stem: str
    #: This is a file, a folder or a zip. Outside a class, it may name a strategy.
    source: Source
    in_class: bool = False
    #: This says why the submission cannot be graded, if that is known already.
    fault: str | None = None
    #: The remaining fields come from a platform's export. Its files may lie anywhere, so
    #: each upload pairs a path within the submission with the file.
    uploads: tuple[tuple[str, Source], ...] | None = None
    number: str | None = None
    has_a_local_number: bool = False
    late: bool | None = None
    remark: str | None = None

    @property
    def sources(self) -> list[Source]:
        """Return every file and folder that belongs to the submission."""
        return [self.source, *(file for _, file in self.uploads or ())]

    @property
    def is_one_file(self) -> bool:
        return self.uploads is None and not is_class(self.source.path)

    def files(self) -> list[tuple[str, Source]]:
        """Return each file with its path within the submission. A zip counts as one file."""
        source = self.source
        if self.uploads is not None:
            return list(self.uploads)
        if not os.path.isdir(source.path):
            return [(os.path.basename(source.path), source)]
        return [
            (os.path.relpath(file.path, source.path), file) for file in files_in(source)
        ]


def as_a_file_name(text: str) -> str:
    """Replace each character that a file's name cannot hold with an underscore."""
    return re.sub(r'[\0-\x1f/\\:*?"<>|]', "_", text)


def is_class(path: str) -> bool:
    """Return whether the path is a folder or a zip, and so may hold several students."""
    return os.path.isdir(path) or is_zip(path)


def students_in(
    given: str,
    scratch: str,
    assignment: str,
    any_file: bool,
    is_ours: Callable[[str], bool],
) -> list[Submission]:
    """Return the submissions in a class's folder or zip, in the order of their names.

    With `any_file`, as for an adapter, a submission need not be Python. `is_ours`
    recognises the teacher's files and our own outputs, which are left out.
    """
    folder = Source.at(given, "")
    faults: dict[str, str] = {}
    if is_zip(given):
        folder = Source(given, tempfile.mkdtemp(dir=scratch))
        faults = unpack_class(Source.at(given, ""), folder.path)

    def entries(folder: Source) -> list[Source]:
        return [entry for entry in entries_in(folder) if not is_ours(entry.path)]

    found = entries(folder)
    while True:
        inner = _class_inside(found, assignment, any_file)
        if inner is None:
            break
        _pass_over([entry for entry in found if entry is not inner])
        found = entries(inner)
    uploads = uploads_in(found)
    students = _of_a_platform(uploads)
    taken = {upload.entry for upload in uploads}
    rest = [
        entry
        for entry in found
        if entry not in taken and not entry.path.endswith(GRADESCOPE)
    ]
    _add_by_their_names(students, rest, any_file)
    if not students:
        raise IfprintError(f"{given} holds no player")
    for path, cause in faults.items():
        for name, student in students.items():
            if any(file.path == path for _, file in student.files()):
                students[name] = student._replace(fault=cause)
    return [students[name] for name in sorted(students)]


def _of_a_platform(uploads: list[Upload]) -> dict[str, Submission]:
    """Gather each person's latest uploads into a submission, under the person's name."""
    by_person: dict[Person, list[Upload]] = {}
    for upload in uploads:
        by_person.setdefault(upload.person, []).append(upload)
    namesakes = Counter(person.name for person in by_person)
    students = {}
    for (name, number, is_local), own in by_person.items():
        name = f"{name} ({number})" if namesakes[name] > 1 else name
        name = unicodedata.normalize("NFC", name)
        files = [
            upload for upload in sorted(own, key=lambda one: one.version) if upload.file
        ]
        versions = Counter(upload.name for upload in files)
        latest = {upload.name: upload.file for upload in files if upload.file}
        remarks = [
            f"The latest version of {path} was graded: {os.path.basename(file.path)}."
            for path, file in latest.items()
            if versions[path] > 1 or not file.path.endswith(os.path.basename(path))
        ]
        stem = as_a_file_name(name)
        students[name] = Submission(
            name,
            stem,
            own[0].entry._replace(shown=stem),
            in_class=True,
            uploads=tuple(latest.items()),
            number=number or None,
            has_a_local_number=is_local,
            late=None if own[0].late is None else any(upload.late for upload in own),
            remark=" ".join(remarks) or None,
        )
    return students


def _add_by_their_names(
    students: dict[str, Submission], entries: list[Source], any_file: bool
) -> None:
    """Add a student for each entry that is a submission, named after the entry."""
    owners: dict[str, str] = {}
    # A player's file has the first claim on a name.
    for entry in sorted(entries, key=lambda entry: not is_player_file(entry.path)):
        if not _is_submission(entry, any_file):
            _pass_over([entry])
            continue
        name = unicodedata.normalize("NFC", os.path.basename(entry.path))
        stem = name if os.path.isdir(entry.path) else os.path.splitext(name)[0]
        if stem in students:
            stem = name
        if stem in students:
            stem = f"{stem} (folder)"
        owner = owners.setdefault(os.path.realpath(entry.path), entry.shown)
        fault = (
            None if owner == entry.shown else f"{entry.shown} is the same as {owner}"
        )
        students[stem] = Submission(stem, stem, entry, in_class=True, fault=fault)


def _is_submission(entry: Source, any_file: bool) -> bool:
    if os.path.basename(entry.path) == RUNNER and not defines_a_player(entry):
        return False
    return is_class(entry.path) or is_player_file(entry.path) or any_file


def _pass_over(entries: list[Source]) -> None:
    """Tell the teacher that these entries are not graded."""
    for entry in entries:
        if is_player_file(entry.path):
            progress.note(
                f"{entry.shown} is taken for the assignment's own, and not graded"
            )
        else:
            progress.note(
                f"{entry.shown} is no .py file, so it is not graded; an --adapter can play it"
            )


def _class_inside(
    entries: list[Source], assignment: str, any_file: bool
) -> Source | None:
    """Return the one folder among these, if it holds the work of several students."""
    submissions = [entry for entry in entries if _is_submission(entry, any_file)]
    if (
        len(submissions) != 1
        or not os.path.isdir(submissions[0].path)
        or uploads_in(entries)
    ):
        return None
    folder = submissions[0]
    inside = entries_in(submissions[0])
    if uploads_in(inside):
        return folder
    if len(inside) == 1:
        return folder if _class_inside(inside, assignment, any_file) else None
    if any_file:
        is_several = bool(inside) and all(is_class(entry.path) for entry in inside)
        return folder if is_several else None
    players = [entry for entry in inside if _holds_a_player(entry)]
    names = {os.path.basename(entry.path).lower() for entry in inside}
    return folder if len(players) > 1 and assignment.lower() not in names else None


def _holds_a_player(entry: Source) -> bool:
    files = files_in(entry) if os.path.isdir(entry.path) else [entry]
    return any(is_zip(file.path) or defines_a_player(file) for file in files)


def stage(submission: Submission, home: str) -> Source:
    """Copy a submission into the empty folder `home`, and return the copy.

    If it holds one zip and no Python file, the zip is unpacked.
    """
    shown = submission.source.shown
    files = submission.files()
    zips = [(name, file) for name, file in files if is_zip(file.path)]
    try:
        require_size(shown, [os.path.getsize(file.path) for _, file in files])
        if len(zips) == 1 and not any(is_player_file(name) for name, _ in files):
            files.remove(zips[0])
            unpack(zips[0][1], home)
        copy_files(files, home)
    except OSError as error:
        raise PlayerFault(f"cannot read {shown}: {error.strerror}") from None
    return Source(
        shown, os.path.join(home, files[0][0]) if submission.is_one_file else home
    )
