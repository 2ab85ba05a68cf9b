"""The part of the game tree that a picture shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.games.base import State
from generator.games.positions import find_position
from generator.pipeline import Pipeline
from generator.reports.ratings import Rating, rate
from generator.support.errors import IfprintError, amount

# Counting stops before a level of about this many states, so that a refusal is quick.
COUNTED_STATES = 50_000


class Branch(NamedTuple):
    #: One move, or with folding, all that are symmetric to the first.
    moves: tuple[str, ...]
    #: In the collapsed tree, the computer's answer.
    played: tuple[str, ...]
    #: In the full tree, whether this is the computer's choice.
    chosen: bool
    #: The state before the last move, and the state reached.
    before: State
    state: State


@dataclass(eq=False)
class Node:
    branch: Branch
    rating: Rating
    children: list[Node] = field(default_factory=list)


class Branches:
    def __init__(self, pipeline: Pipeline, full: bool, fold: bool) -> None:
        self.pipeline, self.full, self.fold = pipeline, full, fold
        self.game, self.computer = pipeline.game, pipeline.computer
        self._player = pipeline.player
        self._below: dict[State, list[Branch]] = {}

    def top(self, state: State, path: Sequence[str]) -> Branch:
        before, _ = find_position(self.game, path[:-1], None)
        return self._branch((), False, before, state)

    def _branch(
        self, moves: tuple[str, ...], chosen: bool, before: State, state: State
    ) -> Branch:
        played = []
        while not self.full and self.game.mover(state) == self.computer:
            before, [(move, state)] = state, self._player.choose([state])
            played.append(move)
        return Branch(moves, tuple(played), chosen, before, state)

    def below(self, state: State) -> list[Branch]:
        if state not in self._below:
            legal, choice = self.game.moves(state), None
            if self.game.mover(state) == self.computer:
                [(choice, _)] = self._player.choose([state])
            groups: dict[object, list[str]] = {}
            nodes = self.pipeline.solution.graph.nodes(list(legal.values()))
            for move, node in zip(legal, nodes):
                group = groups.setdefault(node if self.fold else move, [])
                group.insert(0 if move == choice else len(group), move)
            self._below[state] = [
                self._branch(tuple(moves), moves[0] == choice, state, legal[moves[0]])
                for moves in groups.values()
            ]
        return self._below[state]

    def levels(self, state: State) -> Iterator[Counter[State]]:
        """At each depth, how often each state stands there."""
        level = Counter([state])
        while level:
            yield level
            following: Counter[State] = Counter()
            for parent, times in level.items():
                for branch in self.below(parent):
                    following[branch.state] += times
            level = following

    def fit_depth(
        self, state: State, depth: int | None, comfortable: int, most: int
    ) -> int:
        """The depth to draw. By default, the deepest with a comfortable node count."""
        totals: list[int] = []
        complete = True
        for level in self.levels(state):
            totals.append(level.total() + sum(totals[-1:]))
            if depth is None and len(totals) > 1 and totals[-1] > comfortable:
                break
            if depth is not None and len(totals) > depth:
                break
            if len(level) * len(self.game.moves(next(iter(level)))) > COUNTED_STATES:
                complete = totals[-1] <= most
                if not complete:
                    break
        if depth is None:
            depth = max(1, sum(total <= comfortable for total in totals) - 1)
        count = totals[: depth + 1][-1]
        if count > most:
            fits = sum(total <= most for total in totals) - 1
            raise IfprintError(
                f"the picture would have {'' if complete else 'over '}{amount(count)} nodes,"
                f" past the {most:,} that can be read; --depth {fits} fits"
                f" with {totals[fits]:,}, and .html holds more"
            )
        return depth

    def nodes(self, top: Branch, depth: int) -> list[Node]:
        """The nodes down to `depth`, parents before children."""
        solution = self.pipeline.solution
        level = [Node(top, rate(solution, [top.state])[0])]
        nodes = list(level)
        while level and depth:
            for parent in level:
                branches = self.below(parent.branch.state)
                ratings = rate(solution, [branch.state for branch in branches])
                parent.children = list(map(Node, branches, ratings))
            level = [child for parent in level for child in parent.children]
            nodes += level
            depth -= 1
        return nodes
