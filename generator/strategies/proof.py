"""The `proof` strategy, which keeps the exact value by the move with the smallest proof."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.game.rules import State
from generator.game.values import SIGN
from generator.strategies.player import Choice, Player, Setup
from generator.support import progress
from generator.support.traversal import search

REASONS = {
    1: "the smallest proof of a win",
    0: "the smallest proof of a draw",
    -1: "every move loses",
}


class Prover(Player):
    """A player that makes the move with the smallest proof that is known."""

    def __init__(self, setup: Setup) -> None:
        self.rules = setup.rules
        self._side = setup.side
        self._solver = setup.analysis.prover()
        self._plan: dict[State, Choice] = {}
        #: It has played to these positions, so a shared script has them already.
        self._held: set[State] = set()

    def choose(self, states: Sequence[State]) -> list[Choice]:
        for done, state in enumerate(states):
            if state not in self._plan:
                move = self._solver.best(state, self._held)
                if self._may_circle(state, move):
                    move = self._towards_a_stop(state) or move
                after = self.rules.moves(state)[move]
                self._plan[state] = move, after
                self._held.add(after)
                progress.report("choosing", done, "moves", len(states))
            self.visited += 1
        return [self._plan[state] for state in states]

    def _own_moves(self, state: State) -> Mapping[str, State]:
        return self.rules.moves(state) if self.rules.mover(state) == self._side else {}

    def _may_circle(self, state: State, move: str) -> bool:
        """Tell whether this move might hold a draw by moving for ever, which cannot print."""
        after = self.rules.moves(state)[move]
        if self.rules.mover(after) != self._side or self._solver.worths([state]) != [0]:
            return False
        return any(search(after, self._own_moves, lambda other: other == state))

    def _towards_a_stop(self, state: State) -> str | None:
        """Return the first move of a drawing line that ends the player's turn, if any."""

        def drawing(state: State) -> dict[str, State]:
            moves = self._own_moves(state).items()
            return {move: to for move, to in moves if self._solver.worths([to]) == [0]}

        stops = search(state, drawing, lambda to: self.rules.mover(to) != self._side)
        return next((moves[0] for _, moves in stops), None)

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        [value] = self._solver.worths([state])
        if self.rules.width(state) == 1:
            return move, "the only move"
        if self.rules.goal.has_points:
            return move, "the smallest proof of the most points"
        return move, REASONS[int(value) * SIGN[self._side]]

    def data(self) -> object:
        return self._solver.data()
