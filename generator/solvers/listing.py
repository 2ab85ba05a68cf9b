"""The graph of any game, explored a state at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby, islice

from generator.game.remembered import Spent
from generator.game.rules import Rules, State, Symmetry
from generator.game.sizes import count_at_least, count_by_straying, shows_dice
from generator.game.values import CHANCE, value_of
from generator.solvers.graph import (
    FAR,
    PART_OF_IT,
    Figure,
    Graph,
    Number,
    Rule,
    too_big_for_dice,
    too_many_states,
)
from generator.support import limits, progress
from generator.support.errors import IfprintError, TooMany
from generator.support.memory import MemoryGuard, Scales
from generator.support.traversal import DepthFirst

#: One state in this many is weighed, and stands for the others.
SAMPLE = 64
#: After this many states, the rest are estimated. An estimate of so many times the limit
#: ends the listing, and one past the last figure announces it.
GLANCE, HOPELESS, LONG_LISTING = 20_000, 2, 100_000

#: The steps of random play from which such games are estimated.
DICE_STEPS, SOLITAIRE_STEPS = 100_000, 30_000
MOVERS = {"X": 1, "O": -1, CHANCE: 0}
NO_LISTING = (
    "--max-states lifts this limit, and a game with no dice needs no listing under --quick or"
    " --strategy proof"
)


def flags_for_a_search(rules: Rules) -> str:
    """Name the flags that skip the listing. The script of a score always needs it."""
    if rules.goal.is_alone and not rules.goal.has_solutions:
        return "solve --quick"
    return "solve --quick, or --strategy proof,"


class PlainGraph(Graph):
    """Nodes are numbered as they are found, nearest first, so the start is 0."""

    def __init__(self, rules: Rules, max_states: int | None = None) -> None:
        self.rules = rules
        self._images = rules.symmetry.images or (lambda state: 1)
        self.states = self._images(rules.start)
        self._index: dict[State, int] = {rules.symmetry.fold(rules.start): 0}
        #: By node: the mover's sign, which is 0 for a throw; or an ending's worth.
        self.signs: list[int] = []
        self.children: list[list[int]] = []
        #: By node, for the throws whose odds are not even.
        self.odds: dict[int, tuple[int, ...]] = {}
        #: In a solitaire with points, the endings that solve it.
        self.won: list[int] = []
        self._waiting: list[State] = [rules.start]
        self._limit = max_states or limits.PLAIN_STATES
        self._is_guarded = not max_states
        self._weight, self._weighed, self._scales = 0, 0, Scales()
        self._scales.weigh(rules.start)
        self._guard = MemoryGuard(
            f"listing {rules.spec}", NO_LISTING, limits.PLAIN_MEGABYTES
        )
        self._begin()

    def _begin(self) -> None:
        if self.rules.extent().exceeds(self._limit) and shows_dice(self.rules):
            self._note_dice()
        if self.rules.extent().exceeds(self._limit):
            raise self._too_many()
        if self._is_guarded and self.rules.extent().least_moves > limits.PLAIN_MOVES:
            raise TooMany(
                f"{self.rules.spec} has over {limits.PLAIN_MOVES:,} moves to list; {PART_OF_IT}"
            )
        if self._is_guarded:
            if self.explore(GLANCE):
                return
            self._require_hope()
        self.explore()

    def _require_hope(self) -> None:
        if self.has_dice:
            if count_by_straying(self.rules, DICE_STEPS) > self._limit:
                raise too_big_for_dice(self.rules, self._limit, is_sure=False)
            return
        if self.rules.goal.has_solutions:
            count = count_by_straying(self.rules, SOLITAIRE_STEPS)
        else:
            count = count_at_least(self.rules)
        if count > HOPELESS * self._limit:
            raise too_many_states(self.rules, self._limit)
        if count > LONG_LISTING:
            progress.note(
                f"listing up to {self._limit:,} states of {self.rules.spec}, which may take"
                f" a while; {flags_for_a_search(self.rules)} skips that"
            )

    def _too_many(self) -> TooMany:
        if self.has_dice:
            return too_big_for_dice(self.rules, self._limit)
        return too_many_states(self.rules, self._limit)

    def explore(self, most: int | None = None) -> bool:
        """Go on until the graph is whole, or has over `most` states. True if whole."""
        rules, signs, waiting = self.rules, self.signs, self._waiting
        number, fold, images = self._index.setdefault, rules.symmetry.fold, self._images
        is_plain = rules.symmetry == Symmetry()
        children_of, turn = rules.unchecked_children, rules.turn
        found = len(waiting)
        is_scored = rules.goal.has_points and rules.goal.is_alone
        for done, state in enumerate(islice(waiting, len(signs), None), len(signs)):
            waiting[done], children, before = None, [], found
            try:
                for child in children_of(state):
                    node = number(child if is_plain else fold(child), found)
                    if node == found:
                        waiting.append(child)
                        found += 1
                    children.append(node)
            except Exception as error:
                if not isinstance(error, IfprintError | Spent):
                    rules.children(state)  # It names the fault, if that is the game's.
                raise
            sign = MOVERS[turn(state)] if children else rules.worth(state)
            if children and not sign:
                self._note_a_throw(done, state)
            elif is_scored and not children and rules.winner(state):
                self.won.append(done)
            signs.append(sign)
            self.children.append(children)
            self.states += (
                found - before if is_plain else sum(map(images, waiting[before:]))
            )
            if most and self.states > most:
                return False
            if self.states > self._limit:
                raise self._too_many()
            if not (done + 1) % SAMPLE:
                progress.report("exploring", self.states, "states")
                if self._is_guarded:
                    self._require_room(state, len(children))
        if self.has_dice:
            return True
        self._order: Sequence[int] = range(len(waiting))[::-1]
        # In many games every move leads to a node that was found later.
        if any(min(below) <= node for node, below in enumerate(self.children) if below):
            walk = DepthFirst([0], self.children.__getitem__)
            self._order, self.repeats = walk.order, bool(walk.back_edges)
        return True

    def _note_dice(self) -> None:
        self.has_dice = True
        if self._is_guarded:
            self._limit = limits.DICE_STATES // self.rules.price

    def _note_a_throw(self, node: int, state: State) -> None:
        if not self.has_dice:
            self._note_dice()
        odds = self.rules.odds(state)
        if odds:
            self.odds[node] = odds

    def _require_room(self, sample: State, moves: int) -> None:
        # States are made long before their turn comes, so all that wait count too.
        new, self._weighed = len(self._waiting) - self._weighed, len(self._waiting)
        self._weight += SAMPLE * moves + new * self._scales.weigh(sample)
        if self._weight > limits.PLAIN_WEIGHT:
            raise TooMany(
                f"the states of {self.rules.spec} and their moves have over"
                f" {limits.PLAIN_WEIGHT:,} parts to list; {PART_OF_IT}; {NO_LISTING}"
            )
        if not len(self.signs) % (64 * SAMPLE):
            self._guard.check()

    @property
    def depth(self) -> int:
        return self._heights[0]

    @cached_property
    def _heights(self) -> list[int]:
        heights = [0] * len(self._order)
        for node in self._order:
            children = self.children[node]
            if children:
                heights[node] = max(map(heights.__getitem__, children)) + 1
        return heights

    def nodes(self, states: Sequence[State]) -> list[int]:
        index, fold = self._index, self.rules.symmetry.fold
        try:
            return [index[fold(state)] for state in states]
        except KeyError:
            folded = ", and canonical() must merge only what is alike"
            raise IfprintError(
                f"{self.rules.spec}: moves() gave new states when asked again;"
                " it must not use chance, and states must compare equal by value"
                f"{'' if self.rules.symmetry.images else folded}"
            ) from None

    def listed_states(self) -> Iterable[State] | None:
        return None if self.rules.symmetry.canonical else self._index

    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        return list(map(key, nodes))

    def sweep(
        self, endings: Mapping[int, int], rule: Rule, largest: Callable[[], int]
    ) -> Figure:
        return self._sweep(lambda worth: endings[(worth > 0) - (worth < 0)], rule)

    def sweep_worths(self, rule: Rule) -> Figure:
        return self._sweep(FAR.__mul__, rule)

    def _sweep(self, ending: Callable[[int], int], rule: Rule) -> Figure:
        figure, signs = [0] * len(self._order), self.signs
        for done, node in enumerate(self._order):
            sign, children = signs[node], self.children[node]
            figure[node] = rule(sign, children, figure) if children else ending(sign)
            if not done % 8192:
                progress.report("scoring", done, "states", len(signs))
        return figure

    def outcomes(self) -> Figure:
        """Back from the endings: the largest worths first, and then the nearest. What
        that never reaches is a draw."""
        if not self.repeats:
            return super().outcomes()
        signs, unsettled = self.signs, list(map(len, self.children))
        parents: list[list[int]] = [[] for _ in signs]
        for node, children in enumerate(self.children):
            for child in children:
                parents[child].append(node)
        outcomes = [0 if width else sign * FAR for sign, width in zip(signs, unsettled)]
        endings = [node for node, outcome in enumerate(outcomes) if outcome]
        endings.sort(key=lambda node: -abs(outcomes[node]))
        for _, alike in groupby(endings, key=lambda node: abs(outcomes[node])):
            settled = list(alike)
            for node in settled:
                winner = 1 if outcomes[node] > 0 else -1
                for parent in parents[node]:
                    unsettled[parent] -= 1
                    decided = signs[parent] == winner or not unsettled[parent]
                    if decided and not outcomes[parent]:
                        outcomes[parent] = outcomes[node] - winner
                        settled.append(parent)
        return outcomes

    def widths(self) -> Iterable[tuple[int, int, int]]:
        rows = zip(self._heights, self.signs, map(len, self.children))
        return {row for row in rows if row[2]}

    maximum = best = staticmethod(max)  # type: ignore[assignment]

    def where(self, condition: Number, yes: Number, no: Number) -> Number:
        return yes if condition else no


class TrialGraph(PlainGraph):
    """A graph that is explored only as far as its maker asks."""

    def _begin(self) -> None:
        pass

    def has_looped(self) -> bool:
        """Whether a position has come again in the part explored so far."""
        known = self.children
        walk = DepthFirst([0], lambda node: known[node] if node < len(known) else ())
        return bool(walk.back_edges)


class Nodes(Rules):
    """A listed game whose states are the graph's nodes, which are quick to look up."""

    def __init__(self, graph: PlainGraph) -> None:
        self.spec, self.start = graph.rules.spec, 0
        self._signs = graph.signs
        self._children = graph.children
        self._odds = graph.odds
        self.goal, self.may_throw = graph.rules.goal, graph.has_dice
        self._rules = graph.rules

        #: By node. Symmetric states are folded, if the graph's rules fold them.
        self.states = list(graph._index)

    def turn(self, state: int) -> str:
        return value_of(self._signs[state]) if self._signs[state] else CHANCE

    def mover(self, state: int) -> str | None:
        return self.turn(state) if self._children[state] else None

    def winner(self, state: int) -> str | None:
        return self._rules.winner(self.states[state])

    def points(self, state: int) -> int | None:
        return self._rules.points(self.states[state])

    def odds(self, state: int) -> tuple[int, ...] | None:
        return self._odds.get(state)

    def children(self, state: int) -> list[int]:
        return self._children[state]

    def moves(self, state: int) -> dict[str, int]:
        return dict(zip(_numbers(len(self._children[state])), self._children[state]))


@cache
def _numbers(count: int) -> list[str]:
    return list(map(str, range(count)))
