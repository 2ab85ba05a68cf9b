"""A position's figures come from the solver, and from sums over the tree below it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import repeat
from typing import NamedTuple

from generator.collapse import Reply, Stop, TreeWithThrows
from generator.game import Game
from generator.game.rules import State
from generator.game.values import CHANCE, OTHER, Shares, Value, loss_of
from generator.reports.report_pipeline import ReportPipeline
from generator.solvers.chances import EvenPlay
from generator.solvers.sums import ScoreSummary
from generator.strategies.ranked import ENDING_LINES, PROMPT_LINES
from generator.support.errors import TooLong


class Odds(NamedTuple):
    """The computer's chances against random play, and the size of the script below.

    With two people, the chances are X's.
    """

    win: Fraction
    draw: Fraction
    loss: Fraction
    endings: int
    lost_endings: int
    #: The nested layout takes this many lines, without the header and the input helper.
    lines: int


class Totals(NamedTuple):
    """The endings and the lines of all that lies below a stop."""

    endings: int
    lost_endings: int
    lines: int


class Tally:
    """The odds at every stop below `replies`. There are none where play can loop."""

    def __init__(self, tree: TreeWithThrows, replies: Iterable[Reply]) -> None:
        self._tree = tree
        self._side = tree.computer or "X"
        self._chances = EvenPlay(
            map(self._node, replies), self._below, _winner, self._weights
        )
        self._sizes: dict[Stop | str, Totals] = {}
        for node in self._chances.order:
            if isinstance(node, str):
                self._sizes[node] = Totals(
                    1, int(node == OTHER[self._side]), ENDING_LINES
                )
                continue
            sizes = [self._sizes.get(child) for child in self._chances.below[node]]
            if all(sizes):
                endings, lost, lines = map(sum, zip(*filter(None, sizes)))
                self._sizes[node] = Totals(endings, lost, lines + PROMPT_LINES)

    def _node(self, reply: Reply) -> Stop | str:
        """Return the prompt that a reply leads to, or for an ending just its result."""
        stop = reply.stop
        return stop if stop.moves else self._tree.rules.winner(stop.state) or "draw"

    def _below(self, node: Stop | str) -> list[Stop | str]:
        if isinstance(node, str):
            return []
        return list(map(self._node, self._tree.replies(node)))

    def _weights(self, node: Stop | str) -> Sequence[int] | None:
        """Return the weights of a throw's outcomes, or None for any other node."""
        return None if isinstance(node, str) else self._tree.odds.get(node)

    def odds(self, reply: Reply) -> Odds | None:
        """Return the odds after a reply, or None if play can loop from there."""
        node = self._node(reply)
        chances = self._chances.at(node)
        return chances and Odds(*chances.for_side(self._side), *self._sizes[node])

    def shortest_loss(self, start: Reply) -> tuple[str, ...] | None:
        """Return both sides' moves in the lost game that needs the fewest answers, if any."""
        queue = deque([(start, start.played)])
        seen: set[Stop] = set()
        while queue:
            reply, moves = queue.popleft()
            stop = reply.stop
            size = self._sizes.get(self._node(reply))
            if stop in seen or (size and not size.lost_endings):
                continue
            if not stop.moves:
                return moves
            seen.add(stop)
            for move, reply in self._tree.branches_of(stop):
                queue.append((reply, (*moves, move, *reply.played)))
        return None


def odds_from(
    pipeline: ReportPipeline, states: Sequence[State]
) -> Sequence[Odds | None]:
    """Return the odds at each state, or None for each if that is too much work."""
    # Against nobody, and beside the chances of best play, these would only mislead.
    is_apt = "compare" not in pipeline.game.rules.goal.refusals
    with suppress(TooLong):
        if is_apt and not (pipeline.solver and pipeline.solver.has_dice):
            tree, replies = pipeline.collapse_from(states)
            return list(map(Tally(tree, replies).odds, replies))
    return [None] * len(states)


def _winner(result: Stop | str) -> str | None:
    return result if result in ("X", "O") else None


class Rating(NamedTuple):
    """What the solver knows of a position. A field is None where it cannot give it."""

    best: Value | None = None
    #: This says who wins with best play: "X", "O" or "draw".
    value: str | None = None
    moves_to_end: int | None = None
    #: This is the averaged score, which is positive where X is ahead.
    score: float | None = None
    #: This says where the score comes from: "ending", "decisive" or "mean".
    basis: str | None = None

    @property
    def worth(self) -> float | None:
        """The position's worth with best play."""
        return self.best and self.best.worth

    @property
    def chances(self) -> Shares | None:
        """The chances of each result with best play."""
        return self.best and self.best.chances

    def in_words(self, game: Game, state: State, moves: int | None) -> str | None:
        """Return the verdict on a state in words, for a game with `moves` moves to go."""
        return self.best and game.verdict(state, self.best._replace(length=moves))

    def loss(
        self, game: Game, state: State, after: Rating, in_short: bool = False
    ) -> str | None:
        """Return, in words, the points that a move from this rating's `state` gives away."""
        side = game.rules.turn(state)
        goal = game.rules.goal
        if side == CHANCE or not (
            self.best and after.best and goal.reports.is_counted(self.best)
        ):
            return None
        loss = loss_of(side, self.best.worth, after.best.worth)
        return goal.reports.amount(loss, in_short) if loss else None


def rate(pipeline: ReportPipeline, states: Sequence[State]) -> list[Rating]:
    """Return the rating of each state."""
    rules = pipeline.game.rules
    solver = pipeline.solver
    sums = pipeline.sums

    def rating(
        state: State, best: Value | None, summary: ScoreSummary | None
    ) -> Rating:
        if best and summary:
            score, basis, length = summary
            return Rating(best, rules.goal.leader(best.worth), length, score, basis)
        if not rules.mover(state):
            best = best or Value(rules.worth(state))
            return Rating(best, rules.goal.leader(best.worth), 0, None, "ending")
        if not best:
            return Rating()
        return Rating(best, rules.goal.leader(best.worth), best.length)

    values = solver.values(states) if solver else repeat(None)
    summaries = sums.summaries(states) if sums else repeat(None)
    return list(map(rating, states, values, summaries))
