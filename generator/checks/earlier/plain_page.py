"""Retells a page of format 1 or 2, which has no taps, as the dialogue."""

from __future__ import annotations

from dataclasses import dataclass

from generator.checks.script.machine import Broken, Node
from generator.checks.script.read.sections import Tag

#: This turns the figures of chess men into the letters that a program prints.
LETTERS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNPkqrbnp", "\ufe0e")


@dataclass(slots=True)
class Element:
    """The text of one paragraph, cell or link, and where a click on it leads."""

    role: str
    text: str = ""
    target: str | None = None


def _elements(tags: list[Tag]) -> list[Element]:
    """Group the tags of a section into elements. A cell includes its link."""
    elements: list[Element] = []
    for tag in tags[1:]:
        in_a_cell = bool(elements) and elements[-1].role == "td"
        if tag.name[0] != "/" and (tag.name not in ("a", "b") or not in_a_cell):
            role = tag.get("class") if tag.name == "p" else ""
            elements.append(Element(role or tag.name))
        if tag.name == "a":
            elements[-1].target = tag.get("href")
        if elements:
            elements[-1].text += tag.text
    return elements


def retell(tags: list[Tag]) -> Node:
    """Return what a program would print and ask in place of a section."""
    rows: list[list[Element]] = []
    texts: list[str] = []
    links: dict[str, str] = {}
    table_at = 0
    for element in _elements(tags):
        if element.role == "tr":
            rows.append([])
            table_at = len(texts)
        elif element.role in ("td", "th") and rows:
            rows[-1].append(element)
        elif element.role == "a" and element.target:
            links.setdefault(element.text, element.target)
        elif element.role != "ask":
            # A browser drops a line end that comes straight after <pre>.
            is_pre = element.role == "pre"
            texts.append(element.text.removeprefix("\n") if is_pre else element.text)
    texts[table_at:table_at] = map(_row_text, rows)
    for row in rows:
        for cell, foot in zip(row, rows[-1]):
            # A link shows its move's number, or else the foot of its column does.
            move = (cell if cell.text.strip().isdecimal() else foot).text.strip()
            if cell.target and links.setdefault(move, cell.target) != cell.target:
                raise Broken(f"the links for {move} lead to different pages")
    branches = {move: Node(call=target) for move, target in links.items()}
    text = "".join(f"{text}\n" for text in texts)
    return Node(text, "\n".join(links) if links else None, branches)


def _row_text(row: list[Element]) -> str:
    """Return a row of a board as a program prints it."""
    if row and row[0].role == "th":
        return " ".join(cell.text.translate(LETTERS) or "." for cell in row)
    return " | ".join(cell.text for cell in row)
