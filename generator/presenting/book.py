"""Present several puzzles as a book, in which the person is X whichever side that is."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.game.words import PUZZLES
from generator.presenting.menu import MenuEntry, MenuRules, menu_of
from generator.presenting.menu_solver import MenuSolver
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Solver
from generator.support import progress
from generator.support.errors import IfprintError, Unfit
from generator.support.user_file import Source


class Chapter(NamedTuple):
    """A chapter is one puzzle of a book."""

    name: str
    #: The keys are the first moves that solve the puzzle.
    keys: tuple[str, ...]
    entry: MenuEntry
    solver: Solver
    #: This says what is asked, in a few words.
    kind: str
    #: A chess puzzle is a mate in so many, or has None if it follows the file's line.
    mate_in: int | None = None
    #: These are notes that the puzzle's author should see.
    remarks: Sequence[str] = ()


class BookEntry(NamedTuple):
    """This is an entry of a book's file that is not yet made into a chapter."""

    #: This is the entry's line in the file, or its place in a list of games.
    line: int
    #: A note points to the entry with these words.
    where: str
    name: str
    #: This is given the puzzle's number, and raises Unfit to leave the entry out.
    make: Callable[[int], Chapter]


class LeftOut(NamedTuple):
    """This records the line of an entry that could not be used, and why."""

    line: int
    reason: str


class Book(Analysis):
    """A book is several puzzles, analysed as one game whose first move picks a puzzle."""

    def __init__(
        self,
        source: Source,
        spec: str,
        title: str,
        entries: Sequence[BookEntry],
        max_states: int | None,
    ) -> None:
        """Make a chapter of each usable entry; {} in `title` stands for the file's name."""
        self.chapters, self.left_out = _make_chapters(entries, source.shown)
        rules = MenuRules(
            spec, [chapter.entry for chapter in self.chapters], person="X"
        )
        game = menu_of(rules, PUZZLES)
        # The name goes through bytes, so that the locale cannot change it.
        stem = re.sub(r"(?i)\.\w+(\.zst)?$", "", os.path.basename(source.path))
        name = os.fsencode(stem).decode(errors="replace")
        game.words.name = title.format(name)
        game.words.has_name = False
        game.words.sides = "the solver", "the defender"
        game = game._replace(captions=game.captions._replace(goal=""), is_puzzle=True)
        super().__init__(game, max_states, quick=False)
        self._solver = MenuSolver(rules, [chapter.solver for chapter in self.chapters])


def _make_chapters(
    entries: Sequence[BookEntry], shown: str
) -> tuple[list[Chapter], list[LeftOut]]:
    """Return the chapters and the entries left out, with a note on each of those."""
    chapters: list[Chapter] = []
    left_out: list[LeftOut] = []
    notes: list[str] = []
    for number, (line, where, name, make) in enumerate(entries, 1):
        progress.report("proving", number - 1, "puzzles", len(entries))
        try:
            chapters.append(make(number))
        except Unfit as error:
            left_out.append(LeftOut(line, str(error)))
            named = f" ({' '.join(name.split()):.80})" if name else ""
            notes.append(f"{where}{named}, is left out: {error}")
        else:
            notes += [
                f"{where}, puzzle {number}: {text}" for text in chapters[-1].remarks
            ]
    if not chapters:
        cause = f"; {entries[0].where}: {left_out[0].reason}" if left_out else ""
        raise IfprintError(f"{shown} holds no puzzle that can be used{cause}")
    for note in notes:
        progress.note(f"{shown}, {note}")
    return chapters, left_out
