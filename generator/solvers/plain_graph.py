"""The listing of any game: it adds dice, solitaires, loops and size limits to `Listing`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from generator.game.rules import Rules, State, Symmetry
from generator.game.values import CHANCE
from generator.solvers.graph import Figure
from generator.solvers.listing import Listing
from generator.solvers.listing_limits import GLANCE, SAMPLE, ListingLimits
from generator.solvers.loops import retrograde_outcomes
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.traversal import DepthFirst


class PlainGraph(Listing):
    """A listing that explores the whole game as it is made, or raises TooMany."""

    mover_signs: Mapping[str, int] = {**Listing.mover_signs, CHANCE: 0}

    def __init__(self, rules: Rules, max_states: int | None = None) -> None:
        super().__init__(rules)
        self._count_images = rules.symmetry.images or (lambda state: 1)
        self.states = self._count_images(rules.start)
        #: This gives the odds of each node that is a throw, unless they are even.
        self.odds: dict[int, tuple[int, ...]] = {}
        #: In a solitaire with points, these are the endings that solve it.
        self.won: list[int] = []
        self._limits = ListingLimits(rules, max_states)
        self._begin()

    def _begin(self) -> None:
        """Explore the game, stopping once to estimate whether the rest will fit."""
        self._limits.check_known_size()
        self.has_dice = self._limits.has_dice
        if self._limits.are_default:
            if self.explore(GLANCE):
                return
            self._limits.check_estimate()
        self.explore()

    def explore(self, most: int | None = None) -> bool:
        """List more states, up to about `most` in all, and tell whether the graph is whole."""
        rules = self.rules
        limits = self._limits
        queue = self._queue
        has_symmetry = rules.symmetry != Symmetry()
        is_scored_solitaire = rules.goal.has_points and rules.goal.is_alone
        counted = len(queue)
        for node, state in self.list_states():
            children = self.children[node]
            if children and not self.signs[node]:
                self._note_a_throw(node, state)
            elif is_scored_solitaire and not children and rules.winner(state):
                self.won.append(node)
            if has_symmetry:
                self.states += sum(map(self._count_images, queue[counted:]))
                counted = len(queue)
            else:
                self.states = len(queue)
            if most and self.states > most:
                return False
            if self.states > limits.most_states:
                raise limits.too_many()
            if not (node + 1) % SAMPLE:
                progress.report("exploring", self.states, "states")
                if limits.are_default:
                    limits.check_memory(state, len(children), node + 1, len(queue))
        if not self.has_dice:
            self.sort_nodes()
        return True

    def _note_a_throw(self, node: int, state: State) -> None:
        if not self.has_dice:
            self.has_dice = True
            self._limits.note_dice()
        odds = self.rules.odds(state)
        if odds:
            self.odds[node] = odds

    def _walk_depth_first(self) -> DepthFirst[int]:
        walk = super()._walk_depth_first()
        self.repeats = bool(walk.back_edges)
        return walk

    def outcomes(self) -> Figure:
        if self.repeats:
            return retrograde_outcomes(self.signs, self.children)
        return super().outcomes()

    def nodes(self, states: Sequence[State]) -> list[int]:
        try:
            return super().nodes(states)
        except KeyError:
            folded = ", and canonical() must merge only what is alike"
            raise IfprintError(
                f"{self.rules.spec}: moves() gave new states when asked again;"
                " it must not use chance, and states must compare equal by value"
                f"{'' if self.rules.symmetry.images else folded}"
            ) from None

    def listed_states(self) -> Iterable[State] | None:
        return None if self.rules.symmetry.canonical else self.node_of


class TrialGraph(PlainGraph):
    """A graph that is explored only as far as its maker asks."""

    def _begin(self) -> None:
        pass

    def has_looped(self) -> bool:
        """Tell whether a position has come again in the part explored so far."""
        known = self.children
        walk = DepthFirst([0], lambda node: known[node] if node < len(known) else ())
        return bool(walk.back_edges)
