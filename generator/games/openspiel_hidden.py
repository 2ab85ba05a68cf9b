"""Adapt OpenSpiel's games with hidden information or simultaneous moves.

A state is its whole history, since two that look alike may differ in what a side knows.
Moves that are made at once are made by X and then by O, who is not shown X's.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from generator.game.goals import POINTS, hidden
from generator.game.rules import Extent, Rules, whole_odds
from generator.game.values import CHANCE
from generator.support.errors import Unfit

#: These are the sides of OpenSpiel's players 0 and 1.
SIDES = ("X", "O")
#: A game clearly has over so many states if the estimate is this many times more.
CLEARLY_PAST = 1.5
#: The estimate follows this many states of each depth.
SAMPLE = 500
#: A return that is this near to a whole number is taken to be that number.
ROUNDING = 1e-9

_odds = cache(whole_odds)


@dataclass(frozen=True, slots=True)
class History:
    """A history is all the actions so far, with the OpenSpiel state that they lead to."""

    actions: tuple[int, ...]
    inner: Any = field(compare=False)
    #: This is true while X's half of a simultaneous move waits for O's.
    is_half_made: bool = field(default=False, compare=False)

    @property
    def player(self) -> int:
        """OpenSpiel's number for the player to move."""
        if self.inner.is_simultaneous_node():
            return int(self.is_half_made)
        return int(self.inner.current_player())

    def after(self, action: int) -> History:
        """Return the history with one more action."""
        actions = (*self.actions, action)
        if not self.inner.is_simultaneous_node():
            return History(actions, self.inner.child(action))
        if not self.is_half_made:
            return History(actions, self.inner, is_half_made=True)
        inner = self.inner.clone()
        inner.apply_actions(list(actions[-2:]))
        return History(actions, inner)


def action_name(inner: Any, player: int, action: int) -> str:
    """Return OpenSpiel's name for an action, without any mark of whose it is."""
    name: str = inner.action_to_string(player, action)
    return " ".join(name.removeprefix(f"[P{player}]").split())


class HiddenSpiel(Rules):
    """These rules ask a hidden OpenSpiel game for its moves, odds and returns."""

    goal = hidden(POINTS)
    may_throw = True

    def __init__(self, spec: str, game: Any) -> None:
        self.spec = spec
        self.start = History((), game.new_initial_state())

    def turn(self, state: History) -> str:
        if state.inner.is_chance_node():
            return CHANCE
        return "O" if state.player == 1 else "X"

    def mover(self, state: History) -> str | None:
        return None if state.inner.is_terminal() else self.turn(state)

    def moves(self, state: History) -> dict[str, History]:
        if state.inner.is_terminal():
            return {}
        player = state.player
        actions = self._actions(state)
        names = [action_name(state.inner, player, action) for action in actions]
        if "" in names or len(set(names)) < len(names):
            names = [str(action) for action in actions]
        return dict(zip(names, map(state.after, actions)))

    def _actions(self, state: History) -> list[int]:
        """Return the legal actions, without the outcomes of chance that can never come."""
        if state.inner.is_chance_node():
            outcomes = state.inner.chance_outcomes()
            return [action for action, chance in outcomes if chance > 0]
        actions: list[int] = state.inner.legal_actions(state.player)
        if not actions:
            raise Unfit(
                f"{self.spec} cannot be compiled: {self.turn(state)} is to move, and has"
                " no legal move"
            )
        return actions

    def odds(self, state: History) -> tuple[int, ...]:
        outcomes = state.inner.chance_outcomes()
        return _odds(tuple(chance for _, chance in outcomes if chance > 0))

    def winner(self, state: History) -> str | None:
        lead = _lead(state)
        if abs(lead) < ROUNDING:
            return None
        return "X" if lead > 0 else "O"

    def points(self, state: History) -> int | None:
        if not self.goal.has_points:
            return None
        lead = _lead(state)
        if abs(lead - round(lead)) > ROUNDING:
            raise Unfit(
                f"{self.spec} can end with a return of {lead:g}, and points must be whole"
                " numbers; --goal win plays it for the win alone"
            )
        return round(lead)

    def extent(self) -> Extent:
        return Extent(self._exceeds)

    def _exceeds(self, states: int, horizon: int | None) -> bool:
        """Tell whether the game clearly has more than this many states.

        The states form a tree. A random sample of each depth tells how much wider the
        next depth is.
        """
        random = Random(0)
        sample = [self.start]
        width = 1.0
        total = 1.0
        depth = 0
        while sample and depth != horizon:
            steps = [
                (state, action)
                for state in sample
                if not state.inner.is_terminal()
                for action in self._actions(state)
            ]
            width *= len(steps) / len(sample)
            total += width
            if total > CLEARLY_PAST * states:
                return True
            kept = random.sample(steps, min(len(steps), SAMPLE))
            sample = [state.after(action) for state, action in kept]
            depth += 1
        return False


def _lead(state: History) -> float:
    """Return what X gets above an even share, which in a zero-sum game is its return."""
    x_return, o_return = state.inner.returns()
    return float(x_return - o_return) / 2
