"""Draw a key as a chart that is as wide as a sheet of A4, and grows downward.

Each step has a row of its own, and a question's answers hang from a line below it. A card
stands beside its answer if all that follows it fits there, and else beneath its answer.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from generator.reports.keys.folding import ems, fold
from generator.reports.keys.model import Answer, Key, Step
from generator.support.templates import load_template

#: The picture has this width, and a sheet holds this much of it. Lengths are in pixels.
WIDTH = 700
SHEET = 1040
MARGIN = 10
PADDING = 8
#: Rows are this far apart.
GAP = 7
#: The line from which the answers hang is this far from the left of its card.
STEM = 12
#: An arrow is at least this long, and so is the line that leads to an answer.
ARROW = 16
#: A card that stands beneath its answer is set in by this much.
INDENT = 24
#: An answer beside a card is folded at this width, and a card is never folded narrower.
ANSWER_WIDTH = 170
CARD_WIDTH = 190
HOW_TO_USE = "Start at the top, and follow the answers that fit."


class Face(NamedTuple):
    """A face is a class of text in the template, with its measures."""

    name: str
    size: int
    line_height: int
    is_bold: bool = False

    def width(self, text: str) -> int:
        """Return the most room that a line of text takes."""
        return ceil(ems(text) * self.size * (1.15 if self.is_bold else 1))


TITLE = Face("title", 20, 27, is_bold=True)
REMARK = Face("remark", 12, 17)
QUESTION = Face("question", 13, 17)
ANSWER = Face("answer", 13, 17)
NAME = Face("name", 13, 17, is_bold=True)
NOTE = Face("note", 12, 17)
#: A card's text begins this far below its top, and its first line has this middle.
INSET = 3
MIDDLE = INSET + QUESTION.line_height // 2

Lines = list[tuple[Face, str]]


class Text(NamedTuple):
    """A text is one line, with the start of its baseline."""

    face: Face
    text: str
    x: int
    y: int


class Card(NamedTuple):
    """A card is the box around a question or a result."""

    is_result: bool
    x: int
    y: int
    width: int
    height: int


def _lines(face: Face, text: str, room: int) -> Lines:
    return [(face, line) for line in fold(text, room, face.width)]


def _width(lines: Lines) -> int:
    return max(face.width(text) for face, text in lines)


def _height(lines: Lines) -> int:
    return sum(face.line_height for face, _ in lines)


def _card_lines(step: Step, width: int) -> Lines:
    """Return the lines of a card that may be as wide as `width`."""
    room = width - 2 * PADDING
    lines = _lines(NAME if step.is_result else QUESTION, step.text, room)
    return lines + [line for note in step.notes for line in _lines(NOTE, note, room)]


class Chart:
    """A chart holds the cards, texts and lines of a key, each in its place."""

    def __init__(self, key: Key) -> None:
        self.cards: list[Card] = []
        self.texts: list[Text] = []
        #: These are SVG paths. An arrow ends in a head, and a line does not.
        self.lines: list[str] = []
        self.arrows: list[str] = []
        #: The next row begins here.
        self.bottom = MARGIN
        #: For each step, these give the number of steps in its part of the key, the
        #: shift from its card to those beside its answers, and the width of the part.
        self._sizes: dict[Step, int] = {}
        self._shifts: dict[Step, int] = {}
        self._spans: dict[Step, int] = {}
        for step in reversed(key.steps):
            self._measure(step)
        self._draw_heading(key)
        self._draw_steps(key.steps[0])

    def _measure(self, step: Step) -> None:
        """Measure the part of the key that a step begins, after the parts below it."""
        below = [answer.step for answer in step.answers]
        self._sizes[step] = 1 + sum(self._sizes[part] for part in below)
        span = _width(_card_lines(step, CARD_WIDTH)) + 2 * PADDING
        if below:
            answers = [_lines(ANSWER, text, ANSWER_WIDTH) for text, _ in step.answers]
            shift = STEM + 2 * ARROW + PADDING + max(map(_width, answers))
            self._shifts[step] = shift
            span = max(span, shift + max(self._spans[part] for part in below))
        self._spans[step] = span

    def _draw_heading(self, key: Key) -> None:
        paragraphs = [(REMARK, text) for text in (*key.remarks, HOW_TO_USE)]
        for face, text in [(TITLE, key.title), *paragraphs]:
            lines = _lines(face, text, WIDTH - 2 * MARGIN)
            self._write(lines, MARGIN, self._take_row(_height(lines)))
        self.bottom += GAP

    def _draw_steps(self, top: Step) -> None:
        """Draw every step, depth first."""
        lines = _card_lines(top, WIDTH - 2 * MARGIN)
        y = self._take_row(_height(lines) + 2 * INSET)
        waiting = self._answers(top, self._draw_card(top, lines, MARGIN, y))
        while waiting:
            parent, answer, x, is_beside = waiting.pop()
            draw = self._draw_beside if is_beside else self._draw_beneath
            waiting += self._answers(answer.step, draw(parent, answer, x))

    def _answers(self, step: Step, card: Card) -> list[tuple[Card, Answer, int, bool]]:
        """Return a card's answers from last to first, with where each one's card goes.

        Of the parts that are too wide to stand beside their answers, the biggest comes
        last and is not set in. So even a lopsided key is set in only a few times.
        """
        if not step.answers:
            return []
        beside = card.x + self._shifts[step]
        room = WIDTH - MARGIN - beside
        wide = [part for _, part in step.answers if self._spans[part] > room]
        last = max(reversed(wide), key=self._sizes.__getitem__, default=None)
        placed: list[tuple[Card, Answer, int, bool]] = []
        for answer in reversed(step.answers):
            if answer.step is last:
                placed.insert(0, (card, answer, card.x, False))
            elif answer.step in wide:
                placed.append((card, answer, card.x + INDENT, False))
            else:
                placed.append((card, answer, beside, True))
        return placed

    def _draw_beside(self, parent: Card, answer: Answer, x: int) -> Card:
        """Draw an answer, and the card that it leads to on the same row."""
        label = _lines(ANSWER, answer.text, ANSWER_WIDTH)
        lines = _card_lines(answer.step, WIDTH - MARGIN - x)
        y = self._take_row(max(_height(label), _height(lines)) + 2 * INSET)
        stem = parent.x + STEM
        left = stem + ARROW
        foot = parent.y + parent.height
        self.lines.append(f"M{stem} {foot}V{y + MIDDLE}H{left - PADDING // 2}")
        self._write(label, left, y + INSET)
        self.arrows.append(
            f"M{left + _width(label[:1]) + PADDING // 2} {y + MIDDLE}H{x}"
        )
        return self._draw_card(answer.step, lines, x, y)

    def _draw_beneath(self, parent: Card, answer: Answer, x: int) -> Card:
        """Draw an answer beside an arrow that points down to the card that it leads to."""
        left = x + STEM + PADDING
        label = _lines(ANSWER, answer.text, WIDTH - MARGIN - left)
        lines = _card_lines(answer.step, WIDTH - MARGIN - x)
        drop = _height(label) + 2 * INSET
        y = self._take_row(drop + _height(lines) + 2 * INSET)
        foot = parent.y + parent.height
        self.arrows.append(f"M{parent.x + STEM} {foot}V{y}H{x + STEM}V{y + drop}")
        self._write(label, left, y)
        return self._draw_card(answer.step, lines, x, y + drop)

    def _draw_card(self, step: Step, lines: Lines, x: int, y: int) -> Card:
        width = _width(lines) + 2 * PADDING
        card = Card(step.is_result, x, y, width, _height(lines) + 2 * INSET)
        self.cards.append(card)
        self._write(lines, x + PADDING, y + INSET)
        return card

    def _write(self, lines: Lines, x: int, top: int) -> None:
        for face, text in lines:
            self.texts.append(Text(face, text, x, top + face.size))
            top += face.line_height

    def _take_row(self, height: int) -> int:
        """Return the top of a new row, which moves to the next sheet rather than be cut."""
        room = SHEET - self.bottom % SHEET
        if room <= height < SHEET:
            self.bottom += room + 1
        top = self.bottom
        self.bottom += height + GAP
        return top


def render(key: Key) -> str:
    """Return the key as the text of an SVG file."""
    template = load_template("keys/key.svg.jinja", {}, autoescape=True)
    return template.render(title=key.title, chart=Chart(key), width=WIDTH, sheet=SHEET)
