"""Read a PGN file as a stream of tags, comments and words, each with its line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.chess.pgn import TAG
from generator.support.errors import IfprintError

TOKEN = re.compile(
    "|".join(
        [
            rf'(?P<tag>[\["]?{TAG}[\]"]*)',
            # A tag on a line of its own may have a typo in its quotes or brackets.
            r'(?P<loose_tag>^[ \t]*(?!\[\s*\w+\s+".*"\s*\])'
            r'(?:\[|(?=[A-Za-z]+ +".*\]$))(?P<name>[A-Za-z]{2,})\b(?P<rest>.*))',
            # A comment that runs over a tag and into another comment was left open.
            r'(?P<comment>\{[^{}]*\}|\{(?:(?!"\])[^}])*\})',
            r"(?P<line_comment>;.*|^%.*)",
            r"(?P<word>[{\[]?[^\s\[{;]+|\S)",
            r"(?P<space>\s)",
        ]
    ),
    re.M,
)
TAG_IN_A_COMMENT = re.compile(rf"[;%][ \t]*{TAG}\s*$")
TAG_WITHOUT_ITS_BRACKET = re.compile(r'[;%]\w+ "[^"]*"\]\s*$')
PLACEMENT = re.compile(r"(?i)(?:[pnbrqk1-8]+/){7}")


class Typo(IfprintError):
    """A fault that leaves it unclear where an entry begins."""


class Token(NamedTuple):
    """A token is one tag, comment, word or space of a PGN file."""

    #: The kind is one of tag, disabled_tag, comment, line_comment, word and space.
    kind: str
    line: int
    text: str
    #: Only a tag has a name, which is in lower case, and a value.
    name: str = ""
    value: str = ""

    @property
    def is_position(self) -> bool:
        """Return whether this is a FEN tag, even with a typo in its name."""
        if self.name == "fen":
            return True
        return len(self.name) <= len("fen") + 1 and bool(PLACEMENT.search(self.value))


def tokens_of(lines: Iterable[str]) -> Iterator[Token]:
    """Yield every token, and raise Typo at what is left of a broken tag."""
    line = 1
    last_word = ""
    for paragraph in _paragraphs(lines):
        for found in TOKEN.finditer(paragraph):
            if found.lastgroup != "space" and _is_a_broken_tag(found, last_word):
                start = paragraph.rfind("\n", 0, found.start()) + 1
                text = paragraph[start:].partition("\n")[0].strip()
                raise Typo(
                    f"line {line}: cannot read {text!r:.60}; write each tag on a"
                    ' line of its own, as in [Event "Name"]'
                )
            yield _token(found, line)
            if found.lastgroup != "space":
                last_word = found["word"] or ""
            line += found[0].count("\n")


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Cut the text after each empty line that cannot be inside a comment."""
    taken = []
    is_open = False
    for line in lines:
        taken.append(line)
        if "{" in line or "}" in line:
            is_open = line.rfind("{") > line.rfind("}")
        if line.isspace() and not is_open:
            yield "".join(taken)
            taken.clear()
    yield "".join(taken)


def _is_a_broken_tag(found: re.Match[str], last_word: str) -> bool:
    """Return whether the token shows a broken tag, given the word just before it, if any."""
    text = found[0]
    # The end of what stands before the token on its line.
    before = found.string[max(found.start() - 80, 0) : found.start()]
    before = before.rpartition("\n")[2].strip()
    if found.lastgroup == "tag":
        return len(before) == 1 and before == last_word and before != "*"
    if found.lastgroup == "line_comment":
        if before:
            return bool(re.search(rf"{TAG}\s*$", text))
        return bool(TAG_WITHOUT_ITS_BRACKET.match(text))
    if found.lastgroup == "word":
        opens_a_line = not before and bool(re.match(r"\[(?![%#])", text))
        return opens_a_line or '"]' in text
    return False


def _token(found: re.Match[str], line: int) -> Token:
    text = found[0]
    if found["loose_tag"]:
        value = found["rest"].strip().removesuffix("]").strip(" \"'“”„‘’«»")
        text = f'[{found["name"]} "{value}"]'
        return Token("tag", line, text, found["name"].lower(), value)
    if found["tag"]:
        return Token(
            "tag", line, f'[{found[2]} "{found[3]}"]', found[2].lower(), found[3]
        )
    disabled = found["line_comment"] and TAG_IN_A_COMMENT.match(text)
    if disabled:
        return Token("disabled_tag", line, text, disabled[1].lower(), disabled[2])
    return Token(found.lastgroup or "", line, text)
