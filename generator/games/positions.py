"""Reading a position as people type it: a list of moves, or a board."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from generator.games.base import Game, State, trace_back
from generator.games.board import Board
from generator.support.errors import IfprintError, after

SEPARATORS = re.compile(r"[\s,;]*")
BLANKS = "._-*·"
# Whole lines of the dialogue, which come along when a board is pasted.
CHATTER = re.compile(
    r"^.*(?:[XO] plays |[XO] wins\.|Draw\.|You are [XO]\.|Legal moves:).*$", re.M
)


def find_position(
    game: Game, moves: str | Sequence[str] | None, board: str | None
) -> tuple[State, list[str]]:
    """The state, and both sides' moves in a game that reaches it."""
    if moves is not None and board is not None:
        raise IfprintError("give --moves or --board, not both")
    if board is not None:
        return _find_board(game, board)
    if moves is None or isinstance(moves, str):
        return _read_moves(game, moves or "")
    state, path = game.start, [str(move) for move in moves]
    for done, move in enumerate(path):
        state = _play(game, state, move, path[:done])
    return state, path


def _play(game: Game, state: State, move: str, path: list[str]) -> State:
    legal = game.moves(state)
    if not legal:
        raise IfprintError(
            f"{move!r} is played after the end: the game is over {after(path)}"
        )
    if move not in legal:
        raise IfprintError(
            f"illegal move {move!r} {after(path)}; legal moves: {', '.join(legal):.300}"
        )
    return legal[move]


def _read_moves(game: Game, text: str) -> tuple[State, list[str]]:
    """A move may itself hold commas or spaces, so the legal moves guide the reading."""
    path: list[str] = []
    state, rest = game.start, text.strip()
    while rest.strip(",; "):
        legal = sorted(game.moves(state), key=len, reverse=True)
        bare = rest[len(SEPARATORS.findall(rest)[0]) :]
        readings = (
            (move, source[len(move) :])
            for fold in (str, str.lower)
            for source in (bare, rest[1:] if path else rest)
            for move in legal
            if fold(source[: len(move)]) == fold(move)
            and not source[len(move) : len(move) + 1].strip(",; \t\r\n")
        )
        move, rest = next(readings, (re.split(r"[\s,;]", bare)[0], ""))
        state = _play(game, state, move, path)
        path.append(move)
    return state, path


def _find_board(game: Game, text: str) -> tuple[State, list[str]]:
    shape = game.marks(game.start)
    if shape is None:
        wanted = text.lower().split()
        found = _search(
            game, lambda _: True, lambda s: game.show(s).lower().split() == wanted
        )
    else:
        cells = _read_cells(text, len(shape[0]), len(shape))
        if isinstance(game, Board):
            return _find_marks(game, cells)
        found = _search(
            game, lambda _: True, lambda s: "".join(game.marks(s) or []) == cells
        )
    matches = list(found)
    if not matches:
        raise IfprintError(f"no game of {game.spec} reaches the position {text!r:.80}")
    if len(matches) > 1:
        routes = " or ".join(f"--moves {','.join(path)!r}" for _, path in matches[:2])
        raise IfprintError(
            f"{len(matches)} positions look like that, such as with either side to move;"
            f" say which with {routes}"
        )
    return matches[0]


def _read_cells(text: str, columns: int, rows: int) -> str:
    """The board as one string of "X", "O" and "."."""
    size = columns * rows
    text = text.replace("\\n", "\n").replace("\ufeff", "")
    text = re.sub(r"Your move:(?: *\S+ *$)?", "", CHATTER.sub("", text), flags=re.M)
    if "|" in text:
        lines = [line for line in re.split("[\n/]", text) if re.search(r"\|", line)]
        lines = [
            line for line in lines if not re.fullmatch(r"[\s|+]*(--+[\s|+]*)+", line)
        ]
        cells = [cell for line in lines for cell in _split_row(line, columns)]
        numbers = [str(column + 1) for column in range(columns)]
        if cells[size:] == numbers:
            del cells[size:]
    elif len(text) == size and not set(text) & set("/,\n"):
        cells = list(text)
    elif len(words := re.findall(r"[^\s/,;]+", text)) == size:
        cells = words
    else:
        cells = list("".join(words))

    marks = []
    for number, cell in enumerate(cells, 1):
        if cell.upper() in ("X", "O"):
            marks.append(cell.upper())
        elif cell.strip() in ("", str(number), *BLANKS):
            marks.append(".")
        else:
            raise IfprintError(
                f"cell {number} of the board is {cell!r:.20}; write X, the letter O, or"
                " for a free cell . _ - or its number"
            )
    if len(marks) != size:
        raise IfprintError(
            f"the board has {len(marks)} cells, and {columns}x{rows} needs {size}"
        )
    return "".join(marks)


def _split_row(line: str, columns: int) -> list[str]:
    parts = line.split("|")
    if len(parts) == columns + 2 and not (parts[0] + parts[-1]).strip():
        parts = parts[1:-1]
    # The last word, since a row may start with its own number.
    cells = [(part.split() or [""])[-1] for part in parts]
    if len(cells) == columns and all(len(c) < 2 or c.isdecimal() for c in cells):
        return cells
    words = re.findall(r"[^\s|]+", line)
    return [c for word in words for c in ([word] if word.isdecimal() else word)]


def _find_marks(board: Board, cells: str) -> tuple[State, list[str]]:
    x, o = (sum(1 << n for n, c in enumerate(cells) if c == side) for side in "XO")
    target, lead = x | o << board.cells, x.bit_count() - o.bit_count()
    if lead not in (0, 1):
        cause = (
            f"wrong count of marks, {x.bit_count()} X and {o.bit_count()} O; X moves"
            " first, so it has as many as O or one more"
        )
    elif board.has_line(x) and board.has_line(o):
        cause = "two winners, since both X and O have a line"
    elif board.falls and (x | o) & ~board.bottom & ~((x | o) >> board.columns):
        cause = "a mark floats above a free cell"
    elif board.has_line(o if lead else x):
        cause = f"play after the end, since {'O' if lead else 'X'} had a line already"
    elif found := next(_search(board, lambda s: not s & ~target, target.__eq__), None):
        return found
    elif board.has_line(x if lead else o):
        cause = (
            "play after the end, since every order of these moves makes a line sooner"
        )
    else:
        cause = "no order of alternating moves stacks the marks that way"
    raise IfprintError(f"this position cannot arise: {cause}")


def _search(
    game: Game, promising: Callable[[State], bool], wanted: Callable[[State], bool]
) -> Iterator[tuple[State, list[str]]]:
    came_from: dict[State, tuple[State, str] | None] = {game.start: None}
    stack = [game.start]
    while stack:
        state = stack.pop()
        if wanted(state):
            yield state, trace_back(came_from, state)
        for move, child in reversed(list(game.moves(state).items())):
            if child not in came_from and promising(child):
                came_from[child] = state, move
                stack.append(child)
