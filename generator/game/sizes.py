"""How many states a game has, found without visiting them."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from generator.game.rules import Rules, State

PLAYOUTS = 100
EFFORT = 100_000
ASTRONOMICAL = 1e30


def estimate_states(
    rules: Rules, ways_in: Callable[[State, int], int], horizon: int | None = None
) -> float:
    """An estimate that errs low, from seeded random games.

    Along a random game, the product of the numbers of moves estimates the width of
    the tree. Dividing by `ways_in(state, moves so far)` turns that into the width of
    the graph. Some of those ways cannot arise, which is why the estimate errs low.
    """
    random = Random(0)
    total, effort, playouts = 0.0, 0, 0
    while playouts < PLAYOUTS and effort < EFFORT and total < ASTRONOMICAL:
        playouts += 1
        state, width, played = rules.start, 1.0, 0
        while 1e-9 < width < ASTRONOMICAL and played != horizon:
            if not (children := list(rules.children(state))):
                break
            effort, played = effort + len(children) + 10, played + 1
            state = children[int(random.random() * len(children))]
            width *= len(children) / ways_in(state, played)
            total += width
    return total / playouts
