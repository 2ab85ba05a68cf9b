"""The `quickest` strategy, which keeps the exact value and wins fast or loses slowly."""

from __future__ import annotations

from collections.abc import Sequence

from generator.game.rules import State
from generator.solvers.graph import PART_OF_IT
from generator.solvers.solver import Knowledge
from generator.strategies.player import Choice, Grow, Planned, Player, Setup
from generator.strategies.stops import Stops
from generator.support import progress
from generator.support.errors import Unfit


class Quickest(Player):
    """A player that takes the quickest win or the slowest loss."""

    def __init__(self, setup: Setup) -> None:
        self.rules = setup.rules
        self.side = setup.side
        self._solver = setup.analysis.solver
        self._stops = Stops(self.rules, self.side, self._best_children)

        if self._solver.knows < Knowledge.LENGTHS:
            raise Unfit(
                f"quickest needs the length of each win, and {self.rules.spec} is too"
                f" big to list; use proof, or {PART_OF_IT}"
            )

    def choose(
        self, states: Sequence[State], held: set[State] | None = None
    ) -> list[Choice]:
        """Return a best choice in each state, breaking ties towards the positions `held`.

        Each choice that ends the turn is added to `held`.
        """
        choices = []
        for state, (moves, is_best) in zip(states, self._solver.options(states)):
            known = [move for move, to in moves.items() if to in held] if held else []
            preferred = [*known, *moves]
            move = next(filter(is_best, preferred))
            if self._solver.may_repeat and not self._stops.is_stop(moves[move]):
                best = {name: to for name, to in moves.items() if is_best(name)}
                # Where a side is ahead, the solver's best moves get on already.
                if len(best) > 1 and self._solver.worths([moves[move]]) == [0]:
                    onward = self._stops.getting_on(state, best)
                    move = next(name for name in preferred if name in onward)
            if held is not None and self.rules.mover(moves[move]) != self.side:
                held.add(moves[move])
            choices.append((move, moves[move]))
            self.visited += len(moves)
            if not len(choices) % 1024:
                progress.report("choosing", len(choices), "moves", len(states))
        return choices

    def _best_children(self, state: State) -> list[State]:
        [(moves, is_best)] = self._solver.options([state])
        return [child for move, child in moves.items() if is_best(move)]

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        if self.rules.width(state) == 1:
            return move, "the only move"
        return move, self.rules.goal.reports.reason(
            self.side, self._solver.values([state])[0]
        )

    def data(self) -> object:
        return self._solver.data()


def share(quickest: Player, grow: Grow) -> Player:
    """Break ties towards the positions that the script holds already."""
    if not isinstance(quickest, Quickest):
        grow(quickest.choose)
        return quickest
    plan: dict[State, Choice] = {}
    rules = quickest.rules
    held = {rules.start} if rules.mover(rules.start) != quickest.side else set()

    def choose(states: Sequence[State]) -> list[Choice]:
        new = [state for state in states if state not in plan]
        plan.update(zip(new, quickest.choose(new, held)))
        return [plan[state] for state in states]

    grow(choose)
    return Planned(plan, quickest)
