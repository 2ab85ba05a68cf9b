"""A pack of Sokoban levels. `sokoban.py:mine.txt` reads another file beside this one."""

import re
from pathlib import Path

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
PICTURES = {"#": "🧱", "$": "📦", "*": "✅", ".": "🎯", "@": "🙂", "+": "🙂"}


class Sokoban:
    solitaire = True
    intro = "Push every box on to a goal. You move a step at a time, and cannot pull."

    def __init__(self, name, rows):
        """In the usual form, # is a wall, $ a box, . a goal and @ you. On a goal: * and +."""
        self.name, self.rows = name, rows
        self.walls, self.goals = self.find("#"), self.find(".*+")
        [keeper] = self.find("@+")
        self.start = keeper, self.find("$*")

    def find(self, marks):
        return frozenset(
            (row, column)
            for row, text in enumerate(self.rows)
            for column, mark in enumerate(text)
            if mark in marks
        )

    def moves(self, state):
        (row, column), boxes = state
        if boxes == self.goals:
            return {}
        moves = {}
        for name, (down, right) in STEPS.items():
            step, beyond = (row + down, column + right), (
                row + 2 * down,
                column + 2 * right,
            )
            if step not in self.walls | boxes:
                moves[name] = step, boxes
            elif step in boxes and beyond not in self.walls | boxes:
                moves[name] = step, boxes - {step} | {beyond}
        return moves

    def winner(self, state):
        return "X" if state[1] == self.goals else None

    def mark(self, state, spot):
        keeper, boxes = state
        if spot in self.walls:
            return "#"
        on_floor, on_goal = "@+" if spot == keeper else "$*" if spot in boxes else " ."
        return on_goal if spot in self.goals else on_floor

    def show(self, state):
        return "\n".join(
            "".join(self.mark(state, (row, column)) for column in range(len(text)))
            for row, text in enumerate(self.rows)
        )

    def cells(self, state):
        """What lies before a row's first wall is outside. An owned cell is drawn larger."""
        return [
            [None] * line.index("#")
            + [(PICTURES[mark], "X") if mark != " " else "" for mark in line.lstrip()]
            for line in self.show(state).split("\n")
        ]

    def taps(self, state):
        return {name: [keeper] for name, (keeper, _) in self.moves(state).items()}


def game(file="sokoban.txt"):
    """An empty line parts the levels. Any line that is no row is a level's name."""
    text = Path(__file__).with_name(file).read_text(encoding="utf-8-sig")
    levels = []
    for block in re.split(r"\n\s*\n", text):
        lines = [line.rstrip() for line in block.split("\n") if line.strip()]
        rows = [line for line in lines if line.lstrip().startswith("#")]
        names = [line.strip("; ") for line in lines if line not in rows]
        if rows:
            levels.append(
                Sokoban(names[0] if names else f"Level {len(levels) + 1}", rows)
            )
    return levels
