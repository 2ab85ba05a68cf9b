"""Holds a page of ifprint's own to the form that a release has given it.

The *frame* is all that surrounds the sections: the header, the style and the footer. It must
be one of `templates/frames/`, byte for byte. Each section must fit a pattern, which leaves
free only what is then judged by the game's rules.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import unescape
from itertools import product, zip_longest
from typing import Any, NamedTuple

from generator.checks.machine import Broken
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
LOOKS = ("grid", "chequered", "points", "stones")


def _pattern(form: str, **parts: str) -> re.Pattern[str]:
    """In `form`, the name of a part stands for that part. A part may use later ones."""
    for name, part in {**parts, "TEXT": TEXT}.items():
        form = form.replace(name, f"(?:{part})")
    return re.compile(form, re.ASCII)


_PARTS = {
    "BUTTON": '<a href="#ID"TITLE?>TEXT</a>',
    "TITLE": ' title=(?:[A-Za-z0-9]+|"TEXT")',
    "PLACE": r" style=--i:(?:0|[1-9]\d{0,8})",
    "ID": r"[\w-]+",
}
_TD = r'<td(?: class=(?:gap|[XOxo♚-♟])| class="(?:[XOxo] )?won")?>'
_BODY = (
    r"(?:<table class=board>(?:<tr>CELL+)+</table>|<pre>TEXT</pre>)?"
    r"(?:<p>TEXT)*(?:<h2>TEXT</h2>)?(?:<nav>ENTRY+</nav>)?"
    r'(?:<nav class=onward>(?:<a href="#ID">TEXT</a>)+</nav>)?</section>'
)
FORMAT_4 = _pattern(
    r'<section id="ID"(?: class=k[1-9]\d*)?DIGEST?><pPLACE?>SAID'
    r'(?:<p id="ID"DIGEST?PLACE?>SAID)*' + _BODY,
    DIGEST=r' data-says="\w{5}"',
    SAID="TEXT(?:<br>TEXT)*(?:<uPLACE></u>)*(?:<b(?: class=[♚-♟])?PLACE>TEXT</b>)*",
    CELL=_TD + "(?:TAP|PICK|TEXT)",
    TAP='<a href="#ID"TITLE?(?: aria-label="TEXT")?>TEXT</a>',
    PICK="<span tabindex=0TITLE>TEXT(?:CHOICES|TARGET+)</span><i tabindex=-1></i>",
    TARGET='<a href="#ID"TITLEPLACE></a>|<span tabindex=0TITLEPLACE>CHOICES</span>',
    CHOICES="<nav>BUTTON{2,}</nav>",
    ENTRY=r'<a href="#ID"TITLE?(?: id=list-\d+)?>TEXT</a>',
    **_PARTS,
)
FORMAT_3 = _pattern(
    r'(?:<section id="start" data-says="\w{5}"><p>'
    r'|<section id="ID"(?: class=k[1-9]\d*)?><pPLACE?>)SAID'
    r'(?:<p id="ID"PLACE?>SAID)*' + _BODY,
    SAID="TEXT(?:<br>TEXT)*(?:<uPLACE></u>)*",
    CELL=_TD + "(?:BUTTON|PICK|TEXT)",
    PICK="<details name=m><summaryTITLE>TEXT</summary>(?:CHOICES|TARGET+</details>)",
    TARGET='<a href="#ID"TITLEPLACE></a>|<details name=n><summaryTITLEPLACE></summary>CHOICES',
    CHOICES="<nav>BUTTON{2,}</nav></details>",
    ENTRY="BUTTON",
    **_PARTS,
)
#: A section of format 1 or 2. `plain_page` checks its table.
PLAIN = _pattern(
    r'<section id="ID"><p class="said">TEXT</p>(?:<table>.*</table>|<pre>TEXT</pre>)'
    r'(?:<p class="note">TEXT</p>)*(?:<p class="result">TEXT</p>'
    r'|<p class="ask">Your move: pick a (?:cell|column)\.</p>'
    r'|<p class="ask">Your move: </p><nav>(?:<a href="#ID">TEXT</a>)+</nav>)</section>',
    ID=r"[\w.-]+",
)
SECTIONS = {2: PLAIN, 3: FORMAT_3, 4: FORMAT_4}


class Shape(NamedTuple):
    """How the style lays a board out."""

    columns: int
    rows: int
    column_names: tuple[str, ...]
    row_names: tuple[str, ...]
    #: The characters in its fullest cell.
    longest: int


def read_shape(found: re.Match[str]) -> Shape:
    across, down = (
        tuple(found[name].split("\\a ")) if found[name] else ()
        for name in ("across", "down")
    )
    if bool(down) != (found["edge"] == ".5"):
        raise Broken("the page's style leaves the wrong room for the names of the rows")
    size = int(found["columns"]), int(found["rows"])
    return Shape(*size, across, down, int(found["longest"]))


class Frame(NamedTuple):
    """What differs between two pages in a frame."""

    #: Format 1 has the frame of format 2.
    format: int
    greeting: str
    intro: str
    #: The words on the link back to the start.
    again: str
    #: Format 2 lacks these two.
    look: str | None
    shape: Shape | None
    #: What a tap picks, as far as the style tells: "column", or else None.
    click: str | None
    #: In format 2, the optional parts of the style that it has.
    styles: dict[str, Any]


def read_frame(text: str) -> Frame:
    """`text` is the page without its sections. Raises Broken if no release wrote that."""

    def found(pattern: str) -> str:
        match = re.search(pattern, text)
        return match[1] if match else ""

    header = re.search(HEADER, text)
    facts: dict[str, Any] = {
        **(header.groupdict("") if header else {"command": "", "remark": ""}),
        "greeting": found(f"<h1>({TEXT})</h1>"),
        "intro": found(f'<p class="intro">({TEXT})</p>'),
        "again": found(">(All the puzzles|Play again)</a>"),
    }
    shape = None
    if shaped := re.search(SHAPE, text):
        facts["frames"] = [shape := read_shape(shaped)]
        choices = _each(format=(3, 4), look=LOOKS, click=(None, "column"))
    else:
        columns = int(found(r"width: min\(100%, (\d{1,9})rem\)") or 0) // 4
        either = False, True
        choices = _each(
            format=[2],
            click=(None, "column"),
            columns=[columns],
            has_notes=either,
            fading=either,
            chess=either,
        )
    known = {
        _frame(choice["format"]).render(**facts, **choice): choice for choice in choices
    }
    if (choice := known.get(text)) is None:
        nearest = max(known, key=lambda frame: _alike(frame, text))
        pairs = zip_longest(nearest.split("\n"), text.split("\n"), fillvalue="")
        wanted, line = next(pair for pair in pairs if pair[0] != pair[1])
        raise Broken(f"the page's frame has been changed: {contrast(wanted, line)}")
    words = (unescape(facts[name]) for name in ("greeting", "intro", "again"))
    greeting, intro, again = words
    return Frame(
        choice["format"],
        greeting,
        intro,
        again,
        choice.get("look"),
        shape,
        choice["click"],
        choice,
    )


@cache
def _frame(number: int) -> Any:
    return load_template(f"frames/{number}.jinja", {"quote": str})


def _each(**values: Iterable[object]) -> Iterator[dict[str, Any]]:
    return (dict(zip(values, choice)) for choice in product(*values.values()))


def _alike(one: str, other: str) -> int:
    """How many characters the two share at their start."""
    differences = (n for n, (a, b) in enumerate(zip(one, other)) if a != b)
    return next(differences, min(len(one), len(other)))


def around_difference(one: str, other: str) -> tuple[str, str]:
    """A short part of each, from just before the first character in which they differ."""
    first = max(0, _alike(one, other) - 30)
    return one[first : first + 80], other[first : first + 80]


def contrast(wanted: str, found: str) -> str:
    wanted, found = around_difference(wanted, found)
    return f"expected {wanted!r}, but got {found!r}"
