"""Read the options that may follow a table's path, as in `guess:birds.csv:skip=Id`."""

from __future__ import annotations

import re
from typing import NamedTuple

from generator.support.errors import IfprintError, pick

#: Each of these options takes one of a few words.
CHOICES = {
    "ask": ("yes-no",),
    "header": ("yes", "no"),
    "separator": ("comma", "semicolon", "tab", "bar"),
    "decimal": ("point", "comma"),
}
#: These options may come more than once.
REPEATED = ("skip", "measure", "text", "unknown")


class Options(NamedTuple):
    """Hold what was said about a table. An option that was not given is empty."""

    name: str = ""
    weight: str = ""
    tell: str = ""
    skip: tuple[str, ...] = ()
    measure: tuple[str, ...] = ()
    text: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    ask: str = ""
    header: str = ""
    separator: str = ""
    decimal: str = ""


def path_and_options(text: str) -> tuple[str, str]:
    """Split what follows `guess:` into the path and the options.

    The options start at a colon that follows a table's suffix or comes before `word=`.
    The colon of a Windows drive does neither.
    """
    colon = re.search(r"(?i)(?<=\.(?:csv|tsv|txt))\s*:|(?<=\S\S):(?=\s*\w+\s*=)", text)
    if not colon:
        return text.strip(), ""
    return text[: colon.start()].strip(), text[colon.end() :].strip()


def _pairs(text: str) -> list[tuple[str, str]]:
    """Return the name and the value of each option, in their usual spelling.

    A comma parts options only before `word=`, since the head of a column may hold one.
    """
    text = text.strip(" ,")
    pairs: list[tuple[str, str]] = []
    for part in re.split(r",(?=\s*\w+\s*=)", text) if text else ():
        word, _, value = part.partition("=")
        option = pick("table option", word, Options._fields)
        value = " ".join(value.split())
        if not value:
            raise IfprintError(f"the table option {option}= needs a value after it")
        if option in CHOICES:
            value = pick(f"{option}=", re.sub("[ /]", "-", value), CHOICES[option])
        if option not in REPEATED and option in dict(pairs):
            raise IfprintError(f"the table option {option}= may come only once")
        pairs.append((option, value))
    return pairs


def tidy_options(text: str) -> str:
    """Return the options as a header spells them."""
    return ",".join(f"{option}={value}" for option, value in _pairs(text))


def read_options(text: str) -> Options:
    """Return the options in a text such as `name=Species,skip=Id`."""
    given = Options()._asdict()
    for option, value in _pairs(text):
        given[option] = (*given[option], value) if option in REPEATED else value
    return Options(**given)
