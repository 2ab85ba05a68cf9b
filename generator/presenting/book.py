"""A book: several puzzles as one menu. The person is X in each, whichever side that is."""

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
    """One puzzle."""

    name: str
    #: The first moves that solve it.
    keys: tuple[str, ...]
    entry: MenuEntry
    solver: Solver
    #: What is asked, in a few words.
    kind: str
    #: In chess, None where it follows the file's line.
    mate_in: int | None = None
    #: What its author should know.
    remarks: Sequence[str] = ()


class Unmade(NamedTuple):
    """An entry of a book's file."""

    #: Its line, or in a list of games its place; and how a note points to it.
    line: int
    where: str
    name: str
    #: It is given the puzzle's number, and raises Unfit to leave the entry out.
    make: Callable[[int], Chapter]


class LeftOut(NamedTuple):
    line: int
    reason: str


class Book(Analysis):
    def __init__(
        self,
        source: Source,
        spec: str,
        title: str,
        entries: Sequence[Unmade],
        max_states: int | None,
    ) -> None:
        """`title` has {} for the name of the file."""
        self.chapters, self.left_out = _make_chapters(entries, source.shown)
        rules = MenuRules(
            spec, [chapter.entry for chapter in self.chapters], person="X"
        )
        game = menu_of(rules, PUZZLES)
        # Through bytes, so that the locale cannot change the name.
        stem = re.sub(r"(?i)\.\w+(\.zst)?$", "", os.path.basename(source.path))
        name = os.fsencode(stem).decode(errors="replace")
        game.words.name, game.words.has_name = title.format(name), False
        game.words.sides = "the solver", "the defender"
        game = game._replace(captions=game.captions._replace(goal=""), is_puzzle=True)
        super().__init__(game, max_states, quick=False)
        self._solver = MenuSolver(rules, [chapter.solver for chapter in self.chapters])


def _make_chapters(
    entries: Sequence[Unmade], shown: str
) -> tuple[list[Chapter], list[LeftOut]]:
    chapters, left_out, notes = list[Chapter](), list[LeftOut](), []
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
