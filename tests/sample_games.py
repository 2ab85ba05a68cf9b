"""Game files for tests: odd shapes, awkward text, and random ones."""

from functools import cache
from pathlib import Path

from hypothesis import strategies as st

AWKWARD = [
    *['"', "'", "\\", "%s", "%", "{}", "{{ 7 }}", "$(x)", "${x}", "`x`", "??/", "*/"],
    *[
        "\\u000a",
        "]]",
        "</script>",
        "-->",
        "&amp;",
        "é\\u0041",
        "日本語",
        "🎲",
        "*",
        "!",
    ],
    *[
        "a b",
        "a\rb",
        "\x01\x7f",
        "\u202e\u2028",
        "Your move:",
        "O plays 1.",
        "\\N",
        "-n",
    ],
]
#: X may circle for ever, or step out and lose.
ROUNDABOUT = [
    ("X", {"on": 1, "out": 3}, "north"),
    ("O", {"on": 2}, "east"),
    ("X", {"on": 0, "out": 3}, "south"),
    ("O", {}, "gone"),
]
SOURCE = """\
TABLE = {table!a}


class Table:
    name = {name!a}
    start = 0

    def turn(self, state):
        return TABLE[state][0]

    def moves(self, state):
        return TABLE[state][1]

    def winner(self, state):
        return TABLE[state][0]

    def show(self, state):
        return TABLE[state][2]


game = Table()
"""


def write(table, name="Test", path="game.py"):
    """A row of `table` is a state: the mover or the winner, the moves, and the text."""
    Path(path).write_text(SOURCE.format(table=table, name=name))
    return path


def value(table, state=0):
    """Plain minimax, as a judge that shares nothing with the solver."""
    side, moves, _ = table[state]
    if not moves:
        return {"X": 1, "O": -1, None: 0}[side]
    return (max if side == "X" else min)(value(table, n) for n in moves.values())


def outcome(table, state, left):
    """The value and the length within `left` moves, by plain minimax with a cache."""

    @cache
    def rating(state, left):
        side, moves, _ = table[state]
        if not moves:
            return {"X": 1000, "O": -1000, None: 0}[side]
        if not left:
            return 0
        best = (max if side == "X" else min)(
            rating(n, left - 1) for n in moves.values()
        )
        return best - (best > 0) + (best < 0)

    found = rating(state, left)
    return (found // abs(found), 1000 - abs(found)) if found else (0, None)


def thin(depth):
    rows = [("XO"[n % 2], {"go": n + 1}, f"at {n}") for n in range(depth)]
    return [*rows, (None, {}, "end")]


def ladder(depth):
    """Two ways up each step, so the nested script doubles with each."""
    rows = [("X", {"a": n + 1, "b": n + 1}, f"at {n}") for n in range(depth)]
    return [*rows, ("O", {}, "end")]


def wide(width):
    moves = {f"m{n}": n for n in range(1, width + 1)}
    return [("X", moves, "pick"), *[("O", {}, f"at {n}") for n in moves.values()]]


def counters(goal):
    """A move adds one to either counter, and the first to reach `goal` ends the game."""
    side = goal + 1
    return [
        (
            "XO"[(a + b) % 2],
            {} if goal in (a, b) else {"a": n + side, "b": n + 1},
            f"{a} {b}",
        )
        for n in range(side * side)
        for a, b in [divmod(n, side)]
    ]


def wordy(texts):
    """Each text is shown, typed by the human and played by the computer."""
    moves = list(dict.fromkeys(filter(None, map(typable, texts)))) or ["go"]
    table = [("X", {move: 1 + 2 * n for n, move in enumerate(moves)}, "\n".join(texts))]
    for n, move in enumerate(moves):
        table.append(("O", {move: 2 + 2 * n}, ""))
        table.append(("X", {move: 1 + 2 * len(moves)}, texts[n % len(texts)] + move))
    return [
        *table,
        ("X", {"a": len(table) + 1, "b": len(table) + 1}, texts[0]),
        (None, {}, texts[-1]),
    ]


def typable(text):
    return text.replace("\n", "").strip(" \t\r\v\f")[:200].strip(" \t\r\v\f")


def texts(nul=True):
    letters = st.characters(codec="utf-8", exclude_characters="" if nul else "\0")
    pieces = st.sampled_from([*AWKWARD, "\n"]) | st.text(letters, max_size=4)
    return st.lists(pieces, max_size=4).map("".join)


@st.composite
def tables(draw, words=None, loops=False):
    """A small game in which a player may move twice, and that may be over at once."""
    size, table = draw(st.integers(1, 10)), []
    names = (
        st.sampled_from("abcde") if words is None else words.map(typable).filter(bool)
    )
    for state in range(size):
        moves = {}
        if state < size - 1 and draw(st.integers(0, 5)) < 5:
            later = st.integers(0 if loops else state + 1, size - 1)
            moves = draw(st.dictionaries(names, later, min_size=1, max_size=3))
        side = draw(st.sampled_from(["X", "O"] if moves else ["X", "O", None]))
        table.append((side, moves, f"at {state}" if words is None else draw(words)))
    return table


decays = st.sampled_from([0.000001, 0.5, 0.99, 1]) | st.floats(0.000001, 1)
sides = st.sampled_from("xo")
layouts = st.sampled_from(["nested", "shared"])
general_strategies = st.sampled_from(
    ["averaged", "shortest", "most-wins", "minimax", "quickest"]
)
