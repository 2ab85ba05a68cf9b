"""A first lower bound on the total of a set of secrets, from its size and its own members."""

from __future__ import annotations

from heapq import heappop, heappush
from operator import itemgetter, mul

from generator.guessing.matrix import AnswerMatrix, Secrets
from generator.guessing.ranking import depths
from generator.guessing.survey import NEVER

#: A set of up to this size is first tried with the questions that name its own members.
SMALL = 20


def glance(
    game: AnswerMatrix, secrets: Secrets, depth: int, branches: int
) -> tuple[int, int | None]:
    """Return a bound, and a first question that reaches it if one is plain to see.

    No question splits the set into more than `branches` parts, besides a hit.
    """
    count = len(secrets)
    steps = depths(count, branches, game.names_secrets)
    if steps[-1] > depth:
        return NEVER, None
    of_the_set = itemgetter(*secrets)
    if not game.names_secrets:
        return _huffman(list(of_the_set(game.weights)), branches), None
    least = sum(map(mul, of_the_set(game.weights), steps))
    if count > min(SMALL, branches + 2) or not game.columns:
        return least, None
    leaves_one_pair = None
    for secret in secrets if game.is_unweighted else secrets[:1]:
        question, column = game.columns[secret]
        parts = len(set(of_the_set(column)))
        if parts == count:
            return least, question
        if parts == count - 1 and leaves_one_pair is None:
            leaves_one_pair = question
    if not game.is_unweighted:
        return least, None
    # Any other question takes two for each, so a member that leaves one pair is best.
    return max(least, 2 * count), leaves_one_pair if depth > 2 else None


def _huffman(weights: list[int], branches: int) -> int:
    """Return the least total if any question with so many answers could be asked."""
    heap = sorted(weights)
    branches = max(branches, 2)
    total = 0
    joined = (len(heap) - 2) % (branches - 1) + 2
    while len(heap) > 1:
        weight = sum([heappop(heap) for _ in range(joined)])
        heappush(heap, weight)
        total += weight
        joined = branches
    return total
