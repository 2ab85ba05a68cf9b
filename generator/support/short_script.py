"""A page's script is written to be read, and shortened here on its way into the page.

Comments and spaces are dropped, and each name that the script declares gets a short one. This
is right for a script that keeps three rules. It ends its statements with semicolons. It has no
class, method or text in backquotes. And it declares no name that it also uses for one of the
browser's globals.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from string import ascii_letters

_TOKEN = re.compile(
    r"""
      //.* | /\*[\s\S]*?\*/                                   # a comment
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'                   # a string
    | (?<![\w)\]]\ )/(?:\\.|\[(?:\\.|[^]\\])*]|[^/\\\n])+/\w* # a pattern, and no "a / b"
    | [\w$]+ | \.\.\. | => | \+\+ | -- | \S
    """,
    re.VERBOSE,
)
_NAME = re.compile(r"[A-Za-z_$][\w$]*")
_WORD = re.compile(r"[\w$]")
_DECLARERS = ("const", "let", "function")


def _parameters(tokens: list[str], end: int) -> list[str]:
    """Return the parameters in the list that closes at `end`, without their defaults."""
    start = end
    while tokens[start] != "(":
        start -= 1
    inside = pairwise(tokens[start:end])
    return [token for before, token in inside if before in ("(", ",")]


def _declared(tokens: list[str]) -> set[str]:
    """Return the names that follow a declaring word, or are a function's parameters."""
    found = []
    for place, token in enumerate(tokens):
        if token in _DECLARERS:
            found.append(tokens[place + 1])
        if token == "function":
            found += _parameters(tokens, tokens.index(")", place))
        elif token == "=>" and tokens[place - 1] == ")":
            found += _parameters(tokens, place - 1)
    return set(filter(_NAME.fullmatch, found))


def _shorthands(tokens: list[str]) -> set[str]:
    """Return the names that stand alone in braces, where each is a key as well as a name."""
    found = set()
    brackets = []
    for place, token in enumerate(tokens):
        if token in ("(", "[", "{"):
            brackets.append(token)
        elif token in (")", "]", "}"):
            brackets.pop()
        elif brackets[-1] == "{" and tokens[place - 1] in ("{", ","):
            following = tokens[place + 1]
            if following in (",", "}"):
                found.add(token)
    return found


def _is_property(tokens: list[str], place: int) -> bool:
    """Tell whether a name follows a dot, or is a key of an object."""
    before = tokens[place - 1]
    return before == "." or (before in ("{", ",") and tokens[place + 1] == ":")


def _short_names(taken: set[str]) -> Iterator[str]:
    """Yield the names that are free, with the shortest first. None is a keyword."""
    pairs = map("".join, product(ascii_letters, "0123456789"))
    for name in *ascii_letters, *pairs:
        if name not in taken:
            yield name


def _renamed(tokens: list[str]) -> list[str]:
    """Return the tokens with short names, of which the most used gets the shortest."""
    declared = _declared(tokens) - _shorthands(tokens)
    places = [
        place
        for place, token in enumerate(tokens)
        if token in declared and not _is_property(tokens, place)
    ]
    uses = Counter(tokens[place] for place in places)
    by_use = [name for name, _ in uses.most_common()]
    short = dict(zip(by_use, _short_names(set(tokens) - declared)))
    renamed = tokens.copy()
    for place in places:
        renamed[place] = short[tokens[place]]
    return renamed


def _without_spare_marks(tokens: list[str]) -> list[str]:
    """Drop the semicolon that ends a block, and the parentheses round a lone parameter."""
    kept: list[str] = []
    for token in tokens:
        if token == "}" and kept[-1] == ";":
            kept.pop()
        elif token == "=>" and kept[-3] == "(" and _NAME.fullmatch(kept[-2]):
            kept[-3:] = [kept[-2]]
        kept.append("let" if token == "const" else token)
    return kept


def _would_join(before: str, token: str) -> bool:
    """Tell whether two tokens would be read as one if no space stood between them."""
    if _WORD.match(before[-1]) and _WORD.match(token):
        return True
    return before[-1] == token[0] and token[0] in "+-/"


def shortened(script: str) -> str:
    """Return a script that does the same in fewer bytes, and that declares no global."""
    tokens = _TOKEN.findall(f'{{"use strict";{script}\n}}')
    tokens = [token for token in tokens if not token.startswith(("//", "/*"))]
    tokens = _without_spare_marks(_renamed(tokens))
    parts = tokens[:1]
    for before, token in pairwise(tokens):
        parts.append(f" {token}" if _would_join(before, token) else token)
    return f"(()=>{''.join(parts)})()"
