"""A book as the scripts of format 3 play it, so that they go on verifying.

They keep only the main line, in which the side to move solves. Any reply may follow a move.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from generator.chess.chapters import LONGEST_NAME, Chapter
from generator.chess.entries import Entry
from generator.chess.followed import Step
from generator.chess.lesson import one_line
from generator.chess.plies import after_plies
from generator.chess.posing import COLOURS
from generator.chess.rules import Chess
from generator.chess.seeking import USUAL_MATE, find_mate
from generator.game.menu import MenuEntry
from generator.game.rules import SIGN, Moves
from generator.game.wrappers import Wrapper, position_of, starting_at
from generator.solvers.puzzle import PuzzleSolver
from generator.solvers.solver import DRAW, Outcome, Solver
from generator.support.errors import IfprintError

LONGEST_COMMENT = 500


class _MainLine(Wrapper, Solver):
    """The rules, and their own solver."""

    def __init__(self, chess: Chess, lines: Collection[tuple[str, ...]]) -> None:
        super().__init__(chess, Step(chess.start))
        self.rules, self._ends, self._person = self, set(lines), chess.turn(chess.start)
        self._paths = {line[: n + 1] for line in lines for n in range(len(line))}

    def stops(self, state: Step) -> bool:
        return state.path in self._ends

    def wrap(self, state: Step, moves: Moves) -> Moves:
        paths = {move: state.path is not None and (*state.path, move) for move in moves}
        return {
            move: Step(moves[move], path if path and path in self._paths else None)
            for move, path in paths.items()
        }

    def outcomes(self, states: Sequence[Step]) -> list[Outcome]:
        won = Outcome(SIGN[self._person], None)
        return [
            (
                won
                if path is not None or self.inner.winner(board) == self._person
                else DRAW
            )
            for board, path, _ in states
        ]


def former_chapter(
    any_chess: Chess,
    longest: int | None,
    max_states: int | None,
    entry: Entry,
    number: int,
) -> Chapter:
    longest, root, board = longest or USUAL_MATE, entry.root, entry.board
    if entry.is_lichess and (first := root.main):
        root, board = first, after_plies(board, [first])
    chess = starting_at(any_chess, any_chess.state_of(board.epd()))
    # An EPD line may have several best moves.
    is_flat = all(ply.mark > 0 and not ply.replies for ply in root.replies.values())
    lines = [[key] for key in root.replies.values()] if is_flat else [root.main_line()]
    stated = entry.stated
    if lines and len(lines[0]) % 2 and after_plies(board, lines[0]).is_checkmate():
        stated = (len(lines[0]) + 1) // 2
    may_follow = bool(lines) and (stated or longest + 1) > longest
    mate = (
        None
        if entry.is_lichess and may_follow
        else find_mate(chess, longest, max_states)
    )
    if entry.is_whole_game or not chess.mover(chess.start) or not (mate or may_follow):
        raise IfprintError("the release that made this script did not use it")
    cut = [
        tuple(ply.san for ply in line[: (len(line) - 1) // 2 * 2 + 1]) for line in lines
    ]
    solver = PuzzleSolver(mate[1] if mate else _MainLine(chess, cut))
    task = "find the best line (as the file gives it; not proved)"
    title = (
        f"{COLOURS[board.turn]} to move and {f'mate in {mate[0]}' if mate else task}."
    )
    title = (
        f"{name}: {title}" if (name := one_line(entry.name, LONGEST_NAME)) else title
    )
    heading = (
        f"Puzzle {number}. {title}\n{one_line(root.comment, LONGEST_COMMENT)}".rstrip()
    )
    puzzle = solver.rules
    listed = MenuEntry(
        puzzle,
        puzzle.person,
        title,
        reminder=f"Puzzle {number}.",
        told=lambda state: heading if position_of(puzzle, state) == chess.start else "",
    )
    return Chapter(name, None, (), listed, solver)
