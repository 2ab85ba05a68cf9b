"""Cuts an `html` script into its sections, and refuses what would break any page."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

from generator.checks.script.machine import Broken
from generator.checks.script.read import frames
from generator.support import progress


@dataclass(slots=True)
class Tag:
    """A start tag, or with a slash before its name an end tag, and the text after it."""

    name: str
    attributes: dict[str, str]
    text: str = ""

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")


class ReadSection(NamedTuple):
    tags: list[Tag]
    #: Only a page of ifprint's own has these: its source, and the layout of its board.
    markup: str = ""
    shape: frames.BoardShape | None = None


class Sections(HTMLParser):
    def __init__(self, path: str) -> None:
        super().__init__()
        self._path, self._ids = path, set[str]()
        #: The tags that are in no section.
        self.outside = self._tags = [Tag("", {})]
        self._whole: list[list[Tag]] = []

    def _lines(self) -> Iterator[tuple[int, str]]:
        with open(self._path, encoding="utf-8-sig", errors="replace") as file:
            for number, line in enumerate(file, 1):
                if not number % 256:
                    progress.report("reading", number, "lines")
                yield number, line

    def _parse(self, line: str) -> list[list[Tag]]:
        self.feed(line)
        whole, self._whole = self._whole, []
        return whole

    def anywhere(self) -> Iterator[ReadSection]:
        """A user's template, or an earlier format, may put anything around them."""
        for _, line in self._lines():
            yield from map(ReadSection, self._parse(line))
        self.close()
        if self._tags is not self.outside:
            raise Broken("the page stops in the middle of a section")
        if not any(
            ":target" in tag.text for tag in self.outside if tag.name == "style"
        ):
            raise Broken(
                "the page's style lacks `:target`, so no link would show a position"
            )

    def _parts(self) -> Iterator[tuple[int, str, bool]]:
        """Each line that is not blank, and whether it is between the tags of `main`."""
        inside = False
        for number, line in self._lines():
            line = line.rstrip("\n")
            if line:
                inside = inside and line != "</main>"
                yield number, line, inside
                inside = inside or line == "<main>"

    def frame(self) -> frames.Frame:
        """Of a page of ifprint's own."""
        around = [f"{line}\n" for _, line, inside in self._parts() if not inside]
        return frames.read_frame("".join(around))

    def within(self, frame: frames.Frame) -> Iterator[ReadSection]:
        """A page of ifprint's own has a line for each."""
        shapes = {"": frame.shape}
        for number, line, inside in self._parts():
            if not inside:
                continue
            self.lineno = number
            styled = re.match(f"<style>{frames.SHAPE}</style>", line)
            if styled and styled["name"] == f".k{len(shapes)}":
                line = line[styled.end() :]
                shapes[styled["name"][1:]] = frames.read_shape(styled)
            if not frames.SECTION.fullmatch(line):
                raise self._fault("this section is not in the form that ifprint writes")
            [tags] = self._parse(line)[-1:]
            if tags[0].get("class") not in shapes:
                raise self._fault("this section's class has no style")
            yield ReadSection(tags, line, shapes[tags[0].get("class")])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = {name: value or "" for name, value in attrs}
        if attrs:
            self._require_sound(tag, named, len(attrs))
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
        if tag in ("section", "a") and (
            "hidden" in named or re.search("display|visibility", named.get("style", ""))
        ):
            raise self._fault(f"<{tag}> is hidden")

    def _fault(self, cause: str) -> Broken:
        return Broken(f"line {self.getpos()[0]}: {cause:.200}")

    def _end_section(self) -> None:
        if self._tags is not self.outside:
            self._whole.append(self._tags)
        self._tags = self.outside

    def handle_endtag(self, tag: str) -> None:
        if tag == "section":
            self._end_section()
        else:
            self._tags.append(Tag(f"/{tag}", {}))

    def handle_data(self, data: str) -> None:
        self._tags[-1].text += data
