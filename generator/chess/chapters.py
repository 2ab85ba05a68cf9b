"""From a book's entries to its puzzles: each mate is proved, and its length is found."""

from __future__ import annotations

from typing import NamedTuple

from generator.chess.entries import Entry, entries_of
from generator.chess.followed import Followed, LineSolver
from generator.chess.game import chess_rules
from generator.chess.mates import MateSearch
from generator.chess.rules import Chess
from generator.game.rules import SIGN, State
from generator.game.wrappers import Horizon, starting_at
from generator.solvers.puzzle import PuzzleSolver
from generator.support import progress
from generator.support.errors import IfprintError, TooBig, listed
from generator.support.user_file import Source

LONGEST_NAME, LONGEST_COMMENT = 120, 500


class Chapter(NamedTuple):
    name: str
    comment: str
    #: None where it follows the file's line.
    mate_in: int | None
    #: The first moves that solve it.
    keys: tuple[str, ...]
    solver: PuzzleSolver


class LeftOut(NamedTuple):
    line: int
    reason: str


def read_chapters(
    source: Source, longest: int, max_states: int | None
) -> tuple[list[Chapter], list[LeftOut]]:
    entries, chapters, left_out, notes = entries_of(source), list[Chapter](), [], []
    chess = chess_rules()
    for done, (line, read) in enumerate(entries):
        progress.report("proving", done, "puzzles", len(entries))
        try:
            entry = read()
            rules = starting_at(chess, chess.state_of(entry.board.epd()))
            chapters.append(_chapter(entry, rules, longest, max_states))
        except IfprintError as error:
            left_out.append(LeftOut(line, str(error)))
            notes.append(f"{source.shown}, line {line}, is left out: {error}")
        else:
            notes += [
                f"{source.shown}, line {line}, puzzle {len(chapters)}: {remark}"
                for remark in _remarks(entry, chapters[-1], longest)
            ]
    if not chapters:
        cause = f"; line {left_out[0].line}: {left_out[0].reason}" if left_out else ""
        raise IfprintError(f"{source.shown} holds no puzzle that can be used{cause}")
    for note in notes:
        progress.note(note)
    return chapters, left_out


def _one_line(text: str, most: int) -> str:
    """With no bar, which a reader of the dialogue would take for part of a board."""
    text = " ".join(
        "".join(c if c >= " " else " " for c in text).replace("|", "/").split()
    )
    return text if len(text) <= most else text[: most - 3] + "..."


def _chapter(
    entry: Entry, chess: Chess, longest: int, max_states: int | None
) -> Chapter:
    if not chess.mover(chess.start):
        raise IfprintError("the game is over in its position")
    first = entry.lines[0] if entry.lines else ()
    board = chess.start
    replies = dict[State, str]()
    for move in first:
        replies[board] = move
        played = [named.move for named in chess.named(board) if named.san == move]
        [board] = chess.play_each(board, played)
    mates = chess.winner(board) == chess.turn(chess.start)
    stated = (len(first) + 1) // 2 if mates else entry.stated
    # Showing that there is no mate is slow, so it is not tried where the file knows best.
    known = entry.whole and (stated or longest + 1) > longest
    mate_in, search = (
        (None, None)
        if known
        else _find_mate(chess, longest, max_states, bool(entry.lines))
    )
    if search:
        solver = PuzzleSolver(search, replies)
    elif entry.lines and (stated or longest + 1) > longest:
        lines = [line[: (len(line) - 1) // 2 * 2 + 1] for line in entry.lines]
        solver = PuzzleSolver(LineSolver(Followed(chess, lines)))
    else:
        more = (
            f"; the file says {stated}"
            if stated
            else ", and it gives no moves to follow"
        )
        more += (
            f", which --mate-in {stated} would seek"
            if stated and stated > longest
            else ""
        )
        raise IfprintError(f"it has no forced mate in {longest} or fewer{more}")
    keys = tuple(
        move
        for move, to in solver.rules.moves(solver.rules.start).items()
        if not to.wrong
    )
    name = _one_line(entry.name, LONGEST_NAME)
    comment = _one_line(entry.comment, LONGEST_COMMENT)
    return Chapter(name, comment, mate_in, keys, solver)


def _find_mate(
    chess: Chess, longest: int, max_states: int | None, may_give_up: bool
) -> tuple[int | None, MateSearch | None]:
    search, sign = MateSearch(chess, max_states), SIGN[chess.turn(chess.start)]
    try:
        for count in range(1, longest + 1):
            if search.forces(chess.start, sign, 2 * count - 1):
                search.rules = Horizon(chess, 2 * count - 1)
                return count, search
    except TooBig:
        if not may_give_up:
            raise
    return None, None


def _remarks(entry: Entry, chapter: Chapter, longest: int) -> list[str]:
    found, remarks = chapter.mate_in, []
    stated = entry.stated or (
        found and max([(len(line) + 1) // 2 for line in entry.lines] + [found])
    )
    if stated and found and stated != found:
        remarks.append(f"the file says mate in {stated}, but it is a mate in {found}")
    elif stated and not found:
        remarks.append(
            f"it follows the file's line, since no mate in over {longest} is sought;"
            " see --mate-in"
        )
    if found and chapter.keys[1:]:
        remarks.append(f"it has {len(chapter.keys)} keys: {listed(chapter.keys)}")
    if odd := [line[0] for line in entry.lines if line[0] not in chapter.keys]:
        remarks.append(
            f"the file's move {odd[0]} does not mate in {found}; {chapter.keys[0]} does"
        )
    return remarks
