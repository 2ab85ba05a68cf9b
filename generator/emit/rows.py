"""`--print rows`: a statement for each printed line, so that a board shows in the source.

A template writes one statement for a text. Here its literal is made to carry the other
rows along, between marks, and they are then set out on lines of their own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from generator.emit.program import Step
from generator.languages import Language

# No literal holds a control character as it is.
AFTER, BEFORE = "\0", "\1"
# What a function's own statements cost, counted in printed rows.
SPARE_ROWS = 3


class PrintedRows(str):
    """A text to print now."""

    mark = AFTER


class Said(str):
    """The computer's moves, which would else be handed to a function."""

    mark = BEFORE


def marked(step: Step) -> Step:
    """Return the step with a text that knows on which side its other rows belong."""
    if step.kind in ("call", "enter"):
        return step._replace(text=Said(step.text))
    return step._replace(text=PrintedRows(step.text))


def quoting_rows(quote: Callable[[str], str]) -> Callable[[str], str]:
    def quote_rows(text: str) -> str:
        if not isinstance(text, PrintedRows | Said):
            return quote(text)
        rows = text.split("\n")
        own = rows.pop(0 if text.mark == AFTER else -1)
        return text.mark.join([quote(own), *map(quote, rows), ""])

    return quote_rows


def statement_in(source: str, literal: str) -> str:
    """The line that holds these rows, as a format for any other literal."""
    lines = [line.strip() for line in source.split("\n") if literal + AFTER in line]
    line = "".join(lines[:1]).replace("{", "{{").replace("}", "}}")
    return line.replace(literal + AFTER, "{}")


def set_out(pieces: Iterable[str], say: str) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        for line in lines:
            mark = BEFORE if BEFORE in line else AFTER
            head, *rows = line.split(mark)
            own = [head + "".join(rows[-1:])]
            pad = head[: len(head) - len(head.lstrip())]
            more = [pad + say.format(row) for row in rows[:-1]]
            yield "\n".join([*more, *own, ""] if mark == BEFORE else [*own, *more, ""])
    yield rest


def with_room_for(rows: int, language: Language, least: int) -> Language:
    """Its limits count branches, and each now takes more statements."""

    def less(size: int | None) -> int | None:
        return size and max(least, size * SPARE_ROWS // (rows + SPARE_ROWS))

    return language._replace(
        function_size=less(language.function_size), class_size=less(language.class_size)
    )
