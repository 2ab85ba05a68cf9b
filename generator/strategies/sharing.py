"""`shortest` for the shared layout, where a position costs lines only the first time.

The states that need a move in one round of the game must each reach some position
that keeps their value. Picking few and cheap positions to serve them all is weighted
set cover, which is NP-hard, so this takes the usual greedy answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import isqrt

from generator.games.rules import State
from generator.strategies.player import Choice, Grow, Planned
from generator.strategies.ranked import ENDING_LINES, Ranked
from generator.support import progress

#: For each position on offer: its nested lines, and the moves that lead to it.
Offers = dict[State, tuple[int, list[tuple[State, str]]]]


def share(shortest: Ranked, grow: Grow) -> Planned:
    plan: dict[State, Choice] = {}
    held: set[State] = set()

    def choose(states: Sequence[State]) -> list[Choice]:
        new = [state for state in states if state not in plan]
        offers: Offers = {}
        for state, (moves, ratings) in zip(new, shortest.rate(new)):
            top = max(ratings)
            if -top[1] == ENDING_LINES:
                plan[state] = list(moves.items())[ratings.index(top)]
                continue
            for (move, child), (value, saving, _) in zip(moves.items(), ratings):
                if value == top[0]:
                    offers.setdefault(child, (-saving, []))[1].append((state, move))
        for child, ways in _cover(offers, held):
            held.add(child)
            for state, move in ways:
                plan.setdefault(state, (move, child))
            if not len(held) % 1024:
                progress.report("sharing", len(held), "positions")
        return [plan[state] for state in states]

    grow(choose)
    return Planned(plan, shortest)


def _cover(
    offers: Offers, held: set[State]
) -> Iterator[tuple[State, list[tuple[State, str]]]]:
    """The positions to take, each with the moves that then go there."""
    children, served = list(offers), set[State]()
    costs = [0 if child in held else _cost(offers[child][0]) for child in children]
    ways = [offers[child][1] for child in children]
    queue = [(costs[n] // len(ways[n]), n) for n in range(len(children))]
    heapify(queue)
    while queue:
        price, n = heappop(queue)
        waiting = [way for way in ways[n] if way[0] not in served]
        if not waiting:
            continue
        if costs[n] // len(waiting) > price:
            heappush(queue, (costs[n] // len(waiting), n))
            continue
        served.update(state for state, _ in waiting)
        yield children[n], waiting


def _cost(nested_lines: int) -> int:
    """The fourth root, in fixed point: most of a big subtree ends up shared anyway."""
    return isqrt(isqrt(nested_lines << 64))
