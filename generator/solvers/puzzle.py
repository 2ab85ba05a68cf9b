"""The values of a puzzle, and the reply that makes its point."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from generator.game.rules import SIGN, State
from generator.game.wrappers import Puzzle, Try
from generator.solvers.solver import Options, Outcome, Solver


class PuzzleSolver(Solver):
    rules: Puzzle

    def __init__(self, whole: Solver, known: Mapping[State, str] = {}) -> None:
        """`known` gives, by position, a reply that is taken wherever no other is better."""
        sign = SIGN[whole.rules.turn(whole.rules.start)]
        self.rules = Puzzle(whole.rules, partial(whole.wins, sign))
        self.whole = whole
        self._known = known

    def outcomes(self, states: Sequence[Try]) -> list[Outcome]:
        return self.whole.outcomes([it.state for it in states])

    def options(self, states: Sequence[Try]) -> Iterator[Options]:
        """Of the best moves, just the one with most appeal, such as the capture of a piece."""
        inner = self.rules.inner
        options = self.whole.options([it.state for it in states])
        for state, (moves, is_best) in zip(states, options):
            appeals = dict(zip(moves, inner.appeals(state.state)))
            if (known := self._known.get(inner.position(state.state))) in appeals:
                appeals[known] = max(appeals.values()) + 1
            move = next(
                filter(is_best, sorted(moves, key=appeals.__getitem__, reverse=True))
            )
            yield {move: Try(moves[move], state.wrong)}, bool
