"""A file whose `game` is a list, as a book."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from generator.game import Game
from generator.game.menu import MenuEntry
from generator.game.values import SIGN
from generator.game.wrappers import horizon_of
from generator.solvers.analysis import Analysis
from generator.solvers.book import Book, Chapter, Unmade
from generator.solvers.puzzle import PuzzleAnalysis
from generator.support.errors import IfprintError, TooBig, Unfit
from generator.support.user_file import Source


def book_of(
    games: Sequence[Game],
    source: Source,
    analyse: Callable[[Game], Analysis],
    max_states: int | None,
) -> Book:
    if len({game.rules.goal.seats for game in games}) > 1:
        raise IfprintError(f"{source.shown} lists both solitaires and games for two")
    has_one_intro = len({game.words.intro for game in games}) == 1

    def make(game: Game, number: int) -> Chapter:
        try:
            return _chapter(
                analyse(game), number, "" if has_one_intro else game.words.intro
            )
        except TooBig as error:
            raise Unfit(str(error)) from None

    entries = [
        Unmade(
            n,
            f"game {n}",
            game.words.name if game.words.has_name else "",
            partial(make, game),
        )
        for n, game in enumerate(games, 1)
    ]
    book = Book(source, games[0].rules.spec, "Puzzles: {}", entries, max_states)
    book.is_vast = True
    return book


def _chapter(whole: Analysis, number: int, intro: str) -> Chapter:
    puzzle = PuzzleAnalysis(whole)
    game, rules, solver = puzzle.game, whole.rules, whole.solver
    side, moves = rules.turn(rules.start), rules.moves(rules.start)
    if rules.goal.has_solutions:
        [(_, is_best)] = solver.options([rules.start])
        keys = tuple(filter(is_best, moves))
    else:
        keys = tuple(
            m
            for m, won in zip(moves, solver.wins(SIGN[side], list(moves.values())))
            if won
        )
    task = game.task(horizon_of(rules)) if game.task else ""
    name = (
        " ".join(game.words.name.replace("|", "/").split())
        if game.words.has_name
        else ""
    )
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
