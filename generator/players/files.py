"""This module lists, unpacks and copies a submission's files, and finds its player."""

from __future__ import annotations

import codecs
import os
import re
import shutil
import stat
import unicodedata
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from generator.support.errors import PlayerFault
from generator.support.user_file import Source, is_player_file

#: One submission may hold this many megabytes.
MOST_MEGABYTES = 200
#: One submission may hold this many files.
MOST_FILES = 20_000
#: A whole class that comes as one zip may unpack to this many megabytes.
CLASS_MEGABYTES = 4000
#: No submission needs these folders.
CLUTTER = ("__MACOSX", "__pycache__", "venv", "node_modules", "site-packages")
#: A folder that holds one of these is a virtual environment.
ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")
#: This finds a player's definition. A `minimax` that needs more than a board is a helper.
DEFINES = (
    rb"(?m)^(?:def +choose *\(|(?:choose|minimax) *=|"
    rb"def +minimax *\(\s*\w+\s*(?::[^,)=]*)?(?:,[^,)]*=[^)]*|,\s*)?\))"
)
#: A student fills in this file in CS50's assignment.
ASSIGNMENT = "tictactoe.py"
#: This file comes with CS50's assignment, and is not the student's work.
RUNNER = "runner.py"
#: A zip sets this flag on a member whose name is in UTF-8.
UTF8_FLAG = 0x800


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip") and os.path.isfile(path)


def _is_clutter(path: str) -> bool:
    name = os.path.basename(path)
    is_library = any(
        os.path.exists(os.path.join(path, sign)) for sign in ENVIRONMENT_SIGNS
    )
    return name.startswith(".") or name in CLUTTER or is_library


def below(folder: Source, name: str) -> Source:
    """Return the source for the entry `name` in a folder."""
    return Source(os.path.join(folder.shown, name), os.path.join(folder.path, name))


def entries_in(folder: Source) -> list[Source]:
    """Return a folder's files and folders in order, without hidden ones and clutter."""
    found = [below(folder, name) for name in sorted(os.listdir(folder.path))]
    return [entry for entry in found if not _is_clutter(entry.path)]


def files_in(folder: Source) -> list[Source]:
    """Return a folder's files at any depth, without clutter or links that lead out."""
    root = Path(folder.path).resolve()
    found = []
    for parent, folders, names in os.walk(folder.path):
        folders[:] = sorted(
            name for name in folders if not _is_clutter(os.path.join(parent, name))
        )
        for name in sorted(name for name in names if not name.startswith(".")):
            path = Path(parent, name)
            if path.is_file() and path.resolve().is_relative_to(root):
                found.append(below(folder, os.path.relpath(path, folder.path)))
    return found


def require_size(shown: str, sizes: list[int]) -> None:
    """Refuse a submission whose files, of these sizes in bytes, are too big or too many."""
    if sum(sizes) > MOST_MEGABYTES << 20 or len(sizes) > MOST_FILES:
        raise PlayerFault(
            f"{shown} holds over {MOST_MEGABYTES} MB or {MOST_FILES:,} files"
        )


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Return a zip's members without the clutter, and mend their names.

    Many programs write names in UTF-8 and do not say so.
    """
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & UTF8_FLAG:
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        member.filename = unicodedata.normalize("NFC", name.replace("\\", "/"))
    paths = {member: PurePosixPath(member.filename) for member in archive.infolist()}
    libraries = {
        part.parent
        for path in paths.values()
        for part in (path, *path.parents)
        if part.name in ENVIRONMENT_SIGNS and part.parent.name
    }
    return [
        member
        for member, path in paths.items()
        if {*CLUTTER, ".git"}.isdisjoint(path.parts)
        and libraries.isdisjoint(path.parents)
    ]


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, folder: str) -> None:
    """Extract one member, and keep it executable if it was.

    zipfile keeps each member inside the folder, and to the size that it declares.
    """
    path = archive.extract(member, folder)
    unix_mode = member.external_attr >> 16
    if unix_mode & stat.S_IXUSR:
        os.chmod(path, 0o700)


def unpack(source: Source, folder: str) -> None:
    """Unpack one student's zip into a folder, or raise `PlayerFault`."""
    try:
        with zipfile.ZipFile(source.path) as archive:
            members = _members(archive)
            require_size(source.shown, [member.file_size for member in members])
            for member in members:
                _extract(archive, member, folder)
    except PlayerFault:
        raise
    except Exception as error:  # Each kind of compression has errors of its own.
        raise PlayerFault(f"cannot unpack {source.shown}: {error!s:.200}") from None


def unpack_class(source: Source, folder: str) -> dict[str, str]:
    """Unpack a class's zip, and map the path of each file that failed to the cause.

    A file that is damaged or too big is left empty.
    """
    faults = {}
    room = CLASS_MEGABYTES << 20
    try:
        archive = zipfile.ZipFile(source.path)
    except Exception as error:
        raise PlayerFault(f"cannot unpack {source.shown}: {error!s:.200}") from None
    with archive:
        for member in sorted(_members(archive), key=lambda member: member.file_size):
            room -= member.file_size
            try:
                if member.file_size > min(room, MOST_MEGABYTES << 20):
                    raise PlayerFault(f"the limit is {MOST_MEGABYTES} MB")
                _extract(archive, member, folder)
            except Exception as error:
                parts = [
                    part
                    for part in member.filename.split("/")
                    if part not in ("", ".", "..")
                ]
                path = Path(folder, *parts)
                faults[str(path)] = f"cannot unpack {parts[-1]}: {error!s:.200}"
                with suppress(OSError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(b"")
    return faults


def copy_files(files: Iterable[tuple[str, Source]], home: str) -> None:
    """Copy each file into `home` under its name, and make the copy writable."""
    for name, file in files:
        path = os.path.join(home, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        shutil.copyfile(file.path, path)
        os.chmod(path, os.stat(file.path).st_mode | 0o600)


def defines_a_player(file: Source) -> bool:
    """Return whether a file's text defines `choose` or `minimax`, without running it."""
    if not is_player_file(file.path):
        return False
    with suppress(OSError), open(file.path, "rb") as text:
        return bool(
            re.search(DEFINES, text.read(1 << 22).removeprefix(codecs.BOM_UTF8))
        )
    return False


def _shallowest(folder: Source, name: str) -> list[Source]:
    """Return the Python files of this name that lie least deep in a folder."""
    wanted = f"{name.lower().removesuffix('.py')}.py"
    named = [
        file
        for file in files_in(folder)
        if os.path.basename(file.path).lower() == wanted
    ]
    depth = min((file.path.count(os.sep) for file in named), default=0)
    return [file for file in named if file.path.count(os.sep) == depth]


def player_in(folder: Source, assignment: str) -> tuple[Source, str | None]:
    """Return a folder's player, and a remark if it could have been another file.

    It is the shallowest file with the assignment's name, or else the one player that is
    there.
    """
    files = [file for file in files_in(folder) if is_player_file(file.path)]
    players = list(filter(defines_a_player, files))
    others = [file for file in files if os.path.basename(file.path) != RUNNER]
    found = _shallowest(folder, assignment) or players
    if not found and len(others) != 1:
        raise PlayerFault(
            f"{folder.shown} holds no {assignment}, and no file that defines `choose` or"
            " `minimax`"
        )
    if len(found) > 1:
        names = ", ".join(os.path.relpath(file.path, folder.path) for file in found)
        raise PlayerFault(f"{folder.shown} holds more than one player: {names}")
    [chosen] = found or others
    rivals = " or ".join(file.shown for file in players if file != chosen)
    return chosen, f"{chosen.shown} was graded, and not {rivals}." if rivals else None


@cache
def file_named(folder: Source, name: str) -> Source:
    """Return the one shallowest file of this name, for an adapter's `student.load`."""
    files = _shallowest(folder, name)
    if len(files) != 1:
        wanted = f"{name.removesuffix('.py')}.py"
        raise PlayerFault(
            f"{folder.shown} holds {'more than one' if files else 'no'} {wanted}"
        )
    return files[0]
