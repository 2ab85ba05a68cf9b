"""`shortest` for the shared layout, where a position costs lines only the first time.

The states that need a move in one round of the game must each reach some position
that keeps their value. Picking few and cheap positions to serve them all is weighted
set cover, which is NP-hard, so this takes the usual greedy answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isqrt

from generator.game.rules import State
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
        plan.update(covered := dict(_cover(offers, held)))
        held.update(child for _, child in covered.values())
        progress.report("sharing", len(held), "positions")
        return [plan[state] for state in states]

    grow(choose)
    return Planned(plan, shortest)


def _cover(offers: Offers, held: set[State]) -> Iterator[tuple[State, Choice]]:
    """A choice for each state that some offer serves."""
    from generator.strategies.cover import cover  # It needs numpy.

    # Backwards, so that of two moves to one position the first is taken.
    ways = [
        (state, n, (move, child))
        for n, (child, (_, own)) in enumerate(offers.items())
        for state, move in reversed(own)
    ]
    needs = {state: n for n, state in enumerate(dict.fromkeys(way[0] for way in ways))}
    need, offer = [needs[way[0]] for way in ways], [way[1] for way in ways]
    costs = [
        0 if child in held else _cost(lines) for child, (lines, _) in offers.items()
    ]
    return zip(needs, [ways[n][2] for n in cover(len(needs), need, offer, costs)])


def _cost(nested_lines: int) -> int:
    """The fourth root, in fixed point: most of a big subtree ends up shared anyway."""
    return isqrt(isqrt(nested_lines << 64))
