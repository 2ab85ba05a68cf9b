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

#: Each is a part of a worth's size, or of 1 if that is more.
TOLL, SETTLED = 2.0**-42, 2.0**-44
#: The nodes are swept from the last, in about so many blocks. Each uses what the last found.
BLOCKS, LEAST_BLOCK = 300, 256
#: In sweeps.
ROUND = 128


class Group(NamedTuple):
    """Nodes of one block that have one mover and equally many edges."""

    sign: int
    nodes: Array
    #: A row for each edge, and a column for each node.
    children: Array
    #: The same for the chances of a throw; one column, if all are alike.
    shares: Array
    gains: Array | None


def groups_of(arena: Arena) -> Iterator[Group]:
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
    """In place."""
    worths *= 1 - TOLL / 2
    worths -= np.minimum(np.maximum(worths, -TOLL / 2), TOLL / 2)
    return worths


def _sweep(groups: list[Group], worths: Array) -> None:
    for sign, nodes, children, shares, gains in groups:
        below = worths.take(children)
        if sign:
            new = below.max(0) if sign > 0 else below.min(0)
        else:
            below *= shares
            new = below.sum(0)
        worths[nodes] = less_the_toll(new if gains is None else new + gains)


def _sweeps(groups: list[Group], worths: Array, count: int) -> float:
    """So many, or until no worth moves. Gives the most that one moved in the last."""
    for done in range(1, count + 1):
        # To measure costs a good part of a sweep.
        before = None if done % 4 and done < count else worths.copy()
        _sweep(groups, worths)
        if before is not None:
            change = float(
                (np.abs(worths - before) / np.maximum(np.abs(worths), 1)).max()
            )
            if change <= SETTLED:
                break
    return change


def _leap(first: Array, second: Array, third: Array) -> Array:
    """Aitken's extrapolation: to where the worths would come if their steps went on shrinking
    as they have."""
    before, now = (fsum(np.abs(d).tolist()) for d in (second - first, third - second))
    if now >= before:
        return third
    guess: Array = third + (third - second) * (now / (before - now))
    return guess


def sweep(arena: Arena, groups: list[Group], leaps: int = 0) -> Solution:
    """It gives up once the largest change no longer halves in a round, unless it may leap."""
    worths = arena.payoffs.astype(np.float64)
    largest = np.abs(worths).max() if arena.gains is None else inf
    change, count, done = _sweeps(groups, worths, 1), ROUND, 1
    while change > SETTLED:
        first, before = worths.copy(), change
        change = _sweeps(groups, worths, count)
        done += count
        progress.report("solving", done, "sweeps")
        if 2 * change > before and change > SETTLED and done > 2 * ROUND:
            if not leaps:
                break
            second = worths.copy()
            _sweeps(groups, worths, count)
            worths = _leap(first, second, worths).clip(-largest, largest)
            change = _sweeps(groups, worths, count)
            leaps, count, done = leaps - 1, count + count // 8, done + 2 * count

    choices = np.full(len(worths), -1, np.int32)
    for sign, nodes, children, *_ in groups:
        if sign:
            best = (sign * worths.take(children)).argmax(0)
            choices[nodes] = children[best, np.arange(len(nodes))]
    return Solution(worths, choices)
