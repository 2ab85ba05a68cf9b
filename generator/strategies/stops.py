"""The ways out of the computer's turn, where it may keep the turn or throw again.

A *stop* is an ending, or the other side's turn. A script that never comes to one prints for
ever.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Mapping
from math import inf

from generator.game.rules import Moves, Rules, State
from generator.game.values import CHANCE
from generator.support.traversal import DepthFirst, components

#: This gives the states that play may go to from each state.
Below = dict[State, Collection[State]]


class Stops:
    """How far each state is from a stop. A state is explored when it is first asked about."""

    def __init__(
        self, rules: Rules, side: str, options: Callable[[State], Collection[State]]
    ) -> None:
        """Set up the distances for `side`, whose `options` are the states it may move to."""
        self._rules = rules
        self._side = side
        self._options = options
        #: This gives each state's fewest steps to a stop, with lucky throws.
        self._lucky_steps: dict[State, float] = {}
        #: This gives each state's fewest steps by moves after which a stop is sure to come.
        self._sure_steps: dict[State, float] = {}
        #: Two states have the same label if each leads to the other without a stop.
        self._loops: dict[State, State] = {}

    def is_stop(self, state: State) -> bool:
        """Tell whether the game is over, or waits for the other side."""
        return self._rules.mover(state) not in (self._side, CHANCE)

    def getting_on(self, state: State, moves: Moves) -> Moves:
        """Return those of the options in `state` that get on, or all if none does.

        Such a move leaves the loop that play is in, or comes nearer to a way out of it.
        One after which a stop is sure is preferred to one that needs luck.
        """
        self._explore(state)
        for steps in self._sure_steps, self._lucky_steps:
            found = {
                move: child
                for move, child in moves.items()
                if steps.get(child, 0)
                < (steps[state] if self._in_a_loop(state, child) else inf)
            }
            if found:
                return found
        return moves

    def may_stick(self, state: State, child: State) -> bool:
        """Tell whether play may never stop after this move, if later ones lead back to it."""
        if self.is_stop(child):
            return False
        self._explore(state)
        if self._sure_steps[child] == inf:
            return True
        thrown = DepthFirst([child], self._outcomes).order
        return all(self._in_a_loop(state, other) for other in thrown)

    def _in_a_loop(self, state: State, other: State) -> bool:
        return other in self._loops and self._loops[other] == self._loops[state]

    def _outcomes(self, state: State) -> Collection[State]:
        """Return the states that a throw may lead to, or nothing if this is no throw."""
        return self._rules.children(state) if self._rules.mover(state) == CHANCE else ()

    def _explore(self, start: State) -> None:
        """Label and measure all the new states that come before a stop."""
        below: Below = {}
        waiting = [start]
        while waiting:
            state = waiting.pop()
            if state in below or state in self._loops or self.is_stop(state):
                continue
            below[state] = self._outcomes(state) or self._options(state)
            waiting += below[state]
        if below:
            labels = components(below, lambda s: [c for c in below[s] if c in below])
            self._loops.update(labels)
            self._measure(below)

    def _measure(self, below: Below) -> None:
        """Count the steps of new states. A throw is sure only if all its outcomes are."""
        self._lucky_steps.update(_count_steps(below, self._lucky_steps))
        throws = [state for state in below if self._rules.mover(state) == CHANCE]
        sure = self._sure_steps
        while True:
            sure.update(_count_steps(below, sure))
            risky = [
                throw
                for throw in throws
                if sure[throw] < inf and inf in map(sure.get, below[throw])
            ]
            if not risky:
                return
            below = below | dict.fromkeys(risky, ())


def _count_steps(below: Below, known: Mapping[State, float]) -> dict[State, float]:
    """Return the fewest steps from each of these states to a stop, or to a known way to one."""
    parents: dict[State, list[State]] = {}
    for state, children in below.items():
        for child in children:
            parents.setdefault(child, []).append(state)
    steps = dict.fromkeys(below, inf)
    queue = deque(s for s in parents if s not in below and known.get(s) != inf)
    while queue:
        state = queue.popleft()
        for parent in parents.get(state, ()):
            if steps[parent] == inf:
                steps[parent] = steps.get(state, 0) + 1
                queue.append(parent)
    return steps
