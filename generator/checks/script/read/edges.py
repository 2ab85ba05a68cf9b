"""Reads one section of a page with taps: its position, and the edges that lead into it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.checks.script.machine import Broken, Node
from generator.checks.script.read.sections import Tag, markup_of
from generator.game.view import Spot

#: The target of the link to the first section.
START = "#start"
#: The tags that may stand inside the paragraph of an edge.
INSIDE_AN_EDGE = {"br", "u", "/u", "b", "/b", "a", "/a"}


class ReadLink(NamedTuple):
    """The link that plays one move."""

    target: str
    #: The cells that are tapped to follow it. A button has none.
    taps: tuple[Spot, ...]
    text: str
    #: For an outcome of a throw, its weight.
    odds: str


@dataclass(eq=False, slots=True)
class ReadPosition:
    """What a section shows, whichever edge has led to it."""

    #: The target that leads to its first edge.
    name: str = ""
    #: Each cell's class and text.
    rows: list[list[list[str]]] = field(default_factory=list)
    #: The tag and the text of each paragraph, of the result, and of a board that is only text.
    texts: list[tuple[str, str]] = field(default_factory=list)
    #: The link for each move.
    links: dict[str, ReadLink] = field(default_factory=dict)
    #: The targets of the links that are no moves, such as "Next puzzle".
    onward: list[str] = field(default_factory=list)
    #: The markup from the board on, if markup is kept.
    markup: str = ""
    #: The coach's hint.
    best: str = ""

    def tagged(self, tag: str) -> list[str]:
        """Return the texts that have this tag."""
        return [text for name, text in self.texts if name == tag]


@dataclass(eq=False, slots=True)
class ReadEdge(Node):
    """One way to come to a position, with what it says and marks of the last moves."""

    position: ReadPosition = field(default_factory=ReadPosition)
    #: The lines that tell of the last moves.
    said: list[str] = field(default_factory=list)
    #: The cell that is marked for the person's move.
    own: Spot | None = None
    #: The cells that are marked for the computer's moves.
    marks: list[Spot] = field(default_factory=list)
    #: A digest of what a program would print here.
    says: str = ""
    #: The cells that it lays over the section's board.
    changed: dict[Spot | None, list[str]] = field(default_factory=dict)

    #: After a mistake, where the link leads that takes it back.
    back: str = ""

    @property
    def rows(self) -> list[list[list[str]]]:
        """The section's board, with this edge's cells laid over it."""
        if not self.changed:
            return self.position.rows
        return [
            [self.changed.get((row, column), cell) for column, cell in enumerate(cells)]
            for row, cells in enumerate(self.position.rows)
        ]


def read_edges(tags: list[Tag], keeps_markup: bool) -> dict[str, ReadEdge]:
    """Read the tags of a section, and return its edges by the targets that lead to them."""
    reader = SectionReader(tags)
    for tag in tags:
        TAKERS.get(tag.name, SectionReader.other)(reader, tag)
    position = reader.position
    if keeps_markup:
        position.markup = f"{tags[0].get('class')} {markup_of(_after_the_edges(tags))}"
    branches = {move: Node(call=link.target) for move, link in position.links.items()}
    texts = [text for _, text in position.texts]
    odds = " ".join([link.odds for link in position.links.values()]).strip()
    for edge in reader.edges.values():
        board = [" ".join([text or "." for _, text in row]) for row in edge.rows]
        edge.text = "\n".join([*edge.said, *board, *texts, ""])
        edge.odds = odds
        edge.more = position.best
        edge.menu = "\n".join(branches) or None
        edge.branches = branches
    return reader.edges


def _after_the_edges(tags: list[Tag]) -> list[Tag]:
    """Return the tags of a section that follow the paragraphs of its edges."""
    for number, tag in enumerate(tags[2:], 2):
        starts_an_edge = tag.name == "p" and tag.get("id")
        if not starts_an_edge and tag.name not in INSIDE_AN_EDGE:
            return tags[number:]
    return []


class SectionReader:
    """A reader that takes a section's tags in order. `TAKERS` has the method for each."""

    def __init__(self, tags: list[Tag]) -> None:
        self._top = tags[0]
        self.position = ReadPosition(name=f"#{self._top.get('id')}")
        self.edges: dict[str, ReadEdge] = {}
        #: The edge whose paragraph was the last to begin.
        self._edge = ReadEdge()
        names = [tag.name for tag in tags]
        self._columns = names.count("td") // max(names.count("tr"), 1)
        #: The class of the list of links that is open, if one is.
        self._nav = ""
        self._in_board = False
        self._in_hint = False
        #: The taps that have opened what is being read, such as the targets of a man.
        self._taps: list[Spot] = []

    def _spot(self, tag: Tag) -> Spot | None:
        """Return the cell on which a tag's style puts it, if any."""
        style = tag.get("style")
        if not style:
            return None
        if not self._columns or not re.fullmatch(r"--i:\d+", style):
            raise Broken(f"<{tag.name}> has the style {style!r:.80}")
        return divmod(int(style.removeprefix("--i:")), self._columns)

    @property
    def _cell(self) -> Spot | None:
        """The cell that is being read, if any."""
        rows = self.position.rows
        if self._in_board and rows and rows[-1]:
            return len(rows) - 1, len(rows[-1]) - 1
        return None

    def other(self, tag: Tag) -> None:
        """Keep the text after a tag that means nothing for the play."""
        if tag.text.strip() and tag.name != "button":
            self.position.texts.append(("stray", tag.text))

    # What is said and marked on arrival.

    def paragraph(self, tag: Tag) -> None:
        """Begin an edge, or keep a text. The first edge has the id of its section."""
        if self.edges and not tag.get("id"):
            return self.text(tag)
        if tag.get("class") == "asked":
            # The links to a guessing game's earlier questions are no moves.
            self._nav = "onward"
        named = tag if self.edges else self._top
        self._edge = self.edges[f"#{named.get('id')}"] = ReadEdge(
            position=self.position,
            said=[tag.text] if tag.text else [],
            own=self._spot(tag),
            says=named.get("data-says") or named.get("id").partition("-")[0],
        )

    def line_break(self, tag: Tag) -> None:
        self._edge.said.append(tag.text)

    def mark(self, tag: Tag) -> None:
        self._edge.marks += filter(None, [self._spot(tag)])
        self.other(tag)

    def changed_cell(self, tag: Tag) -> None:
        if not tag.get("style"):
            return self.other(tag)
        self._edge.changed[self._spot(tag)] = [tag.get("class"), tag.text]

    # The board, and the texts below it.

    def table(self, tag: Tag) -> None:
        self._in_board = tag.get("class") == "board"
        self.other(tag)

    def row(self, tag: Tag) -> None:
        self.position.rows.append([])

    def cell(self, tag: Tag) -> None:
        if not (self._in_board and self.position.rows):
            return self.other(tag)
        self.position.rows[-1].append([tag.get("class"), tag.text])

    def text(self, tag: Tag) -> None:
        # A browser drops a line end that comes straight after <pre>.
        text = tag.text.removeprefix("\n") if tag.name == "pre" else tag.text
        self.position.texts.append((tag.name, text))

    # The moves.

    def nav(self, tag: Tag) -> None:
        self._nav = (tag.get("class") or "moves") if tag.name == "nav" else ""
        self.other(tag)

    def _tap(self, tag: Tag) -> tuple[tuple[Spot, ...], str]:
        """Return the taps that end with this tag, and the tag's title."""
        spot = None if self._nav else self._spot(tag) or self._cell
        if self._cell and not self._taps:
            self.position.rows[-1][-1][1] += tag.text
        return (*self._taps, *filter(None, [spot])), tag.get("title") or tag.text

    def opener(self, tag: Tag) -> None:
        """Note a tap that plays no move yet, but opens a choice of moves."""
        if self._in_hint:
            return
        if tag.name == "span" and not tag.get("tabindex"):
            return self.other(tag)
        taps, _ = self._tap(tag)
        self._taps = list(taps)

    def hint(self, tag: Tag) -> None:
        """Keep the hint's last line. A `data` tag repeats it with the moves as typed."""
        self._in_hint |= tag.get("class") == "hint"
        if self._in_hint and tag.name in ("/summary", "data"):
            self.position.best = tag.text.rpartition("\n")[2]
        else:
            self.other(tag)

    def closer(self, tag: Tag) -> None:
        """Leave the choice of moves that the last tap opened."""
        del self._taps[-1:]
        self.other(tag)

    def link(self, tag: Tag) -> None:
        if tag.get("class") == "back":
            self._edge.back = tag.get("href")
            return
        if self._nav == "onward":
            self.position.onward.append(tag.get("href"))
            return
        taps, move = self._tap(tag)
        if move in self.position.links:
            raise Broken(f"it has two links for {move:.80}")
        self.position.links[move] = ReadLink(
            target=tag.get("href"),
            taps=taps,
            text=tag.text,
            odds=tag.get("data-odds"),
        )


#: The method that reads each kind of tag. Any other goes to `SectionReader.other`.
TAKERS: dict[str, Callable[[SectionReader, Tag], None]] = {
    "p": SectionReader.paragraph,
    "br": SectionReader.line_break,
    "u": SectionReader.mark,
    "b": SectionReader.changed_cell,
    "tr": SectionReader.row,
    "td": SectionReader.cell,
    "a": SectionReader.link,
    **dict.fromkeys(["details", "/summary", "data"], SectionReader.hint),
    **dict.fromkeys(["table", "/table"], SectionReader.table),
    **dict.fromkeys(["pre", "h2"], SectionReader.text),
    **dict.fromkeys(["nav", "/nav"], SectionReader.nav),
    **dict.fromkeys(["span", "summary"], SectionReader.opener),
    **dict.fromkeys(["/span", "/details"], SectionReader.closer),
}
