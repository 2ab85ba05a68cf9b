"""Reading the outline of a `.pyz`, a module at a time."""

from __future__ import annotations

import re
import zipfile
import zlib
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256

from generator.checks.script.machine import Broken, Machine, Node
from generator.checks.script.read.program import ProgramReader
from generator.support.errors import IfprintError

MAIN = "__main__.py"
#: Every module but the main one starts with one of these lines.
FIRST_LINES = (
    "from __main__ import ask, go_to",
    "from __main__ import ask, go_to, throw",
)
#: Reading a damaged archive raises one of these errors.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
#: This many modules are kept in memory at once.
KEPT_PARTS = 16


@contextmanager
def _opened(path: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except DAMAGE as error:
        raise IfprintError(f"{path} is a damaged archive: {error}") from None


def read_member(path: str, name: str) -> bytes:
    """Return the bytes of a file in an archive, or no bytes if it has no such file."""
    with _opened(path) as archive:
        return archive.read(name) if name in archive.namelist() else b""


def members(path: str) -> Iterator[tuple[str, bytes]]:
    """Yield the name and the bytes of each file in an archive, in order."""
    with _opened(path) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist())


def contents_digest(path: str) -> tuple[int, str]:
    """Return the number of lines inside, and a digest that no build of zlib changes.

    It is the SHA-256 of what `sha256sum` prints for the files, in the archive's order.
    """
    digest = sha256()
    lines = 0
    for name, data in members(path):
        digest.update(f"{sha256(data).hexdigest()}  {name}\n".encode())
        lines += data.count(b"\n")
    return lines, digest.hexdigest()


class ReadArchive(Machine):
    """The machine of an archive, which reads each module when play first needs it."""

    def __init__(self, path: str) -> None:
        main = read_member(path, MAIN).decode(errors="replace")
        top = ProgramReader("pyz").read(main.split("\n"))
        super().__init__(top.start, top.functions, None, top.loose, helper=top.helper)
        if top.foreign:
            raise Broken(f"{MAIN} is not as ifprint writes it: {top.foreign}")
        listed = re.search('^PARTS = """([^"]*)"""', main, re.M)
        self._parts = listed[1].split() if listed else []
        self.wording = top.wording
        self.throws = "\ndef throw(" in main
        self.hides_throws = top.hides_throws
        self._archive = zipfile.ZipFile(path)
        self._load = lru_cache(KEPT_PARTS)(self._read_part)
        self._judged: set[str] = set()

    def part_of(self, name: str) -> str:
        name = re.sub(r"^from_\d+_", "", name)
        return self._parts[bisect(self._parts, name) - 1] if self._parts else ""

    @property
    def part_count(self) -> int:
        return len(self._parts)

    def function(self, name: str) -> Node:
        part = self.part_of(name)
        functions, unread = self._load(part)
        if name in unread:
            functions.update(self._read(part, f"def {unread.pop(name)}".split("\n")))
        if name not in functions:
            raise Broken(f"it leads nowhere: {part}.py has no {name:.80}")
        return functions[name]

    def _read_part(self, part: str) -> tuple[dict[str, Node], dict[str, str]]:
        """Return a module's functions that are read, and the source of the others.

        A module is read whole only once, since a game that loops comes back to it for one
        function at a time.
        """
        try:
            text = self._archive.read(f"{part}.py").decode()
        except (KeyError, UnicodeDecodeError, *DAMAGE) as error:
            raise Broken(f"cannot read {part}.py: {error}") from None
        if part in self._judged:
            sources = text.split("\ndef ")[1:]
            return {}, {source[: source.find("(")]: source for source in sources}
        first, *lines = text.split("\n")
        # Python would refuse a NUL, and take a lone carriage return for a line's end.
        if first.rstrip() not in FIRST_LINES or re.search("\0|\r(?!\n)", text):
            raise Broken(f"{part}.py is not as ifprint writes it: line 1")
        functions = self._read(part, ["", *lines])
        self._judged.add(part)
        return functions, {}

    def _read(self, part: str, lines: list[str]) -> dict[str, Node]:
        """Return the functions in some lines of a module, which must hold nothing else."""
        read = ProgramReader("part", self.hides_throws).read(lines, in_body=True)
        if read.foreign or read.start.text or read.start.call:
            cause = read.foreign or "it plays as it loads"
            raise Broken(f"{part}.py is not as ifprint writes it: {cause}")
        return read.functions
