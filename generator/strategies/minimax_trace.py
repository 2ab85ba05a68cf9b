"""Minimax as it really runs: within bounds, and on request keeping a record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from generator.games.rules import VALUE_NAME, Rules, State
from generator.games.words import Words
from generator.strategies.minimax import UNBOUNDED, WIN, SparingSearch
from generator.support import limits
from generator.support.errors import Unfit
from generator.support.memory import MemoryGuard


@dataclass(eq=False)
class Visit:
    """What the search did at one place in the tree."""

    #: Its place in the order of visits, from 1. None if the rating was remembered.
    number: int | None
    #: The ratings between which an exact answer was wanted.
    alpha: int
    beta: int
    #: Moves from the top.
    depth: int = 0
    rating: int = 0
    #: The states visited here and below.
    visits: int = 0
    #: By move. One that is missing was cut off, or lies below the record's depth.
    below: dict[str, Visit] = field(default_factory=dict)
    ending: bool = False

    @property
    def bound(self) -> str:
        """How the true rating stands to `rating`, X positive."""
        if self.ending or self.alpha < self.rating < self.beta:
            return "="
        return "≤" if self.rating <= self.alpha else "≥"


def rating_after(words: Words, visit: Visit) -> str:
    """What the search knows of the move that leads to `visit`, in the game's words."""
    sign = (visit.rating > 0) - (visit.rating < 0)
    verdict = words.verdict(VALUE_NAME[sign], WIN - abs(visit.rating) + 1)
    better = {"=": "", "≥": "X", "≤": "O"}[visit.bound]
    return f"{verdict}, or better for {words.name_of(better)}" if better else verdict


def in_short(rating: int, depth: int) -> str:
    """Such as X3, for a win by X on the third move from the top of the search.

    The search counts from where it stands. From the top, a rating reads the same all
    the way up.
    """
    if abs(rating) >= UNBOUNDED:
        return "+∞" if rating > 0 else "−∞"
    return f"{'X' if rating > 0 else 'O'}{WIN - abs(rating) + depth}" if rating else "0"


class OutOfRoom(Exception):
    """The line of play is deeper than the stack that it was given."""


def repeats(rules: Rules) -> Unfit:
    return Unfit(
        f"minimax would never end on {rules.spec}, where a position can come again;"
        " use quickest, or give a --horizon or a --lookahead"
    )


class BoundedSearch(SparingSearch):
    def __init__(
        self, rules: Rules, budget: int, visited: int, room: int, by_appeal: bool
    ) -> None:
        """With `by_appeal`, the first moves tried are those that look best."""
        super().__init__(rules, budget, visited)
        self._room, self._by_appeal = room, by_appeal
        self._guard = MemoryGuard(
            f"minimax on {rules.spec}", "give it a --lookahead", limits.SEARCH_MEGABYTES
        )
        self._line: set[State] = set()

    def best_move(
        self, state: State, alpha: int = -UNBOUNDED, beta: int = UNBOUNDED
    ) -> tuple[str, int]:
        if state in self._line:
            raise repeats(self.rules)
        if len(self._line) > self._room:
            raise OutOfRoom
        if not (self.visited + 1) % 8192:
            self._guard.check()
        self._line.add(state)
        found = super().best_move(state, alpha, beta)
        self._line.remove(state)
        return found

    def in_order(
        self, state: State, moves: Mapping[str, State]
    ) -> Iterable[tuple[str, State]]:
        if not self._by_appeal or len(self._line) > 1:
            return moves.items()
        # Where the game has no opinion, a move from the middle of the list.
        places = {move: abs(2 * n + 1 - len(moves)) for n, move in enumerate(moves)}
        appeals = dict(zip(moves, self.rules.appeals(state)))
        order = sorted(moves, key=lambda m: (-appeals[m], places[m]))
        return [(move, moves[move]) for move in order]


class RecordedSearch(BoundedSearch):
    #: How many moves below the top the record goes.
    depth = 0

    def record(self, state: State) -> Visit:
        self._open = [top := Visit(None, 0, 0)]
        self._move = ""
        self.rate(state)
        return top.below[""]

    def rate(self, state: State, alpha: int = -UNBOUNDED, beta: int = UNBOUNDED) -> int:
        if len(self._line) > self.depth:
            return super().rate(state, alpha, beta)
        before = self.visited
        visit = self._open[-1].below[self._move] = Visit(
            None, alpha, beta, len(self._line)
        )
        self._open.append(visit)
        visit.rating = super().rate(state, alpha, beta)
        self._open.pop()
        visit.visits, visit.ending = self.visited - before, not self.rules.mover(state)
        visit.number = before + 1 if visit.visits else None
        return visit.rating

    def in_order(
        self, state: State, moves: Mapping[str, State]
    ) -> Iterator[tuple[str, State]]:
        for move, following in super().in_order(state, moves):
            self._move = move
            yield move, following
