"""The back end for `.pyz`: the Python script, cut into modules that load when reached.

Functions are sorted by name, and a module is named after its first. So a call needs to
name only the function, and positions that are alike lie together and compress well.
"""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from typing import Any, BinaryIO
from zlib import crc32

from generator.collapse import Reply, Stop
from generator.emit.narrator import Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.program import Step
from generator.emit.program_script import ProgramScript
from generator.emit.script import Summary
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError, TooLong

SHEBANG = b"#!/usr/bin/env python3\n"
MAIN = "__main__.py"
#: Python compiles a module of this many branches in about the time that it takes to start.
PART_BRANCHES = 2400
#: A module has fewer branches where their texts might pass this many characters.
PART_CHARACTERS = 2_000_000
#: Before 3.13, Python cannot run an archive of more members than the plain zip format holds.
MOST_MEMBERS = 65_535
COMPRESSION = 9
#: Every member has this date, so that the bytes do not depend on the clock.
MEMBER_DATE = (1980, 1, 1, 0, 0, 0)
#: Every member claims to come from Unix, which has this number in the zip format.
UNIX = 3
#: Every member is a regular file that all may read.
MEMBER_ATTRIBUTES = 0o100644 << 16


class Archive(ProgramScript):
    """A Python script in the form of a zip archive of modules."""

    always_jumps = True

    def __init__(
        self,
        narrator: Narrator,
        opening: Reply,
        recipe: Recipe,
        own: OwnTemplate | None,
    ) -> None:
        if recipe.template:
            raise IfprintError("a .pyz takes no --template")
        super().__init__(narrator, opening, recipe, own)
        self._parts = {self.program.name(part[0]): part for part in self._cut()}
        self.facts["parts"] = list(self._parts)
        self.require_fit("modules", len(self._parts) + 1, MOST_MEMBERS - 1)

    def _cut(self) -> Iterator[list[Stop]]:
        """Yield the prompts of each module.

        A hash of the names decides where a module ends, so that a change moves few other cuts.
        """
        functions = self.layout.functions
        size = min(PART_BRANCHES, PART_CHARACTERS // self.texts.longest)
        part: list[Stop] = []
        # `totals[n]` is the number of branches in the first n prompts of the part.
        totals = [0]
        for prompt in sorted(functions, key=self.program.name):
            part.append(prompt)
            totals.append(
                totals[-1] + sum([page.branches for page in functions[prompt]])
            )
            while totals[-1] > size and len(part) > 1:
                late = [n for n in range(1, len(part)) if totals[n] > size // 2]
                cut = min(
                    late or [len(part) - 1],
                    key=lambda n: crc32(self.program.name(part[n]).encode()),
                )
                yield part[:cut]
                part = part[cut:]
                totals = [total - totals[cut] for total in totals[cut:]]
        if part:
            yield part

    @cached_property
    def lines(self) -> int:
        """The number of lines in all the modules together."""
        return super().lines + len(self._parts) * self.measure(parts="inside")

    def line_of(self, moves: Sequence[str], at_stop: bool) -> None:
        """Return None, since the lines are in many files."""

    def _members(self) -> Iterator[tuple[str, bytes]]:
        """Yield the name and the bytes of each file in the archive."""

        def text(steps: Iterable[Step], **more: Any) -> bytes:
            whole = "".join(self.render(steps, **more))
            return "".join(self.language.finish([whole])).encode()

        yield MAIN, text(self.program.last_steps() if self._parts else self.steps())
        for name, part in self._parts.items():
            yield f"{name}.py", text(self.program.functions(part), parts="inside")

    def write(self, file: BinaryIO) -> tuple[Summary, bool]:
        if not file.seekable() or file.tell() or "a" in str(getattr(file, "mode", "")):
            # zipfile would write other bytes where it cannot go back.
            with tempfile.TemporaryFile() as spool:
                written = self.write(spool)
                spool.seek(0)
                shutil.copyfileobj(spool, file)
            file.flush()
            return written
        file.write(SHEBANG)
        try:
            lines = self._pack(file)
        except zipfile.LargeZipFile:
            raise TooLong(
                "the archive would pass 2 GB, the most that every Python is sure to open"
            ) from None
        file.flush()
        return Summary(lines, file.tell()), True

    def _pack(self, file: BinaryIO) -> int:
        """Write the zip archive, and return the number of lines in it."""
        lines = 0
        # zlib lets go of the interpreter, so one module is packed while the next is made.
        with (
            zipfile.ZipFile(file, "w", allowZip64=False) as archive,
            ThreadPoolExecutor(1) as packer,
        ):
            pack = partial(
                archive.writestr,
                compress_type=zipfile.ZIP_DEFLATED,
                compresslevel=COMPRESSION,
            )
            packing: list[Future[None]] = []
            for name, data in self._members():
                member = zipfile.ZipInfo(name, MEMBER_DATE)
                member.create_system = UNIX
                member.external_attr = MEMBER_ATTRIBUTES
                packing.append(packer.submit(pack, member, data))
                if len(packing) > 2:
                    packing.pop(0).result()
                lines += data.count(b"\n")
                progress.report("writing", lines, "lines", self.lines)
            for job in packing:
                job.result()
        return lines
