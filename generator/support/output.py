"""Writing a file whole or not at all."""

from __future__ import annotations

import os
import re
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import BinaryIO

from generator.support import progress
from generator.support.errors import IfprintError

#: How each kind of file that a command writes begins.
OURS = (
    rb".{0,60}A whole game in [^\n]*\n[^\n]*Made by: (ifprint generate|a game object)",
    rb".{0,2000}ifprint generate --game [^\n]* --layout \w+ [^\n]*--template ",
    rb"#!/usr/bin/env python3\nPK\x03\x04.{6}\0\0!\0.{16}__main__\.py",
    rb"<svg [^\n]*\n<title>(Full|Collapsed) tree of ",
    rb'digraph game \{\n  graph \[label="(Full|Collapsed) tree of ',
    rb"<!DOCTYPE html>\n.*This page needs JavaScript\. An \.svg picture does not\.",
    rb"\xef\xbb\xbfstudent,verdict,blunders as ",
    rb"[^\n]* is (not )?perfect at |ifprint: ",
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
        with self.replacing() as file:
            file.write(text.encode(errors="backslashreplace"))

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
            _keep_a_copy(target)
            os.replace(path, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(path)


def _keep_a_copy(path: str) -> None:
    """Of a file that is someone's own work."""
    if not os.path.exists(path):
        return
    with open(path, "rb") as file:
        start = file.read(1 << 14)
    if start and not any(re.match(it, start, re.S) for it in OURS):
        names = (f"{path}.bak{f'.{n}' * (n > 1)}" for n in count(1))
        shutil.copy2(path, copy := next(it for it in names if not os.path.lexists(it)))
        progress.note(
            f"ifprint did not write {os.path.relpath(path)}, so it is kept as"
            f" {os.path.relpath(copy)}"
        )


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
