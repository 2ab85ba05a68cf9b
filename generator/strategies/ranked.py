"""The `averaged`, `shortest` and `most-wins` strategies, which rank moves by criteria."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from generator.game.rules import State
from generator.game.values import SIGN
from generator.solvers.graph import Figure, Number, worth_in
from generator.solvers.solver import moves_in_batches
from generator.solvers.sums import Sums
from generator.strategies.player import Choice, Player, Setup
from generator.support import progress

#: A prompt takes this many lines of a nested script.
PROMPT_LINES = 3
#: An ending takes this many lines of a nested script.
ENDING_LINES = 2

#: A criterion is a name, and a rating of the node that a move leads to. Higher is better.
Criterion = tuple[str, Callable[[Number], Number]]


class Ranked(Player):
    """A player that ranks moves by exact value, then `before`, fewest lines and `after`.

    Any tie that is left goes to the game's first move.
    """

    def __init__(
        self,
        sums: Sums,
        side: str,
        before: Sequence[Criterion],
        after: Sequence[Criterion] = (),
    ) -> None:
        self.sums = sums
        self.rules = sums.rules
        self.side = side
        sign = SIGN[side]
        outcomes = sums.outcomes
        graph = sums.graph
        before = [
            ("keeps the exact value", lambda node: sign * worth_in(outcomes[node])),
            *before,
        ]
        keys = [key for _, key in before]

        def rule(mover: int, children: Sequence[Number], lines: Figure) -> Number:
            if mover != sign:
                return PROMPT_LINES + sum([lines[child] for child in children])
            columns = [map(key, children) for key in keys]
            savings = [-lines[child] for child in children]
            return -graph.best(list(zip(*columns, savings)))[-1]

        endings = dict.fromkeys((1, 0, -1), ENDING_LINES)
        self.lines = lines = graph.sweep(
            endings, rule, lambda: PROMPT_LINES * graph.most_nodes(-sign)
        )
        self.criteria = [
            *before,
            ("the fewest lines", lambda node: -lines[node]),
            *after,
        ]

    def rate(
        self, states: Sequence[State]
    ) -> Iterator[tuple[Mapping[str, State], list[tuple[int, ...]]]]:
        """Yield each state's moves, and how every criterion rates each of them."""
        graph = self.sums.graph
        done = 0
        for options in moves_in_batches(self.rules, states):
            progress.report("choosing", done, "moves", len(states))
            done += len(options)
            nodes = graph.nodes(
                [child for moves in options for child in moves.values()]
            )
            self.visited += len(nodes)
            ratings = list(zip(*[graph.read(key, nodes) for _, key in self.criteria]))
            end = 0
            for moves in options:
                start = end
                end += len(moves)
                yield moves, ratings[start:end]

    def choose(self, states: Sequence[State]) -> list[Choice]:
        return [
            list(moves.items())[ratings.index(max(ratings))]
            for moves, ratings in self.rate(states)
        ]

    def decide(self, state: State) -> tuple[str, str]:
        [(moves, ratings)] = self.rate([state])
        top = max(ratings)
        move = list(moves)[ratings.index(top)]
        if len(ratings) == 1:
            return move, "the only move"
        for place, (name, _) in enumerate(self.criteria):
            ratings = [rating for rating in ratings if rating[place] == top[place]]
            if len(ratings) == 1:
                return move, name
        return move, f"the game's first move of {len(ratings)} that tie"

    def data(self) -> object:
        return self.sums.graph, self.criteria


def _haste(sums: Sums, side: str) -> Criterion:
    """Return the criterion that prefers the quicker win or the slower loss."""
    sign = SIGN[side]
    outcomes = sums.outcomes
    return "the quicker win or the slower loss", lambda node: sign * outcomes[node]


def averaged(setup: Setup) -> Ranked:
    """Make the player that prefers the best averaged score."""
    sums = setup.sums()
    side = setup.side
    sign = SIGN[side]
    scores = sums.scores
    score: Criterion = ("the best averaged score", lambda node: sign * scores[node])
    return Ranked(sums, side, [score, _haste(sums, side)])


def shortest(setup: Setup) -> Ranked:
    """Make the player that prefers the fewest lines of script."""
    sums = setup.sums()
    side = setup.side
    return Ranked(sums, side, [], [_haste(sums, side)])


def most_wins(setup: Setup) -> Ranked:
    """Make the player that prefers the best chance to beat random play."""
    sums = setup.sums()
    side = setup.side
    sign = SIGN[side]
    outcomes = sums.outcomes
    graph = sums.graph
    certain = graph.denominator(-sign)

    def rule(mover: int, children: Sequence[Number], chances: Figure) -> Number:
        if mover != sign:
            return sum([chances[child] // len(children) for child in children])
        rows = [(sign * worth_in(outcomes[node]), chances[node]) for node in children]
        return graph.best(rows)[1]

    chances = graph.sweep({sign: certain, 0: 0, -sign: 0}, rule, lambda: certain)
    chance: Criterion = (
        "the best chance against random play",
        lambda node: chances[node],
    )
    return Ranked(sums, side, [chance, _haste(sums, side)])
