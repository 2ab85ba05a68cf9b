"""Show k in a row in words and on a page, and read a board that is typed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from generator.game.board_text import GridNotation, label_of, read_cells
from generator.game.rules import Rules, State
from generator.game.view import Rows, Size, Spot, View, cell_for, numbers
from generator.game.words import Captions, Words
from generator.games.board.rules import Board
from generator.support.errors import IfprintError
from generator.support.traversal import Reached, search


def find_marks(board: Board, text: str) -> Reached:
    """Return the state for a typed board and moves that reach it, or say why none do."""
    cells = read_cells(text, board.columns, board.rows).upper()
    x = sum(1 << n for n, mark in enumerate(cells) if mark == "X")
    o = sum(1 << n for n, mark in enumerate(cells) if mark == "O")
    state = x | o << board.size
    lead = x.bit_count() - o.bit_count()
    earlier = search(
        state, partial(_take_backs, board), board.start.__eq__, deep_first=True
    )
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
    elif board.start & ~state:
        cause = "it lacks a mark of the start position"
    elif found := next(earlier, None):
        return state, found[1][::-1]
    elif board.has_line(x if lead else o):
        cause = (
            "play after the end, since every order of these moves makes a line sooner"
        )
    else:
        cause = "no order of alternating moves stacks the marks that way"
    raise IfprintError(f"this position cannot arise: {cause}")


def _take_backs(board: Board, state: int) -> dict[str, int]:
    """Return each move that may have been the last, with the state before it."""
    shift = 0 if state.bit_count() & 1 else board.size
    before = {m: state ^ bit << shift for m, bit in board.named(board.removable(state))}
    return {move: state for move, state in before.items() if board.mover(state)}


#: With more cells, their numbers would be too long for a name.
NUMBERED_CELLS = 32


class BoardWords(Words):
    """These words show a board of k in a row, with the numbers that are its moves."""

    even_text = True

    def __init__(self, board: Board) -> None:
        self._board = board
        size = f"on {board.columns}x{board.rows}"
        self.name = (
            f"Connect {board.k} {size}" if board.falls else f"{board.k} in a row {size}"
        )
        if self.name == "3 in a row on 3x3":
            self.name = "Tic-tac-toe"
        if board.misere:
            self.name += ", but a line loses"
        self._width = len(str(board.columns if board.falls else board.size))
        self._row = lru_cache(1 << 15)(self._show_row)
        self._foot = [self._join(numbers(board.columns))] if board.falls else []

    def _join(self, cells: list[str]) -> str:
        return " | ".join([cell.rjust(self._width) for cell in cells])

    def _show_row(self, first: int, x: int, o: int) -> str:
        cells = []
        for n in range(self._board.columns):
            if x >> n & 1:
                cells.append("X")
            elif o >> n & 1:
                cells.append("O")
            else:
                cells.append("." if self._board.falls else str(first + n + 1))
        return self._join(cells)

    def show(self, position: int, side: str) -> str:
        board = self._board
        row = self._row
        mask = (1 << board.columns) - 1
        o = position >> board.size
        rows = [
            row(first, position >> first & mask, o >> first & mask)
            for first in range(0, board.size, board.columns)
        ]
        return "\n".join(rows + self._foot)

    def label(self, position: int) -> str:
        board = self._board
        marks = self._board.marks(position)
        if not board.falls or board.size <= NUMBERED_CELLS:
            return label_of(marks)
        columns = (marks[n :: board.columns][::-1] for n in range(board.columns))
        stacks = [column.rstrip(".") or "0" for column in columns]
        return f"{position.bit_count():02} {' '.join(stacks)}"


def board_captions(board: Board) -> Captions:
    """Return the sentences that a page shows beside a board of k in a row."""

    def reason(position: int) -> str:
        return (
            f"{board.k} in a line." if board.winner(position) else "The board is full."
        )

    goal = (
        f"Whoever first has {board.k} in a line, across, down or diagonally,"
        f" {'loses' if board.misere else 'wins'}."
    )
    return Captions(goal, reason)


class BoardNotation(GridNotation):
    """This notation reads a typed board, and columns that are run together."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def read_moves(self, rules: Rules, text: str) -> Sequence[str] | None:
        """Return the moves if the text runs columns together, as in 4453, and else None."""
        board = self._board
        together = board.falls and board.columns < 10 and text.strip().isdecimal()
        return list(text.strip()) if together else None

    def read_position(self, rules: Rules, text: str) -> Reached:
        assert isinstance(rules, Board)
        return find_marks(rules, text)

    def read_start(self, rules: Rules, text: str) -> tuple[int, str]:
        state, _ = self.read_position(rules, text)
        return state, self._board.marks(state)


class BoardView(View):
    """This view draws a grid, in which a tap picks a cell, or a column if marks fall."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.size = Size(board.columns, board.rows)
        self.click = "column" if board.falls else "cell"

    def marks(self, position: int) -> str:
        return self._board.marks(position)

    def cells(self, position: int, side: str) -> Rows:
        if not self._board.falls:
            return super().cells(position, side)
        return self.in_rows(list(map(cell_for, self.marks(position))))

    def taps(self, position: int, move: str, side: str) -> Sequence[Spot]:
        """Return the cell that a move fills, which is where the mark lands if marks fall."""
        board = self._board
        if not board.falls:
            return super().taps(position, move, side)
        column = int(move) - 1
        return [(self.marks(position)[column :: board.columns].rindex("."), column)]

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return numbers(size.columns) if self._board.falls else (), ()

    def line(self, position: int) -> Sequence[Spot]:
        board = self._board
        cells: set[int] = set()
        for marks in position & board.full, position >> board.size:
            if not board.has_line(marks):
                continue
            for step, starts in board.directions:
                for distance in range(board.k):
                    starts &= marks >> distance * step
                firsts = (n for n in range(board.size) if starts >> n & 1)
                cells.update(
                    first + n * step for first in firsts for n in range(board.k)
                )
        return [self.spot(cell) for cell in sorted(cells)]
