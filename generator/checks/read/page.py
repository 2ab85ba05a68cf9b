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
    "section, .said, main:has(:target) > #start:not(:target) { display: none }",
    "section:target, section:has(> :target), #start { display: grid }",
    "section:target > :first-child, .said:target, #start > .said { display: block }",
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
    #: Each paragraph's class and text, and the same for a board that is only text.
    texts: list[tuple[str, str]] = field(default_factory=list)
    links: dict[str, Link] = field(default_factory=dict)
    #: After a puzzle, the links that are no moves, by their text.
    onward: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Way(Node):
    """One way to come to a position."""

    position: Position = field(default_factory=Position)
    said: list[str] = field(default_factory=list)
    #: The cells marked for the person's move ("i"), and for the computer's ("u").
    marks: dict[str, list[Spot]] = field(default_factory=lambda: {"i": [], "u": []})
    #: A digest of what a program would print here.
    says: str = ""


@dataclass
class PageOutline(Outline):
    """Its nodes are ways. The start's text is the greeting, then the introduction."""


def _spot(tag: Tag) -> Spot | None:
    if not tag.get("style"):
        return None
    if not (
        found := re.fullmatch(r"(?:--r:(\d+)(?:;|$))?(?:--c:(\d+))?", tag.get("style"))
    ):
        raise Broken(f"<{tag.name}> has the style {tag.get('style')!r:.80}")
    return int(found[1] or 0), int(found[2] or 0)


def _ways(tags: list[Tag]) -> dict[str, Node]:
    position, ways, top = Position(), dict[str, Way](), tags[0]
    way, nav, in_table = Way(), "", False
    #: The taps that have opened what stands here.
    opened: list[Spot] = []
    for tag in tags:
        name, role, rows = tag.name, tag.get("class"), position.rows
        here = (len(rows) - 1, len(rows[-1]) - 1) if in_table and rows else None
        if name == "td" and here:
            rows[-1].append([role, tag.text])
        elif name == "tr":
            rows.append([])
        elif name == "p" and role == "said":
            key = tag.get("id") if ways else top.get("id")
            way = ways[f"#{key}"] = Way(
                position=position, said=[tag.text] if tag.text else []
            )
            way.says = top.get("data-says") or key.partition("-")[0]
        elif name == "br":
            way.said.append(tag.text)
        elif name in ("p", "pre"):
            # A browser drops a line end that comes straight after <pre>.
            position.texts.append(
                (role or name, tag.text.removeprefix("\n" * (name == "pre")))
            )
        elif name == "a" and nav == "onward":
            position.onward[tag.text] = tag.get("href")
        elif name in ("a", "summary"):
            spot = None if nav else _spot(tag) or here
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
            if name in way.marks:
                way.marks[name] += filter(None, [_spot(tag)])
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
    for tags in sections.read(path):
        if re.fullmatch(r"k\d+", tags[0].get("class")):
            functions.update(_ways(tags))
        else:
            functions[f"#{tags[0].get('id')}"] = plain_page.retell(tags)
    if START not in functions:
        raise Broken("the page has no start")
    has_taps = isinstance(functions[START], Way)
    sections.require_rules(*RULES if has_taps else plain_page.RULES)
    if stock and [it.get("href") for it in sections.outside if it.name == "a"] != [
        START
    ]:
        raise Broken("the page has no link back to its start")
    told = [
        it.text
        for it in sections.outside
        if it.name == "h1" or it.get("class") == "intro"
    ]
    if stock and [it.text for it in sections.outside if it.name == "title"] != told[:1]:
        raise Broken("the page's title is not its greeting")
    start = Node("".join(f"{text}\n" for text in told), call=START)
    return (PageOutline if has_taps else Outline)(
        start, functions, typed=False, lines=sections.lines
    )
