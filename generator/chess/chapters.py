"""Turn a book's entries into its puzzles, with notes for the author."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from math import inf
from textwrap import shorten
from typing import NamedTuple

from generator.chess.entries import Entry
from generator.chess.lesson import Lesson, LessonSolver, LessonState
from generator.chess.marking import Marker, mate_length
from generator.chess.pgn import moves_named
from generator.chess.plies import drawn_arrows, name_arrows, one_line
from generator.chess.posing import COLOURS, Posed, pose
from generator.chess.rules import TABLE_MEN, Chess
from generator.chess.seeking import CHEAP_MATE, USUAL_MATE, MateProver
from generator.game import Game
from generator.game.wrappers import starting_at
from generator.presenting.book import Chapter
from generator.presenting.menu import MenuEntry
from generator.support.errors import IfprintError, TooMany, listed
from generator.support.limits import SEARCH_VISITS

#: A search may visit this many positions for one entry, unless the user asks for more.
VISITS = 60_000
#: A search of every move seldom finishes a mate longer than the usual, so it gets fewer.
VISITS_FOR_A_LONG_MATE = 6_000
#: Where the file's mate is not the quickest, every mate as quick as the file's is accepted,
#: provided that the puzzle then has at most this many prompts.
MOST_PROMPTS = 600


class Marked(NamedTuple):
    """A puzzle in which each of the pupil's moves has been marked right or wrong."""

    marker: Marker
    start: LessonState
    #: This is the length of the quickest mate that was found, if any was.
    found: int | None


def make_chapter(
    game: Game,
    longest: int | None,
    max_states: int | None,
    entry: Entry,
    number: int,
) -> Chapter:
    """Prove and mark an entry's puzzle, and return it as a chapter of the book.

    `longest` is the user's own bound on the length of a mate.
    """
    posed = pose(entry)
    any_chess = game.rules
    assert isinstance(any_chess, Chess)
    chess = starting_at(any_chess, any_chess.state_of(posed.board.epd()))
    if not chess.mover(chess.start):
        raise IfprintError("the game is over in its position")
    claimed = max(
        mate_length(posed.board, posed.root.solution()) or 0, entry.stated or 0
    )
    sought = _longest_mate_to_seek(entry, posed, claimed, longest)
    visits = max_states or _default_visits(entry, sought, longest)
    remarks = [*entry.faults, *posed.doubts]
    marked, checks_only, reach = _mark_within_limits(chess, posed, sought, visits)
    is_cut = checks_only or reach < sought
    advice = f"--mate-in {max(claimed, sought)} searches for longer"
    if not marked:
        more = f"the file says {claimed}" if claimed else "it gives no moves to follow"
        if is_cut or claimed > sought:
            raise IfprintError(f"a short search found no mate, and {more}; {advice}")
        raise IfprintError(f"it has no forced mate in {sought} or fewer, and {more}")
    if is_cut or claimed > sought:
        remarks.append(f"a mate in time may have been missed; {advice}")
    elif claimed and not marked.found:
        remarks.append(
            f"it follows the file's line, since no mate in {claimed} is forced"
        )
    if marked.found and claimed not in (0, marked.found) and not checks_only:
        remarks.append(
            f"the file says mate in {claimed}, but it is a mate in {marked.found}"
        )
    return _chapter(game, number, one_line(entry.name), chess, posed, marked, remarks)


def _default_visits(entry: Entry, sought: int, longest: int | None) -> int:
    """Return how many positions a search of every move may visit for this entry."""
    if longest:
        return SEARCH_VISITS
    if sought > USUAL_MATE:
        return VISITS_FOR_A_LONG_MATE
    return SEARCH_VISITS if entry.stated else VISITS


def _mark_within_limits(
    chess: Chess, posed: Posed, sought: int, most_visits: int
) -> tuple[Marked | None, bool, int]:
    """Mark the puzzle by the most thorough search that finishes within its limit.

    Also return whether that search tried only checks, and the longest mate that it sought.
    """
    for visits, checks_only, reach in (
        (most_visits, False, sought),
        (VISITS, True, sought),
        (SEARCH_VISITS, False, min(sought, CHEAP_MATE)),
    ):
        prover = MateProver(chess, chess.turn(chess.start), visits, checks_only)
        with suppress(TooMany):
            marked = _mark(chess, posed, prover, reach)
            if marked or not checks_only:
                return marked, checks_only, reach
    return None, checks_only, reach


def _longest_mate_to_seek(
    entry: Entry, posed: Posed, claimed: int, longest: int | None
) -> int:
    """Return the length of the longest mate to seek, or 0 to seek none.

    Unless the user asks for one, a mate is sought only where the file states one, ends in
    one, or gives no line.
    """
    if entry.is_lichess:
        return min(claimed, longest or claimed)
    if posed.root.main and not (claimed or longest):
        return 0
    if not longest and mate_length(posed.board, posed.root.solution()):
        return claimed
    return longest or max(claimed, USUAL_MATE)


def _mark(chess: Chess, posed: Posed, prover: MateProver, reach: int) -> Marked | None:
    """Mark the pupil's moves, or return None if there is no mate and no line to follow."""
    children = chess.children(chess.start)
    # A search of checks alone may still begin with any move.
    lengths = range(1, reach + 1)
    mates = (n for n in lengths if any(prover.mates(to, n - 1) for to in children))
    found = next(mates, None)
    own = mate_length(posed.board, posed.root.solution())
    if not found and not posed.root.right_moves():
        return None

    def within(left: int | None, most_prompts: float) -> Marked:
        marker = Marker(chess, posed, prover, reach, is_a_mate=bool(found))
        start = LessonState(chess.start, left=left)
        marker.mark_all(start, most_prompts)
        return Marked(marker, start, found)

    if found and found < min(own or 0, reach):
        with suppress(TooMany):
            return within(min(own or 0, reach), MOST_PROMPTS)
    return within(found or own, inf)


def _chapter(
    game: Game,
    number: int,
    name: str,
    chess: Chess,
    posed: Posed,
    marked: Marked,
    remarks: list[str],
) -> Chapter:
    """Add the title, the opening comments and the opponent's last move to a marked puzzle."""
    marker, start, found = marked
    pupil = chess.turn(chess.start)
    keys = tuple(
        move for move, to in marker.graph[start].items() if to.solved is not False
    )
    mate_in = start.left if found else None
    if found and len(keys) > 1:
        remarks.append(f"it has {len(keys)} keys: {listed(keys):.200}")
    held = _texts_that_name_a_key(name, posed, keys)
    remarks += [
        f"{shorten(text, 50)!r} names a key, so it is shown only at the end"
        for text in held
    ]
    hidden = [ply for ply in posed.opening if ply.said and ply.said in held]
    if name in held:
        name = ""
    comments = ["" if ply in hidden else ply.said for ply in posed.opening]
    title = f"{COLOURS[posed.board.turn]} to move and {_task(chess, mate_in)}."
    title = f"{name}: {title}" if name else title
    opening = start._replace(
        words=(f"Puzzle {number}. {title}", *comments),
        arrows=tuple(
            arrow for ply in posed.opening if ply not in hidden for arrow in ply.arrows
        ),
    )
    lesson = _lesson(chess, posed, marked, opening, title)
    last_words = [*held, *(name_arrows(ply.arrows) for ply in hidden), *posed.earlier]

    entry = MenuEntry(
        game._replace(rules=lesson),
        pupil,
        title,
        number,
        reminder=f"Puzzle {number}.",
        told=partial(_told, lesson, last_words),
        arrows=lambda step: drawn_arrows(step.arrows, pupil),
        advice=marker.books_move,
    )
    solver = LessonSolver(lesson, pupil)
    remarks += marker.notes
    kind = f"mate in {mate_in}" if mate_in else "the file's line"
    return Chapter(name, keys, entry, solver, kind, mate_in, remarks)


def _lesson(
    chess: Chess, posed: Posed, marked: Marked, opening: LessonState, title: str
) -> Lesson:
    """Return the puzzle's rules, with `opening` in place of its first prompt.

    If the opponent's last move is known, play begins with that move.
    """
    graph = marked.marker.graph
    graph[opening] = graph.pop(marked.start)
    start = opening
    if posed.lead:
        board, move = posed.lead
        start = LessonState(chess.state_of(board.epd()), None, words=(title,))
        graph[start] = {move: opening}
    return Lesson(chess, start, graph, is_a_mate=bool(marked.found))


def _texts_that_name_a_key(name: str, posed: Posed, keys: tuple[str, ...]) -> list[str]:
    """Return the puzzle's name and opening comments that would give a solution away."""
    texts = [name, *(ply.said for ply in posed.opening)]
    own_words = [name, *(f"{ply.preface} {ply.comment}" for ply in posed.opening)]
    return [
        text
        for text, words in zip(texts, own_words)
        if not moves_named(posed.board, words).isdisjoint(keys)
    ]


def _told(lesson: Lesson, last_words: list[str], step: LessonState) -> str:
    """Return what is said at a step, with the last words if it ends a solved puzzle."""
    lines = [step.told]
    if step.solved and step not in lesson.graph:
        lines += last_words
    return "\n".join(filter(None, lines))


def _task(chess: Chess, mate_in: int | None) -> str:
    """Return what the puzzle's title asks for, such as "mate in 2"."""
    if mate_in:
        return f"mate in {mate_in}"
    is_proved = chess.men(chess.start) <= TABLE_MEN
    return "find the best move" if is_proved else "find the book's move"
