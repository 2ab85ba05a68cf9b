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
        if rows := game.marks(node.branch.state):
            last = captions.last_move(game, node.branch)
            lines = [
                "".join(
                    f"[{mark}]" if r * len(row) + c in last else f" {mark} "
                    for c, mark in enumerate(row)
                )
                for r, row in enumerate(rows)
            ]
        return _label([*lines, captions.verdict(node), captions.score(node)], "\\l")

    def edge(node: Node) -> str:
        return _label(captions.edge_label(node.branch, branches.computer))

    template = load_template("pictures/tree.dot.jinja", {"card": card, "edge": edge})
    numbers = {node: number for number, node in enumerate(nodes)}
    return template.render(heading=_label(captions.heading(branches)), numbers=numbers)
