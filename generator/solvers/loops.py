"""Retrograde analysis, which solves a listed game whose positions can come again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from generator.solvers.graph import FAR


def retrograde_outcomes(
    signs: Sequence[int], children: Sequence[Sequence[int]]
) -> list[int]:
    """Return each node's outcome, in the form that `Graph.outcomes` gives.

    The analysis works back from the endings, the largest worths first and then the nearest.
    A node that it never reaches is a draw.
    """
    unsettled = list(map(len, children))
    parents: list[list[int]] = [[] for _ in signs]
    for node, below in enumerate(children):
        for child in below:
            parents[child].append(node)
    outcomes = [0 if width else sign * FAR for sign, width in zip(signs, unsettled)]
    endings = [node for node, outcome in enumerate(outcomes) if outcome]
    endings.sort(key=lambda node: -abs(outcomes[node]))
    for _, alike in groupby(endings, key=lambda node: abs(outcomes[node])):
        settled = list(alike)
        for node in settled:
            winner = 1 if outcomes[node] > 0 else -1
            for parent in parents[node]:
                unsettled[parent] -= 1
                decided = signs[parent] == winner or not unsettled[parent]
                if decided and not outcomes[parent]:
                    outcomes[parent] = outcomes[node] - winner
                    settled.append(parent)
    return outcomes
