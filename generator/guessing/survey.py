"""Surveys a set of secrets: a lower bound for each question, and which look best."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from generator.guessing.matrix import AnswerMatrix, Secrets
from generator.guessing.pools import Array
from generator.guessing.ranking import BIT, Splits, depths, splits_of, uncertainty

#: This total stands for a set that cannot be solved, or for no limit on a total.
NEVER = 1 << 62
#: A game has few kinds of answer, as "higher" and "lower" are, if it has fewer than this.
FEW_KINDS = 10
#: A quick survey of more questions than this first cuts them down to a shortlist.
MANY_QUESTIONS = 1500
#: A shortlist has about this many questions, and more for a large set.
SHORTLIST = 200
#: For a shortlist, each secret is compared with at most this many others.
NEIGHBOURS = 8
#: In a set of up to this size, the questions that name its members are always shortlisted.
#: With weights, so are those of so many of the heaviest in any set.
FEW_MEMBERS = 300
#: In ranking questions, one less in a bound is as good as so many bits less of entropy.
BITS_FOR_A_QUESTION = 2


class Survey(NamedTuple):
    """The questions that split a set within its depth."""

    questions: Array
    #: The set's total is at least this if that question is asked.
    bounds: Array
    #: No question makes more parts than this, besides a hit.
    branches: int
    answers: Array
    splits: Splits
    #: These are the places of `questions` in `answers` and in `splits`.
    places: Array
    savings: Array

    @property
    def least(self) -> int:
        """A bound on the set's total."""
        return int(self.bounds.min(initial=NEVER))


def survey(
    game: AnswerMatrix, secrets: Secrets, depth: int, pool: Array | None, is_quick: bool
) -> Survey:
    """Survey the questions of the pool. A quick survey looks only at a shortlist."""
    rows = np.array(secrets)
    count = len(rows)
    weights = None if game.is_unweighted else game.weight_array[rows]
    answers = _answers(game, rows, pool)
    questions = np.arange(answers.shape[1]) if pool is None else pool
    if is_quick and len(questions) > MANY_QUESTIONS:
        is_kept = np.zeros(len(questions), bool)
        is_kept[_shortlist(answers, weights)] = True
        if game.columns and (count <= FEW_MEMBERS or weights is not None):
            own = game.own_questions[rows[:FEW_MEMBERS]]
            is_kept[own if pool is None else np.isin(pool, own)] = True
        questions = questions[is_kept]
        answers = answers.take(np.flatnonzero(is_kept), axis=1)
    named, savings = game.hits
    is_member = np.zeros(len(game.weights), bool)
    is_member[rows] = True
    savings = savings[questions] * is_member[named[questions]]
    hits = savings > 0 if game.columns else np.zeros(len(savings), bool)
    splits = splits_of(answers, weights, hits, game.kinds, game.names_secrets)
    is_useful = splits.parts > 1
    if depth < count:
        steps = depths(count, splits.branches, game.names_secrets)
        is_useful &= splits.largest <= sum(step < depth for step in steps)
    useful = np.flatnonzero(is_useful)
    total_weight = count if weights is None else int(weights.sum())
    bounds = (splits.least - savings)[useful] + total_weight
    return Survey(
        questions[useful],
        bounds,
        splits.branches,
        answers,
        splits,
        useful,
        savings[useful],
    )


def _answers(game: AnswerMatrix, rows: Array, pool: Array | None) -> Array:
    """Return each secret's answer to each question of the pool."""
    if pool is not None and 8 * len(pool) < game.codes.shape[1]:
        few: Array = game.codes[rows[:, None], pool]
        return few
    answers = game.codes.take(rows, axis=0)
    return answers if pool is None else answers.take(pool, axis=1)


def _shortlist(answers: Array, weights: Array | None) -> Array:
    """Return the places of the questions that best split a sample of the pairs."""
    count = len(answers)
    together = np.zeros(answers.shape, np.uint8)
    # Neighbours in a list are often alike, so the pairs are taken at all distances.
    step = max((count - 1) // (2 * NEIGHBOURS), 1)
    for distance in range(step, min(count // 2, step * NEIGHBOURS) + 1, step):
        together[:-distance] += (answers[:-distance] == answers[distance:]).view(
            np.uint8
        )
        if 2 * distance < count:
            wrapped = answers[-distance:] == answers[:distance]
            together[-distance:] += wrapped.view(np.uint8)
    if weights is None:
        pairs = together.sum(0, np.min_scalar_type(count * NEIGHBOURS))
    else:
        coarse = (1 + 30 * weights // weights.max()).astype(np.uint8)
        pairs = (together * coarse[:, None]).sum(0, np.uint32)
    wanted = min(SHORTLIST + 2 * count, 4 * SHORTLIST) * (1 if weights is None else 2)
    return _lowest(pairs, wanted)


def _lowest(numbers: Array, count: int) -> Array:
    """Return the places of so many of the lowest numbers, the lowest first."""
    bar = np.searchsorted(np.cumsum(np.bincount(numbers)), count)
    places = np.flatnonzero(numbers <= bar)
    return places[np.argsort(numbers[places], kind="stable")[:count]]


def _first_of_each_kind(answers: Array) -> Array:
    """Return the places of the columns that differ from all before them."""
    columns = np.ascontiguousarray(answers.T)
    texts = columns.view(f"V{len(answers) * columns.itemsize}").ravel().tolist()
    firsts = dict(zip(reversed(texts), range(len(texts) - 1, -1, -1)))
    return np.sort(np.fromiter(firsts.values(), np.intp, len(firsts)))


def best_first(
    game: AnswerMatrix, secrets: Secrets, found: Survey, limit: int, most: int | None
) -> Array:
    """Return the places of up to `most` questions whose bounds are below the limit.

    The most promising come first. With weights the bounds tell less, so every other place
    goes by entropy alone. That includes the first, so no tree is worse than the greedy one.
    """
    hopeful = np.flatnonzero(found.bounds < limit)
    answers = found.answers.take(found.places[hopeful], axis=1)
    weights = None if game.is_unweighted else game.weight_array[list(secrets)]
    left = uncertainty(answers, weights, game.kinds)
    # Entropy does not see what a hit saves, nor that among small parts their number counts.
    promise = left + found.bounds[hopeful] * (BITS_FOR_A_QUESTION * BIT)
    if weights is not None and game.kinds < FEW_KINDS:
        promise = left  # Parts stay large, and a hit is one of few answers.
    elif weights is not None:
        promise = np.minimum(2 * _ranks_of(left), 2 * _ranks_of(promise) + 1)
    return hopeful[np.argsort(promise, kind="stable")][:most]


def _ranks_of(numbers: Array) -> Array:
    """Return the place that each number would have if they were sorted."""
    return np.argsort(np.argsort(numbers, kind="stable"))


def without_repeats(found: Survey, places: Array) -> Array:
    """Return these places, less each question that gets the same answers as an earlier one."""
    return places[_first_of_each_kind(found.answers.take(found.places[places], axis=1))]


def best_for_trouble(
    game: AnswerMatrix, secrets: Secrets, pool: Array | None, trouble: Array
) -> list[int]:
    """Return questions that best split the secrets with the most trouble, the best first."""
    rows = np.array(secrets)
    weights = 1 + trouble[rows]
    answers = _answers(game, rows, pool)
    places = _shortlist(answers, weights)
    left = uncertainty(answers.take(places, axis=1), weights, game.kinds)
    places = places[np.argsort(left, kind="stable")]
    questions: list[int] = (places if pool is None else pool[places]).tolist()
    return questions
