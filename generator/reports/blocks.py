"""A report as texts and tables, which can be printed or shown in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple


class Table(NamedTuple):
    #: A head that starts with ">" has its column set to the right.
    heads: Sequence[str]
    rows: Sequence[Sequence[object]]

    def columns(self) -> list[tuple[bool, list[str]]]:
        """Whether each is set to the right, and its cells. One with only None is left out."""
        return [
            (
                head.startswith(">"),
                [head.lstrip(">"), *("" if c is None else str(c) for c in cells)],
            )
            for head, *cells in zip(self.heads, *self.rows)
            if any(cell is not None for cell in cells)
        ]

    def __str__(self) -> str:
        padded = []
        for right, cells in self.columns():
            width = max(map(len, cells))
            padded.append([c.rjust(width) if right else c.ljust(width) for c in cells])
        return "\n".join("  ".join(row).rstrip() for row in zip(*padded))

    def html(self) -> str:
        columns, rows = self.columns(), []
        for number, row in enumerate(zip(*(cells for _, cells in columns))):
            tag = "td" if number else "th"
            cells = (
                f'<{tag} style="text-align: {"right" if right else "left"}">'
                f"{escape(cell)}</{tag}>"
                for (right, _), cell in zip(columns, row)
            )
            rows.append(f"<tr>{''.join(cells)}</tr>")
        return f"<table>{''.join(rows)}</table>"


Block = str | Table


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(str, blocks)))


def as_html(blocks: Iterable[Block]) -> str:
    return "\n".join(
        it.html() if isinstance(it, Table) else f"<pre>\n{escape(it)}</pre>"
        for it in blocks
        if str(it)
    )
