"""A pack of Sokoban levels. `sokoban.py:mine.txt` reads another file beside this one."""

import re
from itertools import groupby
from pathlib import Path

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
MARKS = "#$*.@+ "
FIELD = re.compile(r"(?i)(title|author|date|comment|comment-end|solution|collection):")
#: A page draws each mark as this cell. A wall is a gap, and a side gives a colour.
CELLS = {
    "#": None,
    " ": "",
    ".": "( )",
    "$": ("■", "O"),
    "*": ("(■)", "O"),
    "@": ("@", "X"),
    "+": ("(@)", "X"),
}


class Sokoban:
    solitaire = True
    intro = (
        "You are @. Push every box ■ on to a goal ( ), a step at a time. You cannot pull.\n"
        "In a terminal a box is $ and a goal is a dot. On a goal, a box is * and you are +."
    )

    def __init__(self, name, rows):
        """In the usual form, # is a wall, $ a box, . a goal and @ you. On a goal: * and +."""
        self.name, self.rows = name, rows
        self.walls, self.goals = self.find("#"), self.find(".*+")
        keepers = self.find("@+")
        boxes = self.find("$*")
        if len(keepers) != 1:
            raise ValueError(f"needs one @ or +, and has {len(keepers)}")
        if len(boxes) != len(self.goals):
            raise ValueError(
                f"needs as many boxes as goals, and has {len(boxes)} and {len(self.goals)}"
            )
        [keeper] = keepers
        self.start = keeper, boxes
        self.live = self.live_cells(self.floor_around(keeper))

    def floor_around(self, keeper):
        """Return the cells that the walls shut in with the keeper."""
        drawn = self.find(MARKS)
        floor = [keeper]
        for row, column in floor:
            if (row, column) not in drawn:
                raise ValueError("has a gap in its outer wall")
            for down, right in STEPS.values():
                step = row + down, column + right
                if step not in self.walls and step not in floor:
                    floor.append(step)
        return set(floor)

    def live_cells(self, floor):
        """Return the cells from which a box can reach a goal, by pulling one from each."""
        live = list(self.goals)
        for row, column in live:
            for down, right in STEPS.values():
                box = row + down, column + right
                keeper = row + 2 * down, column + 2 * right
                if box in floor and keeper in floor and box not in live:
                    live.append(box)
        return frozenset(live)

    def find(self, marks):
        return frozenset(
            (row, column)
            for row, text in enumerate(self.rows)
            for column, mark in enumerate(text)
            if mark in marks
        )

    def moves(self, state):
        (row, column), boxes = state
        if boxes == self.goals or not boxes <= self.live:
            return {}
        moves = {}
        for name, (down, right) in STEPS.items():
            step = row + down, column + right
            beyond = row + 2 * down, column + 2 * right
            if step not in self.walls and step not in boxes:
                moves[name] = step, boxes
            elif step in boxes and beyond not in self.walls and beyond not in boxes:
                moves[name] = step, boxes - {step} | {beyond}
        return moves

    def winner(self, state):
        return "X" if state[1] == self.goals else None

    def ending(self, state):
        return (
            ""
            if state[1] <= self.live
            else "A box is stuck where it can reach no goal."
        )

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
        """What lies before a row's first wall is outside, and is left as a gap."""
        return [
            [None] * (len(line) - len(line.lstrip()))
            + [CELLS[mark] for mark in line.lstrip()]
            for line in self.show(state).split("\n")
        ]

    def taps(self, state):
        return {name: [keeper] for name, (keeper, _) in self.moves(state).items()}


def is_row(line):
    """Tell a row, which starts with a wall or is all marks, from any other text."""
    is_all_marks = "#" in line and set(line) <= set(MARKS + "-_|()0123456789")
    return is_all_marks or bool(re.match(r"[\s\-_]*\d*#", line))


def unpack(line):
    """Return a line's rows. 3# is ###, 2(#$) is #$#$, | ends a row, and - or _ is floor."""

    def repeat(run):
        return int(run[1] or 1) * run[2]

    groups = 1
    while groups:
        line, groups = re.subn(r"(\d{0,3})\(([^()]*)\)", repeat, line)
    line = re.sub(r"(?<!\d)(\d{1,3})(\D)", repeat, line)
    line = line.replace("-", " ").replace("_", " ")
    return [row.rstrip() for row in line.strip("|").split("|")]


def title_in(lines):
    """Return what follows "Title:", or else the first line that is no other such field."""
    texts = [line.strip("; \t") for line in lines]
    titles = [text[6:].strip() for text in texts if text.lower().startswith("title:")]
    others = [text for text in texts if not FIELD.match(text)]
    return next(filter(None, titles + others), "")


def read_level(file, name, lines):
    """Make a level from its numbered lines, or name the line that is malformed."""
    rows = []
    for number, line in lines:
        for row in unpack(line):
            for mark in row:
                if mark not in MARKS:
                    raise ValueError(
                        f"{file}, line {number}: {mark!r} is no Sokoban mark"
                    )
            rows.append(row)
    try:
        return Sokoban(name, rows)
    except ValueError as fault:
        raise ValueError(f"{file}, line {lines[0][0]}: {name} {fault}") from None


def kind_of(numbered):
    _, line = numbered
    return "rows" if is_row(line) else "text" if line else "blank"


def game(file="sokoban.txt"):
    """Read the levels. A title touches its level, or stands above it past a blank line."""
    text = Path(__file__).with_name(file).read_text(encoding="utf-8-sig")
    lines = enumerate([line.rstrip() for line in text.split("\n")], 1)
    runs = [(kind, list(run)) for kind, run in groupby(lines, kind_of)]
    kinds = {place: kind for place, (kind, _) in enumerate(runs)}

    def text_at(place):
        return (
            [line for _, line in runs[place][1]] if kinds.get(place) == "text" else []
        )

    # Where the first level has no text above it, text between two levels is the upper one's.
    first = next((place for place in kinds if kinds[place] == "rows"), 0)
    are_titles_below = not text_at(first - 1)
    levels = []
    for place, (kind, run) in enumerate(runs):
        if kind == "rows":
            above = text_at(place - 1)
            below = text_at(place + 1)
            if are_titles_below and kinds.get(place - 2) == "rows":
                above = []
            if not are_titles_below and kinds.get(place + 2) == "rows":
                below = []
            further_up = [] if kinds.get(place - 3) == "rows" else text_at(place - 2)
            name = title_in(above + below) or title_in(further_up)
            levels.append(read_level(file, name or f"Level {len(levels) + 1}", run))
    if not levels:
        raise ValueError(f"{file} holds no level")
    return levels
