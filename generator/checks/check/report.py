"""The result of `check`, and the words in which it is reported."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.support.report import Block, Shown, Table


class FreshRun(NamedTuple):
    """The hash seed and locale of one fresh process, and the script that it wrote."""

    seed: int
    locale: str
    lines: int
    sha256: str


@dataclass(frozen=True)
class Check(Shown):
    """What `check` found by generating one recipe several times."""

    runs: tuple[FreshRun, ...]
    #: black judged this many lines. It judges only Python from the package's own template.
    black_lines: int
    #: There is one line here for each thing that is wrong.
    faults: tuple[str, ...]
    diff: str
    #: For a `.pyz`, this is a digest of the files inside, which no build of zlib changes.
    contents: str | None = None

    @property
    def ok(self) -> bool:
        """Return whether the check found no fault."""
        return not self.faults

    def blocks(self) -> Iterator[Block]:
        """Yield the report: a table of the runs, and then the verdict."""
        heads = (">run", ">hash seed", "locale", ">lines", "sha256")
        rows = [
            (number, run.seed, run.locale, f"{run.lines:,}", run.sha256)
            for number, run in enumerate(self.runs, 1)
        ]
        parts = [str(Table(heads, rows))]
        if self.contents:
            parts.append(f"What is inside, whatever the build of zlib: {self.contents}")
        if self.ok:
            parts.append(f"The same bytes in all {len(rows)} runs.")
            parts.append(self._blacks_approval())
        else:
            parts.append(self.diff.rstrip("\n"))
            parts += [f"FAILED: {fault}" for fault in self.faults]
        yield "\n".join(part for part in parts if part)

    def _blacks_approval(self) -> str:
        if not self.black_lines:
            return ""
        if self.black_lines < self.runs[0].lines:
            return f"black changes nothing in the first {self.black_lines:,} lines."
        return "black changes nothing."
