"""Find the values of a menu of games, from the solver of each entry."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.game.values import Value
from generator.presenting.menu import At, MenuRules
from generator.solvers.solver import Options, Solver


class MenuSolver(Solver):
    """This solver asks each entry's own, and gives the menu the first entry's value."""

    rules: MenuRules

    def __init__(self, rules: MenuRules, solvers: Sequence[Solver]) -> None:
        self.rules = rules
        self._solvers = solvers

    @property
    def may_repeat(self) -> bool:
        return any(solver.may_repeat for solver in self._solvers)

    @property
    def why_not_every_move(self) -> str:
        return max(solver.why_not_every_move for solver in self._solvers)

    def values(self, states: Sequence[At | None]) -> list[Value]:
        first = At(self.rules.entries[0].rules.start, 0)
        found: dict[At, Value] = {}
        by_place: dict[int, list[At]] = {}
        for state in states:
            by_place.setdefault((state or first).place, []).append(state or first)
        for place, own in by_place.items():
            values = self._solvers[place].values([state.inside for state in own])
            # Only a puzzle swaps the sides, so there are no chances to swap as well.
            if self.rules.side(place, "X") != "X":
                values = [value._replace(worth=-value.worth) for value in values]
            found.update(zip(own, values))
        return [found[s] if s else found[first]._replace(length=None) for s in states]

    def options(self, states: Sequence[At | None]) -> Iterator[Options]:
        for state in states:
            if state:
                [(moves, is_best)] = self._solvers[state.place].options([state.inside])
                yield self.rules.wrap(state, moves), is_best
            else:
                yield self.rules.moves(state), lambda move: True
