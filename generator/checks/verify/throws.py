"""Tries a program's throw: it must work, differ from run to run, and follow its odds.

Each of the two tests of chance fails a fair script less than once in 10^10 times. A hidden
game tells no outcome, so there the tests are of the lines that the throws lead it to print.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from contextlib import closing
from itertools import cycle, islice
from math import log
from random import Random

from generator.checks.script.machine import UNKNOWN_CODE, Machine, Node
from generator.checks.script.run.runner import ProcessRunner, Run, Runner
from generator.checks.verify.onlooker import Observation, Onlooker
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
#: It stops after this many where each game takes a process of its own.
PROCESS_GAMES = 200
#: At most this many games start a process of their own, to show that the throws vary.
FRESH_GAMES = 60
#: This many games are run together.
BATCH = 20
#: After the way to the first throw, a game is given this many answers.
ANSWERS = 150
#: Those answers are the moves of this many states near the start.
NEARBY_STATES = 300
#: A hidden game's throws show less, so its trial goes on this many times as long.
HIDDEN_FACTOR = 4
#: That trial gives its answers in this many orders, to come to more of the script.
HIDDEN_ORDERS = 4


class Evidence:
    """The evidence that a series of throws does not follow its odds.

    It bets on each throw by how the earlier ones with those odds fell.
    By Ville's inequality, fair dice let a bettor multiply a stake by N at most once in N.
    """

    def __init__(self) -> None:
        self.weight = 0.0
        self.throws = 0
        self._counts: dict[tuple[float, ...], Counter[int]] = defaultdict(Counter)

    def add(self, odds: tuple[float, ...], place: int) -> None:
        """Count a throw that fell on the outcome at `place` among these odds."""
        counts = self._counts[odds]
        fair = odds[place] / sum(odds)
        guess = (counts[place] + len(odds) * fair) / (counts.total() + len(odds))
        self.weight += log(guess / fair)
        counts[place] += 1
        self.throws += 1


class ThrowTrials:
    """Trials in which a program throws for itself, and is given answers blindly."""

    most_throws = THROWS
    most_games = GAMES

    def __init__(self, match: Match, machine: Machine) -> None:
        self._match = match
        self._machine = machine
        self._rules = match.game.rules
        route = _way_to_a_throw(machine)
        #: Each game is given one of these lists of answers. With no throw, there are none.
        self._answer_lists: list[tuple[str, ...]] = []
        if route is not None:
            # The moves are typed over and over, since the throws cannot be foreseen.
            self._answer_lists = [
                (*route, *islice(cycle(moves), ANSWERS))
                for moves in self._orders_of(self._nearby_moves(route))
            ]
        #: The moves of the game that was last read.
        self._moves: list[str] = []

    def fault(self, fresh: Runner, quick: Runner) -> Fault | None:
        """Return what is wrong with the throw, if anything.

        Both runners let the script throw for itself. `fresh` starts a process for each game.
        """
        try:
            if self._answer_lists:
                self._require_variety(fresh)
                self._require_fairness(quick)
        except Mismatch as mismatch:
            return Fault(tuple(self._moves), f"when it throws for itself, {mismatch}")
        return None

    def _orders_of(self, moves: list[str]) -> list[list[str]]:
        """Return the orders in which to type these moves."""
        return [moves]

    def _nearby_moves(self, route: list[str]) -> list[str]:
        """Return the moves that the person has near the start."""
        rules = self._rules
        moves = dict.fromkeys(route)
        states = [rules.start]
        for state in islice(states, NEARBY_STATES):
            if rules.mover(state) not in (CHANCE, self._match.computer):
                moves.update(dict.fromkeys(rules.moves(state)))
            states += rules.children(state)
        return list(moves)

    def _throws_in(self, run: Run, typed: tuple[str, ...]) -> list[Observation]:
        """Judge a run that was given these answers, and return the throws that it made."""
        self._moves = []
        if run.status is None:
            raise Mismatch(f"the script {run.failure}")
        try:
            return self._observe(run, typed)
        except Mismatch as mismatch:
            raise Mismatch(with_last_words(mismatch, run)) from None

    def _observe(self, run: Run, typed: tuple[str, ...]) -> list[Observation]:
        """Read a run's output by the rules, and return how its throws fell."""
        output = self._machine.in_usual_words(run.output)
        text = Transcript(self._match, self._rules.start, output)
        text.throws = []
        try:
            text.take_opening()
            text.take_any_answers(run, typed)
        finally:
            self._moves = text.moves
        return [self._as_told(state, outcome) for state, outcome in text.throws]

    def _as_told(self, state: State, outcome: str) -> Observation:
        """Return the odds and the outcome, counting outcomes that share a sentence as one."""
        says = self._match.game.says
        odds: Counter[str] = Counter()
        for one, weight in odds_by_outcome(self._rules, state).items():
            odds[says(state, one) or one] += weight
        return tuple(odds.values()), list(odds).index(says(state, outcome) or outcome)

    def _require_variety(self, runner: Runner) -> None:
        """Require that fresh runs do not all make the same throws."""
        typed = self._answer_lists[0]

        def game() -> list[Observation]:
            with closing(runner.run([_as_input(typed)])) as runs:
                return self._throws_in(next(runs), typed)

        first = game()
        surprise = sum(log(sum(odds) / odds[place]) for odds, place in first)
        # If the first game was so likely that fair dice might repeat it, it shows nothing.
        if surprise * min(FRESH_GAMES, runner.most_runs) > PROOF:
            repeats = int(PROOF / surprise) + 1
            if all(game() == first for _ in range(repeats)):
                raise Mismatch(f"all {repeats + 1} runs have the same throws")

    def _require_fairness(self, runner: Runner) -> None:
        """Require that many throws give no strong evidence against their odds."""
        evidence = Evidence()
        games = min(self.most_games, runner.most_runs // 20)
        if isinstance(runner, ProcessRunner):
            games = min(games, PROCESS_GAMES)
        for _, typed in zip(range(0, games, BATCH), cycle(self._answer_lists)):
            if evidence.throws >= self.most_throws:
                return
            # All are read, since a replayer cannot drop the rest of a batch.
            for run in list(runner.run([_as_input(typed)] * BATCH)):
                for odds, place in self._throws_in(run, typed):
                    evidence.add(odds, place)
                    if evidence.weight > PROOF:
                        self._moves = []
                        raise Mismatch(
                            f"{evidence.throws:,} throws do not follow their odds"
                        )


class HiddenThrowTrials(ThrowTrials):
    """The same trials for a hidden game, whose throws show only in what follows them."""

    most_throws = THROWS * HIDDEN_FACTOR
    most_games = GAMES * HIDDEN_FACTOR

    def __init__(self, match: Match, machine: Machine) -> None:
        super().__init__(match, machine)
        self._onlookers = {
            typed: Onlooker(match, machine, typed) for typed in self._answer_lists
        }

    def _orders_of(self, moves: list[str]) -> list[list[str]]:
        random = Random(0)
        return [random.sample(moves, len(moves)) for _ in range(HIDDEN_ORDERS)]

    def _observe(self, run: Run, typed: tuple[str, ...]) -> list[Observation]:
        onlooker = self._onlookers[typed]
        try:
            return onlooker.observe(run)
        finally:
            self._moves = list(onlooker.moves)


def _as_input(answers: tuple[str, ...]) -> bytes:
    return "".join(f"{answer}\n" for answer in answers).encode()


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
