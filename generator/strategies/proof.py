"""`proof`: keep the exact value, by the move with the smallest proof that is known."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.rules import SIGN, State
from generator.strategies.player import Brief, Choice, Player
from generator.support import progress

REASONS = {
    1: "the smallest proof of a win",
    0: "the smallest proof of a draw",
    -1: "every move loses",
}


class Prover(Player):
    def __init__(self, brief: Brief) -> None:
        self.rules, self._side = brief.game.rules, brief.side
        self._solver = brief.prover()
        self._plan: dict[State, Choice] = {}
        #: The positions that it has played to. A shared script has those already.
        self._held: set[State] = set()

    def choose(self, states: Sequence[State]) -> list[Choice]:
        for done, state in enumerate(states):
            if state not in self._plan:
                move = self._solver.best(state, self._held)
                self._plan[state] = move, (after := self.rules.moves(state)[move])
                self._held.add(after)
                progress.report("choosing", done, "moves", len(states))
            self.visited += 1
        return [self._plan[state] for state in states]

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)], [value] = self.choose([state]), self._solver.values([state])
        only = self.rules.width(state) == 1
        return move, "the only move" if only else REASONS[value * SIGN[self._side]]

    def data(self) -> object:
        return self._solver.data()
