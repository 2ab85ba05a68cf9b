"""Find a position's best moves for the coach, and what each other move gives away."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import Moves, State
from generator.game.values import CHANCE, SIGN, Value, loss_of
from generator.game.wrappers import moves_left
from generator.presenting.untimed import Untimed
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Solver
from generator.support.errors import Unfit, counted
from generator.support.traversal import DepthFirst

#: The solver is asked about this many states at a time.
BATCH = 4096


class Advice(NamedTuple):
    """Advice is what the coach knows of one position."""

    #: The best moves are in the game's order. There are none at a throw, or in a menu.
    best: tuple[str, ...] = ()
    #: This maps each mistaken move to the words for what is wrong with it.
    losses: Mapping[str, str] = {}


class AdviceWhenLost(Advice):
    """This is the advice for a position in which every move loses against best play."""


class Coach:
    """A coach works out the advice for each state from a solver, and remembers it."""

    def __init__(self, game: Game, solver: Solver, is_strict: bool = False) -> None:
        """Set up a coach. A strict one counts even a loss that is too small to show."""
        self._is_strict = is_strict
        self._game = game
        self._rules = game.rules
        self._solver = solver
        self._known: dict[State, Advice] = {}
        self._untimed = Untimed(game.rules)

    @cached_property
    def strict(self) -> Coach:
        """The coach of format 6 and earlier, which calls any loss a mistake."""
        if not self._rules.may_throw:
            return self
        return Coach(self._game, self._solver, is_strict=True)

    def advice(self, state: State) -> Advice:
        if state not in self._known:
            self.prepare([state])
        return self._known[state]

    def prepare(self, states: Iterable[State]) -> None:
        """Work out the advice for many states at once, which a solver does far faster."""
        rules = self._rules
        asked = []
        for state in states:
            self._known[state] = Advice()
            if rules.mover(state) not in (None, CHANCE) and not self._game.menu(state):
                asked.append(state)
        for first in range(0, len(asked), BATCH):
            batch = {
                state: rules.moves(state) for state in asked[first : first + BATCH]
            }
            wanted = [
                s for state, moves in batch.items() for s in (state, *moves.values())
            ]
            values = iter(self._solver.values(wanted))
            for state, moves in batch.items():
                here = next(values)
                after = dict(zip(moves, values))
                self._known[state] = self._advise(state, moves, here, after)

    def why_nothing_to_teach(self) -> str:
        """Say why the states that were prepared teach nothing, or return "" if they do."""
        lessons = [advice.best for advice in self._known.values() if advice.losses]
        if not lessons:
            return "no move that you can make is a mistake"
        for move in lessons[0]:
            if len(lessons) > 1 and all(move in best for best in lessons):
                return f"{move} is best wherever the choice matters"
        return ""

    def _advise(
        self, state: State, moves: Moves, here: Value, after: Mapping[str, Value]
    ) -> Advice:
        """Return the advice for a state, from its value and the value after each move."""
        side = self._rules.turn(state)
        goal = self._rules.goal
        losses = {}
        for move in moves:
            loss = self._loss(side, here, after[move])
            if loss:
                losses[move] = loss
        shortest = goal.shortest(here)
        if shortest and moves_left(self._rules, state) is not None:
            for move in losses:
                if not after[move].worth:
                    losses[move] = self._lateness(moves[move], shortest) or losses[move]
        best = [move for move in moves if move not in losses]
        # Only the side that is ahead can lose anything by waiting for ever.
        if len(best) > 1 and SIGN[side] * here.worth > 0 and self._solver.may_repeat:
            if here.length:
                best = [
                    move for move in best if (after[move].length or 0) < here.length
                ]
            else:
                [(_, makes_progress)] = self._solver.options([state])
                best = [
                    m
                    for m in best
                    if makes_progress(m) or not self._may_wait(state, moves[m])
                ]
        if goal.dialogue.is_lost(side, here):
            return AdviceWhenLost(tuple(best), losses)
        return Advice(tuple(best), losses)

    def _loss(self, side: str, before: Value, after: Value) -> str | None:
        """Say what is wrong with a move, unless what it loses is too small to show."""
        reports = self._rules.goal.reports
        is_slight = reports.is_too_small(loss_of(side, before.worth, after.worth))
        if is_slight and not self._is_strict:
            return None
        return reports.loss(side, before, after)

    def _lateness(self, child: State, shortest: int) -> str | None:
        """Say that a move fails for want of time, unless no time would be enough."""
        value = self._untimed.value(child)
        if value is None:
            return "leaves no way to solve it in the moves that are left"
        if value.length is None:
            return None
        longer = counted(value.length + 1 - shortest, "move")
        return f"makes the solution {longer} longer, so the moves run out"

    def _may_wait(self, state: State, child: State) -> bool:
        """Tell whether, with dice, play can return from `child` with no worth at stake."""
        rules = self._rules
        [worth] = self._solver.worths([state])

        def level_with(now: State) -> list[State]:
            children = list(rules.children(now))
            pairs = zip(children, self._solver.worths(children))
            level = [
                s
                for s, own in pairs
                if not any(loss_of(side, worth, own) for side in "XO")
            ]
            return level if rules.mover(now) != CHANCE or level == children else []

        return state in DepthFirst([child], level_with).order


def coach_for(analysis: Analysis) -> Coach:
    """Return the coach of a game, or refuse if its solver cannot rate every move."""
    analysis.rules.goal.require("--coach")
    reason = analysis.solver.why_not_every_move
    if reason:
        raise Unfit(f"--coach needs the value of every move, and {reason}")
    return Coach(analysis.game, analysis.solver)
