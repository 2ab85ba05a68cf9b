"""Write a key in Graphviz's language."""

from __future__ import annotations

from generator.reports.keys.folding import fold
from generator.reports.keys.model import Key
from generator.reports.pictures.dot import label
from generator.support.templates import load_template

#: A card's text is folded at this many columns, and the heading at twice as many.
WIDTH = 32


def _folded_label(paragraphs: list[str], width: int = WIDTH) -> str:
    """Quote paragraphs as one label, each folded at `width`."""
    return label([line for text in paragraphs for line in fold(text, width)])


def render(key: Key) -> str:
    """Return the key as the text of a DOT file."""
    template = load_template("keys/key.dot.jinja", {"label": _folded_label})
    return template.render(
        heading=_folded_label([key.title, *key.remarks], 2 * WIDTH),
        numbers={step: number for number, step in enumerate(key.steps)},
    )
