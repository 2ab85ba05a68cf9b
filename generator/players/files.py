"""The files of a submission: listing, unpacking and copying them, and finding the player."""

from __future__ import annotations

import codecs
import os
import re
import shutil
import unicodedata
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from generator.support.errors import PlayerFault
from generator.support.user_file import Source, is_player_file

MOST_MEGABYTES, MOST_FILES = 200, 20_000
#: Of a whole class that comes as one zip.
CLASS_MEGABYTES = 4000
#: Folders that no submission needs, and the files by which a virtual environment is known.
CLUTTER = ("__MACOSX", "__pycache__", "venv", "node_modules", "site-packages")
ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")
#: A file that defines a player. A `minimax` that needs more than a board is only a helper.
DEFINES = (
    rb"(?m)^(?:def +choose *\(|(?:choose|minimax) *=|"
    rb"def +minimax *\(\s*\w+\s*(?::[^,)=]*)?(?:,[^,)]*=[^)]*|,\s*)?\))"
)
#: CS50's assignment: the file that a student fills in, and the one that comes with it.
ASSIGNMENT, RUNNER = "tictactoe.py", "runner.py"
UTF8_FLAG = 0x800


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip") and os.path.isfile(path)


def _is_clutter(path: str) -> bool:
    name = os.path.basename(path)
    is_library = any(os.path.exists(os.path.join(path, s)) for s in ENVIRONMENT_SIGNS)
    return name.startswith(".") or name in CLUTTER or is_library


def below(folder: Source, name: str) -> Source:
    return Source(os.path.join(folder.shown, name), os.path.join(folder.path, name))


def entries_in(folder: Source) -> list[Source]:
    found = [below(folder, name) for name in sorted(os.listdir(folder.path))]
    return [entry for entry in found if not _is_clutter(entry.path)]


def files_in(folder: Source) -> list[Source]:
    """At any depth. A link that leads out of the folder is not the student's own."""
    root, found = Path(folder.path).resolve(), []
    for parent, folders, names in os.walk(folder.path):
        folders[:] = sorted(
            n for n in folders if not _is_clutter(os.path.join(parent, n))
        )
        for name in sorted(name for name in names if not name.startswith(".")):
            path = Path(parent, name)
            if path.is_file() and path.resolve().is_relative_to(root):
                found.append(below(folder, os.path.relpath(path, folder.path)))
    return found


def require_size(shown: str, sizes: list[int]) -> None:
    if sum(sizes) > MOST_MEGABYTES << 20 or len(sizes) > MOST_FILES:
        raise PlayerFault(
            f"{shown} holds over {MOST_MEGABYTES} MB or {MOST_FILES:,} files"
        )


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Without the clutter. Many programs write names in UTF-8 and do not say so."""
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
    """zipfile keeps each member inside the folder, and to the size that it declares."""
    path = archive.extract(member, folder)
    if member.external_attr >> 16 & 0o100:
        os.chmod(path, 0o700)


def unpack(source: Source, folder: str) -> None:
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
    """A file that is damaged or too big is left empty. Gives the cause, by its path."""
    faults, room = {}, CLASS_MEGABYTES << 20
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
                    p for p in member.filename.split("/") if p not in ("", ".", "..")
                ]
                path = Path(folder, *parts)
                faults[str(path)] = f"cannot unpack {parts[-1]}: {error!s:.200}"
                with suppress(OSError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(b"")
    return faults


def copy_files(files: Iterable[tuple[str, Source]], home: str) -> None:
    """Each under its name. The copy can be written to, even where the class's folder cannot."""
    for name, file in files:
        path = os.path.join(home, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        shutil.copyfile(file.path, path)
        os.chmod(path, os.stat(file.path).st_mode | 0o600)


def defines_a_player(file: Source) -> bool:
    if not is_player_file(file.path):
        return False
    with suppress(OSError), open(file.path, "rb") as text:
        return bool(
            re.search(DEFINES, text.read(1 << 22).removeprefix(codecs.BOM_UTF8))
        )
    return False


def _shallowest(folder: Source, name: str) -> list[Source]:
    wanted = f"{name.lower().removesuffix('.py')}.py"
    named = [f for f in files_in(folder) if os.path.basename(f.path).lower() == wanted]
    depth = min((file.path.count(os.sep) for file in named), default=0)
    return [file for file in named if file.path.count(os.sep) == depth]


def player_in(folder: Source, assignment: str) -> tuple[Source, str | None]:
    """The shallowest file with the assignment's name, or else the one player that is there.
    If it could have been another, a remark says so."""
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
    """For an adapter's `student.load`."""
    files = _shallowest(folder, name)
    if len(files) != 1:
        wanted = f"{name.removesuffix('.py')}.py"
        raise PlayerFault(
            f"{folder.shown} holds {'more than one' if files else 'no'} {wanted}"
        )
    return files[0]
