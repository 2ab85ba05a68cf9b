"""Retells a page that has no taps as the dialogue. Earlier releases wrote such pages, and
templates that were made for them still do."""

from __future__ import annotations

import re
from dataclasses import dataclass

from generator.checks.machine import Broken, Machine, Node
from generator.checks.read.frames import Frame, contrast
from generator.checks.read.sections import Section, Tag
from generator.game.view import Spot

PIECES = dict(zip("KQRBNPkqrbnp", [*"♔♕♖♗♘♙♚♛♜♝♞", "♟\ufe0e"]))
LETTERS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNPkqrbnp", "\ufe0e")


@dataclass(slots=True)
class Element:
    """The text of one paragraph, cell or link, and where a click on it leads."""

    role: str
    text: str = ""
    target: str | None = None
    is_marked: bool = False


@dataclass(eq=False, slots=True)
class Retold(Node):
    #: On a chess board of ifprint's own, the squares that are marked as the last move's.
    marked: set[Spot] | None = None


class PlainPage(Machine):
    """Its nodes are retold sections."""


def _elements(tags: list[Tag]) -> list[Element]:
    elements: list[Element] = []
    for tag in tags[1:]:
        in_a_cell = bool(elements) and elements[-1].role == "td"
        if tag.name[0] != "/" and (tag.name not in ("a", "b") or not in_a_cell):
            elements.append(Element((tag.name == "p" and tag.get("class")) or tag.name))
            elements[-1].is_marked = tag.get("class").endswith("last")
        if tag.name == "a":
            elements[-1].target = tag.get("href")
        if elements:
            elements[-1].text += tag.text
    return elements


def retell(section: Section, frame: Frame | None) -> Node:
    """With a `frame`, it is a page of ifprint's own."""
    rows: list[list[Element]] = []
    texts: list[str] = []
    links: dict[str, str] = {}
    table_at = 0
    for element in _elements(section.tags):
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
    node = Retold(text, "\n".join(links) if links else None, branches)
    if frame:
        _require_table(section.markup, rows, links, frame)
    if frame and frame.styles["chess"]:
        node.marked = {
            (row, column)
            for row, cells in enumerate(rows)
            for column, cell in enumerate(cells[1:])
            if cell.is_marked
        }
    return node


def _require_table(
    markup: str, rows: list[list[Element]], links: dict[str, str], frame: Frame
) -> None:
    """Its texts and its links leave a table only one way to be written."""
    found = re.search("<table>(.*)</table>", markup)
    asked = re.search(r'"ask">Your move: pick a (\w+)', markup)
    styles, wanted = frame.styles, ""
    if asked and (asked[1] == "column") != (frame.click == "column"):
        raise Broken(f"the page's style is not for picking a {asked[1]}")
    for row in rows:
        if len(row) != (styles["columns"] or len(rows[-1])) or not row:
            raise Broken(f"a board has a row of {len(row)} cells")
        wanted += "<tr>"
        for cell, foot in zip(row, rows[-1]):
            mark = cell.text.strip()
            move = foot.text.strip() if frame.click else mark
            if styles["chess"]:
                wanted += _square(cell, is_label=cell is foot or cell is row[0])
            elif mark in ("X", "O") or (styles["fading"] and mark in ("x", "o")):
                wanted += f'<td class="{mark}">{cell.text}'
            elif move in links:
                silent = ' tabindex="-1" aria-hidden="true"'
                more = silent if frame.click and cell is not foot else ""
                wanted += f'<td><a href="{links[move]}"{more}>{cell.text}</a>'
            else:
                wanted += f"<td>{cell.text}"
    if wanted != (table := found[1] if found else ""):
        raise Broken(f"a board has been changed: {contrast(wanted, table)}")


def _square(cell: Element, is_label: bool) -> str:
    if is_label:
        return f"<th>{cell.text}"
    letter = cell.text.translate(LETTERS)
    kinds = [letter] if letter.isupper() else []
    if cell.is_marked:
        kinds.append("last")
    start = f'<td class="{" ".join(kinds)}">' if kinds else "<td>"
    return f"{start}<b>{PIECES.get(letter)}</b>" if letter else start


def _row_text(row: list[Element]) -> str:
    if row and row[0].role == "th":
        return " ".join(cell.text.translate(LETTERS) or "." for cell in row)
    return " | ".join(cell.text for cell in row)
