"""A file of puzzles as a menu. The person is X in every puzzle, whichever colour that is."""

from __future__ import annotations

import os

from generator.chess.chapters import Chapter, read_chapters
from generator.chess.game import chess_game
from generator.game.menu import MenuEntry, MenuRules, menu_of
from generator.solvers.analysis import Analysis
from generator.solvers.puzzle import MenuSolver
from generator.support.user_file import Source

LONGEST_MATE = 4


class Book(Analysis):
    def __init__(
        self, source: Source, horizon: int | None, max_states: int | None
    ) -> None:
        longest = (horizon + 1) // 2 if horizon else LONGEST_MATE
        self.chapters, self.left_out = read_chapters(source, longest, max_states)
        entries = [
            _entry(number, chapter) for number, chapter in enumerate(self.chapters, 1)
        ]
        rules = MenuRules(source.shown, entries, person="X")
        game = menu_of(
            chess_game("chess"),
            rules,
            "Pick a puzzle:",
            "All the puzzles",
            "Next puzzle",
        )
        # Through bytes, so that the locale cannot change the name.
        name = os.fsencode(os.path.basename(source.path)[:-4]).decode(errors="replace")
        game.words.name, game.words.has_name = f"Chess puzzles: {name}", False
        game.words.sides = "the solver", "the defender"
        game = game._replace(captions=game.captions._replace(goal=""))
        super().__init__(game, max_states, quick=False)
        self._solver = MenuSolver(rules, [chapter.solver for chapter in self.chapters])


def _entry(number: int, chapter: Chapter) -> MenuEntry:
    puzzle = chapter.solver.rules
    colour = "White" if puzzle.person == "X" else "Black"
    if chapter.mate_in:
        title = f"{colour} to move and mate in {chapter.mate_in}."
    else:
        title = f"{colour} to move and find the best line (as the file gives it; not proved)."
    if chapter.name:
        title = f"{chapter.name}: {title}"
    heading = f"Puzzle {number}. {title}\n{chapter.comment}".rstrip()
    return MenuEntry(
        puzzle, puzzle.person, title, heading, reminder=f"Puzzle {number}."
    )
