"""From a book's entries to its puzzles: each mate is proved, and its length is found."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.chess.entries import Entry, Unread
from generator.chess.followed import Followed, LineSolver
from generator.chess.lesson import Lesson, LessonSolver, one_line
from generator.chess.plies import Ply, after_plies
from generator.chess.posing import COLOURS, Posed, names_a_move, pose
from generator.chess.rules import Chess
from generator.chess.seeking import (
    USUAL_MATE,
    find_mate,
    is_within_reach,
    suspected_mate,
)
from generator.game.menu import MenuEntry
from generator.game.rules import State
from generator.game.wrappers import starting_at
from generator.solvers.puzzle import PuzzleSolver
from generator.solvers.solver import Solver
from generator.support import progress
from generator.support.errors import IfprintError, TooBig, listed

LONGEST_NAME = 120


class Chapter(NamedTuple):
    name: str
    #: None where it follows the file's line.
    mate_in: int | None
    #: The first moves that solve it.
    keys: tuple[str, ...]
    entry: MenuEntry
    solver: Solver
    #: What its author should know.
    remarks: Sequence[str] = ()


class LeftOut(NamedTuple):
    line: int
    reason: str


def read_chapters(
    entries: Sequence[Unread], shown: str, make: Callable[[Entry, int], Chapter]
) -> tuple[list[Chapter], list[LeftOut], list[str]]:
    """`make` is given an entry and its number. Last come the notes to the book's author."""
    chapters, left_out, notes = list[Chapter](), [], []
    for done, (line, read, _) in enumerate(entries):
        progress.report("proving", done, "puzzles", len(entries))
        try:
            chapters.append(make(read(), len(chapters) + 1))
        except IfprintError as error:
            left_out.append(LeftOut(line, str(error)))
            notes.append(f"{shown}, line {line}, is left out: {error}")
        else:
            notes += [
                f"{shown}, line {line}, puzzle {len(chapters)}: {remark}"
                for remark in chapters[-1].remarks
            ]
    if not chapters:
        cause = f"; line {left_out[0].line}: {left_out[0].reason}" if left_out else ""
        raise IfprintError(f"{shown} holds no puzzle that can be used{cause}")
    return chapters, left_out, notes


def make_chapter(
    any_chess: Chess,
    longest: int | None,
    max_states: int | None,
    entry: Entry,
    number: int,
) -> Chapter:
    """`longest` is the user's own bound on a mate."""
    posed = pose(entry)
    chess = starting_at(any_chess, any_chess.state_of(posed.board.epd()))
    if not chess.mover(chess.start):
        raise IfprintError("the game is over in its position")
    line = posed.root.solution()
    end = after_plies(posed.board, line)
    mates = end.is_checkmate() and end.turn != posed.board.turn
    claimed = max((len(line) + 1) // 2 * mates, entry.stated or 0)
    sought = _how_far(chess, entry, posed.root, claimed, longest)
    try:
        mate = find_mate(chess, sought, max_states)
    except TooBig:
        if not line:
            raise
        mate, sought = None, 0
    if mate:
        solver = PuzzleSolver(mate[1], _replies(chess, posed.root))
    elif line:
        solver = PuzzleSolver(LineSolver(Followed(chess, posed.root)))
    else:
        more = f"the file says {claimed}" if claimed else "it gives no moves to follow"
        if claimed > sought:
            more += f", which --mate-in {claimed} would seek"
        raise IfprintError(f"it has no forced mate in {sought} or fewer, and {more}")
    chapter = _chapter(number, chess, posed, mate[0] if mate else None, solver)
    remarks = _remarks(chapter, posed.root, entry.stated or claimed, sought)
    return chapter._replace(remarks=[*entry.faults, *remarks])


def _how_far(
    chess: Chess, entry: Entry, root: Ply, claimed: int, longest: int | None
) -> int:
    if entry.is_lichess:
        # Its line is the only good one, and ends in mate if there is any.
        return claimed if claimed <= (longest or USUAL_MATE) else 0
    if longest:
        return longest
    keys = [ply.san for ply in root.right_moves()]
    least = suspected_mate(chess, keys) if keys else USUAL_MATE
    return max(least, claimed if is_within_reach(chess, claimed) else 0)


def _replies(chess: Chess, root: Ply) -> dict[State, str]:
    """The file's main move in each position that it has."""
    replies, waiting = dict[State, str](), [(chess.start, root)]
    for board, ply in waiting:
        if ply.main:
            replies.setdefault(board, ply.main.san)
            moves = chess.moves(board)
            waiting += [
                (moves[san], child)
                for san, child in ply.replies.items()
                if san in moves
            ]
    return replies


def _chapter(
    number: int, chess: Chess, posed: Posed, mate_in: int | None, solver: PuzzleSolver
) -> Chapter:
    puzzle = solver.rules
    keys = tuple(
        move for move, to in puzzle.moves(puzzle.start).items() if not to.wrong
    )
    spellings = [named.uci for named in chess.named(chess.start) if named.san in keys]
    later = [ply.san for ply in posed.root.solution()[::2] if ply.san[0].isupper()]
    name, comment = (
        "" if names_a_move(text, [*keys, *spellings, *later]) else one_line(text)
        for text in (one_line(posed.name, LONGEST_NAME), posed.comment)
    )
    task = f"mate in {mate_in}" if mate_in else "find the best move"
    title = f"{COLOURS[posed.board.turn]} to move and {task}."
    title = f"{name}: {title}" if name else title
    heading = f"Puzzle {number}. {title}\n{comment}".rstrip()
    lead = posed.lead and (chess.state_of(posed.lead[0].epd()), posed.lead[1])
    lesson = Lesson(puzzle, posed.root, heading, lead)
    entry = MenuEntry(
        lesson,
        puzzle.person,
        title,
        reminder=f"Puzzle {number}.",
        told=attrgetter("words"),
        advice=lesson.books_move,
    )
    return Chapter(name, mate_in, keys, entry, LessonSolver(lesson, solver))


def _remarks(chapter: Chapter, root: Ply, stated: int, sought: int) -> Iterator[str]:
    found, keys = chapter.mate_in, chapter.keys
    if stated and found and stated != found:
        yield f"the file says mate in {stated}, but it is a mate in {found}"
    elif stated > sought and not found:
        yield f"it follows the file's line; --mate-in {stated} would seek its mate"
    elif stated and not found:
        yield f"it follows the file's line, since no mate in {stated} is forced"
    if found and keys[1:]:
        yield f"it has {len(keys)} keys: {listed(keys):.200}"
    for ply in root.right_moves():
        if ply.san not in keys:
            aim = f"mate in {found}" if found else "keep the result, by the tables"
            yield f"the file's move {ply.san} does not {aim}; {keys[0]} does"
    for ply in root.replies.values():
        if ply.mark < 0 and ply.san in keys:
            yield f"the file marks {ply.san} as bad, but it is proved right, and is accepted"
