"""The tree in Graphviz's language."""

from __future__ import annotations

from generator.emit.templates import load_template
from generator.reports.pictures import captions
from generator.reports.pictures.branches import Branches, Node


def _label(lines: list[str], end: str = "\\n") -> str:
    """Graphviz reads backslash escapes and HTML entities in a label."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "".join(line.translate(escapes) + end for line in lines) + '"'


def render(branches: Branches, nodes: list[Node]) -> str:
    game = branches.game

    def card(node: Node) -> str:
        lines = captions.board_lines(game, node)
        if drawn := game.drawn(node.branch.state):
            lines = [
                "".join(
                    ("[{}]" if (r, c) in node.branch.last else " {} ").format(
                        text or "."
                    )
                    for c, text in enumerate(row)
                )
                for r, row in enumerate(captions.cell_texts(game, drawn))
            ]
        return _label([*lines, *captions.footer(branches, node)], "\\l")

    def edge(node: Node) -> str:
        return _label(captions.edge_label(node.branch, branches))

    template = load_template("pictures/tree.dot.jinja", {"card": card, "edge": edge})
    numbers = {node: number for number, node in enumerate(nodes)}
    return template.render(heading=_label(captions.heading(branches)), numbers=numbers)
