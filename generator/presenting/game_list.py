"""Make a book from a file whose `game` is a list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import copy_context
from copy import copy
from functools import partial

from generator.game import Game
from generator.game.values import SIGN
from generator.game.wrappers import horizon_of
from generator.presenting.book import Book, BookEntry, Chapter
from generator.presenting.menu import MenuEntry
from generator.presenting.puzzle import PuzzleAnalysis, PuzzleSolver
from generator.solvers.analysis import Analysis
from generator.support import progress
from generator.support.errors import IfprintError, TooBig, Unfit
from generator.support.user_file import Source

#: A level of more positions than this makes a script slow to write.
BIG_LEVEL = 50_000


def book_of(
    games: Sequence[Game],
    source: Source,
    analyse: Callable[[Game], Analysis],
    max_states: int | None,
) -> Book:
    """Return a book with one puzzle for each game of the list that makes one."""
    if len({game.rules.goal.seats for game in games}) > 1:
        raise IfprintError(f"{source.shown} lists both solitaires and games for two")
    for game in games:
        game.rules.goal.require("a list of games")
    has_one_intro = len({game.words.intro for game in games}) == 1

    def make(game: Game, number: int) -> Chapter:
        level = _level_name(game, number)
        _report_progress_of(level)
        rules = copy(game.rules)
        rules.spec = f"{level} of {rules.spec}"
        intro = "" if has_one_intro else game.words.intro
        try:
            return _chapter(analyse(game._replace(rules=rules)), number, intro)
        except TooBig as error:
            raise Unfit(str(error)) from None

    def make_apart(game: Game, number: int) -> Chapter:
        """Keep the level's name out of the progress of whatever comes after it."""
        return copy_context().run(make, game, number)

    entries = [
        BookEntry(
            n,
            f"game {n}",
            game.words.name if game.words.has_name else "",
            partial(make_apart, game),
        )
        for n, game in enumerate(games, 1)
    ]
    book = Book(source, games[0].rules.spec, "Puzzles: {}", entries, max_states)
    book.is_vast = True
    return book


def note_big_levels(book: Book) -> None:
    """Name each solitaire that is big enough to make the book's script slow, or too long."""
    for chapter in book.chapters:
        solver = chapter.solver
        if not solver.rules.goal.is_alone:
            continue
        if isinstance(solver, PuzzleSolver) and _is_big(solver):
            progress.note(
                f"{solver.rules.spec} has over {BIG_LEVEL:,} positions, which makes a script"
                " big and slow; leave that game out, or give the least --spare that you can"
            )


def _is_big(solver: PuzzleSolver) -> bool:
    """Count the positions that the puzzle lets play reach, as far as `BIG_LEVEL`."""
    listed = solver.whole.count_states()
    if listed is not None and listed <= BIG_LEVEL:
        return False
    waiting = [solver.rules.start]
    seen = set(waiting)
    while waiting and len(seen) <= BIG_LEVEL:
        for child in solver.rules.children(waiting.pop()):
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    return len(seen) > BIG_LEVEL


def _level_name(game: Game, number: int) -> str:
    """Return what a message calls one game of the list."""
    if not game.words.has_name:
        return f"game {number}"
    return f"game {number} ({' '.join(game.words.name.split()):.80})"


def _report_progress_of(level: str) -> None:
    """Put the level's name before each report of progress in the present context."""
    listener = progress.listener.get()
    if listener:
        progress.listener.set(
            lambda stage, *how_far: listener(f"{level}: {stage}", *how_far)
        )


def _chapter(whole: Analysis, number: int, intro: str) -> Chapter:
    """Make an analysed game into the puzzle of this number, or raise Unfit."""
    start = whole.rules.start
    is_lost = not whole.rules.mover(start) and not whole.rules.winner(start)
    if is_lost and whole.rules.goal.has_solutions:
        raise Unfit("it is over at its start, with no solution")
    puzzle = PuzzleAnalysis(whole)
    game = puzzle.game
    rules = whole.rules
    solver = whole.solver
    side = rules.turn(rules.start)
    moves = rules.moves(rules.start)
    if rules.goal.has_solutions:
        [(_, is_best)] = solver.options([rules.start])
        keys = tuple(filter(is_best, moves))
    else:
        wins = solver.wins(SIGN[side], list(moves.values()))
        keys = tuple(move for move, is_won in zip(moves, wins) if is_won)
    task = game.task(horizon_of(rules)) if game.task else ""
    name = ""
    if game.words.has_name:
        name = " ".join(game.words.name.replace("|", "/").split())
    who = f"{game.words.name_of(side)} to move and " if task else ""
    title = f"{name or f'Puzzle {number}'}: {who}{task or game.target}."
    first = f"{title}\n{intro}".strip()
    entry = MenuEntry(
        game,
        side,
        title,
        number,
        reminder=title,
        told=lambda state: first if state == game.rules.start else "",
    )
    return Chapter(name, keys, entry, puzzle.solver, task)
