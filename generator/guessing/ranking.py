"""Rates every question at once for one set of secrets, by the parts that it makes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from generator.guessing.table import Array

#: Up to so many secrets, each is compared with the others. Past that, answers are counted.
COMPARED = 64
#: Up to so many kinds of answer, each is counted in a pass of its own.
FEW_KINDS = 32
#: In cells of the table.
CHUNK = 1 << 15


class Splits(NamedTuple):
    """Each array is by question."""

    parts: Array
    largest: Array
    #: The pairs of secrets that it does not tell apart, by their weights.
    pairs: Array
    #: A bound on what it takes to finish all its parts.
    least: Array
    #: The most parts that any question makes, besides a hit.
    branches: int


@cache
def depths(count: int, branches: int, names_secrets: bool) -> tuple[int, ...]:
    """How many questions it takes at the least to find the likeliest secret, the next, and so
    on, if a question has so many answers. Where a secret must be named, one question
    names only one."""
    found, depth, reach = list[int](), int(names_secrets), 1
    while len(found) < count:
        found += [depth] * min(reach - len(found), count - len(found))
        depth += 1
        reach = reach * max(branches, 2 - names_secrets) + names_secrets
    return tuple(found)


def splits_of(
    answers: Array, weights: Array | None, hits: Array, kinds: int, names_secrets: bool
) -> Splits:
    """`answers` has a row for each secret, the heaviest first. With no `weights` each is 1.
    `hits` marks the questions that name one of them, and tell it from the rest.

    No subset is split into more parts than the set itself, which is what bounds its depths.
    """
    count = len(answers)
    if count <= min(COMPARED, 2 * kinds if weights is None else COMPARED):
        return _by_comparing(answers, weights, hits, names_secrets)
    sizes = _count(answers, None, kinds)
    parts = (sizes > 0).view(np.uint8).sum(0, sizes.dtype)
    largest, branches = sizes.max(0), int((parts - hits).max())
    steps = depths(count, branches, names_secrets)
    least = np.full(len(parts), steps[0] * count)
    for rank in _deeper_ranks(steps[: largest.max()]):
        least += count
        least -= np.minimum(sizes, np.full_like(parts, rank)).sum(0, sizes.dtype)
    if weights is None:
        big = np.min_scalar_type(count**2)
        pairs = (np.square(sizes, dtype=big).sum(0, big) - count) // 2
    else:
        # No secret is lighter than the last, and each takes at least the first one's steps.
        least = least * weights[-1] + steps[0] * (weights - weights[-1]).sum()
        pairs = ((_count(answers, weights, kinds) * sizes).sum(0) - weights.sum()) // 2
    return Splits(parts, largest, pairs.astype(np.int64), least, branches)


def _deeper_ranks(steps: Sequence[int]) -> list[int]:
    """The ranks that take a question more than the rank before."""
    return [rank for rank in range(1, len(steps)) if steps[rank] > steps[rank - 1]]


def _by_comparing(
    answers: Array, weights: Array | None, hits: Array, names_secrets: bool
) -> Splits:
    """A secret's *rank* is the number of heavier ones that give the same answer."""
    count = len(answers)
    ranks = np.zeros(answers.shape, np.uint8)
    for first in range(count - 1):
        ranks[first + 1 :] += (answers[first + 1 :] == answers[first]).view(np.uint8)

    def total(numbers: Array) -> Array:
        found: Array = (
            numbers.sum(0, np.uint16) if weights is None else weights @ numbers
        )
        return found

    is_later = (ranks > 0).view(np.uint8)
    parts, largest = count - is_later.sum(0, np.uint8), ranks.max(0) + 1
    branches = int((parts - hits).max())
    steps = depths(count, branches, names_secrets)
    deeper = is_later + np.uint8(steps[0])
    for rank in _deeper_ranks(steps[: largest.max()])[1:]:
        deeper += (ranks >= rank).view(np.uint8)
    return Splits(parts, largest, total(ranks), total(deeper), branches)


def _count(answers: Array, weights: Array | None, kinds: int) -> Array:
    """By answer and then by question: how many secrets give it, or their weight."""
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
