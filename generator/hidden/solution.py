"""A hidden game, solved: whole weights for each side, checked by the best response to them."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from generator.game.values import Shares, Value
from generator.hidden.knowledge import Knowledge
from generator.hidden.sequence_form import SequenceForm
from generator.hidden.sequences import Array
from generator.hidden.states import StateTable
from generator.hidden.weights import plan_with, weights_of
from generator.support.errors import IfprintError

#: The two best responses together may gain at most this share of the largest payoff.
MOST_GAIN = 1e-6
#: Inexact weights come to about the first of these that passes the check.
TOTALS = (10**7, 10**9, 10**12)
#: A worth and its chances are rounded to so many places, to drop the noise of floats.
PLACES = 12
SIDES = ("X", "O")


class Solution:
    """An equilibrium that has passed its check. In a solitaire, that is the best play."""

    def __init__(self, table: StateTable) -> None:
        self.form = form = SequenceForm(table)
        payoffs = form.payoffs
        exact_plans = self._find_plans()
        for total in TOTALS:
            self._weights = [
                weights_of(sequences, plan, total)
                for sequences, plan in zip(payoffs.sides, exact_plans)
            ]
            x_plan, o_plan = map(plan_with, payoffs.sides, self._weights)
            gain = payoffs.best_against(0, o_plan) + payoffs.best_against(1, x_plan)
            if gain <= MOST_GAIN * form.largest_payoff / 2:
                break
        else:
            raise IfprintError(
                f"{table.game.rules.spec} has no worth to give: the equilibrium that was"
                f" found failed its check, since best responses gain {gain:.3g} against it"
            )
        #: This is what the two best responses gain together.
        self.exploitability = max(round(gain, PLACES), 0.0) + 0.0
        self.value = self._value(x_plan[payoffs.pairs[0]] * o_plan[payoffs.pairs[1]])

    def _find_plans(self) -> list[Array]:
        payoffs = self.form.payoffs
        if self.form.table.game.rules.goal.is_alone:
            nobody = np.ones(1)
            best = payoffs.sides[0].best_response(payoffs.gains(0, nobody))
            return [best.astype(float), nobody]
        from generator.hidden.equilibrium import Equilibrium  # It needs HiGHS.

        equilibrium = Equilibrium(payoffs)
        return [equilibrium.plan(0), equilibrium.plan(1)]

    def _value(self, played: Array) -> Value:
        """Return what play comes to, if both sides allow each ending so often."""
        form = self.form
        reached = np.flatnonzero(played)
        worth = float(np.sum(played[reached] * form.payoffs.entries[reached]))
        by_state = np.bincount(
            form.ending_states[reached], played[reached] * form.ending_chances[reached]
        )
        chances = {1: 0.0, -1: 0.0, 0: 0.0}
        for ending in np.flatnonzero(by_state).tolist():
            chances[form.table.winner_sign(ending)] += float(by_state[ending])
        shares = Shares(*(round(chance, PLACES) for chance in chances.values()))
        is_level = abs(worth) < 10 ** (1 - PLACES) * form.largest_payoff
        return Value(0.0 if is_level else round(worth, PLACES), None, shares)

    def strategy(self, side: str) -> Iterator[tuple[Knowledge, tuple[int, ...]]]:
        """Yield what a side may know at its turn if it plays so, with its weights there."""
        number = SIDES.index(side)
        for reached, weights in self._weights[number].items():
            yield self.form.knowledge(number, reached), weights
