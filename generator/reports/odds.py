"""Figures for a position: the solver's, and sums over the collapsed tree below it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from generator.collapse import Reply, Stop, Tree, walk_prompts
from generator.game.rules import SIGN, VALUE_NAME, State
from generator.pipeline import Pipeline
from generator.strategies.ranked import ENDING_LINES, PROMPT_LINES
from generator.support import progress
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


class Sum(NamedTuple):
    """Over all that lies below a stop. The chances share one denominator."""

    wins: int
    losses: int
    endings: int
    lost_endings: int
    lines: int


class Tally:
    """The odds at every stop below `replies`. There are none where play can loop."""

    def __init__(self, tree: Tree, replies: Iterable[Reply]) -> None:
        self._tree, self._sign = tree, SIGN[tree.computer or "X"]
        prompts = walk_prompts(replies).order
        self._certain = _denominator(prompts)
        self._sums: dict[Stop, Sum] = {}
        for done, prompt in enumerate(prompts):
            below = [self._at(reply.stop) for reply in tree.replies(prompt)]
            if all(below):
                wins, losses, endings, lost, lines = map(sum, zip(*filter(None, below)))
                chances = wins // len(below), losses // len(below)
                self._sums[prompt] = Sum(*chances, endings, lost, lines + PROMPT_LINES)
            if not done % 8192:
                progress.report("counting", done, "prompts")

    def _at(self, stop: Stop) -> Sum | None:
        if stop.moves:
            return self._sums.get(stop)
        result = SIGN[self._tree.rules.winner(stop.state)] * self._sign
        won, lost = int(result > 0), int(result < 0)
        return Sum(won * self._certain, lost * self._certain, 1, lost, ENDING_LINES)

    def odds(self, reply: Reply) -> Odds | None:
        if not (total := self._at(reply.stop)):
            return None
        win, loss = Fraction(total.wins, self._certain), Fraction(
            total.losses, self._certain
        )
        return Odds(
            win, 1 - win - loss, loss, total.endings, total.lost_endings, total.lines
        )

    def shortest_loss(self, start: Reply) -> tuple[str, ...] | None:
        """Both sides' moves in the lost line that needs the fewest answers."""
        queue, seen = deque([(start.stop, start.played)]), set()
        while queue:
            stop, moves = queue.popleft()
            if stop in seen or ((total := self._at(stop)) and not total.lost_endings):
                continue
            if not stop.moves:
                return moves
            seen.add(stop)
            for move, reply in self._tree.branches_of(stop):
                queue.append((reply.stop, (*moves, move, *reply.played)))
        return None


def odds_from(pipeline: Pipeline, states: Sequence[State]) -> Sequence[Odds | None]:
    """None for each, if collapsing them is more work than a report is worth."""
    with suppress(TooLong):
        tree, replies = pipeline.collapse_from(states)
        return list(map(Tally(tree, replies).odds, replies))
    return [None] * len(states)


def _denominator(prompts: list[Stop]) -> int:
    """A number that makes every chance whole. A game meets each height only once."""
    heights: dict[Stop | None, int] = {}
    widths: dict[int, int] = {}
    for prompt in prompts:
        height = heights[prompt] = 1 + max([heights.get(p, 0) for p in prompt.below])
        widths[height] = lcm(widths.get(height, 1), len(prompt.moves))
    return prod(widths.values())


class Rating(NamedTuple):
    """A field is None where the game's solver cannot give it."""

    #: The result of best play: "X", "O" or "draw".
    value: str | None = None
    moves_to_end: int | None = None
    #: The averaged score, X positive.
    score: float | None = None
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str | None = None


def rate(pipeline: Pipeline, states: Sequence[State]) -> list[Rating]:
    rules, solver, sums = pipeline.game.rules, pipeline.solver, pipeline.sums
    if solver and sums:
        return [
            Rating(
                VALUE_NAME[value], summary.moves_to_end, summary.score, summary.basis
            )
            for value, summary in zip(solver.values(states), sums.summaries(states))
        ]
    outcomes = solver.outcomes(states) if solver else [None] * len(states)
    ratings = []
    for state, outcome in zip(states, outcomes):
        if not rules.mover(state):
            ratings.append(Rating(rules.winner(state) or "draw", 0, None, "ending"))
        elif outcome:
            ratings.append(Rating(VALUE_NAME[outcome.value], outcome.length))
        else:
            ratings.append(Rating())
    return ratings
