"""Reads the outline of an `html` script: what each section shows, and where taps lead."""

from __future__ import annotations

from dataclasses import dataclass

from generator.checks.earlier.plain_page import retell
from generator.checks.script.machine import Broken, Machine, Node
from generator.checks.script.read.edges import START, read_edges
from generator.checks.script.read.frames import Frame
from generator.checks.script.read.sections import Sections


@dataclass
class TappedPage(Machine):
    """Its nodes are ways. The start's text is the greeting, then the introduction."""

    #: A page from a user's template has none, and nor has one of an earlier format.
    frame: Frame | None = None


def read_page(path: str, has_frame: bool) -> Machine:
    sections, functions = Sections(path), dict[str, Node]()
    frame = sections.frame() if has_frame else None
    has_taps = has_frame
    for section in sections.within(frame) if frame else sections.anywhere():
        top = section.tags[0]
        # A page with taps begins with its start, which has a digest.
        has_taps = has_taps or bool(top.get("data-says"))
        if has_taps:
            functions.update(read_edges(section))
        else:
            functions[f"#{top.get('id')}"] = retell(section)
    if START not in functions:
        raise Broken("the page has no start")
    if frame:
        told = [frame.greeting, frame.intro] if frame.intro else [frame.greeting]
    else:
        outside = sections.outside
        told = [t.text for t in outside if t.name == "h1" or t.get("class") == "intro"]
    start = Node("".join(f"{text}\n" for text in told), call=START)
    if has_taps:
        throws = any(node.odds for node in functions.values())
        return TappedPage(start, functions, typed=False, throws=throws, frame=frame)
    return Machine(start, functions, typed=False)
