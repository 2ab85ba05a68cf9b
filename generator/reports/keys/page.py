"""Write a key as a page of linked couplets, for a phone or a printer."""

from __future__ import annotations

from generator.reports.keys.couplets import HOW_TO_USE, couplets_of
from generator.reports.keys.model import Key
from generator.support.templates import load_template


def render(key: Key) -> str:
    """Return the key as the text of an HTML file."""
    template = load_template("keys/key.html.jinja", {}, autoescape=True)
    return template.render(key=key, couplets=couplets_of(key), how_to_use=HOW_TO_USE)
