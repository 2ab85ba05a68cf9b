"""`--print rows` writes a statement for each printed row, so a board shows in the source.

A template writes one statement for a text. Here its literal is made to carry the other
rows along, between marks, and they are then set out on lines of their own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from generator.emit.program import Step
from generator.languages import Language

# The marks are control characters, which no literal holds unescaped.
#: This marks rows that are printed after the template's own statement.
AFTER = "\0"
#: This marks rows that are printed before the template's own statement.
BEFORE = "\1"
#: A function's own statements cost as much as this many printed rows.
SPARE_ROWS = 3


class PrintedRows(str):
    """A text whose first row the template prints, and whose other rows follow."""

    mark = AFTER


class Said(str):
    """A text whose last row the template hands to a function, after the others are printed."""

    mark = BEFORE


def marked(step: Step) -> Step:
    """Return the step with a text that knows on which side its other rows belong."""
    if step.kind in ("call", "enter"):
        return step._replace(text=Said(step.text))
    return step._replace(text=PrintedRows(step.text))


def quoting_rows(quote: Callable[[str], str]) -> Callable[[str], str]:
    """Return a `quote` that makes a literal of each row, and joins them with marks."""

    def quote_rows(text: str) -> str:
        if not isinstance(text, PrintedRows | Said):
            return quote(text)
        rows = text.split("\n")
        own_row = rows.pop(0 if text.mark == AFTER else -1)
        return text.mark.join([quote(own_row), *map(quote, rows), ""])

    return quote_rows


def statement_in(source: str, literal: str) -> str:
    """Return the line of `source` that holds a marked literal, as a format for any other."""
    lines = [line.strip() for line in source.split("\n") if literal + AFTER in line]
    line = "".join(lines[:1]).replace("{", "{{").replace("}", "}}")
    return line.replace(literal + AFTER, "{}")


def set_out(pieces: Iterable[str], say: str) -> Iterator[str]:
    """Yield the source with each marked row in a statement of its own, made from `say`."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        for line in lines:
            mark = BEFORE if BEFORE in line else AFTER
            head, *rows = line.split(mark)
            own_line = head + "".join(rows[-1:])
            pad = head[: len(head) - len(head.lstrip())]
            added = [pad + say.format(row) for row in rows[:-1]]
            if mark == BEFORE:
                yield "\n".join([*added, own_line, ""])
            else:
                yield "\n".join([own_line, *added, ""])
    yield rest


def with_room_for(rows: int, language: Language, least: int) -> Language:
    """Return the language with smaller limits, since each branch now takes more statements."""

    def less(size: int | None) -> int | None:
        if not size:
            return size
        return max(least, size * SPARE_ROWS // (rows + SPARE_ROWS))

    return language._replace(
        function_size=less(language.function_size), class_size=less(language.class_size)
    )
