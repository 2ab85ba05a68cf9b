"""Write the tree in Graphviz's language."""

from __future__ import annotations

from collections.abc import Sequence

from generator.game import Game
from generator.game.values import CHANCE
from generator.game.view import Drawn, Spot
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branches, Card
from generator.support.templates import load_template

#: These replace the key's words for the marks that Graphviz draws otherwise, or not at all.
OWN_WORDS = {
    "last": "The last move is in brackets.",
    "oldest": "A mark in lower case is its side's oldest, and goes next.",
    "won": "",
    "throw": "An octagon is a throw. Its value is the mean of those below it, by their odds.",
    "ending": "",
}


def label(lines: list[str], end: str = "\\n") -> str:
    """Quote lines as a label, in which Graphviz reads backslash escapes and entities."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "".join(line.translate(escapes) + end for line in lines) + '"'


def _grid_lines(game: Game, drawn: Drawn, last: Sequence[Spot]) -> list[str]:
    """Write a board as lines of text, with the cells of the last move in brackets."""
    texts = captions.cell_texts(game, drawn)
    width = max(len(text) for row in texts for text in row)
    lines = []
    for row, cells in enumerate(drawn.rows):
        line = ""
        for column, cell in enumerate(cells):
            blank = "." if cell else " "
            text = (texts[row][column] or blank).center(width)
            line += f"[{text}]" if (row, column) in last else f" {text} "
        lines.append(line)
    return lines


def render(branches: Branches, nodes: list[Card]) -> str:
    """Return the cards as the text of a DOT file."""
    game = branches.game

    def card(node: Card) -> str:
        drawn = game.drawn(node.branch.state)
        if drawn:
            lines = _grid_lines(game, drawn, node.branch.last)
        else:
            lines = captions.board_lines(game, node)
        return label([*lines, *captions.footer(branches, node)], "\\l")

    def edge(node: Card) -> str:
        return label(captions.edge_label(node.branch, branches))

    template = load_template("pictures/tree.dot.jinja", {"card": card, "edge": edge})
    numbers = {node: number for number, node in enumerate(nodes)}
    return template.render(
        heading=label(key.heading(branches, nodes, OWN_WORDS)),
        numbers=numbers,
        throws=[n for n in nodes if game.rules.mover(n.branch.state) == CHANCE],
    )
