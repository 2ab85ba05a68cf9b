"""Lay out the cards of a tree, and draw them as SVG.

Every node gets a slot of one size and every subtree a strip of its own, so nothing can
overlap. In a wide picture the leaves of each parent stand in a column.
"""

from __future__ import annotations

from math import ceil

from generator.game.values import CHANCE
from generator.game.view import Drawn
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branches, Card
from generator.support.templates import load_template

#: A cell's side is at least this long. All lengths here are in pixels.
CELL = 20
#: A board's coordinates take this much room.
COORDINATES = 12
#: A character of the widest common monospace face, at 12px, is this wide.
CHARACTER = 7.4
#: A line of text is this high.
LINE = 15
PADDING = 8
GAP = 16
MARGIN = 20
#: These characters are outside ASCII, but are drawn no wider.
NARROW = "≤≥−∞αβ≈…"
#: A picture with more leaves than this counts as wide.
MOST_LEAVES_IN_A_ROW = 12


def _width(lines: list[str]) -> int:
    """Estimate the width of lines, allowing double for a character outside ASCII."""
    sizes = [
        sum(1 if char < "\x80" or char in NARROW else 2 for char in line)
        for line in lines
    ]
    return ceil(max(sizes, default=0) * CHARACTER)


class Drawing:
    """A drawing holds the texts, sizes and places that the SVG template needs."""

    def __init__(self, branches: Branches, nodes: list[Card]) -> None:
        game = branches.game
        self.nodes = nodes
        self.heading = key.heading(branches, nodes, {})
        self.labels = {n: captions.edge_label(n.branch, branches) for n in nodes}
        self.footers = {node: captions.footer(branches, node) for node in nodes}
        self.throws = {n for n in nodes if game.rules.mover(n.branch.state) == CHANCE}
        self.searched = branches.searched
        self.look = game.view.look
        self.boards: dict[Card, Drawn] = {}
        self.cells: dict[Card, list[list[str]]] = {}
        self.texts: dict[Card, list[str]] = {}
        for node in nodes:
            drawn = game.drawn(node.branch.state)
            if drawn:
                self.boards[node] = drawn
                self.cells[node] = captions.cell_texts(game, drawn)
            else:
                self.texts[node] = captions.board_lines(game, node)
        #: Each card's stem has the middle of its top at this point.
        self.places: dict[Card, tuple[int, int]] = {}
        #: This is the SVG path of the edge that leads to each card.
        self.edges: dict[Card, str] = {}
        self._measure_boards()
        self._measure_cards()
        self._place()

    def _measure_boards(self) -> None:
        """Find the size of a cell, and the size that holds every board."""
        texts = [text for rows in self.cells.values() for row in rows for text in row]
        #: The side of a cell is long enough for the longest text.
        self.cell = CELL
        if self.look == "grid":
            self.cell = max(CELL, 7 * max(map(len, texts), default=0) + 2)
        has_coordinates = any(
            drawn.column_names or drawn.row_names for drawn in self.boards.values()
        )
        #: This is the room for coordinates, to the left of a board and below it.
        self.edge = COORDINATES if has_coordinates else 0
        sizes = [
            (
                self.cell * drawn.size.columns + 2 * self.edge,
                self.cell * drawn.size.rows + self.edge,
            )
            for drawn in self.boards.values()
        ]
        sizes += [(_width(lines), LINE * len(lines)) for lines in self.texts.values()]
        self.board_width = max(width for width, _ in sizes)
        self.board_height = max(height for _, height in sizes)

    def _measure_cards(self) -> None:
        """Find the size of a card, and of the slot that holds it with its label."""
        footers = self.footers.values()
        widths = self.board_width, _width(["X wins"]), *map(_width, footers)
        self.card_width = max(widths) + 2 * PADDING
        footer_height = LINE * max(map(len, footers))
        self.card_height = self.board_height + footer_height + 2 * PADDING
        self.label_widths = {node: _width(self.labels[node]) + 6 for node in self.nodes}
        #: The stem is the space above a card, for its edge and label.
        self.stem = LINE * max(map(len, self.labels.values())) + GAP
        self._slot = max(self.card_width, *self.label_widths.values()) + GAP
        self._row = self.stem + self.card_height + GAP
        leaves = sum(not node.children for node in self.nodes)
        self._wide = leaves > MOST_LEAVES_IN_A_ROW

    def _is_column(self, node: Card) -> bool:
        """Tell whether a card's children stand in a column, and not side by side."""
        leaves = bool(node.children) and not any(c.children for c in node.children)
        return self._wide and leaves and node is not self.nodes[0]

    def _place(self) -> None:
        """Give each subtree a strip, place the cards in it, and route the edges."""
        strips: dict[Card, int] = {}
        for node in reversed(self.nodes):
            side_by_side = sum(strips[child] for child in node.children) or self._slot
            strips[node] = self._slot + GAP if self._is_column(node) else side_by_side
        root = self.nodes[0]
        self.width = max(strips[root], _width(self.heading)) + 2 * MARGIN
        top = MARGIN + LINE * len(self.heading) + GAP
        corners = {root: ((self.width - strips[root]) // 2, top)}
        if not self.labels[root]:
            corners[root] = corners[root][0], top - self.stem
        for node in self.nodes:
            left, y = corners[node]
            column = self._is_column(node)
            indent = GAP if column else 0
            x = left + (strips[node] + indent) // 2
            self.places[node] = x, y
            foot = y + self.stem + self.card_height
            for child in node.children:
                y = y + self._row if column else foot + GAP
                corners[child] = left + indent, y
                if column and child is node.children[0]:
                    route = f"V{y}"
                elif column:
                    route = f"V{foot + GAP}H{left + GAP // 2}V{y}H{x}"
                else:
                    inset = GAP if self._is_column(child) else 0
                    middle = left + (strips[child] + inset) // 2
                    route = f"V{y}H{middle}"
                    left += strips[child]
                self.edges[child] = f"M{x} {foot}{route}v{self.stem}"
        self.height = max(y for _, y in self.places.values()) + self._row + MARGIN - GAP


def render(branches: Branches, nodes: list[Card]) -> str:
    """Return the cards as the text of an SVG file."""
    template = load_template("pictures/tree.svg.jinja", {}, autoescape=True)
    drawing = Drawing(branches, nodes)
    return template.render(
        d=drawing, cell=drawing.cell, line=LINE, padding=PADDING, margin=MARGIN
    )
