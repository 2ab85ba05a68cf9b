"""A class as a course platform exports it: who the students are, and which file is whose."""

from __future__ import annotations

import codecs
import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.strategies import is_player_file
from generator.support import progress
from generator.support.errors import IfprintError, PlayerFault
from generator.support.user_file import Source

MOST_MEGABYTES, MOST_FILES = 200, 20_000
#: Folders that no submission needs.
CLUTTER = ("__MACOSX", "__pycache__", "venv", "node_modules")
#: In the order in which they make a file the player.
SIGNS = (
    rb"(?m)^(?:def +choose *\(|choose *=)",
    rb"(?m)^(?:def +minimax *\(|minimax *=)",
    rb"(?m)^from .* import .*\b(?:choose|minimax)\b",
)
#: CS50's assignment: the file that a student fills in, and the one that comes with it.
ASSIGNMENT, RUNNER = "tictactoe.py", "runner.py"


class Submission(NamedTuple):
    #: The student's name, and of the file that takes the feedback.
    name: str
    stem: str
    #: A file, a folder or a zip. For a player that is not in a class, it may be a strategy.
    source: Source
    in_class: bool = False
    #: Why it cannot be graded, if that is known already.
    fault: str | None = None


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip") and os.path.isfile(path)


def is_class(path: str) -> bool:
    return os.path.isdir(path) or is_zip(path)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


def _entries(folder: Source) -> list[Source]:
    names = sorted(name for name in os.listdir(folder.path) if not _is_clutter(name))
    return [_below(folder, name) for name in names]


def _below(folder: Source, name: str) -> Source:
    return Source(os.path.join(folder.shown, name), os.path.join(folder.path, name))


def _files_in(folder: Source) -> list[Source]:
    """At any depth. A link that leads out of the folder is not the student's own."""
    root, found = Path(folder.path).resolve(), []
    for parent, folders, names in os.walk(folder.path):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for name in sorted(name for name in names if not _is_clutter(name)):
            path = Path(parent, name)
            if path.is_file() and path.resolve().is_relative_to(root):
                found.append(_below(folder, os.path.relpath(path, folder.path)))
    return found


def _require_size(source: Source, sizes: list[int]) -> None:
    if sum(sizes) > MOST_MEGABYTES << 20 or len(sizes) > MOST_FILES:
        raise PlayerFault(
            f"{source.shown} holds over {MOST_MEGABYTES} MB or {MOST_FILES:,} files"
        )


def _unpack(source: Source, folder: str) -> None:
    """zipfile keeps each member inside the folder, and to the size that it declares."""
    try:
        with zipfile.ZipFile(source.path) as archive:
            members = archive.infolist()
            for member in members:
                member.filename = member.filename.replace("\\", "/")
            members = [
                member
                for member in members
                if not any(
                    part in CLUTTER or part == ".git"
                    for part in member.filename.split("/")
                )
            ]
            _require_size(source, [member.file_size for member in members])
            for member in members:
                path = archive.extract(member, folder)
                if member.external_attr >> 16 & 0o100:
                    os.chmod(path, 0o700)
    except (
        OSError,
        ValueError,
        RuntimeError,
        EOFError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise PlayerFault(f"cannot unpack {source.shown}: {error!s:.200}") from None


def students_in(
    given: str, scratch: str, any_file: bool, is_ours: Callable[[str], bool]
) -> list[Submission]:
    """`any_file` is for an adapter. `is_ours` knows the teacher's files, and our outputs."""
    folder = Source.at(given, "")
    if is_zip(given):
        folder = Source(given, tempfile.mkdtemp(dir=scratch))
        _unpack(Source.at(given, ""), folder.path)

    def entries(folder: Source) -> list[Source]:
        return [entry for entry in _entries(folder) if not is_ours(entry.path)]

    found = entries(folder)
    while (inner := _class_inside(found, any_file)) is not None:
        _pass_over([entry for entry in found if entry is not inner])
        found = entries(inner)
    students: dict[str, Submission] = {}
    owners: dict[str, str] = {}
    # A player's file has the first claim on a name.
    for entry in sorted(found, key=lambda entry: not is_player_file(entry.path)):
        if not _is_submission(entry, any_file):
            _pass_over([entry])
            continue
        name = os.path.basename(entry.path)
        stem = name if os.path.isdir(entry.path) else os.path.splitext(name)[0]
        stem = name if stem in students else stem
        stem = f"{stem} (folder)" if stem in students else stem
        owner = owners.setdefault(os.path.realpath(entry.path), entry.shown)
        fault = (
            None if owner == entry.shown else f"{entry.shown} is the same as {owner}"
        )
        students[stem] = Submission(stem, stem, entry, True, fault)
    if not students:
        raise IfprintError(f"{given} holds no player")
    return [students[name] for name in sorted(students)]


def _is_submission(entry: Source, any_file: bool) -> bool:
    if os.path.basename(entry.path) == RUNNER and _rank(entry) is None:
        return False
    return is_class(entry.path) or is_player_file(entry.path) or any_file


def _pass_over(entries: list[Source]) -> None:
    for entry in entries:
        if is_player_file(entry.path):
            progress.note(
                f"{entry.shown} is taken for the assignment's own, and not graded"
            )
        else:
            progress.note(
                f"{entry.shown} is no .py file, so it is not graded; an --adapter can play it"
            )


def _class_inside(entries: list[Source], any_file: bool) -> Source | None:
    """The one folder among these, if it holds the work of several students."""
    submissions = [entry for entry in entries if _is_submission(entry, any_file)]
    if len(submissions) != 1 or not os.path.isdir(submissions[0].path):
        return None
    folder, inside = submissions[0], _entries(submissions[0])
    if len(inside) == 1:
        return folder if _class_inside(inside, any_file) else None
    if any_file:
        is_several = bool(inside) and all(is_class(entry.path) for entry in inside)
        return folder if is_several else None
    players = [entry for entry in inside if _holds_a_player(entry)]
    names = {os.path.basename(entry.path).lower() for entry in players}
    return folder if len(players) > 1 and ASSIGNMENT not in names else None


def _holds_a_player(entry: Source) -> bool:
    files = _files_in(entry) if os.path.isdir(entry.path) else [entry]
    return any(is_zip(file.path) or _rank(file) is not None for file in files)


def _rank(file: Source) -> int | None:
    """Which of the signs of a player it shows first, if any."""
    if not is_player_file(file.path) or not os.path.isfile(file.path):
        return None
    text = Path(file.path).read_bytes().removeprefix(codecs.BOM_UTF8)
    return next(
        (rank for rank, sign in enumerate(SIGNS) if re.search(sign, text)), None
    )


def stage(source: Source, home: str) -> Source:
    """Copy a submission into the empty folder `home`, with its zips unpacked."""
    staged = Source(source.shown, home)
    try:
        if is_zip(source.path):
            _unpack(source, home)
        elif os.path.isdir(source.path):
            files = _files_in(source)
            _require_size(source, [os.path.getsize(file.path) for file in files])
            for file in files:
                _copy(
                    file.path,
                    os.path.join(home, os.path.relpath(file.path, source.path)),
                )
        else:
            _require_size(source, [os.path.getsize(source.path)])
            staged = Source(
                source.shown, os.path.join(home, os.path.basename(source.path))
            )
            _copy(source.path, staged.path)
            return staged
    except OSError as error:
        raise PlayerFault(f"cannot read {source.shown}: {error.strerror}") from None
    files = _files_in(staged)
    zips = [file for file in files if is_zip(file.path)]
    if len(zips) == 1 and not any(is_player_file(file.path) for file in files):
        os.rename(zips[0].path, packed := f"{home}.zip")
        _unpack(zips[0]._replace(path=packed), zips[0].path)
    return staged


def _copy(path: str, to: str) -> None:
    """The copy can be written to, even where the class's folder cannot."""
    os.makedirs(os.path.dirname(to), exist_ok=True)
    shutil.copyfile(path, to)
    os.chmod(to, os.stat(path).st_mode | 0o600)


def player_in(folder: Source) -> tuple[Source, str | None]:
    """The file to grade; and if it could have been another, a remark that says so."""
    files = [file for file in _files_in(folder) if is_player_file(file.path)]
    ranks = {file: rank for file in files if (rank := _rank(file)) is not None}
    if not ranks:
        others = [file for file in files if os.path.basename(file.path) != RUNNER]
        if len(others) != 1:
            raise PlayerFault(
                f"{folder.shown} holds no file that defines `choose` or `minimax`"
            )
        return others[0], None
    best = [file for file in ranks if ranks[file] == min(ranks.values())]
    named = [file for file in best if os.path.basename(file.path).lower() == ASSIGNMENT]
    if len(named or best) > 1:
        names = ", ".join(
            os.path.relpath(file.path, folder.path) for file in named or best
        )
        raise PlayerFault(f"{folder.shown} holds more than one player: {names}")
    [chosen] = named or best
    rivals = [file.shown for file, rank in ranks.items() if file != chosen and rank < 2]
    remark = (
        f"{chosen.shown} was graded, and not {' or '.join(rivals)}." if rivals else None
    )
    return chosen, remark


@cache
def file_named(folder: Source, name: str | None) -> Source:
    """For an adapter's `student.load`."""
    if name is None:
        return player_in(folder)[0]
    wanted = f"{name.removesuffix('.py')}.py"
    files = [
        file
        for file in _files_in(folder)
        if os.path.basename(file.path).lower() == wanted.lower()
    ]
    if len(files) != 1:
        raise PlayerFault(
            f"{folder.shown} holds {'more than one' if files else 'no'} {wanted}"
        )
    return files[0]
