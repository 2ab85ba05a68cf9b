"""A book as a game. The person is X in every puzzle, whichever colour that is."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.chess.chapters import Chapter, LeftOut, read_chapters
from generator.chess.game import chess_rules
from generator.chess.shown import ChessView, ChessWords
from generator.game import Game
from generator.game.rules import OTHER, SIGN, Ending, Rules, State
from generator.game.view import Rows, Size, Spot, View
from generator.game.words import Spellings, Words
from generator.solvers.solver import Options, Outcome, Solver
from generator.support.user_file import Source

LONGEST_MATE = 4


class At(NamedTuple):
    """A puzzle's place in the book, and a state or a position of it. The list is None."""

    place: int
    inside: State


class Book(Rules):
    start = None

    def __init__(
        self, spec: str, chapters: list[Chapter], left_out: list[LeftOut]
    ) -> None:
        self.spec, self.chapters, self.left_out = spec, chapters, left_out
        self.puzzles = [it.solver.rules for it in chapters]

    def side(self, place: int, side: str) -> str:
        """From a side of the book to one of the puzzle, or back."""
        return side if self.puzzles[place].person == "X" else OTHER[side]

    def turn(self, state: At | None) -> str:
        return (
            self.side(state.place, self.puzzles[state.place].turn(state.inside))
            if state
            else "X"
        )

    def mover(self, state: At | None) -> str | None:
        mover = self.puzzles[state.place].mover(state.inside) if state else "X"
        return self.side(state.place, mover) if state and mover else mover

    def moves(self, state: At | None) -> dict[str, At]:
        if not state:
            return {str(n + 1): At(n, it.start) for n, it in enumerate(self.puzzles)}
        return {
            move: At(state.place, to)
            for move, to in self.puzzles[state.place].moves(state.inside).items()
        }

    def winner(self, state: At) -> str | None:
        return self.ending(state).winner

    def ending(self, state: At) -> Ending:
        end = self.puzzles[state.place].ending(state.inside)
        return (
            end._replace(winner=self.side(state.place, end.winner))
            if end.winner
            else end
        )

    def moves_left(self, state: At | None) -> int | None:
        return self.puzzles[state.place].moves_left(state.inside) if state else None

    def position(self, state: At | None) -> At | None:
        return state and At(
            state.place, self.puzzles[state.place].position(state.inside)
        )


class BookSolver(Solver):
    rules: Book

    def __init__(self, book: Book) -> None:
        self.rules = book

    def outcomes(self, states: Sequence[At | None]) -> list[Outcome]:
        return [self._outcome(state) if state else Outcome(1, None) for state in states]

    def _outcome(self, state: At) -> Outcome:
        [(value, length)] = self.rules.chapters[state.place].solver.outcomes(
            [state.inside]
        )
        return Outcome(value * SIGN[self.rules.puzzles[state.place].person], length)

    def options(self, states: Sequence[At | None]) -> Iterator[Options]:
        for state in states:
            if state:
                [(moves, is_best)] = self.rules.chapters[state.place].solver.options(
                    [state.inside]
                )
                yield {move: At(state.place, to) for move, to in moves.items()}, is_best
            else:
                yield self.rules.moves(state), bool


class BookWords(Words):
    sides = ("the solver", "the defender")
    has_name, has_spellings = False, True
    too_late, trailing_marks = ChessWords.too_late, ChessWords.trailing_marks

    def __init__(self, book: Book, chess: ChessWords, name: str) -> None:
        self._book, self._chess, self.name = book, chess, f"Chess puzzles: {name}"
        self._starts = [it.position(it.start) for it in book.puzzles]
        self._asked = lru_cache(None)(self._ask)

    def _ask(self, place: int) -> str:
        mate_in = self._book.chapters[place].mate_in
        colour = self.name_of("X", At(place, None))
        return (
            f"{colour} to move and mate in {mate_in}."
            if mate_in
            else f"{colour} to move and find the best line (as the file gives it; not proved)."
        )

    def _title(self, place: int) -> str:
        name = self._book.chapters[place].name
        return f"{name}: " * bool(name) + self._asked(place)

    def task(self, position: At | None) -> str:
        if not position:
            return ""
        place = position.place
        if position.inside != self._starts[place]:
            return f"Puzzle {place + 1}."
        return (
            f"Puzzle {place + 1}."
            f" {self._title(place)}\n{self._book.chapters[place].comment}".rstrip()
        )

    def show(self, position: At | None, side: str) -> str:
        if not position:
            return "\n".join(self.button(None, move) for move in self._book.moves(None))
        board = self._chess.show(position.inside, self._book.side(position.place, "X"))
        return (
            f"{self.task(position)}\n{board}"
            if position.inside == self._starts[position.place]
            else board
        )

    def is_menu(self, position: At | None) -> bool:
        return not position

    def button(self, position: At | None, move: str) -> str:
        return f"{move}. {self._title(int(move) - 1)}"

    def label(self, position: At | None) -> str:
        return (
            f"{position.place + 1} {self._chess.label(position.inside)}"
            if position
            else "the list"
        )

    def reason(self, position: At) -> str:
        return self._chess.reason(position.inside)

    def countdown(self, moves: int) -> str:
        return self._chess.countdown(moves)

    def undecided(self, moves: int) -> str:
        return self._chess.undecided(moves)

    def spellings(self, position: At | None) -> Spellings:
        return self._chess.spellings(position.inside) if position else {}

    def name_of(self, side: str, position: At | None = None) -> str:
        return (
            self._chess.name_of(self._book.side(position.place, side))
            if position
            else super().name_of(side)
        )


class BookView(View):
    look = ChessView.look

    def __init__(self, book: Book, chess: ChessView) -> None:
        self._side, self._chess, self.choice = book.side, chess, chess.choice  # type: ignore[method-assign]

    def cells(self, position: At | None, side: str) -> Rows:
        return (
            self._chess.cells(position.inside, self._side(position.place, "X"))
            if position
            else ()
        )

    def taps(self, position: At | None, move: str, side: str) -> Sequence[Spot]:
        return (
            self._chess.taps(position.inside, move, self._side(position.place, "X"))
            if position
            else ()
        )

    def coordinates(
        self, position: At, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return self._chess.coordinates(
            position.inside, size, self._side(position.place, "X")
        )


def open_book(
    source: Source, horizon: int | None, max_states: int | None
) -> tuple[Game, BookSolver]:
    longest = (horizon + 1) // 2 if horizon else LONGEST_MATE
    book = Book(source.shown, *read_chapters(source, longest, max_states))
    chess = chess_rules()
    # Through bytes, so that the locale cannot change the name.
    name = os.fsencode(os.path.basename(source.path)[:-4]).decode(errors="replace")
    return Game(
        book,
        BookWords(book, ChessWords(chess), name),
        BookView(book, ChessView(chess)),
        person_first=True,
    ), BookSolver(book)
