"""Reads the outline of an `html` script: what each section shows, and where taps lead."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.checks.earlier.plain_page import retell
from generator.checks.script.machine import Broken, Machine, Node
from generator.checks.script.read.edges import START, read_edges
from generator.checks.script.read.sections import SectionParser, markup_of


@dataclass
class TappedPage(Machine):
    """A page that is played by tapping. Its nodes are the edges into its sections.

    The start's text is the greeting, and then the introduction.
    """

    #: Every target that a link may have, such as "#start".
    anchors: set[str] = field(default_factory=set)
    #: The markup of all that is outside the sections, if markup is kept.
    surroundings: str = ""


def read_page(path: str, keeps_markup: bool) -> Machine:
    """Read a page. With `keeps_markup`, also keep what `diff` needs to compare its looks."""
    parser = SectionParser(path)
    functions: dict[str, Node] = {}
    has_taps = False
    for tags in parser.sections():
        # A page with taps begins with its start, which has a digest.
        has_taps = has_taps or bool(tags[0].get("data-says"))
        if has_taps:
            functions.update(read_edges(tags, keeps_markup))
        else:
            functions[f"#{tags[0].get('id')}"] = retell(tags)
    if START not in functions:
        raise Broken("the page has no start")
    opening = "".join(
        f"{tag.text}\n"
        for tag in parser.outside
        if tag.name == "h1" or tag.get("class") == "intro"
    )
    start = Node(opening, call=START)
    if not has_taps:
        return Machine(start, functions, typed=False)
    return TappedPage(
        start,
        functions,
        typed=False,
        throws=any(node.odds for node in functions.values()),
        anchors={f"#{name}" for name in parser.ids},
        surroundings=markup_of(parser.outside) if keeps_markup else "",
    )
