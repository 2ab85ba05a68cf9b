"""The `minimax` strategy, which searches afresh at each move and can record its search."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from generator.game import Game
from generator.game.rules import Rules, State, appeals_of
from generator.game.values import DRAW, SIGN, Value, value_of
from generator.game.wrappers import Countdown, Horizon
from generator.solvers.solver import Knowledge
from generator.strategies.minimax import (
    BEST_GUESS,
    UNBOUNDED,
    WIN,
    SparingSearch,
    shrink,
)
from generator.strategies.player import Player, Setup
from generator.support import limits
from generator.support.errors import TooBig, Unfit, meets_dice
from generator.support.memory import MemoryGuard
from generator.support.stack import SHALLOW, call_with_depth


@dataclass(eq=False)
class Visit:
    """What the search did at one place in the tree."""

    #: This is its place in the order of visits, from 1, or None if its rating was remembered.
    number: int | None
    #: An exact rating was wanted only between `alpha` and `beta`.
    alpha: float
    beta: float
    #: It lies this many moves below the top.
    depth: int = 0
    rating: float = 0
    #: This counts the states that were visited here and below.
    visits: int = 0
    #: This gives the visit after each move. A move that is missing was cut off, or lies below
    #: the record's depth.
    below: dict[str, Visit] = field(default_factory=dict)
    #: This is True if the search goes no further here.
    ending: bool = False
    #: This is True if only the lookahead stops the search here.
    stopped: bool = False
    #: This is the move that the search rated best, if it tried any.
    best: str = ""

    @property
    def bound(self) -> str:
        """Return "=", "≤" or "≥", for how the true rating stands to `rating`."""
        if self.ending or self.alpha < self.rating < self.beta:
            return "="
        return "≤" if self.rating <= self.alpha else "≥"


def _unpack(rating: float) -> tuple[int, int]:
    """Return the worth in the rating of a win or a loss, and the moves to it."""
    magnitude = int(abs(rating))
    size = (magnitude + WIN - 1) // WIN
    worth = size if rating > 0 else -size
    return worth, size * WIN - magnitude


def in_words(game: Game, rating: float) -> str:
    """Put a rating into the game's words, or give it as a number if it is a guess."""
    if rating and abs(rating) <= BEST_GUESS:
        return f"{rating:+g}"
    value = Value(*_unpack(rating)) if rating else DRAW
    return game.rules.goal.reports.value(value, game.words)


def rating_after(game: Game, visit: Visit, sees_all: bool) -> str:
    """Say what the search knows of the move that leads to `visit`, in the game's words."""
    is_known = visit.rating or sees_all or (visit.ending and not visit.stopped)
    verdict = in_words(game, shrink(visit.rating)) if is_known else "0"
    better = {"=": "", "≥": "X", "≤": "O"}[visit.bound]
    return (
        f"{verdict}, or better for {game.words.name_of(better)}" if better else verdict
    )


def in_short(rating: float, depth: int, has_points: bool) -> str:
    """Abbreviate a rating, such as X3 for a win by X on the third move from the top.

    The search counts from where it stands. From the top, a rating reads the same all
    the way up. With points it is such as X+3, for a win by three.
    """
    if abs(rating) >= UNBOUNDED:
        return "+∞" if rating > 0 else "−∞"
    if abs(rating) <= BEST_GUESS:
        return f"{rating:+g}" if rating else "0"
    worth, moves = _unpack(rating - depth if rating > 0 else rating + depth)
    return value_of(worth) + (f"+{abs(worth)}" if has_points else str(moves))


class OutOfRoom(Exception):
    """The line of play is deeper than the stack that it was given."""


def repeats(rules: Rules) -> Unfit:
    """Return the refusal of a game in which minimax would go round a loop for ever."""
    return Unfit(
        f"minimax would never end on {rules.spec}, where a position can come again;"
        " use quickest, or give a --horizon or a --lookahead"
    )


class BoundedSearch(SparingSearch):
    """A minimax search that guards its stack and memory, and refuses a game that loops."""

    def __init__(
        self, rules: Rules, budget: int, visited: int, room: int, by_appeal: bool
    ) -> None:
        """Set up a search. With `by_appeal`, it first tries the moves that look best."""
        super().__init__(rules, budget, visited)
        self._room = room
        self._by_appeal = by_appeal
        self._guard = MemoryGuard(
            f"minimax on {rules.spec}", "give it a --lookahead", limits.SEARCH_MEGABYTES
        )
        self._line: set[State] = set()
        #: This rates a state of the game at which a lookahead stops.
        self.evaluation: Callable[[State], float] | None = None

    def rate_leaf(self, state: State) -> float:
        if self.evaluation and self.is_unfinished(state):
            return max(-BEST_GUESS, min(self.evaluation(state[0]), BEST_GUESS))
        return super().rate_leaf(state)

    def is_unfinished(self, state: State) -> bool:
        """Tell whether only the lookahead ends the search here, while the game goes on."""
        rules = self.rules
        if not (
            self._by_appeal and isinstance(rules, Countdown) and rules.stops(state)
        ):
            return False
        return bool(rules.inner.mover(state[0]))

    def best_move(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> tuple[str, float]:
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
        appeals = dict(zip(moves, appeals_of(self.rules, state)))
        order = sorted(moves, key=lambda m: (-appeals[m], places[m]))
        return [(move, moves[move]) for move in order]


class RecordedSearch(BoundedSearch):
    """A minimax search that keeps a record of its visits near the top of the tree."""

    #: The record goes this many moves below the top.
    depth = 0

    def record(self, state: State) -> Visit:
        """Search from a state, and return the record of the visit to it."""
        top = Visit(None, 0, 0)
        self._open = [top]
        self._move = ""
        self.rate(state)
        return top.below[""]

    def rate(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> float:
        if len(self._line) > self.depth:
            return super().rate(state, alpha, beta)
        before = self.visited
        visit = Visit(None, alpha, beta, len(self._line))
        self._open[-1].below[self._move] = visit
        self._open.append(visit)
        visit.rating = super().rate(state, alpha, beta)
        self._open.pop()
        visit.visits = self.visited - before
        visit.ending = not self.rules.mover(state)
        visit.stopped = self.is_unfinished(state)
        visit.number = before + 1 if visit.visits else None
        return visit.rating

    def best_move(
        self, state: State, alpha: float = -UNBOUNDED, beta: float = UNBOUNDED
    ) -> tuple[str, float]:
        move, rating = super().best_move(state, alpha, beta)
        if len(self._line) <= self.depth:
            self._open[-1].best = move
        return move, rating

    def in_order(
        self, state: State, moves: Mapping[str, State]
    ) -> Iterator[tuple[str, State]]:
        for move, following in super().in_order(state, moves):
            self._move = move
            yield move, following


T = TypeVar("T")
S = TypeVar("S", bound=BoundedSearch)

#: The search gives up on a line of more moves than this.
DEEPEST = 1_000_000


def _best_move(search: BoundedSearch, state: State) -> tuple[str, float]:
    return search.best_move(state)


class Minimax(Player):
    """A player that runs a new minimax search for every move."""

    def __init__(self, setup: Setup) -> None:
        self.rules = setup.rules
        self._analysis = setup.analysis
        self._lookahead = setup.lookahead
        self.evaluation = setup.evaluation
        self._budget = max(limits.MINIMAX_VISITS, setup.analysis.max_states or 0)
        self._largest_memory: dict[State, tuple[float, float]] = {}
        self._room = SHALLOW
        self._seen = (
            Horizon(self.rules, self._lookahead) if self._lookahead else self.rules
        )

    def require_whole_game(self) -> None:
        if self._lookahead:
            return
        solver = self._analysis.solver
        if solver.has_dice:
            raise meets_dice(self.rules.spec)
        if solver.knows == Knowledge.VALUES:
            raise TooBig(
                f"minimax needs a --lookahead, since {self._analysis.why_not_listed}"
            )
        if solver.knows == Knowledge.EVERY_STATE and solver.may_repeat:
            raise repeats(self.rules)
        states = solver.count_states() or 0
        most = limits.PLAIN_STATES
        if states > most and not self._analysis.max_states:
            raise TooBig(
                f"minimax would search afresh for every move of a game of {states:,}"
                f" states, past its limit of {most:,}; use averaged, or give"
                " --max-states as the number of states that its searches may visit in all"
            )

    def _search(
        self, kind: type[S], visited: int, state: State, ask: Callable[[S, State], T]
    ) -> tuple[S, T]:
        """Put a question to a new search, and return the search and its answer.

        How deep the game goes is not known, so the stack grows until it is enough.
        """
        limited = bool(self._lookahead)
        top = (state, self._lookahead) if limited else state
        while self._room <= DEEPEST:
            search = kind(self._seen, self._budget, visited, self._room, limited)
            search.evaluation = self.evaluation
            try:
                return search, call_with_depth(self._room, partial(ask, search, top))
            except OutOfRoom:
                self._room *= 9
        raise TooBig(
            f"minimax went {self._room // 9:,} moves deep in {self.rules.spec} and found"
            " no end; give it a --lookahead"
        )

    def decide(self, state: State) -> tuple[str, str]:
        moves = self.rules.moves(state)
        if len(moves) == 1:
            self.visited += 1
            return next(iter(moves)), "the only move"
        search, best = self._search(BoundedSearch, self.visited, state, _best_move)
        move, rating = best
        self.visited = search.visited
        self._largest_memory = max(self._largest_memory, search.memory, key=len)
        rating *= SIGN[self.rules.turn(state)]
        found = "highest evaluation" if self.evaluation and self._lookahead else "draw"
        if abs(rating) > BEST_GUESS:
            found = "quickest win" if rating > 0 else "slowest loss"
        which = "best-looking" if self._lookahead else "first"
        return move, f"the {which} move with the best rating: the {found}"

    def ratings(self, state: State) -> dict[str, float]:
        """Return the exact rating of each move, with X positive."""

        def rate_each(search: BoundedSearch, top: State) -> dict[str, float]:
            moves = search.rules.moves(top).items()
            return {move: shrink(search.rate(child)) for move, child in moves}

        return self._search(BoundedSearch, 0, state, rate_each)[1]

    def best_moves(self, state: State) -> list[str]:
        """Return the moves that rate best, however long a win or a loss takes."""
        sign = SIGN[self.rules.turn(state)]
        ratings = self.ratings(state)
        for move, rating in ratings.items():
            is_a_guess = abs(rating) <= BEST_GUESS
            ratings[move] = sign * (rating if is_a_guess else WIN * _unpack(rating)[0])
        best = max(ratings.values())
        return [move for move, rating in ratings.items() if rating == best]

    def trace(self, state: State, depth: int, remember: bool = True) -> Visit:
        """Search from a state, and return the record of the top `depth` moves of the tree."""

        def record(search: RecordedSearch, top: State) -> Visit:
            search.depth = depth
            search.remember = remember
            return search.record(top)

        return self._search(RecordedSearch, 0, state, record)[1]

    def data(self) -> object:
        return self._largest_memory
