"""Cut a PGN file into its games.

A game is its tags and then its moves, which may be missing. A typo of one character
either stays within its own game or has the file refused, so it never renumbers a puzzle.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from generator.chess.pgn import RESULTS
from generator.chess.pgn_tokens import Token, Typo, tokens_of

SQUARE = re.compile(r"[a-h][1-8]|[O0]-[O0]")
NUMBERED_MOVE = re.compile(rf"\d\.\s*[NBRQK]?[a-h]?[1-8]?x?(?:{SQUARE.pattern})")
#: These only say how an entry is played, so no entry has them alone.
LATER_TAGS = ("orientation", "chaptermode", "setup")
EMPTY_LINE = re.compile(r"\n\s*\n")


@dataclass
class Section:
    """A section is some tags that stand together, and all that follows up to the next tag."""

    #: Tags that are commented out are included.
    tags: list[Token] = field(default_factory=list)
    body: list[Token] = field(default_factory=list)
    has_empty_line_among_tags: bool = False

    @property
    def names(self) -> list[str]:
        return [tag.name for tag in self.tags if tag.kind == "tag"]

    @property
    def has_position(self) -> bool:
        return any(tag.is_position for tag in self.tags)

    @property
    def words(self) -> list[Token]:
        return [token for token in self.body if token.kind == "word"]

    @property
    def body_text(self) -> str:
        return "".join(token.text for token in self.body)

    @property
    def has_moves(self) -> bool:
        return any(SQUARE.search(word.text) for word in self.words)


def games_of(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield the first line and the text of each game, or raise Typo."""
    sections = _sections(tokens_of(lines))
    preface = next(sections)
    if NUMBERED_MOVE.search(" ".join(word.text for word in preface.words)):
        yield preface.words[0].line, preface.body_text
    game = None
    for section in sections:
        if game and _continues(game, section):
            game.tags += section.tags
            game.body = section.body
            game.has_empty_line_among_tags = True
            continue
        if game:
            yield _written(game)
        *without_moves, game = _part_at_repeated_tags(section)
        yield from map(_written, without_moves)
    if game:
        yield _written(game)


def _written(game: Section) -> tuple[int, str]:
    """Return the number of a game's first line, and its text."""
    tags = "\n".join(tag.text for tag in game.tags)
    return game.tags[0].line, f"{tags}\n{game.body_text}"


def _sections(tokens: Iterable[Token]) -> Iterator[Section]:
    """Yield the text above the first tag as a section with no tags, and then the rest."""
    latest = None
    for section in _runs_of_tags(tokens):
        if latest and not section.names and not section.words:
            # The author has commented out a whole game.
            latest.body += section.body
        elif latest and not section.names and _has_room_for(latest, section):
            # The author has commented out a tag inside a game.
            latest.body += section.body
        else:
            if latest:
                yield latest
            latest = section
    assert latest
    yield latest


def _has_room_for(game: Section, disabled: Section) -> bool:
    """Return whether tags that are commented out stand inside the game, and not after it."""
    if game.words and disabled.has_position:
        return False
    return bool(game.tags) and not EMPTY_LINE.search(game.body_text)


def _runs_of_tags(tokens: Iterable[Token]) -> Iterator[Section]:
    """Yield a section for each run of tags that only line ends and line comments part."""
    section = Section()
    for token in tokens:
        if token.name:
            if not section.tags or not _only_ends_a_line(section):
                yield section
                section = Section()
            section.tags.append(token)
            section.body.clear()
        else:
            section.body.append(token)
    yield section


def _only_ends_a_line(section: Section) -> bool:
    """Return whether the section's body so far has no word, comment or empty line."""
    is_silent = all(token.kind in ("space", "line_comment") for token in section.body)
    return is_silent and not EMPTY_LINE.search(section.body_text)


def _continues(game: Section, section: Section) -> bool:
    """Return whether the section's tags belong to the game, or raise Typo if unclear."""
    line = section.tags[0].line
    words = game.words
    is_apart = bool(EMPTY_LINE.search(game.body_text))
    if game.has_moves:
        is_over = is_apart or words[-1].text in RESULTS
        if is_over or section.has_position or "event" in section.names:
            return False
        raise Typo(
            f"line {line}: a tag stands among the moves of line {words[-1].line}"
        )
    if not set(game.names).isdisjoint(section.names):
        return False
    if game.has_position and section.has_position:
        return False
    if is_apart and _has_text_below_its_tags(game):
        return False
    if words:
        raise Typo(f"line {words[0].line}: {words[0].text!r:.40} stands among the tags")
    if all(tag.name in LATER_TAGS for tag in section.tags):
        return True
    if game.has_position and not game.has_empty_line_among_tags:
        raise Typo(
            f"line {line}: it is unclear whether the tags from line {game.tags[0].line}"
            " on are of one entry or two; remove the gap between them, or give each"
            " entry its own Event and FEN tags"
        )
    return True


def _has_text_below_its_tags(game: Section) -> bool:
    return any(
        token.kind in ("word", "comment") and token.line > game.tags[-1].line
        for token in game.body
    )


def _part_at_repeated_tags(section: Section) -> list[Section]:
    """Part games that have neither moves nor an empty line between them.

    Each must have a position, and begin and end with the same tags as the others.
    """
    for place, tag in enumerate(section.tags[:-1]):
        # Behind a FEN, a disabled Event may be the first line of another game.
        is_a_disabled_event = tag.kind == "disabled_tag" and tag.name == "event"
        if is_a_disabled_event and Section(section.tags[:place]).has_position:
            _require_no_repeat(section.tags[: place + 1])
    names = section.names
    if len(set(names)) == len(names):
        return [section]
    tags = [tag for tag in section.tags if tag.kind == "tag"]
    starts = [place for place, name in enumerate(names) if name == names[0]]
    games = [Section(tags[start:end]) for start, end in pairwise([*starts, len(tags)])]
    for game in games:
        _require_no_repeat(game.tags)
    if not all(game.has_position and game.names[-1] == names[-1] for game in games):
        _require_no_repeat(tags)
    games[-1].body = section.body
    return games


def _require_no_repeat(tags: Iterable[Token]) -> None:
    lines: dict[str, int] = {}
    for tag in tags:
        if tag.name in lines:
            raise Typo(
                f"line {tag.line}: {tag.text:.60} repeats the tag of line"
                f" {lines[tag.name]}; remove one, or put an empty line between entries"
            )
        lines[tag.name] = tag.line
