"""How many states a game has, found without visiting them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from random import Random

from generator.game.rules import Rules, State
from generator.game.values import CHANCE
from generator.support.traversal import playout

PLAYOUTS = 100
EFFORT = 100_000
ASTRONOMICAL = 1e30
MEETING_GAMES, MEETING_MOVES, MEETING_EFFORT = 2000, 60, 600_000
#: Added to those that were seen, in case it was luck that they were so few.
SPARE_MEETINGS = 3
GLANCED_GAMES, GLANCED_MOVES = 3, 40
STRAYING_MOVES = 3000


def _random_game(rules: Rules, random: Random) -> Iterator[tuple[State, int]]:
    return playout(rules.start, lambda state: list(rules.children(state)), random)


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
        width = 1.0
        for played, (state, options) in enumerate(_random_game(rules, random), 1):
            effort += options + 10
            width *= options / ways_in(state, played)
            total += width
            if played == horizon or not 1e-9 < width < ASTRONOMICAL:
                break
    return total / playouts


def shows_dice(rules: Rules) -> bool:
    """Whether a few random games come to a throw. Only a listing can show that none does."""
    random = Random(0)
    for _ in range(GLANCED_GAMES if rules.may_throw else 0):
        steps = chain([(rules.start, 0)], _random_game(rules, random))
        for state, _ in islice(steps, GLANCED_MOVES):
            if rules.mover(state) == CHANCE:
                return True
    return False


def count_by_straying(rules: Rules, most_steps: int) -> int:
    """As `count_at_least`, but over whole games, for those that are long and loop.
    Each game avoids the states that it has seen, and so strays further."""
    random, games, effort = Random(0), Counter[int](), 0
    seen: set[int] = set()

    def new_children(state: State) -> list[State]:
        seen.add(hash(fold(state)))
        children = list(rules.children(state))
        return [
            child for child in children if hash(fold(child)) not in seen
        ] or children

    fold = rules.symmetry.fold
    while effort < most_steps // rules.price:
        steps = playout(rules.start, new_children, random)
        effort += 1 + sum(1 for _ in islice(steps, STRAYING_MOVES))
        games.update(seen)
        seen.clear()
    counts = Counter(games.values())
    return len(games) + counts[1] ** 2 // (2 * (counts[2] + SPARE_MEETINGS))


def count_at_least(rules: Rules) -> int:
    """A cautious count of any game's states, from how seldom seeded random games meet.

    It is Chao's lower bound, taken for each move number apart: where `once` states were seen
    in one game and `twice` in two, at least once^2 / (2 * twice) more are still unseen.
    """
    random, fold, effort = Random(0), rules.symmetry.fold, 0
    # By hashes, since the states themselves might fill the memory.
    depths, games = dict[int, int](), Counter[int]()
    for _ in range(MEETING_GAMES):
        seen: set[int] = set()
        for state, options in chain([(rules.start, 0)], _random_game(rules, random)):
            effort += options
            key = hash(fold(state))
            if len(seen) == MEETING_MOVES or key in seen:
                break
            depths.setdefault(key, len(seen))
            seen.add(key)
        games.update(seen)
        if effort > MEETING_EFFORT:
            break
    counts = Counter((depths[key], times) for key, times in games.items())
    unseen = (
        counts[depth, 1] ** 2 // (2 * (counts[depth, 2] + SPARE_MEETINGS))
        for depth in range(MEETING_MOVES)
    )
    return len(games) + sum(unseen)
