"""How a game goes between two players: summed if it can be listed, and else sampled.

All work is bounded by counts, so the figures are the same on every run.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from random import Random
from typing import NamedTuple

from generator.game.rules import Rules, State
from generator.game.values import CHANCE
from generator.solvers.chances import Chances, EvenPlay
from generator.strategies.yardsticks import throw
from generator.support import progress
from generator.support.traversal import playout

#: A sampled game that is not over after this many moves counts as a draw.
LONGEST_GAME = 1000

#: This gives the states that a player may move to. The player picks evenly among them.
Options = Callable[[State], Sequence[State]]
#: This gives the state that a player moves to in one sampled game.
Play = Callable[[State, Random], State]


class Result(NamedTuple):
    """The chances in a match between two players, and how they were found."""

    chances: Chances
    #: This many games were sampled. It is 0 if the chances are exact.
    games: int = 0
    #: This many of the sampled games were stopped before their end.
    stopped: int = 0


def both_sides(rules: Rules, options: Mapping[str, Options]) -> Options:
    """Join each side's options, and the throws, into the options from any state."""

    def children(state: State) -> Sequence[State]:
        mover = rules.mover(state)
        if mover == CHANCE:
            return list(rules.moves(state).values())
        return options[mover](state) if mover else ()

    return children


def summed(rules: Rules, options: Mapping[str, Options]) -> Result | None:
    """Sum the chances over all games, or return None if that is too much work."""
    chances = even_play(rules, both_sides(rules, options)).in_the_limit(rules.start)
    return chances and Result(chances)


def even_play(rules: Rules, children: Options) -> EvenPlay[State]:
    """Return the chances when play picks among `children`, which must list whole throws."""

    def odds(state: State) -> Sequence[int] | None:
        is_a_throw = rules.may_throw and rules.turn(state) == CHANCE
        return rules.odds(state) if is_a_throw else None

    return EvenPlay([rules.start], children, rules.winner, odds, rules.worth)


def sampled(
    rules: Rules,
    players: Mapping[str, Play],
    games: int,
    stage: str,
    until: tuple[type[Exception], ...] = (),
) -> Result | None:
    """Play some seeded games, and return the shares of their results.

    An exception in `until` ends the match early. Return None if no game was played.
    """
    random = Random(0)
    winners: Counter[str | None] = Counter()
    played = stopped = steps = lead = 0

    def step(state: State) -> list[State]:
        mover = rules.mover(state)
        if mover == CHANCE:
            return [rules.moves(state)[throw(rules, state, random)]]
        return [players[mover](state, random)] if mover else []

    with suppress(*until):
        while played < games:
            progress.report(stage, played, "games", games)
            line = list(islice(playout(rules.start, step, random), LONGEST_GAME))
            last = line[-1][0] if line else rules.start
            if rules.mover(last):
                stopped += 1
            else:
                winners[rules.winner(last)] += 1
                steps += len(line)
                lead += rules.worth(last)
            played += 1
    if not played:
        return None
    x_wins = Fraction(winners["X"], played)
    o_wins = Fraction(winners["O"], played)
    length = Fraction(steps, played - stopped) if played > stopped else None
    chances = Chances(
        x_wins, 1 - x_wins - o_wins, o_wins, length, Fraction(lead, played)
    )
    return Result(chances, played, stopped)
