"""This module rates every question at once, by the parts into which it splits a set."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import log2
from typing import NamedTuple

import numpy as np

from generator.guessing.pools import Array

#: With up to this many secrets, every pair is compared. With more, answers are counted.
COMPARED = 64
#: With up to this many kinds of answer, each is counted in a pass of its own.
FEW_KINDS = 32
#: Entropy is counted in whole numbers, of which this many make one bit.
BIT = 1 << 13
#: Answers are counted in chunks of about this many cells of the table.
CHUNK = 1 << 15


class Splits(NamedTuple):
    """This says how the questions split one set. Each array has an entry per question."""

    #: A question makes this many parts.
    parts: Array
    #: Its largest part has this many secrets.
    largest: Array
    #: Its parts have at least this total.
    least: Array
    #: No question makes more parts than this, besides a hit.
    branches: int


@cache
def depths(count: int, branches: int, names_secrets: bool) -> tuple[int, ...]:
    """Return the fewest questions that can find the likeliest secret, the next, and so on.

    A question has at most `branches` answers besides a hit. Where a secret must be named,
    one question names only one.
    """
    found: list[int] = []
    depth = 1 if names_secrets else 0
    # At most this many secrets can be found within `depth` questions.
    reach = 1
    while len(found) < count:
        found += [depth] * min(reach - len(found), count - len(found))
        depth += 1
        if names_secrets:
            reach = reach * max(branches, 1) + 1
        else:
            reach *= max(branches, 2)
    return tuple(found)


def splits_of(
    answers: Array, weights: Array | None, hits: Array, kinds: int, names_secrets: bool
) -> Splits:
    """Return how each question splits a set of secrets.

    `answers` has a row for each secret, the heaviest first. With no `weights` each is 1.
    `hits` is true for the questions that name one of the secrets, and tell it from the
    rest.

    No subset is split into more parts than the set itself, which is what bounds its depths.
    """
    count = len(answers)
    most_compared = min(COMPARED, 2 * kinds) if weights is None else COMPARED
    if count <= most_compared:
        return _by_comparing(answers, weights, hits, names_secrets)
    sizes = _count(answers, None, kinds)
    parts = (sizes > 0).view(np.uint8).sum(0, sizes.dtype)
    largest = sizes.max(0)
    branches = int((parts - hits).max())
    steps = depths(count, branches, names_secrets)
    least = np.full(len(parts), steps[0] * count)
    for rank in _deeper_ranks(steps[: largest.max()]):
        least += count
        least -= np.minimum(sizes, np.full_like(parts, rank)).sum(0, sizes.dtype)
    if weights is not None:
        # No secret is lighter than the last, and each takes at least the first one's steps.
        least = least * weights[-1] + steps[0] * (weights - weights[-1]).sum()
    return Splits(parts, largest, least, branches)


def _deeper_ranks(steps: Sequence[int]) -> list[int]:
    """Return the ranks at which a secret takes one question more than at the rank before."""
    return [rank for rank in range(1, len(steps)) if steps[rank] > steps[rank - 1]]


def _by_comparing(
    answers: Array, weights: Array | None, hits: Array, names_secrets: bool
) -> Splits:
    """Return how each question splits a small set, by comparing every pair of secrets.

    A secret's *rank* is the number of heavier ones that give the same answer.
    """
    count = len(answers)
    ranks = _ranks(answers)
    is_later = (ranks > 0).view(np.uint8)
    parts = count - is_later.sum(0, np.uint8)
    largest = ranks.max(0) + 1
    branches = int((parts - hits).max())
    steps = depths(count, branches, names_secrets)
    deeper = is_later + np.uint8(steps[0])
    for rank in _deeper_ranks(steps[: largest.max()])[1:]:
        deeper += (ranks >= rank).view(np.uint8)
    least = deeper.sum(0, np.uint16) if weights is None else weights @ deeper
    return Splits(parts, largest, least, branches)


def _ranks(answers: Array) -> Array:
    """Return, for each secret and question, how many heavier secrets give the same answer."""
    ranks = np.zeros(answers.shape, np.uint8)
    for distance in range(1, len(answers)):
        ranks[distance:] += (answers[distance:] == answers[:-distance]).view(np.uint8)
    return ranks


def _first_alike(answers: Array) -> Array:
    """Return, in place of each answer, the row of the first secret that gives it."""
    firsts = np.empty(answers.shape, np.uint8)
    for row in reversed(range(len(answers))):
        firsts[row:][answers[row:] == answers[row]] = row
    return firsts


def uncertainty(answers: Array, weights: Array | None, kinds: int) -> Array:
    """Return the entropy that each question leaves, times the set's weight, in units of BIT.

    That is the sum of w log w over the weights of its parts.
    """
    count = len(answers)
    if weights is not None:
        if count <= min(COMPARED, kinds):
            answers = _first_alike(answers)
            kinds = count
        found: Array = _times_log(_count(answers, weights, kinds)).sum(0)
    elif count <= min(COMPARED, kinds):
        found = np.diff(_sizes_times_logs(count)).take(_ranks(answers)).sum(0)
    else:
        found = _sizes_times_logs(count).take(_count(answers, None, kinds)).sum(0)
    return found


@cache
def _sizes_times_logs(most: int) -> Array:
    return _times_log(np.arange(most + 1))


def _times_log(weights: Array) -> Array:
    """Return w log w in whole numbers, by a table, so that no machine rounds otherwise."""
    fractions, exponents = np.frexp(weights)
    logs = _logs().take((fractions * (2 * BIT)).astype(np.intp))
    found: Array = weights * (logs + (exponents.astype(np.int64) - 1) * BIT)
    return found


@cache
def _logs() -> Array:
    """Return the logarithm of n / BIT, for each n from BIT to twice that."""
    known = [round(BIT * log2(n / BIT)) for n in range(BIT, 2 * BIT)]
    return np.array([0] * BIT + known)


def _count(answers: Array, weights: Array | None, kinds: int) -> Array:
    """Count or weigh the secrets that give each answer (a row) to each question (a column)."""
    count, width = answers.shape
    if kinds <= FEW_KINDS and weights is None:
        size = np.min_scalar_type(count)
        return np.array(
            [(answers == k).view(np.uint8).sum(0, size) for k in range(kinds)]
        )
    sizes = np.empty(
        (kinds, width), np.min_scalar_type(count) if weights is None else np.int64
    )
    step = max(CHUNK // max(count, kinds), 1)
    for first in range(0, width, step):
        block = answers[:, first : first + step]
        columns = block.shape[1]
        cells = block * np.intp(columns) + np.arange(columns)
        each = None if weights is None else np.repeat(weights, columns)
        found = np.bincount(cells.ravel(), each, kinds * columns)
        sizes[:, first : first + step] = found.reshape(kinds, columns)
    return sizes
