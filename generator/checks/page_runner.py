"""Plays an `html` script by following its links, and retells that as the dialogue."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser

from generator.checks.runner import BuildError, Run, Runner
from generator.games.dialogue import HINT, PROMPT


@dataclass
class Element:
    """The text of one paragraph, cell or link, and where a click on it leads."""

    role: str
    text: str = ""
    target: str | None = None


@dataclass
class Section:
    text: str
    links: dict[str, str]
    result: str
    faults: list[str] = field(default_factory=list)


class Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections: dict[str, list[Element]] = {}
        self._elements: list[Element] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        if tag == "section":
            self._elements = []
            # As in a browser, the first element with an id is the one that it names.
            self.sections.setdefault(f"#{named.get('id')}", self._elements)
        elif self._elements is not None:
            if tag != "a" or not self._elements or self._elements[-1].role != "td":
                role = named.get("class") if tag == "p" else tag
                self._elements.append(Element(role or tag))
            if tag == "a":
                self._elements[-1].target = named.get("href")

    def handle_endtag(self, tag: str) -> None:
        if tag == "section":
            self._elements = None

    def handle_data(self, data: str) -> None:
        if self._elements:
            self._elements[-1].text += data


def _retell(elements: list[Element]) -> Section:
    rows: list[list[Element]] = []
    section = Section("", {}, "")
    for element in elements:
        if element.role == "tr":
            rows.append([])
        elif element.role == "td" and rows:
            rows[-1].append(element)
        elif element.role == "result":
            section.result = element.text + "\n"
        elif element.role == "a" and element.target:
            section.links[element.text] = element.target
        elif element.role != "ask":
            section.text += element.text + "\n"
    section.text += "".join(" | ".join(c.text for c in row) + "\n" for row in rows)
    # Bottom first: where marks fall, that row names the columns, in the game's order.
    falls = any(cell.text.strip() == "." for row in rows for cell in row)
    for row in rows[::-1] if falls else rows:
        for cell, foot in zip(row, rows[-1]):
            move = (foot if falls else cell).text.strip()
            if (
                cell.target
                and section.links.setdefault(move, cell.target) != cell.target
            ):
                section.faults.append(f"the links for {move} lead to different pages")
    return section


class PageRunner(Runner):
    def __init__(self, path: str) -> None:
        reader = Reader()
        with open(path, encoding="utf-8", errors="replace", newline="") as file:
            reader.feed(file.read())
        if "#start" not in reader.sections:
            raise BuildError("the page has no start")
        self._sections = {key: _retell(found) for key, found in reader.sections.items()}

    def run(self, inputs: Sequence[bytes]) -> Generator[Run, None, None]:
        for answers in inputs:
            yield self._click_through(answers.decode().split("\n")[:-1])

    def _click_through(self, answers: list[str]) -> Run:
        told: list[str] = []
        key, clicks = "#start", iter(answers)
        while True:
            section = self._sections.get(key)
            if section is None or section.faults:
                fault = section.faults[0] if section else f"a link leads nowhere: {key}"
                return Run("".join(told).encode(), -1, fault)
            told += [section.text, section.result, PROMPT * bool(section.links)]
            if not section.links:
                return Run("".join(told).encode(), 0)
            for answer in clicks:
                if answer in section.links:
                    key = section.links[answer]
                    break
                told.append(f"{HINT}{', '.join(section.links)}\n{PROMPT}")
            else:
                return Run("".join(told).encode(), 1, place=key)

    def fault_in_a_pipe(self, opening: bytes) -> None:
        """A page has no pipe."""
