"""Define Nim, in which a move takes from one heap: `b2` takes two from heap b."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import prod
from operator import xor
from string import ascii_lowercase as HEAP_NAMES

from generator.game import Game
from generator.game.rules import Extent, Guide, Rules, State, Symmetry
from generator.game.values import OTHER
from generator.game.view import Cell, Rows, Size, Spot, View
from generator.game.words import Captions, Words
from generator.support.errors import IfprintError

#: A state is the sizes of the heaps, and the side to move.
NimState = tuple[tuple[int, ...], str]


#: Larger heaps would not fit a screen as rows of stones.
DRAWN_STONES = 20
MOST_HEAPS = 26
LARGEST_HEAP = 10_000


def nim(heaps: tuple[int, ...], misere: bool = False) -> Game:
    """Return Nim with these heaps, in which taking the last stone loses if `misere`."""
    if len(heaps) > MOST_HEAPS or max(heaps) > LARGEST_HEAP:
        raise IfprintError(
            f"nim takes at most {MOST_HEAPS} heaps of at most {LARGEST_HEAP:,}; try nim:3,4,5"
        )
    view = NimView(max(heaps)) if 0 < max(heaps) <= DRAWN_STONES else View()
    goal = (
        "Take any number from one heap. Whoever takes the last one"
        f" {'loses' if misere else 'wins'}."
    )
    captions = Captions(
        goal,
        reason=lambda position: "No stone is left.",
        remark=lambda position: "A move such as b4 takes 4 from heap b.",
    )
    return Game(Nim(heaps, misere), NimWords(goal), view, captions=captions)


def _canonical(state: NimState) -> NimState:
    return tuple(sorted(state[0])), state[1]


class Nim(Rules):
    """These are the rules of Nim, in normal or in misere play."""

    symmetry = Symmetry(_canonical)

    def __init__(self, heaps: tuple[int, ...], misere: bool = False) -> None:
        self.start: NimState = (heaps, "X")
        self.misere = misere
        self.guide = Guide(hint=self._predicted_value, most_moves=self.width)
        self.spec = f"nim:{','.join(map(str, heaps))}"
        if misere:
            self.spec += ",misere"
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
        heaps = state[0]
        other = OTHER[state[1]]
        children = []
        for n, size in enumerate(heaps):
            before = heaps[:n]
            behind = heaps[n + 1 :]
            lefts = reversed(range(size))
            children += [((*before, left, *behind), other) for left in lefts]
        return children

    def width(self, state: NimState) -> int:
        return sum(state[0])

    def winner(self, state: NimState) -> str:
        return state[1] if self.misere else OTHER[state[1]]

    def _predicted_value(self, state: NimState) -> float:
        """Return 1 if X wins and -1 if O does, by Bouton's rule."""
        heaps, mover = state
        mover_wins = reduce(xor, heaps) != 0
        if self.misere and max(heaps) < 2:
            mover_wins = not mover_wins
        return 1 if mover_wins == (mover == "X") else -1

    def extent(self) -> Extent:
        heaps = self.start[0]
        most = 2 * prod(size + 1 for size in heaps)
        # Either player can face any heaps, except those one move from the start.
        least = most - sum(heaps) - 1

        def exceeds(states: int, horizon: int | None) -> bool:
            if horizon:
                # Each move can change one more heap.
                return prod(sorted(filter(None, heaps))[-horizon:]) > states
            return least > states

        return Extent(exceeds, most, least_moves=least * sum(heaps) // 2)


class NimWords(Words):
    """These words show each heap as its letter and its size."""

    name = "Nim"

    def __init__(self, goal: str) -> None:
        self.intro = f"{goal}\nType the heap and the number: a1 takes 1 from heap a."

    def show(self, position: NimState, side: str) -> str:
        return "  ".join(f"{name}: {n}" for name, n in zip(HEAP_NAMES, position[0]))


class NimView(View):
    """This view draws a heap as a row, where a tap takes a stone and those to its right."""

    look = "stones"
    prompt = "tap a stone, to take it and those to its right."

    def __init__(self, largest: int) -> None:
        self._largest = largest

    def cells(self, position: NimState, side: str) -> Rows:
        return [[Cell("●")] * n + [Cell()] * (self._largest - n) for n in position[0]]

    def taps(self, position: NimState, move: str, side: str) -> Sequence[Spot]:
        heap = HEAP_NAMES.index(move[0])
        return [(heap, position[0][heap] - int(move[1:]))]

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return (), HEAP_NAMES[: size.rows]
