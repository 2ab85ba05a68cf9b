"""Cuts an `html` script into its sections, and refuses what would break any page."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

from generator.checks.read.outline import Broken
from generator.support import progress

#: All the elements in a page of the package's own, and their attributes.
KNOWN = {
    **dict.fromkeys(
        ["title", "style", "h1", "h2", "main", "footer", "pre", "tr", "th", "b", "br"],
        "",
    ),
    **dict.fromkeys(["table", "td", "nav"], "class"),
    "u": "style",
    "html": "lang",
    "meta": "charset name content",
    "section": "id class style data-says",
    "p": "id class style",
    "details": "name",
    "summary": "title style",
    "a": "href title style tabindex aria-hidden",
}


@dataclass(slots=True)
class Tag:
    """A start tag, or with a slash before its name an end tag, and the text after it."""

    name: str
    attributes: dict[str, str]
    text: str = ""

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")


class Sections(HTMLParser):
    def __init__(self, stock: bool) -> None:
        super().__init__()
        self._stock, self._ids = stock, set[str]()
        #: The tags that are in no section.
        self.outside = self._tags = [Tag("", {})]
        self._whole: list[list[Tag]] = []

    def read(self, path: str) -> Iterator[list[Tag]]:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            while lines := file.readlines(1 << 18):
                self.feed("".join(lines))
                progress.report("reading", self.getpos()[0], "lines")
                whole, self._whole = self._whole, []
                yield from whole
        self.close()
        if self._tags is not self.outside:
            raise Broken("the page stops in the middle of a section")

    def require_rules(self, *rules: str) -> None:
        """Without these, no tap would show another position."""
        style = "".join(it.text for it in self.outside if it.name == "style")
        for rule in rules if self._stock else [":target"]:
            if not re.search("^" * self._stock + re.escape(rule), style, re.M):
                raise Broken(f"the page's style lacks `{rule}`")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = {name: value or "" for name, value in attrs}
        if attrs:
            self._require_sound(tag, named, len(attrs))
        elif self._stock and tag not in KNOWN:
            raise self._fault(f"a page has no <{tag}>")
        if tag == "section":
            self._end_section()
            self._tags = []
        self._tags.append(Tag(tag, named))

    def _require_sound(self, tag: str, named: dict[str, str], count: int) -> None:
        if len(named) < count:
            raise self._fault(f"<{tag}> has an attribute twice")
        if named.get("id") in self._ids:
            raise self._fault(f"the id {named['id']!r} is used twice")
        if "id" in named:
            self._ids.add(named["id"])
        if tag == "a" and not named.get("href"):
            raise self._fault("a link leads nowhere")
        hides = "hidden" in named or re.search(
            "display|visibility", named.get("style", "")
        )
        if hides and (self._stock or tag in ("section", "a")):
            raise self._fault(f"<{tag}> is hidden")
        if self._stock and (odd := named.keys() - KNOWN.get(tag, "").split()):
            raise self._fault(f"a page has no <{tag} {min(odd)}>")

    def _fault(self, cause: str) -> Broken:
        return Broken(f"line {self.getpos()[0]}: {cause:.200}")

    def _end_section(self) -> None:
        if self._tags is not self.outside:
            self._whole.append(self._tags)
        self._tags = self.outside

    def handle_endtag(self, tag: str) -> None:
        last = self._tags[-1]
        if (
            tag == "a" == last.name
            and self._stock
            and not (last.text or last.get("title"))
        ):
            raise self._fault("a link is empty")
        if tag == "section":
            self._end_section()
        self._tags.append(Tag(f"/{tag}", {}))

    def handle_data(self, data: str) -> None:
        self._tags[-1].text += data
