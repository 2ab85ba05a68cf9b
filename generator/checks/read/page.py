"""Reads the outline of an `html` script: what each section shows, and where taps lead."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generator.checks.machine import Broken, Machine, Node
from generator.checks.read import plain_page
from generator.checks.read.frames import Frame, Shape
from generator.checks.read.sections import Section, Sections, Tag
from generator.game.view import Spot
from generator.support.traversal import DepthFirst

START = "#start"
ENDLESS = "Endless play is a draw.\n"
#: The start of a section, as far as its board.
WAYS = "<section[^>]*><p[^>]*>(?:[^<]+|<(?:br|/?u|p id)[^>]*>)*"
MENU = "Pick a puzzle:"


class Link(NamedTuple):
    target: str
    taps: tuple[Spot, ...]
    text: str
    #: The titles of what must be opened to get at it: a man, and a list of choices.
    behind: tuple[str, ...]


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
    #: The id of its first way.
    name: str = ""
    #: Only a page of ifprint's own has these: the layout of its board, and its source
    #: without the ids.
    shape: Shape | None = None
    markup: str = ""

    @property
    def last_words(self) -> str:
        """The prompt or the result."""
        return self.texts[-1][1] if self.texts else ""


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
class TappedPage(Machine):
    """Its nodes are ways. The start's text is the greeting, then the introduction."""

    #: A page from a user's template has none.
    frame: Frame | None = None


def _spot(tag: Tag, columns: int) -> Spot | None:
    if not (style := tag.get("style")):
        return None
    if not columns or not re.fullmatch(r"--i:\d+", style):
        raise Broken(f"<{tag.name}> has the style {style!r:.80}")
    return divmod(int(style.removeprefix("--i:")), columns)


def _ways(section: Section) -> dict[str, Way]:
    tags, ways = section.tags, dict[str, Way]()
    top = tags[0]
    markup = re.sub(f'^{WAYS}| href="[^"]*"', "", section.markup)
    position = Position(name=f"#{top.get('id')}", shape=section.shape, markup=markup)
    way, nav, in_table = Way(), "", False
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
            text = tag.text.removeprefix("\n") if name == "pre" else tag.text
            position.texts.append((name, text))
        elif name == "a" and nav == "onward":
            position.onward[tag.text] = tag.get("href")
        elif name in ("a", "summary"):
            spot = None if nav else _spot(tag, columns) or here
            if here and not opened:
                rows[-1][-1][1] += tag.text
            taps, move = (*opened, *filter(None, [spot])), tag.get("title") or tag.text
            if name == "summary":
                opened[:] = taps
                titles.append(move)
            elif move in position.links:
                raise Broken(f"it has two links for {move:.80}")
            else:
                link = Link(tag.get("href"), taps, tag.text, tuple(titles))
                position.links[move] = link
        else:
            if name == "u":
                way.marks += filter(None, [_spot(tag, columns)])
            elif name == "/details":
                del opened[-1:], titles[-1:]
            elif name in ("nav", "/nav"):
                nav = (role or "moves") if name == "nav" else ""
            elif name in ("table", "/table"):
                in_table = role == "board"
            if tag.text.strip():
                position.texts.append(("stray", tag.text))
    branches = {move: Node(call=link.target) for move, link in position.links.items()}
    board = [" ".join(text or "." for _, text in row) for row in position.rows]
    for way in ways.values():
        way.text = "\n".join(
            [*way.said, *board, *[text for _, text in position.texts], ""]
        )
        way.menu, way.branches = "\n".join(branches) or None, branches
    return ways


def read_page(path: str, stock: bool) -> Machine:
    """A `stock` page is one that ifprint's own template wrote."""
    sections, functions = Sections(path), dict[str, Node]()
    frame = sections.frame() if stock else None
    has_taps = bool(frame and frame.shape)
    for section in sections.within(frame) if frame else sections.of_a_template():
        top = section.tags[0]
        # A user's template with taps begins with its start.
        if has_taps := has_taps or bool(top.get("data-says")):
            functions.update(_ways(section))
        else:
            functions[f"#{top.get('id')}"] = plain_page.retell(section, frame)
    if START not in functions:
        raise Broken("the page has no start")
    if frame:
        told = [frame.greeting, frame.intro] if frame.intro else [frame.greeting]
    else:
        outside = sections.outside
        told = [t.text for t in outside if t.name == "h1" or t.get("class") == "intro"]
    start = Node("".join(f"{text}\n" for text in told), call=START)
    if has_taps:
        outline: Machine = TappedPage(start, functions, typed=False, frame=frame)
    else:
        outline = plain_page.PlainPage(start, functions, typed=False)
    if frame:
        _require_links(outline, frame)
    return outline


def _require_links(outline: Machine, frame: Frame) -> None:
    """All that the page says about its own links must be true of them."""

    def targets(name: str) -> list[str]:
        node = outline.functions.get(name)
        return [link.call for link in outline.branches(node).values()] if node else []

    walk = DepthFirst([START], targets)
    if unused := outline.functions.keys() - walk.order:
        lost = [name for name in walk.order if name not in outline.functions]
        raise Broken(
            f"a link leads nowhere: there is no {lost[0]:.80}"
            if lost
            else f"no move leads to {min(unused):.80}"
        )
    if not isinstance(outline, TappedPage):
        if list(outline.functions)[-1] != START:
            raise Broken("the start is not the last section, so it would always show")
        return
    if outline.start.text.endswith(ENDLESS) != bool(walk.back_edges):
        raise Broken("the page is wrong about whether play can go on for ever")
    positions = {
        name: way.position
        for name, way in outline.functions.items()
        if isinstance(way, Way)
    }
    if (frame.again == "All the puzzles") != (positions[START].last_words == MENU):
        raise Broken(f"the link back to the start says {frame.again!r}")
    if all(name in positions for name in walk.order):
        _require_onward(positions)


def _require_onward(positions: dict[str, Position]) -> None:
    """After a puzzle, links lead back one move, on from there, or to the next puzzle."""
    start = positions[START]
    puzzles = [link.target for link in start.links.values()]
    following = dict(pairwise(puzzles)) if start.last_words == MENU else {}
    # Each position, with the puzzle after the one that it belongs to.
    reached: dict[Position, str | None] = {start: None}
    parents: dict[Position, list[Position]] = {}
    waiting = [start]
    for position in waiting:
        for link in position.links.values():
            child = positions[link.target]
            parents.setdefault(child, []).append(position)
            if child not in reached:
                reached[child] = reached[position] or following.get(link.target)
                waiting.append(child)
    for position, next_puzzle in reached.items():
        allowed: list[dict[str, str]] = [{}]
        if position.last_words.endswith("Not solved.") and position is not start:
            allowed = [
                {"Try again": parent.name, "Solution": link.target}
                for parent in dict.fromkeys(parents[position])
                for link in parent.links.values()
                if not positions[link.target].last_words.endswith("Not solved.")
            ]
        elif position.last_words.endswith("Solved.") and next_puzzle:
            allowed = [{"Next puzzle": next_puzzle}]
        if position.onward not in allowed:
            raise Broken(f"the links at the end of {position.name} lead elsewhere")
