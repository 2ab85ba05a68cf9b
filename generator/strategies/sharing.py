"""`shortest` for the shared layout, where a position costs lines only the first time.

The states that need a move in one round of the game must each reach some position
that keeps their value. Picking few and cheap positions to serve them all is weighted
set cover, which is NP-hard, so this takes the usual greedy answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from math import isqrt

from generator.games.base import State
from generator.strategies.player import Choice, Player
from generator.strategies.ranked import ENDING_LINES, Ranked
from generator.support import progress


class Sharing(Player):
    """Its choices depend on the batches it is asked, so collapse the game with it first."""

    def __init__(self, shortest: Ranked) -> None:
        self.game, self._shortest = shortest.game, shortest
        self._chosen: dict[State, Choice] = {}
        self._held: set[State] = set()

    def choose(self, states: Sequence[State]) -> list[Choice]:
        new = [state for state in states if state not in self._chosen]
        # For each position on offer: its lines, and the moves that lead to it.
        offers: dict[State, tuple[int, list[tuple[State, str]]]] = {}
        for state, (moves, ratings) in zip(new, self._shortest.rate(new)):
            top = max(ratings)
            if -top[1] == ENDING_LINES:
                self._chosen[state] = list(moves.items())[ratings.index(top)]
                continue
            for (move, child), (value, saving, _) in zip(moves.items(), ratings):
                if value == top[0]:
                    offers.setdefault(child, (-saving, []))[1].append((state, move))
        self._cover(offers)
        self.visited = self._shortest.visited
        return [self._chosen[state] for state in states]

    def _cover(self, offers: dict[State, tuple[int, list[tuple[State, str]]]]) -> None:
        chosen, children = self._chosen, list(offers)
        costs = [
            0 if child in self._held else _cost(offers[child][0]) for child in children
        ]
        ways = [offers[child][1] for child in children]
        queue = [(costs[n] // len(ways[n]), n) for n in range(len(children))]
        heapify(queue)
        while queue:
            price, n = heappop(queue)
            waiting = [way for way in ways[n] if way[0] not in chosen]
            if not waiting:
                continue
            if costs[n] // len(waiting) > price:
                heappush(queue, (costs[n] // len(waiting), n))
                continue
            self._held.add(children[n])
            for state, move in waiting:
                chosen.setdefault(state, (move, children[n]))
            if not len(self._held) % 1024:
                progress.report("sharing", len(self._held), "positions")

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        alone, reason = self._shortest.decide(state)
        return move, reason if move == alone else "a position that other lines share"

    def data(self) -> object:
        return self._shortest.data(), self._chosen


def _cost(nested_lines: int) -> int:
    """The fourth root, in fixed point: most of a big subtree ends up shared anyway."""
    return isqrt(isqrt(nested_lines << 64))
