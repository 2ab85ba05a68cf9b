"""The words on a picture, made safe to draw."""

from __future__ import annotations

from generator.games.base import Game
from generator.reports.pictures.branches import Branch, Branches, Node

LONGEST_LINE = 40
MOST_LINES = 12
LONGEST_LABEL = 24
# XML forbids control characters, so each is drawn as its Unicode picture.
VISIBLE = {
    **{code: 0x2400 + code for code in range(32) if code != 10},
    **dict.fromkeys([*range(127, 160), 0xFFFE, 0xFFFF], 0xFFFD),
}


def clip(text: str, length: int) -> str:
    text = text.translate(VISIBLE)
    return text if len(text) <= length else text[: length - 1] + "…"


def board_lines(game: Game, node: Node) -> list[str]:
    lines = game.show(node.branch.state).expandtabs().split("\n")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…"]
    return [clip(line, LONGEST_LINE) for line in lines]


def last_move(game: Game, branch: Branch) -> set[int]:
    """The cells, from 0, that the last move put a mark on."""
    old, new = ("".join(game.marks(s) or []) for s in (branch.before, branch.state))
    return {cell for cell, mark in enumerate(new) if mark not in (".", old[cell])}


def edge_label(branch: Branch, computer: str) -> list[str]:
    lines = [",".join(branch.moves)] if branch.moves else []
    if branch.played:
        lines.append(f"{computer} plays {','.join(branch.played)}")
    return [clip(line, LONGEST_LABEL) + " ✓" * branch.chosen for line in lines]


def verdict(node: Node) -> str:
    value = node.rating.value
    if node.rating.basis == "ending":
        return "drawn" if value == "draw" else f"{value} won"
    return "draw" if value == "draw" else f"{value} wins"


def score(node: Node) -> str:
    return f"{node.rating.score:+.3f}"


def heading(branches: Branches) -> list[str]:
    recipe, computer = branches.pipeline.recipe, branches.computer
    kind = "Full tree" if branches.full else "Collapsed tree"
    return [
        f"{kind} of {clip(branches.game.spec.rpartition('/')[2], 24)}",
        f"The computer is {computer} and plays {recipe.strategy}.",
        "✓ marks its choice." if branches.full else "Only your moves branch.",
        "Best play's result; score, X positive.",
    ]
