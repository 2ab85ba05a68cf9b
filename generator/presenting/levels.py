"""Present one game at several levels, as a menu."""

from __future__ import annotations

from collections.abc import Sequence

from generator.game.words import LEVELS
from generator.presenting.menu import MenuEntry, MenuRules, menu_of
from generator.presenting.menu_solver import MenuSolver
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Knowledge, Solver

#: These are the levels' names, from the easiest, by how many levels there are.
NAMES = {
    2: ("Easy", "Hard"),
    3: ("Easy", "Medium", "Hard"),
    4: ("Very easy", "Easy", "Medium", "Hard"),
    5: ("Very easy", "Easy", "Medium", "Hard", "Very hard"),
}


def _name(share: float, shares: Sequence[float]) -> str:
    """Name a level by its rank, where a greater share of slips makes it easier."""
    easier = sum(other > share for other in shares)
    names = NAMES.get(len(shares))
    return names[easier] if names else f"Strength {easier + 1} of {len(shares)}"


class Levels(Analysis):
    """This analyses one game as a menu whose first move picks the level."""

    def __init__(self, whole: Analysis, person: str, shares: Sequence[float]) -> None:
        names = [_name(share, shares) for share in shares]
        entries = [
            MenuEntry(whole.game, person, name, number, f"Level: {name}")
            for number, name in enumerate(names, 1)
        ]
        self._menu = MenuRules(whole.rules.spec, entries, person)
        game = menu_of(self._menu, LEVELS)
        super().__init__(
            game._replace(start_text=whole.game.start_text),
            whole.max_states,
            whole.quick,
        )
        self.whole = whole
        self.horizon = whole.horizon

    def choose_solver(self) -> Solver:
        solver = MenuSolver(self._menu, [self.whole.solver] * len(self._menu.entries))
        solver.knows = min(self.whole.solver.knows, Knowledge.EVERY_STATE)
        solver.has_dice = self.whole.solver.has_dice
        return solver

    def listing(self) -> Solver:
        return self.solver

    def remarks(self) -> list[str]:
        return self.whole.remarks()
