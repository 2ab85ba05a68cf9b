"""Reads one section of a page with taps: its position, and the ways to come to it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.checks.script.machine import Broken, Node
from generator.checks.script.read.frames import BoardShape
from generator.checks.script.read.sections import ReadSection, Tag
from generator.game.view import Spot

START = "#start"
#: The start of a section, as far as its board.
WAYS = "<section[^>]*><p[^>]*>(?:[^<]+|<(?:br|/?[ub]|p id)[^>]*>)*"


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

    def tagged(self, tag: str) -> list[str]:
        return [text for name, text in self.texts if name == tag]

    @property
    def last_words(self) -> str:
        """The prompt or the result."""
        return self.texts[-1][1] if self.texts else ""


@dataclass(eq=False, slots=True)
class Arrival(Node):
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


def _spot(tag: Tag, columns: int) -> Spot | None:
    style = tag.get("style")
    if not style:
        return None
    if not columns or not re.fullmatch(r"--i:\d+", style):
        raise Broken(f"<{tag.name}> has the style {style!r:.80}")
    return divmod(int(style.removeprefix("--i:")), columns)


def read_arrivals(section: ReadSection) -> dict[str, Arrival]:
    tags, ways = section.tags, dict[str, Arrival]()
    top = tags[0]
    markup = re.sub(f'^{WAYS}| href="[^"]*"', "", section.markup)
    position = ReadPosition(
        name=f"#{top.get('id')}", shape=section.shape, markup=markup
    )
    way, nav, in_table = Arrival(), "", False
    #: The taps that have opened what stands here.
    opened: list[Spot] = []
    titles: list[str] = []
    names = [tag.name for tag in tags]
    columns = names.count("td") // max(names.count("tr"), 1)
    for tag in tags:
        name, role, rows = tag.name, tag.get("class"), position.rows
        here = (len(rows) - 1, len(rows[-1]) - 1) if in_table and rows else None
        if name == "td" and here:
            rows[-1].append([role, tag.text])
        elif name == "tr":
            rows.append([])
        elif name == "p" and (not ways or tag.get("id")):
            key, says = (
                (tag if ways else top).get(name) for name in ("id", "data-says")
            )
            way = ways[f"#{key}"] = Arrival(
                position=position,
                said=[tag.text] if tag.text else [],
                own=_spot(tag, columns),
            )
            way.says = says or key.partition("-")[0]
        elif name == "b" and tag.get("style"):
            way.changed[_spot(tag, columns)] = [role, tag.text]
        elif name in ("s", "mark") and tag.get("style"):
            position.arrows.append((name, role, tag.get("style")))
        elif name == "br":
            way.said.append(tag.text)
        elif name in ("p", "pre", "h2"):
            # A browser drops a line end that comes straight after <pre>.
            text = tag.text.removeprefix("\n") if name == "pre" else tag.text
            position.texts.append((name, text))
        elif name == "a" and nav == "onward":
            position.onward[tag.text] = tag.get("href")
        elif name in ("a", "summary") or (name == "span" and tag.get("tabindex")):
            spot = None if nav else _spot(tag, columns) or here
            if here and not opened:
                rows[-1][-1][1] += tag.text
            taps, move = (*opened, *filter(None, [spot])), tag.get("title") or tag.text
            if name != "a":
                opened[:] = taps
                titles.append(move)
            elif move in position.links:
                raise Broken(f"it has two links for {move:.80}")
            else:
                link = ReadLink(
                    tag.get("href"),
                    taps,
                    tag.text,
                    tuple(titles),
                    tag.get("id"),
                    tag.get("aria-label"),
                    tag.get("data-odds"),
                )
                position.links[move] = link
        else:
            if name == "u":
                way.marks += filter(None, [_spot(tag, columns)])
            elif name in ("/details", "/span"):
                del opened[-1:], titles[-1:]
            elif name in ("nav", "/nav"):
                nav = (role or "moves") if name == "nav" else ""
            elif name in ("table", "/table"):
                in_table = role == "board"
            if tag.text.strip() and name != "button":
                position.texts.append(("stray", tag.text))
    branches = {move: Node(call=link.target) for move, link in position.links.items()}
    for way in ways.values():
        board = [" ".join([text or "." for _, text in row]) for row in way.rows]
        way.text = "\n".join(
            [*way.said, *board, *[text for _, text in position.texts], ""]
        )
        way.odds = " ".join([link.odds for link in position.links.values()]).strip()
        way.menu, way.branches = "\n".join(branches) or None, branches
    return ways
