"""Estimate how many states a game has, without visiting them all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from random import Random

from generator.game.rules import Rules, State
from generator.game.values import CHANCE
from generator.support.traversal import playout

#: `estimate_states` plays at most this many games.
PLAYOUTS = 100
#: `estimate_states` starts no new game after making about this many moves.
EFFORT = 100_000
#: An estimate of this many states is not worth refining.
ASTRONOMICAL = 1e30
#: `count_at_least` plays at most this many games.
MEETING_GAMES = 2000
#: `count_at_least` follows each game for at most this many moves.
MEETING_MOVES = 60
#: `count_at_least` starts no new game after making this many moves.
MEETING_EFFORT = 600_000
#: This is added to the number of states seen twice, in case that was low by luck.
SPARE_MEETINGS = 3
#: `shows_dice` plays this many games.
GLANCED_GAMES = 3
#: `shows_dice` follows each game for this many moves.
GLANCED_MOVES = 40
#: `count_by_long_walks` follows each game for at most this many moves.
STRAYING_MOVES = 3000


def _random_game(rules: Rules, random: Random) -> Iterator[tuple[State, int]]:
    return playout(rules.start, lambda state: list(rules.children(state)), random)


def estimate_states(
    rules: Rules, ways_in: Callable[[State, int], int], horizon: int | None = None
) -> float:
    """Estimate the number of states from seeded random games, erring low.

    Along a random game, the product of the numbers of moves estimates the width of the
    tree. Dividing by `ways_in(state, moves so far)` turns that into the width of the graph.
    Some of those ways cannot arise, which is why the estimate errs low.
    """
    random = Random(0)
    total = 0.0
    effort = 0
    playouts = 0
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
    """Tell whether a few random games come to a throw.

    Only a list of all the states can show that no game does.
    """
    if not rules.may_throw:
        return False
    random = Random(0)
    for _ in range(GLANCED_GAMES):
        steps = chain([(rules.start, 0)], _random_game(rules, random))
        for state, _ in islice(steps, GLANCED_MOVES):
            if rules.mover(state) == CHANCE:
                return True
    return False


def count_by_long_walks(rules: Rules, most_steps: int) -> int:
    """Return a cautious count of the states of a game that is long and loops.

    It works as `count_at_least` does, but over whole games. Each game avoids the states
    that it has seen, and so strays further.
    """
    random = Random(0)
    fold = rules.symmetry.fold
    games: Counter[int] = Counter()
    effort = 0
    seen: set[int] = set()

    def new_children(state: State) -> list[State]:
        seen.add(hash(fold(state)))
        children = list(rules.children(state))
        unseen = [child for child in children if hash(fold(child)) not in seen]
        return unseen or children

    while effort < most_steps // rules.price:
        steps = playout(rules.start, new_children, random)
        effort += 1 + sum(1 for _ in islice(steps, STRAYING_MOVES))
        games.update(seen)
        seen.clear()
    counts = Counter(games.values())
    return len(games) + counts[1] ** 2 // (2 * (counts[2] + SPARE_MEETINGS))


def count_at_least(rules: Rules) -> int:
    """Return a cautious count of the states, from how seldom seeded random games meet.

    It is Chao's lower bound, taken for each move number apart: where `once` states were
    seen in one game and `twice` in two, at least once^2 / (2 * twice) more are still
    unseen.
    """
    random = Random(0)
    fold = rules.symmetry.fold
    effort = 0
    # These are keyed by hashes, since the states themselves might fill the memory.
    depths: dict[int, int] = {}
    games: Counter[int] = Counter()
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
