"""Reads the outline of an `html` script: what each section shows, and where taps lead."""

from __future__ import annotations

from dataclasses import dataclass

from generator.checks.machine import Broken, Machine, Node
from generator.checks.read import plain_page
from generator.checks.read.frames import Frame
from generator.checks.read.onward import Onward
from generator.checks.read.sections import Sections
from generator.checks.read.ways import START, Way, read_ways
from generator.support.traversal import DepthFirst

ENDLESS = "Endless play is a draw.\n"


@dataclass
class TappedPage(Machine):
    """Its nodes are ways. The start's text is the greeting, then the introduction."""

    #: A page from a user's template has none.
    frame: Frame | None = None


def read_page(path: str, stock: bool) -> Machine:
    """A `stock` page is one that ifprint's own template wrote."""
    sections, functions = Sections(path), dict[str, Node]()
    frame = sections.frame() if stock else None
    has_taps = bool(frame and frame.shape)
    for section in sections.within(frame) if frame else sections.of_a_template():
        top = section.tags[0]
        # A user's template with taps begins with its start.
        if has_taps := has_taps or bool(top.get("data-says")):
            functions.update(read_ways(section))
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
    if lost := [name for name in walk.order if name not in outline.functions]:
        raise Broken(f"a link leads nowhere: there is no {lost[0]:.80}")
    used = set(walk.order)
    if isinstance(outline, TappedPage):
        if outline.start.text.endswith(ENDLESS) != bool(walk.back_edges):
            raise Broken("the page is wrong about whether play can go on for ever")
        ways = {
            name: way for name, way in outline.functions.items() if isinstance(way, Way)
        }
        used |= Onward(ways, frame).require_all()
    if unused := outline.functions.keys() - used:
        raise Broken(f"no move leads to {min(unused):.80}")
    if frame.format == 2 and list(outline.functions)[-1] != START:
        raise Broken("the start is not the last section, so it would always show")
