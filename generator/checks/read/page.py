"""Reads the outline of an `html` script, and retells each section as the dialogue."""

from __future__ import annotations

from dataclasses import dataclass
from html.parser import HTMLParser

from generator.checks.read.outline import Broken, Node, Outline
from generator.support import progress

START = "#start"
LETTERS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNPkqrbnp", "\ufe0e")


@dataclass(slots=True)
class Element:
    """The text of one paragraph, cell or link, and where a click on it leads."""

    role: str
    text: str = ""
    target: str | None = None


class PageOutline(Outline):
    def __init__(self) -> None:
        super().__init__(Node(call=START), typed=False)
        self.faults: dict[str, str] = {}

    def function(self, name: str) -> Node:
        if name in self.faults:
            raise Broken(self.faults[name])
        return super().function(name)


class Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.outline = PageOutline()
        self._name = ""
        self._elements: list[Element] | None = None
        self._outside: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        role = (named.get("class") if tag == "p" else None) or tag
        if tag == "section":
            self.handle_endtag(tag)
            self._name, self._elements = f"#{named.get('id')}", []
        elif self._elements is None:
            self._outside = "" if role in ("h1", "intro") else None
        else:
            in_a_cell = bool(self._elements) and self._elements[-1].role == "td"
            if tag not in ("a", "b") or not in_a_cell:
                self._elements.append(Element(role))
            if tag == "a":
                self._elements[-1].target = named.get("href")

    def handle_endtag(self, tag: str) -> None:
        outline = self.outline
        if self._outside is not None:
            outline.start.text += self._outside + "\n"
            self._outside = None
        if tag == "section" and self._elements is not None:
            # As in a browser, the first element with an id is the one that it names.
            if self._name not in outline.functions:
                try:
                    outline.functions[self._name] = _retell(self._elements)
                except Broken as fault:
                    outline.faults[self._name] = str(fault)
            self._elements = None
            if not len(outline.functions) % 1024:
                progress.report("reading", len(outline.functions), "sections")

    def handle_data(self, data: str) -> None:
        if self._elements:
            self._elements[-1].text += data
        elif self._outside is not None:
            self._outside += data


def _retell(elements: list[Element]) -> Node:
    rows: list[list[Element]] = []
    texts: list[str] = []
    links: dict[str, str] = {}
    table_at = 0
    for element in elements:
        if element.role == "tr":
            rows.append([])
            table_at = len(texts)
        elif element.role in ("td", "th") and rows:
            rows[-1].append(element)
        elif element.role == "a" and element.target:
            links.setdefault(element.text, element.target)
        elif element.role != "ask":
            # A browser drops a line end that comes straight after <pre>.
            texts.append(element.text.removeprefix("\n" * (element.role == "pre")))
    texts[table_at:table_at] = map(_row_text, rows)
    # Bottom first: where marks fall, that row names the columns, in the game's order.
    falls = any(cell.text.strip() == "." for row in rows for cell in row)
    for row in rows[::-1] if falls else rows:
        for cell, foot in zip(row, rows[-1]):
            move = (foot if falls else cell).text.strip()
            if cell.target and links.setdefault(move, cell.target) != cell.target:
                raise Broken(f"the links for {move} lead to different pages")
    branches = {move: Node(call=target) for move, target in links.items()}
    text = "".join(f"{text}\n" for text in texts)
    return Node(text, "\n".join(links) if links else None, branches)


def _row_text(row: list[Element]) -> str:
    if row and row[0].role == "th":
        return " ".join(cell.text.translate(LETTERS) or "." for cell in row)
    return " | ".join(cell.text for cell in row)


def read_page(path: str) -> Outline:
    reader = Reader()
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        while lines := file.readlines(1 << 20):
            reader.feed("".join(lines))
            reader.outline.lines += len(lines)
    reader.close()
    reader.handle_endtag("section")
    if START not in reader.outline.functions | reader.outline.faults:
        raise Broken("the page has no start")
    return reader.outline
