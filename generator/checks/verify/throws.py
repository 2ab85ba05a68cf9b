"""Tries a program's throw: it must work, differ from run to run, and follow its odds.

Each of the two tests of chance fails a fair script less than once in 10^10 times.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from contextlib import closing
from itertools import cycle, islice
from math import log

from generator.checks.script.machine import UNKNOWN_CODE, Machine
from generator.checks.script.run.runner import Run, Runner
from generator.checks.verify.transcript import (
    Fault,
    Match,
    Mismatch,
    Transcript,
    with_last_words,
)
from generator.game.rules import State, odds_by_outcome
from generator.game.values import CHANCE

#: Evidence against a script is the logarithm of a ratio of likelihoods.
PROOF = log(10**10)
#: It stops at so many throws, or so many games; of which a few start a process for real.
THROWS, GAMES, FRESH_GAMES = 2000, 1000, 60
BATCH = 20
#: After the way to the first throw, a game is given so many answers, from so many states.
ANSWERS, NEARBY_STATES = 150, 300

#: The state in which it was made, and its outcome.
Throw = tuple[State, str]


class Evidence:
    """Against the odds. It bets on each throw by how the earlier ones with those odds fell.
    By Ville's inequality, fair dice let a bettor multiply a stake by N at most once in N.
    """

    def __init__(self) -> None:
        self.weight, self.throws = 0.0, 0
        self._counts: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)

    def add(self, odds: tuple[int, ...], place: int) -> None:
        counts, fair = self._counts[odds], odds[place] / sum(odds)
        guess = (counts[place] + len(odds) * fair) / (counts.total() + len(odds))
        self.weight += log(guess / fair)
        counts[place] += 1
        self.throws += 1


class ThrowTrials:
    def __init__(self, match: Match, machine: Machine) -> None:
        self._match, self._machine, self._rules = match, machine, match.game.rules
        route = _way_to_a_throw(machine)
        self._typed = [] if route is None else [*route, *self._any_answers(route)]
        self._input = "".join(f"{answer}\n" for answer in self._typed).encode()
        self._is_reached = route is not None
        #: The moves of the game that was last read.
        self._moves: list[str] = []

    def fault(self, fresh: Runner, quick: Runner) -> Fault | None:
        """Both let the script throw for itself. `fresh` starts a process for each game."""
        try:
            if self._is_reached:
                self._require_variety(fresh)
                self._require_fairness(quick)
        except Mismatch as mismatch:
            return Fault(tuple(self._moves), f"when it throws for itself, {mismatch}")
        return None

    def _any_answers(self, route: list[str]) -> list[str]:
        """What the throws will be is not known, so it tries the game's moves in turn."""
        rules, moves = self._rules, dict.fromkeys(route)
        states = [rules.start]
        for state in islice(states, NEARBY_STATES):
            if rules.mover(state) not in (CHANCE, self._match.computer):
                moves.update(dict.fromkeys(rules.moves(state)))
            states += rules.children(state)
        return list(islice(cycle(moves), ANSWERS))

    def _throws_in(self, run: Run) -> list[Throw]:
        self._moves = []
        if run.status is None:
            raise Mismatch(f"the script {run.failure}")
        output = self._machine.in_usual_words(run.output)
        text = Transcript(self._match, self._rules.start, output)
        text.throws, self._moves = [], text.moves
        try:
            text.take_opening()
            text.take_any_answers(run, self._typed)
        except Mismatch as mismatch:
            raise Mismatch(with_last_words(mismatch, run)) from None
        finally:
            self._moves = text.moves
        return text.throws

    def _as_told(self, state: State, outcome: str) -> tuple[Counter[str], str]:
        """The odds, and the outcome. Outcomes that share a sentence count as one."""
        says, odds = self._match.game.says, Counter[str]()
        for one, weight in odds_by_outcome(self._rules, state).items():
            odds[says(state, one) or one] += weight
        return odds, says(state, outcome) or outcome

    def _require_variety(self, runner: Runner) -> None:
        def game() -> list[Throw]:
            with closing(runner.run([self._input])) as runs:
                return self._throws_in(next(runs))

        first, surprise = game(), 0.0
        for state, outcome in first:
            odds, outcome = self._as_told(state, outcome)
            surprise += log(sum(odds.values()) / odds[outcome])
        # If the first game was so likely that fair dice might repeat it, it shows nothing.
        if surprise * min(FRESH_GAMES, runner.most_runs) > PROOF:
            repeats = int(PROOF / surprise) + 1
            if all(game() == first for _ in range(repeats)):
                raise Mismatch(f"all {repeats + 1} runs have the same throws")

    def _require_fairness(self, runner: Runner) -> None:
        evidence, games = Evidence(), 0
        while evidence.throws < THROWS and games < min(GAMES, runner.most_runs // 20):
            games += BATCH
            # All are read, since a replayer cannot drop the rest of a batch.
            for run in list(runner.run([self._input] * BATCH)):
                for state, outcome in self._throws_in(run):
                    odds, outcome = self._as_told(state, outcome)
                    evidence.add(tuple(odds.values()), list(odds).index(outcome))
                    if evidence.weight > PROOF:
                        self._moves = []
                        raise Mismatch(
                            f"{evidence.throws:,} throws do not follow their odds"
                        )


def _way_to_a_throw(machine: Machine) -> list[str] | None:
    """The fewest answers that lead to one."""
    queue, seen = deque([(machine.start, list[str]())]), set()
    while queue:
        node, answers = queue.popleft()
        stop = machine.arrive(node)[1]
        if stop.odds:
            return answers
        code = machine.junction(node)
        if stop.menu is not None and code not in seen:
            seen.update([code] if code and code != UNKNOWN_CODE else [])
            offered = machine.offered(stop)
            branches = machine.answer(stop, offered)
            queue += [(branches[m], [*answers, m]) for m in offered if m in branches]
    return None
