"""The `--beatable` player, which slips just enough for a casual person to win a given share."""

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

#: A share of wins that is further than this from the one wanted has not been reached.
PROMISED = 0.03
#: The tuning stops once the share is this near to the one wanted.
AIM = 0.01
#: A share is summed exactly if play reaches no more states than this.
SUMMED_STATES = 100_000
#: A share that cannot be summed is sampled from this many games.
SAMPLED_GAMES = 2000
#: The tuning tries up to this many salts, each of which slips in other positions.
SALTS = 200
#: The tuning tries no more salts once it has gone through this many states in all.
EFFORT = 60_000
#: With each salt, the range of carelessness is narrowed this many times.
STEPS = 7


class Trial(NamedTuple):
    """A habit of slipping, with how often a casual person beats it."""

    habit: Habit
    #: A casual person wins this share of the games.
    share: float
    is_exact: bool


class Tuner:
    """A search for the habit of slipping that lets a casual person win a given share."""

    def __init__(self, slips: Slips) -> None:
        self._slips = slips
        self._rules = slips.rules
        self._side = slips.side
        self._casual = Casual(slips.rules)
        self._options: dict[State, Sequence[State]] = {}
        self._trials: dict[Habit, Trial] = {}
        self._effort = 0
        self._can_sum = True

    def tune(self, wanted: float) -> Trial:
        """Return the trial nearest to the wanted share, with slips as mild as they can be."""
        self._effort = 0
        best = self._try(Habit())
        for trial in self._search(wanted):
            best = min(best, trial, key=lambda tried: abs(tried.share - wanted))
            if abs(best.share - wanted) <= AIM:
                break
        return best

    def _search(self, wanted: float) -> Iterator[Trial]:
        """Yield trials that close in on the wanted share, trying the mildest slips first."""
        low = self._try(Habit())
        yield low
        for depth in range(1, MOST_CARELESS + 1):
            if low.share >= wanted - (PROMISED if depth > 1 else 0):
                return
            high = self._try(Habit(depth))
            yield high
            if high.share > wanted:
                for salt in range(SALTS):
                    yield from self._between(low, high, salt, wanted)
                    if self._effort > EFFORT and salt:
                        return
            low = high

    def _between(
        self, low: Trial, high: Trial, salt: int, wanted: float
    ) -> Iterator[Trial]:
        """Yield trials that narrow the range between two others, by interpolation."""
        for _ in range(STEPS):
            part = min(max((wanted - low.share) / (high.share - low.share), 0.2), 0.8)
            least = low.habit.carelessness
            most = high.habit.carelessness
            middle = self._try(Habit(least + part * (most - least), salt))
            yield middle
            if middle.share < wanted:
                low = middle
            else:
                high = middle

    def _try(self, habit: Habit) -> Trial:
        """Measure a habit, exactly if the game is small enough, and else by sampling."""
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
        """Return the states that play may go to from each of these."""
        self._effort += len(states)
        below: dict[State, Sequence[State]] = {}
        own = []
        options = self._options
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
        """Return the casual person's exact chance to win, or None if that is too much work."""
        start = self._rules.start
        below: dict[State, Sequence[State]] = {}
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
        """Return the share of some sampled games that the casual person wins."""

        def slip(state: State, random: Random) -> State:
            self._effort += 1
            return self._slips.choose([state], habit)[0][1]

        person = OTHER[self._side]
        players: dict[str, Play] = {self._side: slip, person: self._casual.play}
        result = sampled(self._rules, players, SAMPLED_GAMES, "tuning")
        assert result
        return float(result.chances.for_side(person)[0])


class Beatable(Player):
    """A player that slips by a tuned habit.

    With several shares, its states are those of a menu of levels, one level for each share.
    """

    def __init__(self, rules: Rules, slips: Slips, shares: Sequence[float]) -> None:
        self.rules = rules
        self._slips = slips
        self._shares = shares
        slips.careful.require_whole_game()
        self._has_levels = len(shares) > 1
        self.trials = list(map(Tuner(slips).tune, shares))

    def first_alike(self) -> tuple[int, int] | None:
        """Return the places of the first two levels that always play alike, if any do."""
        for (n, one), (m, other) in combinations(enumerate(self.trials), 2):
            if one.share == other.share and self._play_alike(one.habit, other.habit):
                return n, m
        return None

    def _play_alike(self, one: Habit, other: Habit) -> bool:
        """Tell whether two habits are known to make the same move in every game."""
        rules = self._slips.rules
        slips = self._slips

        def moves(state: State) -> Moves:
            is_its_turn = rules.mover(state) == slips.side
            return (
                dict(slips.choose([state], one)) if is_its_turn else rules.moves(state)
            )

        def differ(state: State) -> bool:
            if rules.mover(state) != slips.side:
                return False
            return slips.choose([state], one) != slips.choose([state], other)

        with suppress(TooBig):
            differences = search(rules.start, moves, differ, most=SUMMED_STATES)
            return one == other or not any(differences)
        return False

    def choose(self, states: Sequence[State]) -> list[Choice]:
        self.visited += len(states)
        if not self._has_levels:
            return self._slips.choose(states, self.trials[0].habit)
        found = {}
        for place, trial in enumerate(self.trials):
            own = [state for state in states if state.place == place]
            choices = self._slips.choose([state.inside for state in own], trial.habit)
            for state, (move, child) in zip(own, choices):
                found[state] = move, At(child, place)
        return [found[state] for state in states]

    def decide(self, state: State) -> tuple[str, str]:
        [(move, _)] = self.choose([state])
        careful, rule = self._slips.careful.decide(
            state.inside if self._has_levels else state
        )
        if move == careful:
            return move, rule
        return move, f"a slip; at its best it plays {careful}"

    def data(self) -> object:
        return self._slips

    def remarks(self) -> Iterator[str]:
        for number, (wanted, trial) in enumerate(zip(self._shares, self.trials), 1):
            if trial.is_exact:
                how = "exact"
            else:
                how = (
                    f"sampled in {SAMPLED_GAMES:,} games, ±{margin(SAMPLED_GAMES):.1%}"
                )
            text = f"a casual player wins {trial.share:.1%} of games ({how})"
            if abs(trial.share - wanted) > PROMISED:
                text += f", which is the nearest to {100 * wanted:g}% that was found"
            yield f"level {number}: {text}" if self._has_levels else text
