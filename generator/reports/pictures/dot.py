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
        if game.grid:
            state, columns = node.branch.state, game.grid.columns
            last = game.last_move(node.branch.before, state)
            marks = enumerate(game.marks(state))
            cells = [f"[{mark}]" if n in last else f" {mark} " for n, mark in marks]
            lines = [
                "".join(cells[n : n + columns]) for n in range(0, len(cells), columns)
            ]
        return _label([*lines, *captions.footer(branches, node)], "\\l")

    def edge(node: Node) -> str:
        return _label(captions.edge_label(node.branch, branches))

    template = load_template("pictures/tree.dot.jinja", {"card": card, "edge": edge})
    numbers = {node: number for number, node in enumerate(nodes)}
    return template.render(heading=_label(captions.heading(branches)), numbers=numbers)
