"""Solvers that work a position out when they are asked about it.

They work on the game without its horizon. Whether a side can force a win within so
many moves is a fact about a position alone, so a win in three is known to be a win in
five.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from generator.games.rules import SIGN, Rules, State
from generator.solvers.base import Options, Outcome, Solver


class OnDemand(Solver):
    def __init__(self, rules: Rules) -> None:
        self.rules, self.unlimited = rules, rules.unlimited
        self.may_repeat = rules.split(rules.start)[1] is None

    @abstractmethod
    def find(self, state: State, left: int | None) -> Outcome:
        """The outcome of a state of `rules`, if play stops after `left` moves."""

    @abstractmethod
    def forces(self, state: State, sign: int, moves: int) -> bool:
        """Whether the side `sign` can force a win within `moves`, both sides' counted."""

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        return [self.find(*self.rules.split(state)) for state in states]

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        def wins(state: State, left: int | None) -> bool:
            if left is None:
                return self.find(state, None).value == sign
            return self.forces(state, sign, left)

        return [wins(*self.rules.split(state)) for state in states]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            moves, sign = self.rules.moves(state), SIGN[self.rules.turn(state)]
            [goal] = self.outcomes([state])
            yield moves, partial(self._attains, goal, sign, moves)

    def _attains(
        self, goal: Outcome, sign: int, moves: Mapping[str, State], move: str
    ) -> bool:
        """One question settles it, since no move can do better than `goal`."""
        child, left = self.rules.split(moves[move])
        if goal.length is None:
            if left is None:
                return not self.find(child, None).value
            return not self.forces(child, -sign, left)
        if goal.value == sign:
            return self.forces(child, sign, goal.length - 1)
        return goal.length == 1 or not self.forces(child, -sign, goal.length - 2)
