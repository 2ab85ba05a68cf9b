"""The base of each result that a notebook shows as its command prints it."""

from __future__ import annotations

from collections.abc import Iterator

from generator.reports.blocks import Block, as_html, as_text

#: For a field that only the printed report uses.
NOT_IN_JSON = {"json": False}


class Shown:
    def blocks(self) -> Iterator[Block]:
        """The report, as texts and tables."""
        raise NotImplementedError

    def report(self) -> str:
        """What the command prints."""
        return as_text(self.blocks())

    def _repr_html_(self) -> str:
        return as_html(self.blocks())
