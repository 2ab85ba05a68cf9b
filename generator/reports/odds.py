"""Figures for a position: the solver's, and sums over the collapsed tree below it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from generator.collapse import Reply, Stop, Tree
from generator.game import Game
from generator.game.rules import CHANCE, OTHER, Shares, State, value_of
from generator.reports.study import Study
from generator.solvers.chances import EvenPlay
from generator.solvers.solver import amount_lost, loss_of
from generator.strategies.ranked import ENDING_LINES, PROMPT_LINES
from generator.support.errors import TooLong


class Odds(NamedTuple):
    """With two people, these are X's."""

    win: Fraction
    draw: Fraction
    loss: Fraction
    endings: int
    lost_endings: int
    #: Of the nested layout, without the header and the input helper.
    lines: int


class Totals(NamedTuple):
    """Of all that lies below a stop."""

    endings: int
    lost_endings: int
    lines: int


class Tally:
    """The odds at every stop below `replies`. There are none where play can loop."""

    def __init__(self, tree: Tree, replies: Iterable[Reply]) -> None:
        self._tree, self._side = tree, tree.computer or "X"
        self._chances = EvenPlay(map(self._node, replies), self._below, _winner, _odds)
        self._sizes: dict[Stop | str, Totals] = {}
        for node in self._chances.order:
            if isinstance(node, str):
                self._sizes[node] = Totals(
                    1, int(node == OTHER[self._side]), ENDING_LINES
                )
            elif all(sizes := [self._sizes.get(n) for n in self._chances.below[node]]):
                endings, lost, lines = map(sum, zip(*filter(None, sizes)))
                self._sizes[node] = Totals(endings, lost, lines + PROMPT_LINES)

    def _node(self, reply: Reply) -> Stop | str:
        """An ending is just its result."""
        stop = reply.stop
        return stop if stop.moves else self._tree.rules.winner(stop.state) or "draw"

    def _below(self, node: Stop | str) -> list[Stop | str]:
        return (
            []
            if isinstance(node, str)
            else list(map(self._node, self._tree.replies(node)))
        )

    def odds(self, reply: Reply) -> Odds | None:
        chances = self._chances.at(node := self._node(reply))
        return chances and Odds(*chances.for_side(self._side), *self._sizes[node])

    def shortest_loss(self, start: Reply) -> tuple[str, ...] | None:
        """Both sides' moves in the lost line that needs the fewest answers."""
        queue, seen = deque([(start, start.played)]), set()
        while queue:
            reply, moves = queue.popleft()
            stop, size = reply.stop, self._sizes.get(self._node(reply))
            if stop in seen or (size and not size.lost_endings):
                continue
            if not stop.moves:
                return moves
            seen.add(stop)
            for move, reply in self._tree.branches_of(stop):
                queue.append((reply, (*moves, move, *reply.played)))
        return None


def odds_from(pipeline: Study, states: Sequence[State]) -> Sequence[Odds | None]:
    """None for each, if collapsing them is more work than a report is worth."""
    # Against nobody, and beside the chances of best play, these would only mislead.
    is_apt = not pipeline.game.rules.kind.is_solitaire
    with suppress(TooLong):
        if is_apt and not (pipeline.solver and pipeline.solver.has_dice):
            tree, replies = pipeline.collapse_from(states)
            return list(map(Tally(tree, replies).odds, replies))
    return [None] * len(states)


def _odds(stop: Stop | str) -> Sequence[int] | None:
    return None if isinstance(stop, str) else stop.odds


def _winner(result: Stop | str) -> str | None:
    return result if result in ("X", "O") else None


class Rating(NamedTuple):
    """A field is None where the game's solver cannot give it."""

    #: The result of best play: "X", "O" or "draw".
    value: str | None = None
    moves_to_end: int | None = None
    #: The averaged score, X positive.
    score: float | None = None
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str | None = None
    worth: float | None = None
    #: In a game with dice.
    chances: Shares | None = None

    def in_words(self, game: Game, moves: int | None) -> str | None:
        if self.worth is None:
            return None
        if self.chances:
            return game.odds_in_words(self.worth, self.chances)
        return game.in_words(self.worth, moves)

    def loss(
        self, game: Game, state: State, after: Rating, in_short: bool = False
    ) -> str | None:
        """The points that a move from `state`, which this rates, gives away."""
        side, kind = game.rules.turn(state), game.rules.kind
        is_counted = (kind.has_payoff or self.chances) and side != CHANCE
        if not is_counted or self.worth is None or after.worth is None:
            return None
        loss = loss_of(side, self.worth, after.worth)
        return amount_lost(kind, loss, in_short) if loss else None


def rate(pipeline: Study, states: Sequence[State]) -> list[Rating]:
    rules, solver, sums = pipeline.game.rules, pipeline.solver, pipeline.sums
    if solver and sums:
        return [
            Rating(
                value_of(worth),
                summary.moves_to_end,
                summary.score,
                summary.basis,
                worth,
            )
            for worth, summary in zip(solver.values(states), sums.summaries(states))
        ]
    outcomes = solver.outcomes(states) if solver else [None] * len(states)
    shares: Sequence[Shares | None] | None = solver.chances(states) if solver else None
    ratings = []
    for state, outcome, chances in zip(
        states, outcomes, shares or [None] * len(states)
    ):
        if not rules.mover(state):
            points = rules.worth(state)
            ratings.append(Rating(value_of(points), 0, None, "ending", points, chances))
        elif outcome:
            worth, length = outcome
            ratings.append(Rating(value_of(worth), length, None, None, worth, chances))
        else:
            ratings.append(Rating())
    return ratings
