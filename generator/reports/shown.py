"""The base of each result that a notebook shows as its command prints it."""

from __future__ import annotations


class Shown:
    def _repr_html_(self) -> str:
        from generator.reports.blocks import as_html
        from generator.reports.wording import blocks_of

        return as_html(blocks_of(self))
