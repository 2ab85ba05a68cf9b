"""Reads the outline of an `html` script: what each section shows, and where taps lead."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.checks.read import plain_page
from generator.checks.read.outline import Broken, Node, Outline
from generator.checks.read.sections import Sections, Tag
from generator.games.view import Spot

START = "#start"
RULES = (
    "section, p[id]:not(:target), section:has(> :target) > :first-child,"
    " main:has(:target) > #start:not(:target) { display: none }",
    "section:target, section:has(> :target), #start { display: grid }",
)


class Link(NamedTuple):
    target: str
    taps: tuple[Spot, ...]
    text: str


@dataclass(eq=False, slots=True)
class Position:
    """A section."""

    #: Each cell's class and text.
    rows: list[list[list[str]]] = field(default_factory=list)
    #: The tag and the text of each paragraph, of the result, and of a board that is only text.
    texts: list[tuple[str, str]] = field(default_factory=list)
    links: dict[str, Link] = field(default_factory=dict)
    #: After a puzzle, the links that are no moves, by their text.
    onward: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Way(Node):
    """One way to come to a position."""

    position: Position = field(default_factory=Position)
    said: list[str] = field(default_factory=list)
    #: The cells marked for the person's move, and for the computer's.
    own: Spot | None = None
    marks: list[Spot] = field(default_factory=list)
    #: A digest of what a program would print here.
    says: str = ""


@dataclass
class PageOutline(Outline):
    """Its nodes are ways. The start's text is the greeting, then the introduction."""


def _spot(tag: Tag, columns: int) -> Spot | None:
    if not (style := tag.get("style")):
        return None
    if not columns or not re.fullmatch(r"--i:\d+", style):
        raise Broken(f"<{tag.name}> has the style {style!r:.80}")
    return divmod(int(style.removeprefix("--i:")), columns)


def _ways(tags: list[Tag]) -> dict[str, Node]:
    position, ways, top = Position(), dict[str, Way](), tags[0]
    way, nav, in_table = Way(), "", False
    #: The taps that have opened what stands here.
    opened: list[Spot] = []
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
            key = tag.get("id") if ways else top.get("id")
            way = ways[f"#{key}"] = Way(
                position=position,
                said=[tag.text] if tag.text else [],
                own=_spot(tag, columns),
            )
            way.says = top.get("data-says") or key.partition("-")[0]
        elif name == "br":
            way.said.append(tag.text)
        elif name in ("p", "pre", "h2"):
            # A browser drops a line end that comes straight after <pre>.
            position.texts.append((name, tag.text.removeprefix("\n" * (name == "pre"))))
        elif name == "a" and nav == "onward":
            position.onward[tag.text] = tag.get("href")
        elif name in ("a", "summary"):
            spot = None if nav else _spot(tag, columns) or here
            if here and not opened:
                rows[-1][-1][1] += tag.text
            taps, move = (*opened, *filter(None, [spot])), tag.get("title") or tag.text
            if name == "summary":
                opened[:] = taps
            elif move in position.links:
                raise Broken(f"it has two links for {move:.80}")
            else:
                position.links[move] = Link(tag.get("href"), taps, tag.text)
        else:
            if name == "u":
                way.marks += filter(None, [_spot(tag, columns)])
            elif name == "/details":
                del opened[-1:]
            elif name in ("nav", "/nav"):
                nav = role or "moves" * (name == "nav")
            elif name in ("table", "/table"):
                in_table = role == "board"
            if tag.text.strip():
                position.texts.append(("stray", tag.text))
    branches = {move: Node(call=it.target) for move, it in position.links.items()}
    board = [" ".join(text or "." for _, text in row) for row in position.rows]
    for way in ways.values():
        way.text = "\n".join(
            [*way.said, *board, *[text for _, text in position.texts], ""]
        )
        way.menu, way.branches = "\n".join(branches) or None, branches
    return dict(ways)


def read_page(path: str, stock: bool) -> Outline:
    sections, functions = Sections(stock), dict[str, Node]()
    has_taps = False
    for tags in sections.read(path):
        # Such a page begins with its start.
        if has_taps := has_taps or bool(tags[0].get("data-says")):
            functions.update(_ways(tags))
        else:
            functions[f"#{tags[0].get('id')}"] = plain_page.retell(tags)
    if START not in functions:
        raise Broken("the page has no start")
    sections.require_rules(*RULES if has_taps else plain_page.RULES)
    links = [it.get("href") for it in sections.outside if it.name == "a"]
    if stock and links != [START]:
        raise Broken("the page has no link back to its start")
    told = [
        it.text
        for it in sections.outside
        if it.name == "h1" or it.get("class") == "intro"
    ]
    if stock and [it.text for it in sections.outside if it.name == "title"] != told[:1]:
        raise Broken("the page's title is not its greeting")
    start = Node("".join(f"{text}\n" for text in told), call=START)
    return (PageOutline if has_taps else Outline)(start, functions, typed=False)
