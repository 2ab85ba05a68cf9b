"""Cuts an `html` script into its sections, and refuses what would break any page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import TextIO

from generator.checks.script.machine import Broken
from generator.support import progress


@dataclass(slots=True)
class Tag:
    """A start tag, or with a slash before its name an end tag, and the text after it."""

    name: str
    attributes: dict[str, str]
    #: The tag as the page spells it.
    source: str = ""
    text: str = ""

    def get(self, name: str) -> str:
        """Return the value of an attribute, or "" if the tag lacks it."""
        return self.attributes.get(name, "")


def open_page(path: str) -> TextIO:
    """Open a page as text, whatever its line ends."""
    return open(path, encoding="utf-8-sig", errors="replace")


def markup_of(tags: Iterable[Tag]) -> str:
    """Return the tags and their text, without the ids, targets and line ends.

    Those may differ between two pages that look and play alike.
    """
    markup = "".join([tag.source + tag.text for tag in tags])
    return re.sub(r' (?:id|href)="[^"]*"|\n', "", markup)


class SectionParser(HTMLParser):
    """A parser that gives a page's sections one at a time, each as a list of tags."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path = path
        #: Every id that has been read so far.
        self.ids: set[str] = set()
        #: The tags that are in no section.
        self.outside = [Tag("", {})]
        #: The list that the next tag joins: the open section, or else `outside`.
        self._tags = self.outside
        #: The sections that have ended, and have not been given yet.
        self._finished: list[list[Tag]] = []

    def sections(self) -> Iterator[list[Tag]]:
        """Yield the tags of each section, whatever stands around it."""
        with open_page(self._path) as file:
            for number, line in enumerate(file, 1):
                if not number % 256:
                    progress.report("reading", number, "lines")
                self.feed(line)
                yield from self._finished
                self._finished.clear()
        self.close()
        if self._tags is not self.outside:
            raise Broken("the page stops in the middle of a section")
        styles = [tag.text for tag in self.outside if tag.name == "style"]
        if not any(":target" in style for style in styles):
            raise Broken(
                "the page's style lacks `:target`, so no link would show a position"
            )

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = {name: value or "" for name, value in attrs}
        if attrs:
            self._require_sound(tag, named, len(attrs))
        if tag == "section":
            self._end_section()
            self._tags = []
        self._tags.append(Tag(tag, named, self.get_starttag_text() or ""))

    def _require_sound(self, tag: str, named: dict[str, str], count: int) -> None:
        """Refuse a tag that would break any page. It was written with `count` attributes."""
        if len(named) < count:
            raise self._fault(f"<{tag}> has an attribute twice")
        if named.get("id") in self.ids:
            raise self._fault(f"the id {named['id']!r} is used twice")
        if "id" in named:
            self.ids.add(named["id"])
        if tag == "a" and not named.get("href"):
            raise self._fault("a link leads nowhere")
        if tag in ("section", "a") and (
            "hidden" in named or re.search("display|visibility", named.get("style", ""))
        ):
            raise self._fault(f"<{tag}> is hidden")

    def _fault(self, cause: str) -> Broken:
        return Broken(f"line {self.getpos()[0]}: {cause:.200}")

    def _end_section(self) -> None:
        if self._tags is not self.outside:
            self._finished.append(self._tags)
        self._tags = self.outside

    def handle_endtag(self, tag: str) -> None:
        if tag == "section":
            self._end_section()
        else:
            self._tags.append(Tag(f"/{tag}", {}, f"</{tag}>"))

    def handle_data(self, data: str) -> None:
        self._tags[-1].text += data
