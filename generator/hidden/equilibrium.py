"""Finds one equilibrium of a sequence form, and always the same one.

Most sequences have no weight in an equilibrium. So the program starts with those that look
likely, and gains those of each side's best response to its optimum, until neither side has
anything to gain. That is the method of the *double oracle*.

Equilibria are seldom unique. A second objective prefers the plan that does best against a
random person, and has a little seeded noise that settles any tie. Its optimum is one point,
whichever method finds it.
"""

from __future__ import annotations

import numpy as np

from generator.hidden.payoffs import Payoffs
from generator.hidden.program import Program
from generator.hidden.sequences import Array
from generator.support import progress

#: A game in which no side has more sequences than this is solved whole from the start.
FEW_SEQUENCES = 5_000
#: Fictitious play stops after this many rounds.
MOST_ROUNDS = 200
#: It stops sooner if in PATIENCE rounds the sequences have not grown by LEAST_GROWTH.
PATIENCE = 8
LEAST_GROWTH = 1.03
#: A gain below this is only rounding. Like those below, it is in units of the largest entry.
ROUNDING = 1e-11
#: A regret, or a weight in a plan, that is above this is surely not 0.
CLEARLY = 1e-6
#: Every line of the random person's counts as at least this likely. Otherwise the replies to
#: its rarest lines would differ by less than rounding, and be left to the method.
RAREST = 1e-4
#: This is the size of the largest preference.
PREFERENCE = 1e4
#: This is the most noise that is taken off a preference.
NOISE = 1e-3
#: A best response follows its preferences by this much, and so only where all else is equal.
LEANING = 1e-9 / PREFERENCE


class Equilibrium:
    """The worth of a game, and on demand each side's plan. Side 0 is X, and side 1 is O."""

    def __init__(self, whole: Payoffs) -> None:
        payoffs, self._numbers = whole.without_forced_moves()
        unit = float(np.abs(payoffs.entries).max()) or 1.0
        self._payoffs = payoffs._replace(entries=payoffs.entries / unit)
        self._preferences = [_preferences(self._payoffs, side) for side in range(2)]
        self._is_small = max(side.count for side in payoffs.sides) <= FEW_SEQUENCES
        #: For each side, this says which sequences the programs include.
        self._included = [
            sequences.best_response(preferences) | self._is_small
            for sequences, preferences in zip(payoffs.sides, self._preferences)
        ]
        if not self._is_small:
            self._include_likely_sequences()
        self._any_plans, self._guarantees = self._find_any_equilibrium()
        #: This is what X gets on average.
        self.worth = self._guarantees[0] * unit

    def _include_likely_sequences(self) -> None:
        """Include what *fictitious play* uses, which costs far less than a program does.

        Each side in turn makes a best response to the mean of the other's so far.
        """
        sides = self._payoffs.sides
        means = [sequences.random_plan() for sequences in sides]
        sizes = []
        for done in range(MOST_ROUNDS):
            for side in range(2):
                gains = self._payoffs.gains(side, means[1 - side])
                gains += LEANING * self._preferences[side]
                response = sides[side].best_response(gains)
                self._included[side] |= response
                # Later responses are better, so they count for more.
                means[side] += (response - means[side]) * (2 / (done + 3))
            sizes.append(sum(map(np.count_nonzero, self._included)))
            progress.report("solving", sizes[-1], "moves")
            if done >= PATIENCE and sizes[-1] < LEAST_GROWTH * sizes[-1 - PATIENCE]:
                return

    def _find_any_equilibrium(self) -> tuple[list[Array], list[float]]:
        """Return a plan for each side, and what that plan is sure of."""
        program = Program(self._payoffs, 0, will_widen=not self._is_small)
        while True:
            program.widen(*self._included)
            x_plan, o_plan, worth = program.solve()
            x_grew = self._include_a_better_reply(0, o_plan, worth)
            o_grew = self._include_a_better_reply(1, x_plan, -worth)
            if not (x_grew or o_grew):
                return [x_plan, o_plan], [worth, -worth]

    def plan(self, side: int) -> Array:
        """Return the preferred one of a side's plans that are sure of the game's worth."""
        other = 1 - side
        # Such a plan is a best response to the other side's equilibrium, and leaves that side
        # indifferent among what it plays there. Saying so leaves HiGHS far less to do.
        gains = self._payoffs.gains(side, self._any_plans[other])
        is_sound = self._payoffs.sides[side].without_regret(gains, CLEARLY)
        preferences = np.where(is_sound, self._preferences[side], -np.inf)
        program = Program(self._payoffs, side, will_widen=not self._is_small)
        program.widen(self._included[side] & is_sound, self._included[other])
        program.prefer(preferences, self._guarantees[side])
        program.hold_indifferent(self._any_plans[other] > CLEARLY)
        while True:
            plan, prices, _ = program.solve()
            own_grew = self._include_best(
                side, self._payoffs.gains(side, prices) + preferences
            )
            other_grew = self._include_a_better_reply(
                other, plan, self._guarantees[other]
            )
            if not (own_grew or other_grew):
                whole: Array = plan[self._numbers[side]]
                return whole
            program.widen(self._included[side] & is_sound, self._included[other])

    def _include_a_better_reply(self, side: int, other_plan: Array, due: float) -> bool:
        """Include a side's best response if it gets more than is due, and say if it is new."""
        gains = self._payoffs.gains(side, other_plan)
        if self._payoffs.sides[side].worths(gains)[0] <= due + ROUNDING:
            return False
        leaning = gains + LEANING * self._preferences[side]
        return self._include_best(side, leaning) or self._include_best(side, gains)

    def _include_best(self, side: int, gains: Array) -> bool:
        """Include the best response to these gains, and say if any of it is new."""
        included = self._included[side]
        before = int(included.sum())
        included |= self._payoffs.sides[side].best_response(gains)
        progress.report("solving", sum(map(np.count_nonzero, self._included)), "moves")
        return int(included.sum()) > before


def _preferences(payoffs: Payoffs, side: int) -> Array:
    """Return a side's second objective, by sequence."""
    person = np.maximum(payoffs.sides[1 - side].random_plan(), RAREST)
    gains = payoffs.gains(side, person)
    largest = float(np.abs(gains).max())
    scale = PREFERENCE / largest if largest > ROUNDING else 0
    return gains * scale - NOISE * _noise(len(gains))


def _noise(count: int) -> Array:
    """Return numbers from 0 to 1 that look random, and are the same in every numpy.

    They are the outputs of SplitMix64.
    """
    bits = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    noise: Array = (bits >> np.uint64(32)) / 2.0**32
    return noise
