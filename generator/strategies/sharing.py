"""The `shortest` strategy for the shared layout, where a position costs lines only once.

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

#: This gives each position on offer its nested lines, and the moves that lead to it.
Offers = dict[State, tuple[int, list[tuple[State, str]]]]


def share(shortest: Ranked, grow: Grow) -> Planned:
    """Plan every move of a script, so that it holds few and cheap positions."""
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
        covered = dict(_cover(offers, held))
        plan.update(covered)
        held.update(child for _, child in covered.values())
        progress.report("sharing", len(held), "positions")
        return [plan[state] for state in states]

    grow(choose)
    return Planned(plan, shortest)


def _cover(offers: Offers, held: set[State]) -> Iterator[tuple[State, Choice]]:
    """Return a choice for each state that some offer serves."""
    from generator.strategies.cover import cover  # It needs numpy.

    needs: dict[State, int] = {}
    # These three lists have an item for each move that is on offer.
    need_numbers = []
    offer_numbers = []
    choices = []
    for number, (child, (_, moves)) in enumerate(offers.items()):
        # The moves go backwards, so that of two moves to one position the first is taken.
        for state, move in reversed(moves):
            need_numbers.append(needs.setdefault(state, len(needs)))
            offer_numbers.append(number)
            choices.append((move, child))
    costs = [
        0 if child in held else _cost(lines) for child, (lines, _) in offers.items()
    ]
    picks = cover(len(needs), need_numbers, offer_numbers, costs)
    return zip(needs, [choices[pick] for pick in picks])


def _cost(nested_lines: int) -> int:
    """Return the fourth root in fixed point, since most of a big subtree ends up shared."""
    return isqrt(isqrt(nested_lines << 64))
