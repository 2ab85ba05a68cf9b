"""Reads one section of a page with taps: its position, and the ways to come to it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.checks.script.machine import Broken, Node
from generator.checks.script.read.frames import BoardShape
from generator.checks.script.read.sections import ReadSection, Tag
from generator.game.view import Spot

START = "#start"
#: The start of a section, as far as its board.
WAYS = "<section[^>]*><p[^>]*>(?:[^<]+|<(?:br|/?[uba]|p id)[^>]*>)*"


class ReadLink(NamedTuple):
    target: str
    taps: tuple[Spot, ...]
    text: str
    #: The titles of what must be opened to get at it: a man, and a list of choices.
    behind: tuple[str, ...]
    #: Its id, and what a screen reader is told to call it.
    name: str
    spoken: str
    #: For an outcome of a throw, its weight.
    odds: str


@dataclass(eq=False, slots=True)
class ReadPosition:
    """A section."""

    #: Each cell's class and text.
    rows: list[list[list[str]]] = field(default_factory=list)
    #: The tag and the text of each paragraph, of the result, and of a board that is only text.
    texts: list[tuple[str, str]] = field(default_factory=list)
    links: dict[str, ReadLink] = field(default_factory=dict)
    #: After a puzzle, the links that are no moves, by their text.
    onward: dict[str, str] = field(default_factory=dict)
    #: The tag, the class and the style of each arrow and coloured square.
    arrows: list[tuple[str, str, str]] = field(default_factory=list)
    #: The id of its first way.
    name: str = ""
    #: Only a page of ifprint's own has these: the layout of its board, and its source
    #: without the ids.
    shape: BoardShape | None = None
    markup: str = ""
    #: The coach's hint.
    best: str = ""

    def tagged(self, tag: str) -> list[str]:
        return [text for name, text in self.texts if name == tag]

    @property
    def last_words(self) -> str:
        """The prompt or the result."""
        return self.texts[-1][1] if self.texts else ""


@dataclass(eq=False, slots=True)
class ReadEdge(Node):
    """One way to come to a position."""

    position: ReadPosition = field(default_factory=ReadPosition)
    said: list[str] = field(default_factory=list)
    #: The cells marked for the person's move, and for the computer's.
    own: Spot | None = None
    marks: list[Spot] = field(default_factory=list)
    #: A digest of what a program would print here.
    says: str = ""
    #: The cells that it lays over the section's board.
    changed: dict[Spot | None, list[str]] = field(default_factory=dict)

    #: After a mistake, where the link leads that takes it back.
    back: str = ""

    def move_among(self, moves: Iterable[str]) -> str:
        """The one that its first line names, whatever the words around it. Else nothing."""
        line = "".join(self.said[:1])
        return max([m for m in moves if f" {m}." in line], key=len, default="")

    @property
    def rows(self) -> list[list[list[str]]]:
        """The board as it is seen."""
        if not self.changed:
            return self.position.rows
        return [
            [self.changed.get((row, column), cell) for column, cell in enumerate(cells)]
            for row, cells in enumerate(self.position.rows)
        ]


def read_edges(section: ReadSection) -> dict[str, ReadEdge]:
    """By id."""
    reader = SectionReader(section)
    for tag in section.tags:
        reader.take(tag)
    position = reader.position
    branches = {move: Node(call=link.target) for move, link in position.links.items()}
    texts = [text for _, text in position.texts]
    for way in reader.arrivals.values():
        board = [" ".join([text or "." for _, text in row]) for row in way.rows]
        way.text = "\n".join([*way.said, *board, *texts, ""])
        way.odds = " ".join([link.odds for link in position.links.values()]).strip()
        way.more = position.best
        way.menu, way.branches = "\n".join(branches) or None, branches
    return reader.arrivals


class SectionReader:
    """It takes a section's tags in order. `TAKERS` has the method for each."""

    def __init__(self, section: ReadSection) -> None:
        self._top = top = section.tags[0]
        markup = re.sub(f'^{WAYS}| href="[^"]*"', "", section.markup)
        self.position = ReadPosition(
            name=f"#{top.get('id')}", shape=section.shape, markup=markup
        )
        self.arrivals: dict[str, ReadEdge] = {}
        self._arrival = ReadEdge()
        names = [tag.name for tag in section.tags]
        self._columns = names.count("td") // max(names.count("tr"), 1)
        #: The class of the list of links that is open, and whether the board or the hint is.
        self._nav, self._in_board, self._in_hint = "", False, False
        #: The taps that have opened what stands here, and the title of each.
        self._taps: list[Spot] = []
        self._titles: list[str] = []

    def take(self, tag: Tag) -> None:
        TAKERS.get(tag.name, SectionReader.other)(self, tag)

    def _spot(self, tag: Tag) -> Spot | None:
        """The cell on which its style puts it."""
        style = tag.get("style")
        if not style:
            return None
        if not self._columns or not re.fullmatch(r"--i:\d+", style):
            raise Broken(f"<{tag.name}> has the style {style!r:.80}")
        return divmod(int(style.removeprefix("--i:")), self._columns)

    @property
    def _cell(self) -> Spot | None:
        """The one that is open."""
        rows = self.position.rows
        return (len(rows) - 1, len(rows[-1]) - 1) if self._in_board and rows else None

    def other(self, tag: Tag) -> None:
        if tag.text.strip() and tag.name != "button":
            self.position.texts.append(("stray", tag.text))

    # What is said and marked on arrival.

    def paragraph(self, tag: Tag) -> None:
        if self.arrivals and not tag.get("id"):
            return self.text(tag)
        named = tag if self.arrivals else self._top
        self._arrival = self.arrivals[f"#{named.get('id')}"] = ReadEdge(
            position=self.position,
            said=[tag.text] if tag.text else [],
            own=self._spot(tag),
            says=named.get("data-says") or named.get("id").partition("-")[0],
        )

    def line_break(self, tag: Tag) -> None:
        self._arrival.said.append(tag.text)

    def mark(self, tag: Tag) -> None:
        self._arrival.marks += filter(None, [self._spot(tag)])
        self.other(tag)

    def changed_cell(self, tag: Tag) -> None:
        if not tag.get("style"):
            return self.other(tag)
        self._arrival.changed[self._spot(tag)] = [tag.get("class"), tag.text]

    # The board, and the texts below it.

    def table(self, tag: Tag) -> None:
        self._in_board = tag.get("class") == "board"
        self.other(tag)

    def row(self, tag: Tag) -> None:
        self.position.rows.append([])

    def cell(self, tag: Tag) -> None:
        if not self._cell:
            return self.other(tag)
        self.position.rows[-1].append([tag.get("class"), tag.text])

    def arrow(self, tag: Tag) -> None:
        if not tag.get("style"):
            return self.other(tag)
        self.position.arrows.append((tag.name, tag.get("class"), tag.get("style")))

    def text(self, tag: Tag) -> None:
        # A browser drops a line end that comes straight after <pre>.
        text = tag.text.removeprefix("\n") if tag.name == "pre" else tag.text
        self.position.texts.append((tag.name, text))

    # The moves.

    def nav(self, tag: Tag) -> None:
        self._nav = (tag.get("class") or "moves") if tag.name == "nav" else ""
        self.other(tag)

    def _tap(self, tag: Tag) -> tuple[tuple[Spot, ...], str]:
        """The taps so far, with this one; and its title."""
        spot = None if self._nav else self._spot(tag) or self._cell
        if self._cell and not self._taps:
            self.position.rows[-1][-1][1] += tag.text
        return (*self._taps, *filter(None, [spot])), tag.get("title") or tag.text

    def opener(self, tag: Tag) -> None:
        if self._in_hint:
            return
        if tag.name == "span" and not tag.get("tabindex"):
            return self.other(tag)
        self._taps[:], title = self._tap(tag)
        self._titles.append(title)

    def hint(self, tag: Tag) -> None:
        self._in_hint |= tag.get("class") == "hint"
        if self._in_hint and tag.name == "/summary":
            self.position.best = tag.text
        else:
            self.other(tag)

    def closer(self, tag: Tag) -> None:
        del self._taps[-1:], self._titles[-1:]
        self.other(tag)

    def link(self, tag: Tag) -> None:
        if tag.get("class") == "back":
            self._arrival.back = tag.get("href")
            return
        if self._nav == "onward":
            self.position.onward[tag.text] = tag.get("href")
            return
        taps, move = self._tap(tag)
        if move in self.position.links:
            raise Broken(f"it has two links for {move:.80}")
        self.position.links[move] = ReadLink(
            target=tag.get("href"),
            taps=taps,
            text=tag.text,
            behind=tuple(self._titles),
            name=tag.get("id"),
            spoken=tag.get("aria-label"),
            odds=tag.get("data-odds"),
        )


TAKERS: dict[str, Callable[[SectionReader, Tag], None]] = {
    "p": SectionReader.paragraph,
    "br": SectionReader.line_break,
    "u": SectionReader.mark,
    "b": SectionReader.changed_cell,
    "tr": SectionReader.row,
    "td": SectionReader.cell,
    "a": SectionReader.link,
    **dict.fromkeys(["details", "/summary"], SectionReader.hint),
    **dict.fromkeys(["table", "/table"], SectionReader.table),
    **dict.fromkeys(["s", "mark"], SectionReader.arrow),
    **dict.fromkeys(["pre", "h2"], SectionReader.text),
    **dict.fromkeys(["nav", "/nav"], SectionReader.nav),
    **dict.fromkeys(["span", "summary"], SectionReader.opener),
    **dict.fromkeys(["/span", "/details"], SectionReader.closer),
}
