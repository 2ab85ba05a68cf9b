"""Writing a file whole or not at all."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from generator.support.errors import IfprintError


def require_writable(path: str) -> None:
    """Fail before the work is done, and not after."""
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
    """A device or a pipe, which must be written into and never replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


@contextmanager
def replacing(path: str, executable: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends without an error."""
    require_writable(path)
    try:
        if _is_special(path):
            with open(path, "wb") as file:
                yield file
        else:
            with _temporary_for(os.path.realpath(path), executable) as temporary:
                yield temporary
    except BrokenPipeError:
        raise
    except OSError as error:
        raise IfprintError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def _temporary_for(target: str, executable: bool) -> Iterator[BinaryIO]:
    path = os.path.join(os.path.dirname(target), f".ifprint-{os.urandom(6).hex()}.tmp")
    try:
        with open(path, "xb") as file:
            yield file
        mode = stat.S_IMODE(os.stat(target if os.path.exists(target) else path).st_mode)
        os.chmod(path, mode | (mode & 0o444) >> 2 if executable else mode)
        os.replace(path, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(path)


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
