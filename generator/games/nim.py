"""Nim: take any number from one heap. `b2` takes two from heap b."""

from __future__ import annotations

from math import prod
from string import ascii_lowercase as HEAP_NAMES

from generator.games.base import OTHER, Game

NimState = tuple[tuple[int, ...], str]


class Nim(Game):
    def __init__(self, heaps: tuple[int, ...], misere: bool = False) -> None:
        self.start: NimState = (heaps, "X")
        self.misere = misere
        self.spec = f"nim:{','.join(map(str, heaps))}{',misere' * misere}"
        last = "loses" if misere else "wins"
        self.name = f"Nim: a1 takes 1 from heap a, and the last take {last}"

    def turn(self, state: NimState) -> str:
        return state[1]

    def mover(self, state: NimState) -> str | None:
        return state[1] if any(state[0]) else None

    def moves(self, state: NimState) -> dict[str, NimState]:
        heaps, other = state[0], OTHER[state[1]]
        return {
            f"{name}{take}": ((*heaps[:n], size - take, *heaps[n + 1 :]), other)
            for n, (name, size) in enumerate(zip(HEAP_NAMES, heaps))
            for take in range(1, size + 1)
        }

    def winner(self, state: NimState) -> str:
        return state[1] if self.misere else OTHER[state[1]]

    def show(self, state: NimState) -> str:
        return "  ".join(f"{name}: {size}" for name, size in zip(HEAP_NAMES, state[0]))

    def surely_exceeds(self, states: int) -> bool:
        # Either player can face any heaps, except those one move from the start.
        return self.most_states() - sum(self.start[0]) - 1 > states

    def most_states(self) -> int:
        return 2 * prod(size + 1 for size in self.start[0])
