"""`--beatable`: a strategy that slips just often enough for a casual person to win a share
of the games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random
from typing import NamedTuple

from generator.game.rules import Moves, Rules, State
from generator.game.values import CHANCE, OTHER
from generator.presenting.menu import At
from generator.strategies.matches import Play, even_play, sampled
from generator.strategies.player import Choice, Player
from generator.strategies.slips import MOST_CARELESS, Habit, Slips
from generator.strategies.yardsticks import Casual
from generator.support import progress
from generator.support.errors import TooBig
from generator.support.report import margin
from generator.support.traversal import search

#: A share that is further off than this has not been reached. The search aims closer.
PROMISED, AIM = 0.03, 0.01
SUMMED_STATES = 100_000
SAMPLED_GAMES = 2000
# The search tries other salts until it has gone through this many states in all.
SALTS, EFFORT = 200, 60_000
STEPS = 7


class Trial(NamedTuple):
    habit: Habit
    #: Of the games that a casual person wins.
    share: float
    is_exact: bool


class Tuner:
    def __init__(self, slips: Slips) -> None:
        self._slips, self._rules, self._side = slips, slips.rules, slips.side
        self._casual = Casual(slips.rules)
        self._options: dict[State, Sequence[State]] = {}
        self._trials: dict[Habit, Trial] = {}
        self._effort, self._can_sum = 0, True

    def tune(self, wanted: float) -> Trial:
        """The nearest that it finds, with slips that are as mild as they can be."""
        self._effort, best = 0, self._try(Habit())
        for trial in self._search(wanted):
            best = min(best, trial, key=lambda tried: abs(tried.share - wanted))
            if abs(best.share - wanted) <= AIM:
                break
        return best

    def _search(self, wanted: float) -> Iterator[Trial]:
        yield (low := self._try(Habit()))
        for depth in range(1, MOST_CARELESS + 1):
            if low.share >= wanted - (PROMISED if depth > 1 else 0):
                return
            yield (high := self._try(Habit(depth)))
            for salt in range(SALTS if high.share > wanted else 0):
                yield from self._between(low, high, salt, wanted)
                if self._effort > EFFORT and salt:
                    return
            low = high

    def _between(
        self, low: Trial, high: Trial, salt: int, wanted: float
    ) -> Iterator[Trial]:
        for _ in range(STEPS):
            part = min(max((wanted - low.share) / (high.share - low.share), 0.2), 0.8)
            least, most = low.habit.carelessness, high.habit.carelessness
            yield (middle := self._try(Habit(least + part * (most - least), salt)))
            low, high = (middle, high) if middle.share < wanted else (low, middle)

    def _try(self, habit: Habit) -> Trial:
        if habit not in self._trials:
            progress.report("tuning", len(self._trials), "trials")
            share = self._sum(habit) if self._can_sum else None
            self._can_sum = share is not None
            self._trials[habit] = Trial(
                habit, self._sample(habit) if share is None else share, self._can_sum
            )
        return self._trials[habit]

    def _below(
        self, states: Sequence[State], habit: Habit
    ) -> dict[State, Sequence[State]]:
        """Where play may go from each."""
        self._effort += len(states)
        below, own, options = dict[State, Sequence[State]](), [], self._options
        for state in states:
            mover = self._rules.mover(state)
            if mover == self._side:
                own.append(state)
                continue
            if mover == CHANCE and state not in options:
                options[state] = list(self._rules.moves(state).values())
            elif state not in options:
                options[state] = self._casual.options(state) if mover else ()
            below[state] = options[state]
        for state, (_, child) in zip(own, self._slips.choose(own, habit)):
            below[state] = (child,)
        return below

    def _sum(self, habit: Habit) -> float | None:
        start, below = self._rules.start, dict[State, Sequence[State]]()
        level = [start]
        while level:
            if len(below) + len(level) > SUMMED_STATES:
                return None
            below.update(self._below(level, habit))
            reached = dict.fromkeys(child for state in level for child in below[state])
            level = [state for state in reached if state not in below]
        return even_play(self._rules, below.__getitem__).chance_of(
            OTHER[self._side], start
        )

    def _sample(self, habit: Habit) -> float:
        def slip(state: State, random: Random) -> State:
            self._effort += 1
            return self._slips.choose([state], habit)[0][1]

        person = OTHER[self._side]
        players: dict[str, Play] = {self._side: slip, person: self._casual.play}
        result = sampled(self._rules, players, SAMPLED_GAMES, "tuning")
        assert result
        return float(result.chances.for_side(person)[0])


class Beatable(Player):
    """With several shares, its states are those of a menu of levels."""

    def __init__(self, rules: Rules, slips: Slips, shares: Sequence[float]) -> None:
        self.rules, self._slips, self._shares = rules, slips, shares
        slips.careful.require_whole_game()
        self._has_levels = len(shares) > 1
        self.trials = list(map(Tuner(slips).tune, shares))

    def first_alike(self) -> tuple[int, int] | None:
        """The places of two levels that make the same move in every game."""
        for (n, one), (m, other) in combinations(enumerate(self.trials), 2):
            if one.share == other.share and self._play_alike(one.habit, other.habit):
                return n, m
        return None

    def _play_alike(self, one: Habit, other: Habit) -> bool:
        rules, slips = self._slips.rules, self._slips

        def moves(state: State) -> Moves:
            is_its_turn = rules.mover(state) == slips.side
            return (
                dict(slips.choose([state], one)) if is_its_turn else rules.moves(state)
            )

        def parts(state: State) -> bool:
            if rules.mover(state) != slips.side:
                return False
            return slips.choose([state], one) != slips.choose([state], other)

        with suppress(TooBig):
            partings = search(rules.start, moves, parts, most=SUMMED_STATES)
            return one == other or not any(partings)
        return False

    def choose(self, states: Sequence[State]) -> list[Choice]:
        self.visited += len(states)
        if not self._has_levels:
            return self._slips.choose(states, self.trials[0].habit)
        found = {}
        for place, trial in enumerate(self.trials):
            own = [state for state in states if state.place == place]
            choices = self._slips.choose([state.inside for state in own], trial.habit)
            found.update(
                {s: (move, At(to, place)) for s, (move, to) in zip(own, choices)}
            )
        return [found[state] for state in states]

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        careful, rule = self._slips.careful.decide(
            state.inside if self._has_levels else state
        )
        return move, (
            rule if move == careful else f"a slip; at its best it plays {careful}"
        )

    def data(self) -> object:
        return self._slips

    def remarks(self) -> Iterator[str]:
        for number, (wanted, trial) in enumerate(zip(self._shares, self.trials), 1):
            how = f"sampled in {SAMPLED_GAMES:,} games, ±{margin(SAMPLED_GAMES):.1%}"
            how = "exact" if trial.is_exact else how
            text = f"a casual player wins {trial.share:.1%} of games ({how})"
            if abs(trial.share - wanted) > PROMISED:
                text += f", which is the nearest to {100 * wanted:g}% that was found"
            yield f"level {number}: {text}" if self._has_levels else text
