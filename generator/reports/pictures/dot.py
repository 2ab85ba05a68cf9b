"""The tree in Graphviz's language."""

from __future__ import annotations

from generator.game.values import CHANCE
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branches, Card
from generator.support.templates import load_template

OWN_WORDS = {
    "last": "The last move is in brackets.",
    "oldest": "A mark in lower case is its side's oldest, and goes next.",
    "won": "",
    "throw": "An octagon is a throw. Its value is the mean of those below it, by their odds.",
    "ending": "",
}


def _label(lines: list[str], end: str = "\\n") -> str:
    """Graphviz reads backslash escapes and HTML entities in a label."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "".join(line.translate(escapes) + end for line in lines) + '"'


def render(branches: Branches, nodes: list[Card]) -> str:
    game = branches.game

    def card(node: Card) -> str:
        lines = captions.board_lines(game, node)
        drawn = game.drawn(node.branch.state)
        if drawn:
            texts = captions.cell_texts(game, drawn)
            width = max(len(text) for row in texts for text in row)
            rows = [
                [
                    (text or ("." if cell else " ")).center(width)
                    for text, cell in zip(*pair)
                ]
                for pair in zip(texts, drawn.rows)
            ]
            last = node.branch.last
            lines = [
                "".join(
                    f"[{text}]" if (r, c) in last else f" {text} "
                    for c, text in enumerate(row)
                )
                for r, row in enumerate(rows)
            ]
        return _label([*lines, *captions.footer(branches, node)], "\\l")

    def edge(node: Card) -> str:
        return _label(captions.edge_label(node.branch, branches))

    template = load_template("pictures/tree.dot.jinja", {"card": card, "edge": edge})
    numbers = {node: number for number, node in enumerate(nodes)}
    return template.render(
        heading=_label(key.heading(branches, nodes, OWN_WORDS)),
        numbers=numbers,
        throws=[n for n in nodes if game.rules.mover(n.branch.state) == CHANCE],
    )
