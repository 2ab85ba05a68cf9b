"""Placing the nodes of a tree on a page.

Every node gets a slot of one size and every subtree a strip of its own, so nothing can
overlap. In a wide picture the leaves of each parent stand in a column.
"""

from __future__ import annotations

from math import ceil

from generator.game.values import CHANCE
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branches, Card
from generator.support.templates import load_template

CELL = 20
COORDINATES = 12
CHARACTER = 7.4  # the widest common monospace face at 12px
LINE = 15
PADDING = 8
GAP = 16
MARGIN = 20
NARROW = "≤≥−∞αβ≈…"
MOST_LEAVES_IN_A_ROW = 12


def _width(lines: list[str]) -> int:
    """Generous, since a character outside ASCII may be drawn twice as wide."""
    sizes = [
        sum(1 if char < "\x80" or char in NARROW else 2 for char in line)
        for line in lines
    ]
    return ceil(max(sizes, default=0) * CHARACTER)


class Drawing:
    def __init__(self, branches: Branches, nodes: list[Card]) -> None:
        game = branches.game
        self.nodes, self.heading = nodes, key.heading(branches, nodes, {})
        self.labels = {n: captions.edge_label(n.branch, branches) for n in nodes}
        self.footers = {node: captions.footer(branches, node) for node in nodes}
        self.throws = {n for n in nodes if game.rules.mover(n.branch.state) == CHANCE}
        self.searched, self.look = branches.searched, game.view.look
        self.boards = {n: drawn for n in nodes if (drawn := game.drawn(n.branch.state))}
        self.cells = {
            n: captions.cell_texts(game, drawn) for n, drawn in self.boards.items()
        }
        texts = [text for rows in self.cells.values() for row in rows for text in row]
        #: The side of a cell, which holds the longest text.
        self.cell = max(
            CELL, 7 * max(map(len, texts), default=0) + 2 if self.look == "grid" else 0
        )
        self.texts = {
            n: captions.board_lines(game, n) for n in nodes if n not in self.boards
        }
        #: The room for coordinates, to the left of a board and below it.
        self.edge = (
            COORDINATES
            if any(
                drawn.column_names or drawn.row_names for drawn in self.boards.values()
            )
            else 0
        )
        sizes = [
            (
                self.cell * drawn.size.columns + 2 * self.edge,
                self.cell * drawn.size.rows + self.edge,
            )
            for drawn in self.boards.values()
        ]
        sizes += [(_width(lines), LINE * len(lines)) for lines in self.texts.values()]
        self.board_width, self.board_height = map(max, zip(*sizes))
        footers = self.footers.values()
        widths = self.board_width, _width(["X wins"]), *map(_width, footers)
        self.card_width = max(widths) + 2 * PADDING
        self.card_height = (
            self.board_height + LINE * max(map(len, footers)) + 2 * PADDING
        )
        self.label_widths = {node: _width(self.labels[node]) + 6 for node in nodes}
        #: The space above a card, for its edge and label.
        self.stem = LINE * max(map(len, self.labels.values())) + GAP
        self._slot = max(self.card_width, *self.label_widths.values()) + GAP
        self._row = self.stem + self.card_height + GAP
        self._wide = sum(not node.children for node in nodes) > MOST_LEAVES_IN_A_ROW
        #: The middle of the top of each node's stem.
        self.places: dict[Card, tuple[int, int]] = {}
        self.edges: dict[Card, str] = {}
        self._place()

    def _is_column(self, node: Card) -> bool:
        leaves = bool(node.children) and not any(c.children for c in node.children)
        return self._wide and leaves and node is not self.nodes[0]

    def _place(self) -> None:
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
    template = load_template("pictures/tree.svg.jinja", {}, autoescape=True)
    drawing = Drawing(branches, nodes)
    return template.render(
        d=drawing, cell=drawing.cell, line=LINE, padding=PADDING, margin=MARGIN
    )
