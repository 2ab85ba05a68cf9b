"""Writing a file whole or not at all, and losing nothing that was there.

A file is replaced without a copy only if it is empty, or holds the new bytes already, or
holds just what ifprint last wrote there. To know the last, the digest of each file that is
written is noted in the user's cache folder.
"""

from __future__ import annotations

import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from generator.support import progress
from generator.support.errors import IfprintError

#: These errors mean that the cache cannot be read or written, or that the user has no home
#: folder for it.
NO_CACHE = (OSError, RuntimeError, KeyError)


def require_writable(path: str) -> None:
    """Refuse a path that cannot be written, so that no work is done in vain."""
    folder = os.path.dirname(os.path.realpath(path))
    if not path:
        cause = "the name is empty"
    elif os.path.isdir(path) or path.endswith(("/", os.sep)):
        cause = "it is a folder; give a file name"
    elif _is_special(path):
        return
    elif not os.path.isdir(folder):
        cause = f"there is no folder {os.path.dirname(path) or folder}"
    elif not all(os.access(p, os.W_OK) for p in (folder, path) if os.path.exists(p)):
        cause = "permission denied"
    else:
        return
    raise IfprintError(f"cannot write {path or 'the output'}: {cause}")


def _is_special(path: str) -> bool:
    """Return whether a path is a device or a pipe, which must never be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


class Output:
    """A file that a command is to write."""

    def __init__(self, path: str) -> None:
        require_writable(path)
        self.path = path
        self.executable = False

    def spare(self, files: Iterable[tuple[str, str]]) -> None:
        """Refuse to replace one of these files, each given with what it is a part of."""
        for path, what in files:
            with suppress(OSError):
                if os.path.samefile(path, self.path):
                    raise IfprintError(
                        f"cannot write {self.path}: it is the {what}, or a file that"
                        f" the {what} reads; pick another name"
                    )

    def write(self, text: str) -> None:
        """Replace the file with a text, in UTF-8."""
        with self.replacing() as file:
            file.write(text.encode(errors="backslashreplace"))

    @contextmanager
    def replacing(self) -> Iterator[BinaryIO]:
        """Open a file that takes this one's place if the block ends without an error."""
        try:
            if _is_special(self.path):
                with open(self.path, "wb") as file:
                    yield file
            else:
                with self._temporary_for(os.path.realpath(self.path)) as temporary:
                    yield temporary
        except BrokenPipeError:
            raise
        except OSError as error:
            raise IfprintError(f"cannot write {self.path}: {error.strerror}") from None

    @contextmanager
    def _temporary_for(self, target: str) -> Iterator[BinaryIO]:
        """Open a temporary file beside `target`, and move it there afterwards."""
        name = f".ifprint-{os.urandom(6).hex()}.tmp"
        path = os.path.join(os.path.dirname(target), name)
        try:
            with open(path, "xb") as file:
                yield file
            model = target if os.path.exists(target) else path
            mode = stat.S_IMODE(os.stat(model).st_mode)
            if self.executable:
                # Whoever may read the file may also run it.
                mode |= (mode & 0o444) >> 2
            os.chmod(path, mode)
            _put_in_place(path, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(path)


def _put_in_place(new: str, target: str) -> None:
    """Move a new file to `target`, and keep a copy of anything that would be lost."""
    digest = digest_of(new)
    if _would_be_lost(target, digest):
        # Renaming needs no room, so a full disk cannot leave half a copy.
        copy = _free_name_for_a_copy(target)
        try:
            os.rename(target, copy)
            os.replace(new, target)
        finally:
            if not os.path.lexists(target):
                os.rename(copy, target)
        progress.note(
            f"what {os.path.basename(target)} held is kept as {os.path.basename(copy)}"
        )
    else:
        os.replace(new, target)
    # Without the note, the next run keeps a copy, which is safe.
    with suppress(*NO_CACHE):
        _note_on(target).parent.mkdir(parents=True, exist_ok=True)
        _note_on(target).write_text(digest, "ascii")


def _would_be_lost(path: str, new_digest: str) -> bool:
    """Return whether a file holds neither the new bytes nor what ifprint last wrote."""
    if not os.path.exists(path) or not os.path.getsize(path):
        return False
    return digest_of(path) not in (new_digest, _noted_digest(path))


def _free_name_for_a_copy(path: str) -> str:
    names = (f"{path}.bak" if n == 1 else f"{path}.bak.{n}" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def original_of(path: str) -> str:
    """Return a path without the ending that a kept copy is given, such as `.bak.2`."""
    return re.sub(r"\.bak(\.\d+)?$", "", path)


def digest_of(path: str) -> str:
    """Return the SHA-256 of a file, in hexadecimal."""
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def cache_folder() -> Path:
    """Return ifprint's folder in the user's cache."""
    return user_cache_path("ifprint")


def _note_on(path: str) -> Path:
    """Return the file in the cache that holds the digest of what was written to `path`."""
    name = os.fsencode(os.path.normcase(os.path.realpath(path)))
    return cache_folder() / "written" / hashlib.sha256(name).hexdigest()


def _noted_digest(path: str) -> str | None:
    try:
        return _note_on(path).read_text("ascii", "replace")
    except NO_CACHE:
        return None


def was_written(path: str) -> bool:
    """Return whether ifprint has ever written to this path, even if it has changed since."""
    return _noted_digest(path) is not None


@contextmanager
def folder_if_used(path: str) -> Iterator[None]:
    """Make a missing folder, and take it away again if nothing is put in it."""
    made = not os.path.lexists(path)
    if made:
        os.mkdir(path)
    try:
        yield
    finally:
        if made and not os.listdir(path):
            os.rmdir(path)
