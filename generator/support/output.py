"""Writing a file whole or not at all."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from generator.support.errors import IfprintError

OUR_FIRST_LINES = b"#!/usr/bin/env python3\n# A whole game in if statements."
# A pattern and not a parser, since a file with a slip in it is still someone's work.
BINDING = (
    rb"^(?:\xef\xbb\xbf)?[ \t]*(?:NAME *(?::[^=\n]+)?=(?!=)|(?:def|class) +NAME\b"
    rb"|from .* import .*\bNAME\b)"
)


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


class Output:
    """A file that a command is to write."""

    def __init__(self, path: str) -> None:
        require_writable(path)
        self.path, self.executable = path, False

    def spare(self, files_read: Iterable[tuple[str, str]]) -> None:
        """Refuse to replace a file that the run has read, or any game or player."""
        if not os.path.isfile(self.path):
            return
        for path, what in files_read:
            with suppress(OSError):
                if os.path.samefile(path, self.path):
                    raise self._refusal(
                        f"it is the {what}, or a file that the {what} reads"
                    )
        if defined := _defined_in(os.path.realpath(self.path)):
            raise self._refusal(f"it defines {defined}")

    def _refusal(self, cause: str) -> IfprintError:
        return IfprintError(f"cannot write {self.path}: {cause}; pick another -o")

    @contextmanager
    def replacing(self) -> Iterator[BinaryIO]:
        """A file that takes the place of `path` if the block ends without an error."""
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
        name = f".ifprint-{os.urandom(6).hex()}.tmp"
        path = os.path.join(os.path.dirname(target), name)
        try:
            with open(path, "xb") as file:
                yield file
            mode = stat.S_IMODE(
                os.stat(target if os.path.exists(target) else path).st_mode
            )
            os.chmod(path, mode | (mode & 0o444) >> 2 if self.executable else mode)
            os.replace(path, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(path)


def _defined_in(path: str) -> str | None:
    """What a user's Python file defines, if it is a game or a player. Nothing is run."""
    if not path.lower().endswith(".py"):
        return None
    try:
        with open(path, "rb") as file:
            start = file.read(len(OUR_FIRST_LINES))
            source = b"" if start == OUR_FIRST_LINES else start + file.read(1 << 24)
    except OSError:
        return None
    for name, what in (b"game", "a game"), (b"choose", "a player"):
        if source and re.search(BINDING.replace(b"NAME", name), source, re.M):
            return what
    return None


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
