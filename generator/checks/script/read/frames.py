"""Holds a page of ifprint's own, in the present format, to its form.

The *frame* is all that surrounds the sections: the header, the style and the footer. It must
be what its template gives, byte for byte. Each section must fit a pattern, which leaves free
only what is then judged by the game's rules.
"""

from __future__ import annotations

import re
from html import unescape
from itertools import product, zip_longest
from typing import NamedTuple

from generator.checks.script.machine import Broken
from generator.recipe import FORMAT
from generator.support.templates import load_template

TEXT = r'[^<>&"\n]*(?:&#(?:10|13|34|38|60|62);[^<>&"\n]*)*'
LABELS = r'[^"<\\\n]*(?:\\a [^"<\\\n]*)*'
HEADER = (
    r"Made by: (?P<command>[^<>\n]*)\n"
    r"(?P<remark>The computer sees only \d+ moves? ahead, [a-z ]+\.)?"
)
SHAPE = (
    r"(?P<name>section|\.k\d+) \{ --w: (?P<columns>0|[1-9]\d{0,5});"
    r" --h: (?P<rows>0|[1-9]\d{0,5}); --n: (?P<longest>[1-9]\d{0,5});"
    r" --edge: (?P<edge>\.5|0)rem \}"
    rf' (?P=name)::before \{{ content: "(?P<down>{LABELS})" / "" \}}'
    rf' (?P=name)::after \{{ content: "(?P<across>{LABELS})" / "" \}}'
)
LOOKS = ("grid", "chequered", "points", "stones", "questions", "tiles", "pegs")


def _pattern(form: str, **parts: str) -> re.Pattern[str]:
    """In `form`, the name of a part stands for that part. A part may use later ones."""
    for name, part in {**parts, "TEXT": TEXT}.items():
        form = form.replace(name, f"(?:{part})")
    return re.compile(form, re.ASCII)


SECTION = _pattern(
    r'<section id="ID"(?: class=k[1-9]\d*)?DIGEST?><pPLACE?>SAID'
    r'(?:<p id="ID"DIGEST?PLACE?>SAID)*'
    r"(?:<table class=board>(?:<tr>CELL+)+</table>ARROW*|<pre>TEXT</pre>)?"
    r"(?:<p>TEXT)*(?:<h2>TEXT</h2>)?(?:<nav>ENTRY+</nav>|THROW)?"
    r"(?:<details class=hint><summary>Hint</summary>TEXT</details>)?"
    r'(?:<nav class=onward>(?:<a href="#ID">TEXT</a>)+</nav>)?</section>',
    ARROW=r"<mark class=COLOURPLACE></mark>|<s class=COLOURPLACE;--right:-?\d;--down:-?\d></s>",
    COLOUR="green|red|yellow|blue",
    THROW="<nav class=dice><button>Throw</button>FACE+</nav>",
    FACE=r'<a href="#ID" data-odds=\d+>TEXT</a>',
    DIGEST=r' data-says="\w{5}"',
    SAID="TEXT(?:<br>TEXT)*(?:<uPLACE></u>)*(?:<b(?: class=[♚-♟])?PLACE>TEXT</b>)*BACK?",
    BACK='<a class=back href="#ID">Take it back</a>',
    CELL=r'<td(?: class=(?:gap|[XOxo♚-♟])| class="(?:[XOxo] )?won")?>(?:TAP|PICK|TEXT)',
    TAP='<a href="#ID"TITLE?(?: aria-label="TEXT")?>TEXT</a>',
    PICK="<span tabindex=0TITLE>TEXT(?:CHOICES|TARGET+)</span><i tabindex=-1></i>",
    TARGET='<a href="#ID"TITLEPLACE></a>|<span tabindex=0TITLEPLACE>CHOICES</span>',
    CHOICES="<nav>BUTTON{2,}</nav>",
    ENTRY=r'<a href="#ID"TITLE?(?: id=list-\d+)?>TEXT</a>',
    BUTTON='<a href="#ID"TITLE?>TEXT</a>',
    TITLE=' title=(?:[A-Za-z0-9]+|"TEXT")',
    PLACE=r" style=--i:(?:0|[1-9]\d{0,8})",
    ID=r"[\w-]+",
)


class BoardShape(NamedTuple):
    """How the style lays a board out."""

    columns: int
    rows: int
    column_names: tuple[str, ...]
    row_names: tuple[str, ...]
    #: The characters in its fullest cell.
    longest: int


def read_shape(found: re.Match[str]) -> BoardShape:
    across, down = (
        tuple(found[name].split("\\a ")) if found[name] else ()
        for name in ("across", "down")
    )
    if bool(down) != (found["edge"] == ".5"):
        raise Broken("the page's style leaves the wrong room for the names of the rows")
    size = int(found["columns"]), int(found["rows"])
    return BoardShape(*size, across, down, int(found["longest"]))


class Frame(NamedTuple):
    """What differs between the frames of two pages."""

    greeting: str
    intro: str
    #: The words on the link back to the start.
    again: str
    look: str
    shape: BoardShape
    #: What one tap picks, if one is always enough.
    click: str | None
    throws: bool


def read_frame(text: str) -> Frame:
    """`text` is the page without its sections. Raises Broken if ifprint did not write that."""

    def found(pattern: str) -> str:
        match = re.search(pattern, text)
        return match[1] if match else ""

    header, shaped = re.search(HEADER, text), re.search(SHAPE, text)
    if not header or not shaped:
        raise Broken("the page's frame lacks its header, or the size of its board")
    shape = read_shape(shaped)
    words = {
        "greeting": found(f"<h1>({TEXT})</h1>"),
        "intro": found(f'<p class="intro">({TEXT})</p>'),
        "again": found(">(Play again)</a>"),
    }
    throws = "<script>" in text
    facts: dict[str, object] = {
        "format": f"format {FORMAT}",
        "frames": [shape],
        "throws": throws,
    }
    facts["coach"] = "--coach" in header["command"].split()
    template = load_template("frames/4.jinja", {"quote": str})
    known = {
        template.render(
            {**facts, **header.groupdict(""), **words}, look=look, click=click
        ): (look, click)
        for look, click in product(LOOKS, (None, "cell", "column"))
    }
    if text not in known:
        nearest = max(known, key=lambda frame: alike(frame, text))
        pairs = zip_longest(nearest.split("\n"), text.split("\n"), fillvalue="")
        wanted, line = next(pair for pair in pairs if pair[0] != pair[1])
        wanted, line = around_difference(wanted, line)
        raise Broken(
            f"the page's frame has been changed: expected {wanted!r}, but got {line!r}"
        )
    greeting, intro, again = map(unescape, words.values())
    look, click = known[text]
    return Frame(greeting, intro, again, look, shape, click, throws)


def alike(one: str, other: str) -> int:
    """How many characters the two share at their start."""
    differences = (n for n, (a, b) in enumerate(zip(one, other)) if a != b)
    return next(differences, min(len(one), len(other)))


def around_difference(one: str, other: str) -> tuple[str, str]:
    """A short part of each, from just before the first character in which they differ."""
    first = max(0, alike(one, other) - 30)
    return one[first : first + 80], other[first : first + 80]
