"""Nim: take any number from one heap. `b2` takes two from heap b."""

from __future__ import annotations

from math import prod
from string import ascii_lowercase as HEAP_NAMES

from generator.games.rules import OTHER, Game

NimState = tuple[tuple[int, ...], str]


class Nim(Game):
    symmetric = True

    def __init__(self, heaps: tuple[int, ...], misere: bool = False) -> None:
        self.start: NimState = (heaps, "X")
        self.misere = misere
        self.spec = f"nim:{','.join(map(str, heaps))}{',misere' * misere}"
        last = "loses" if misere else "wins"
        self.name = "Nim"
        self.former_name = f"Nim: a1 takes 1 from heap a, and the last take {last}"
        self.intro = (
            f"Take any number from one heap. Whoever takes the last one {last}.\n"
            "Type the heap and the number: a1 takes 1 from heap a."
        )
        self._names = [
            [f"{name}{take}" for take in range(1, size + 1)]
            for name, size in zip(HEAP_NAMES, heaps)
        ]

    def turn(self, state: NimState) -> str:
        return state[1]

    def mover(self, state: NimState) -> str | None:
        return state[1] if any(state[0]) else None

    def moves(self, state: NimState) -> dict[str, NimState]:
        names = [m for moves, size in zip(self._names, state[0]) for m in moves[:size]]
        return dict(zip(names, self.children(state)))

    def children(self, state: NimState) -> list[NimState]:
        heaps, other = state[0], OTHER[state[1]]
        children = []
        for n, size in enumerate(heaps):
            before, behind = heaps[:n], heaps[n + 1 :]
            children += [((*before, left, *behind), other) for left in range(size)][
                ::-1
            ]
        return children

    def canonical(self, state: NimState) -> NimState:
        return tuple(sorted(state[0])), state[1]

    def width(self, state: NimState) -> int:
        return sum(state[0])

    def winner(self, state: NimState) -> str:
        return state[1] if self.misere else OTHER[state[1]]

    def show(self, state: NimState) -> str:
        return "  ".join(f"{name}: {size}" for name, size in zip(HEAP_NAMES, state[0]))

    def split(self, state: NimState) -> tuple[NimState, int]:
        return state, sum(state[0])

    def surely_exceeds(self, states: int, horizon: int | None = None) -> bool:
        if horizon:
            # Each move can change one more heap.
            return prod(sorted(filter(None, self.start[0]))[-horizon:]) > states
        # Either player can face any heaps, except those one move from the start.
        return self.most_states() - sum(self.start[0]) - 1 > states

    def most_states(self) -> int:
        return 2 * prod(size + 1 for size in self.start[0])
