"""Tries a program's throw: it must work, differ from run to run, and follow its odds.

Each of the two tests of chance fails a fair script less than once in 10^10 times.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from contextlib import closing
from itertools import cycle, islice
from math import log

from generator.checks.script.machine import UNKNOWN_CODE, Machine, Node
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
#: The trial of the odds stops after this many throws.
THROWS = 2000
#: It also stops after this many games.
GAMES = 1000
#: At most this many games start a process of their own, to show that the throws vary.
FRESH_GAMES = 60
#: This many games are run together.
BATCH = 20
#: After the way to the first throw, a game is given this many answers.
ANSWERS = 150
#: Those answers are the moves of this many states near the start.
NEARBY_STATES = 300

#: A throw is the state in which it was made, and its outcome.
Throw = tuple[State, str]


class Evidence:
    """The evidence that a series of throws does not follow its odds.

    It bets on each throw by how the earlier ones with those odds fell.
    By Ville's inequality, fair dice let a bettor multiply a stake by N at most once in N.
    """

    def __init__(self) -> None:
        self.weight = 0.0
        self.throws = 0
        self._counts: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)

    def add(self, odds: tuple[int, ...], place: int) -> None:
        """Count a throw that fell on the outcome at `place` among these odds."""
        counts = self._counts[odds]
        fair = odds[place] / sum(odds)
        guess = (counts[place] + len(odds) * fair) / (counts.total() + len(odds))
        self.weight += log(guess / fair)
        counts[place] += 1
        self.throws += 1


class ThrowTrials:
    """Trials in which a program throws for itself, and is given answers blindly."""

    def __init__(self, match: Match, machine: Machine) -> None:
        self._match = match
        self._machine = machine
        self._rules = match.game.rules
        route = _way_to_a_throw(machine)
        self._typed = [] if route is None else [*route, *self._any_answers(route)]
        self._input = "".join(f"{answer}\n" for answer in self._typed).encode()
        self._is_reached = route is not None
        #: The moves of the game that was last read.
        self._moves: list[str] = []

    def fault(self, fresh: Runner, quick: Runner) -> Fault | None:
        """Return what is wrong with the throw, if anything.

        Both runners let the script throw for itself. `fresh` starts a process for each game.
        """
        try:
            if self._is_reached:
                self._require_variety(fresh)
                self._require_fairness(quick)
        except Mismatch as mismatch:
            return Fault(tuple(self._moves), f"when it throws for itself, {mismatch}")
        return None

    def _any_answers(self, route: list[str]) -> list[str]:
        """Return the game's moves over and over, since the throws cannot be foreseen."""
        rules = self._rules
        moves = dict.fromkeys(route)
        states = [rules.start]
        for state in islice(states, NEARBY_STATES):
            if rules.mover(state) not in (CHANCE, self._match.computer):
                moves.update(dict.fromkeys(rules.moves(state)))
            states += rules.children(state)
        return list(islice(cycle(moves), ANSWERS))

    def _throws_in(self, run: Run) -> list[Throw]:
        """Judge a run by the rules, and return the throws that it made."""
        self._moves = []
        if run.status is None:
            raise Mismatch(f"the script {run.failure}")
        output = self._machine.in_usual_words(run.output)
        text = Transcript(self._match, self._rules.start, output)
        text.throws = []
        try:
            text.take_opening()
            text.take_any_answers(run, self._typed)
        except Mismatch as mismatch:
            raise Mismatch(with_last_words(mismatch, run)) from None
        finally:
            self._moves = text.moves
        return text.throws

    def _as_told(self, state: State, outcome: str) -> tuple[Counter[str], str]:
        """Return the odds and the outcome, counting outcomes that share a sentence as one."""
        says = self._match.game.says
        odds: Counter[str] = Counter()
        for one, weight in odds_by_outcome(self._rules, state).items():
            odds[says(state, one) or one] += weight
        return odds, says(state, outcome) or outcome

    def _require_variety(self, runner: Runner) -> None:
        """Require that fresh runs do not all make the same throws."""

        def game() -> list[Throw]:
            with closing(runner.run([self._input])) as runs:
                return self._throws_in(next(runs))

        first = game()
        surprise = 0.0
        for state, outcome in first:
            odds, outcome = self._as_told(state, outcome)
            surprise += log(sum(odds.values()) / odds[outcome])
        # If the first game was so likely that fair dice might repeat it, it shows nothing.
        if surprise * min(FRESH_GAMES, runner.most_runs) > PROOF:
            repeats = int(PROOF / surprise) + 1
            if all(game() == first for _ in range(repeats)):
                raise Mismatch(f"all {repeats + 1} runs have the same throws")

    def _require_fairness(self, runner: Runner) -> None:
        """Require that many throws give no strong evidence against their odds."""
        evidence = Evidence()
        games = 0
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
    """Return the fewest answers that lead to a throw, or None if none do."""
    queue: deque[tuple[Node, list[str]]] = deque([(machine.start, [])])
    seen = set()
    while queue:
        node, answers = queue.popleft()
        stop = machine.arrive(node)[1]
        if stop.odds:
            return answers
        code = machine.junction(node)
        if stop.menu is not None and code not in seen:
            if code and code != UNKNOWN_CODE:
                seen.add(code)
            offered = machine.offered(stop)
            branches = machine.answer(stop, offered)
            queue += [(branches[m], [*answers, m]) for m in offered if m in branches]
    return None
