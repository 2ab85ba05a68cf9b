"""`averaged`, `shortest` and `most-wins`: each ranks the moves by a list of criteria."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from generator.game.rules import State
from generator.game.values import SIGN
from generator.solvers.graph import Figure, Number, worth_in
from generator.solvers.solver import moves_in_batches
from generator.solvers.sums import Sums
from generator.strategies.player import Choice, Player, Setup
from generator.support import progress

PROMPT_LINES = 3
ENDING_LINES = 2

#: A rule's name, and how it rates the node that a move leads to. Higher is better.
Criterion = tuple[str, Callable[[Number], Number]]


class Ranked(Player):
    """Keeps the exact value first, then follows `before`, the fewest lines and `after`.

    Any tie that is left goes to the game's first move.
    """

    def __init__(
        self,
        sums: Sums,
        side: str,
        before: Sequence[Criterion],
        after: Sequence[Criterion] = (),
    ) -> None:
        self.sums, self.rules, self.side = sums, sums.rules, side
        sign, outcomes, graph = SIGN[side], sums.outcomes, sums.graph
        before = [
            ("keeps the exact value", lambda n: sign * worth_in(outcomes[n])),
            *before,
        ]
        keys = [key for _, key in before]

        def rule(mover: int, children: Sequence[Number], lines: Figure) -> Number:
            if mover != sign:
                return PROMPT_LINES + sum([lines[child] for child in children])
            rows = list(
                zip(
                    *[map(key, children) for key in keys], [-lines[n] for n in children]
                )
            )
            return -graph.best(rows)[-1]

        endings = dict.fromkeys((1, 0, -1), ENDING_LINES)
        self.lines = lines = graph.sweep(
            endings, rule, lambda: PROMPT_LINES * graph.most_nodes(-sign)
        )
        self.criteria = [*before, ("the fewest lines", lambda n: -lines[n]), *after]

    def rate(
        self, states: Sequence[State]
    ) -> Iterator[tuple[Mapping[str, State], list[tuple[int, ...]]]]:
        """Each state's moves, and how every criterion rates each of them."""
        graph, done = self.sums.graph, 0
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
                start, end = end, end + len(moves)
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
        for n, (name, _) in enumerate(self.criteria):
            ratings = [rating for rating in ratings if rating[n] == top[n]]
            if len(ratings) == 1:
                return move, name
        return move, f"the game's first move of {len(ratings)} that tie"

    def data(self) -> object:
        return self.sums.graph, self.criteria


def _haste(sums: Sums, side: str) -> Criterion:
    sign, outcomes = SIGN[side], sums.outcomes
    return "the quicker win or the slower loss", lambda n: sign * outcomes[n]


def averaged(setup: Setup) -> Ranked:
    sums, side = setup.sums(), setup.side
    sign, scores = SIGN[side], sums.scores
    score: Criterion = ("the best averaged score", lambda n: sign * scores[n])
    return Ranked(sums, side, [score, _haste(sums, side)])


def shortest(setup: Setup) -> Ranked:
    sums, side = setup.sums(), setup.side
    return Ranked(sums, side, [], [_haste(sums, side)])


def most_wins(setup: Setup) -> Ranked:
    sums, side = setup.sums(), setup.side
    sign, outcomes, graph = SIGN[side], sums.outcomes, sums.graph
    certain = graph.denominator(-sign)

    def rule(mover: int, children: Sequence[Number], chances: Figure) -> Number:
        if mover != sign:
            return sum([chances[child] // len(children) for child in children])
        rows = [(sign * worth_in(outcomes[n]), chances[n]) for n in children]
        return graph.best(rows)[1]

    chances = graph.sweep({sign: certain, 0: 0, -sign: 0}, rule, lambda: certain)
    chance: Criterion = ("the best chance against random play", lambda n: chances[n])
    return Ranked(sums, side, [chance, _haste(sums, side)])
