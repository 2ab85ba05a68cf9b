"""A lower and an upper bound on a guess, as in optimistic value iteration.

Take a figure for each node. Suppose that, whatever the other side does, a side's own move
keeps the figure from falling on average, and makes it rise by a toll wherever it is above 0.
Then play cannot stay above 0 for ever, and the side gets at least its figure. That is a proof,
however the figures were found. X's gives the lower bound, and O's the upper.
"""

from __future__ import annotations

import numpy as np

from generator.solvers.dice.arena import Arena, Array, Solution
from generator.solvers.dice.sweeps import Group, less_the_toll

#: A guess that is not confirmed after this many sweeps is rejected.
MOST_SWEEPS = 400
#: A figure rises by this much less than it could, so that no rounding makes it fall again.
RESERVE = 2.0**-46


def is_within(arena: Arena, groups: list[Group], guess: Solution, error: float) -> bool:
    """Tell whether each worth is right to `error` of its scale, and the choices attain it."""
    errors = error * guess.scales
    return all(_secures(arena, groups, guess, side, errors) for side in (1, -1))


def _secures(
    arena: Arena, groups: list[Group], guess: Solution, side: int, errors: Array
) -> bool:
    """Tell whether a side is sure to get its guessed worths, less the errors.

    The figures start a little below the guess. A sweep in which none falls is the proof.
    """
    least = side * guess.worths - errors
    figures = np.where(arena.widths > 0, least + errors / 2, side * arena.payoffs)
    for _ in range(MOST_SWEEPS):
        has_fallen = False
        for group in groups:
            old = figures[group.nodes]
            new = _step(group, figures, guess.choices, side)
            has_fallen = has_fallen or bool((new < old).any())
            rise = new - RESERVE * (1 + np.abs(new))
            figures[group.nodes] = np.minimum(new, np.maximum(old, rise))
        if not has_fallen and (figures >= least).all():
            return True
        # A figure may dip as far as the widest error below it, and then recover.
        if (figures < side * guess.worths - errors.max()).any():
            return False
    return False


def _step(group: Group, figures: Array, choices: Array, side: int) -> Array:
    """Return a lower bound on what a side is sure of after one step, less the toll."""
    if group.sign == side:
        new = figures[choices[group.nodes]]
    else:
        below = figures.take(group.children)
        new = below.min(0)
        if not group.sign:
            # The mean is taken above the least child, and rounded down.
            rise = ((below - new) * group.shares).sum(0) * (
                1 - (len(below) + 4) * 2.0**-52
            )
            new = np.maximum(new, np.nextafter(new + rise, -np.inf))
    if group.gains is not None:
        # To add nothing is exact. Rounding that down would make a loop fall for ever.
        gained = np.nextafter(new + side * group.gains, -np.inf)
        new = np.where(group.gains == 0, new, gained)
    lower: Array = np.minimum(new, less_the_toll(new.copy()))
    return lower
