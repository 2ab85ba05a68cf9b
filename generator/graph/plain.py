"""The graph of any game, explored a state at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from generator.games.base import SIGN, Game, State
from generator.graph.base import Figure, Graph, Number, Rule, too_many_states
from generator.support import limits, progress
from generator.support.errors import IfprintError, after
from generator.support.guard import Guard

OPEN = -1
#: A state being explored: the move into it, its key, its moves left and its children.
Frame = tuple[str, State, State, Iterator[tuple[str, State]], list[int]]


class PlainGraph(Graph):
    """Nodes are numbered children first, so the start is the last."""

    def __init__(self, game: Game, max_states: int | None = None) -> None:
        self.game = game
        self.states = 0
        self._index: dict[State, int] = {}
        # The mover's sign; for an ending, the result.
        self._signs: list[int] = []
        self._children: list[list[int]] = []
        self._heights: list[int] = []
        self._limit = max_states or limits.PLAIN_STATES
        if game.surely_exceeds(self._limit):
            raise too_many_states(game, self._limit)
        self._guard = None if max_states else Guard()
        self._explore()
        self.depth = self._heights[-1]

    def _explore(self) -> None:
        game, index, heights = self.game, self._index, self._heights
        fold = game.fold
        stack = [self._enter("", fold(game.start), game.start)]
        while stack:
            _, key, state, moves, children = stack[-1]
            for move, child in moves:
                child_key = fold(child)
                node = index.get(child_key)
                if node is None:
                    stack.append(self._enter(move, child_key, child))
                    break
                if node == OPEN:
                    raise self._repetition(stack, move, child_key)
                children.append(node)
            else:
                stack.pop()
                index[key] = len(heights)
                if stack:
                    stack[-1][4].append(len(heights))
                side = game.turn(state) if children else game.winner(state)
                self._signs.append(SIGN[side])
                self._children.append(children)
                heights.append(max([heights[n] for n in children], default=-1) + 1)

    def _enter(self, move: str, key: State, state: State) -> Frame:
        self._index[key] = OPEN
        self.states += self.game.images(state)
        if self.states > self._limit:
            raise too_many_states(self.game, self._limit)
        if self._guard and (spent := self._guard.overrun()):
            raise IfprintError(
                f"{self.game.spec} is still growing after {self.states:,} states and"
                f" {spent}; if the game does end, --max-states lifts this limit"
            )
        if not len(self._index) % 64:
            progress.report("exploring", self.states, "states")
        return move, key, state, iter(self.game.moves(state).items()), []

    def _repetition(self, stack: list[Frame], move: str, key: State) -> IfprintError:
        moves = [frame[0] for frame in stack[1:]]
        first = [frame[1] for frame in stack].index(key)
        return IfprintError(
            f"{self.game.where('moves')}: the game repeats a position, so it might"
            f" never end: the one {after(moves[:first])} comes again"
            f" {after([*moves, move])}; put a move count in the state"
        )

    def nodes(self, states: Sequence[State]) -> list[int]:
        index, fold = self._index, self.game.fold
        try:
            return [index[fold(state)] for state in states]
        except KeyError:
            raise IfprintError(
                f"{self.game.where('moves')}: moves() gave new states when asked again;"
                " it must not use chance, and states must compare equal by value"
            ) from None

    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        return list(map(key, nodes))

    def sweep(self, endings: Mapping[int, int], rule: Rule, largest: int) -> Figure:
        figure: list[int] = []
        for sign, children in zip(self._signs, self._children):
            figure.append(rule(sign, children, figure) if children else endings[sign])
            if not len(figure) % 8192:
                progress.report("scoring", len(figure), "states", len(self._signs))
        return figure

    def widths(self) -> Iterable[tuple[int, int, int]]:
        rows = zip(self._heights, self._signs, map(len, self._children))
        return {row for row in rows if row[2]}

    def maximum(self, numbers: Sequence[Number]) -> Number:
        return max(numbers)

    def best(self, rows: Sequence[Sequence[Number]]) -> Sequence[Number]:
        return max(rows, key=tuple)

    def where(self, condition: Number, yes: Number, no: Number) -> Number:
        return yes if condition else no
