"""Value iteration, which is quick for any game that does not last very long.

It gives only a guess, which `bounds` must confirm. Each step of play costs the side that is
ahead a tiny toll, so that a move which only waits is worth less than one which gets on. Only
the four operations of arithmetic are used, in a fixed order, so every system gets the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum, inf
from typing import NamedTuple

import numpy as np

from generator.solvers.dice.arena import Arena, Array, Solution
from generator.support import progress

#: Each step costs this part of a worth's size, or of 1 if that is more.
TOLL = 2.0**-42
#: The worths have settled when none moves by more than this part of its size, or of 1.
SETTLED = 2.0**-44
#: The nodes are swept from the last, in about this many blocks. Each block uses the worths
#: that the one before it found.
BLOCKS = 300
#: A block has at least this many nodes, so that arrays pay.
LEAST_BLOCK = 256
#: Progress is judged after each round of this many sweeps.
ROUND = 128
#: The sweeps may start afresh this often, when a loop has kept a false worth.
MOST_RESTARTS = 12


class Group(NamedTuple):
    """The nodes of one block that have the same mover and equally many edges."""

    sign: int
    nodes: Array
    #: The children have a row for each edge, and a column for each node.
    children: Array
    #: A throw's chances are laid out like the children, or in one column if all are alike.
    shares: Array
    gains: Array | None


def groups_of(arena: Arena) -> Iterator[Group]:
    """Split an arena's nodes into groups, in the order in which they are swept."""
    nodes = np.flatnonzero(arena.widths)[::-1]
    size = max(len(nodes) // BLOCKS, LEAST_BLOCK)
    for first in range(0, len(nodes), size):
        block = nodes[first : first + size]
        kinds = 3 * arena.widths[block].astype(np.int64) + arena.signs[block]
        for kind in np.unique(kinds)[::-1]:
            own = block[kinds == kind]
            edges = arena.firsts[own] + np.arange(arena.widths[own[0]])[:, None]
            weights = arena.weights[edges]
            if (weights == weights[:, :1]).all():
                weights = weights[:, :1]
            yield Group(
                sign=int(arena.signs[own[0]]),
                nodes=own,
                children=arena.children[edges].astype(np.intp),
                shares=weights / weights.sum(0),
                gains=None if arena.gains is None else arena.gains[own],
            )


def less_the_toll(worths: Array) -> Array:
    """Move each worth towards 0 by the toll, in place, and return the array."""
    worths *= 1 - TOLL / 2
    worths -= np.minimum(np.maximum(worths, -TOLL / 2), TOLL / 2)
    return worths


def _sweep(groups: list[Group], worths: Array) -> None:
    """Update every node's worth once, in place, from the worths of its children."""
    for sign, nodes, children, shares, gains in groups:
        below = worths.take(children)
        if sign:
            new = below.max(0) if sign > 0 else below.min(0)
        else:
            below *= shares
            new = below.sum(0)
        worths[nodes] = less_the_toll(new if gains is None else new + gains)


def _sweeps(groups: list[Group], worths: Array, count: int) -> float:
    """Sweep `count` times or until settled, and return the last sweep's largest change."""
    for done in range(1, count + 1):
        # Measuring the change costs a good part of a sweep, so most sweeps skip it.
        is_measured = done % 4 == 0 or done == count
        before = worths.copy() if is_measured else None
        _sweep(groups, worths)
        if before is not None:
            change = float(
                (np.abs(worths - before) / np.maximum(np.abs(worths), 1)).max()
            )
            if change <= SETTLED:
                break
    return change


def _leap(first: Array, second: Array, third: Array) -> Array:
    """Extrapolate from three sets of worths to their limit, by Aitken's method."""
    before, now = (fsum(np.abs(d).tolist()) for d in (second - first, third - second))
    if now >= before:
        return third
    guess: Array = third + (third - second) * (now / (before - now))
    return guess


def _settle(arena: Arena, groups: list[Group], worths: Array, leaps: int = 0) -> bool:
    """Sweep in place, and tell whether the worths have settled.

    It gives up once the largest change no longer halves in a round, unless it may leap.
    """
    largest = np.abs(arena.payoffs).max() if arena.gains is None else inf
    change = _sweeps(groups, worths, 1)
    count = ROUND
    done = 1
    while change > SETTLED:
        first = worths.copy()
        before = change
        change = _sweeps(groups, worths, count)
        done += count
        progress.report("solving", done, "sweeps")
        if 2 * change > before and change > SETTLED and done > 2 * ROUND:
            if not leaps:
                return False
            second = worths.copy()
            _sweeps(groups, worths, count)
            worths[:] = _leap(first, second, worths).clip(-largest, largest)
            change = _sweeps(groups, worths, count)
            leaps -= 1
            done += 2 * count
            count += count // 8
    return True


def _choices(groups: list[Group], worths: Array) -> Array:
    """Return the child that each mover picks by these worths, and -1 for other nodes."""
    choices = np.full(len(worths), -1, np.int32)
    for sign, nodes, children, *_ in groups:
        if sign:
            best = (sign * worths.take(children)).argmax(0)
            choices[nodes] = children[best, np.arange(len(nodes))]
    return choices


def _can_avoid_endings(arena: Arena, groups: list[Group]) -> Array:
    """Mark the nodes from which the movers can keep play from ever reaching an ending."""
    endless: Array = arena.widths > 0
    count = inf
    while endless.sum() < count:
        count = endless.sum()
        for group in groups:
            below = endless.take(group.children)
            endless[group.nodes] = below.any(0) if group.sign else below.all(0)
    return endless


def _has_false_loop(arena: Arena, choices: Array, worths: Array) -> bool:
    """Tell whether these choices lead to endless play that seems to be worth something.

    A side that can wait keeps the best worth that any sweep has shown it, even after later
    sweeps have taken that away.
    """
    game = arena.following(choices)
    endless = _can_avoid_endings(game, list(groups_of(game)))
    return bool((np.abs(worths[endless]) > TOLL).any())


def _secured_by_x(arena: Arena, choices: Array) -> Array:
    """Return the worths if X keeps to its choices, and O makes the best answer.

    They start as high as they can be and only fall, so no sweep shows O too much. In the
    whole game they then only rise, so no sweep shows X too much.
    """
    game = arena.following(np.where(arena.signs > 0, choices, -1))
    groups = list(groups_of(game))
    highest = np.where(
        _can_avoid_endings(game, groups), 0.0, max(arena.payoffs.max(), 0)
    )
    worths: Array = np.where(arena.widths > 0, highest, arena.payoffs)
    _settle(game, groups, worths)
    return worths


def _scales(arena: Arena, choices: Array, worths: Array) -> Array:
    """Estimate from below the mean size of the payoff that play from each node reaches.

    Errors of rounding, and the toll, are in proportion to that.
    """
    sizes = np.abs(arena.payoffs).astype(np.float64)
    if sizes.max() > 1:
        _sweeps(list(groups_of(arena.following(choices))), sizes, ROUND)
        sizes = np.maximum(sizes, np.abs(worths))
    scales: Array = np.maximum(sizes, 1)
    return scales


def sweep(arena: Arena, groups: list[Group], leaps: int = 0) -> Solution:
    """Guess the worths and the choices. Each restart is a step of strategy iteration."""
    worths = arena.payoffs.astype(np.float64)
    is_settled = _settle(arena, groups, worths)
    for _ in range(MOST_RESTARTS):
        if is_settled or not arena.signs.any():
            break
        choices = _choices(groups, worths)
        if not _has_false_loop(arena, choices, worths):
            break
        worths = _secured_by_x(arena, choices)
        is_settled = _settle(arena, groups, worths)
    if leaps and not is_settled:
        _settle(arena, groups, worths, leaps)
    choices = _choices(groups, worths)
    return Solution(worths, choices, _scales(arena, choices, worths))
