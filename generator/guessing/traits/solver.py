"""Solve a key: run its search, and answer for the tree that it finds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import inf

from generator.game.values import Value
from generator.guessing.figures import too_few_tries, tree_figures
from generator.guessing.rules import Asked
from generator.guessing.traits.gain import ranked
from generator.guessing.traits.rules import KeyRules
from generator.guessing.traits.search import ANY, Key, KeySearch
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Figures, Options, Solver
from generator.support.errors import Unfit, listed
from generator.support.stack import call_with_depth

#: A search may do this much work to improve on the greedy key, in cells that are read.
WORK = 12_000_000
#: A search for a question that the key does not ask may do this much.
SIDE_WORK = WORK // 10
#: `explain` lists this many questions.
EXPLAINED = 5
#: It chooses them from up to this many, where no more than `FEW_ROWS` are left.
COMPARED = 20
FEW_ROWS = 100
#: A note names this many groups of secrets that end together.
NOTED_GROUPS = 3


class KeySolver(Solver):
    """This solver values a state at minus the mean number of questions for its rows."""

    rules: KeyRules
    may_repeat = False
    why_not_every_move = "only the most promising questions are searched"
    collapsible = inf

    def __init__(self, rules: KeyRules) -> None:
        self.rules = rules
        self._sieve = rules.sieve
        self._keys: dict[Asked, Key] = {}
        #: This is None until the start has been solved.
        self._is_proved: bool | None = None

    def _search(self, state: Asked, work: int) -> tuple[Key, bool]:
        """Return the best key that is found from a state, and whether that is proved."""
        rules = self.rules
        asked = len(state.answers)
        search = KeySearch(self._sieve, rules.left(state))
        key = search.greedy()
        depth = rules.tries - asked if rules.tries else ANY
        if key.most > depth:
            fitting, is_sure = search.any_within(depth, work)
            if not fitting:
                raise too_few_tries(
                    rules.spec, rules.tries, asked + key.most, is_sure, bool(asked)
                )
            key = fitting
        is_shallowest = True
        while rules.goal.is_for_the_worst and key.most:
            depth = key.most
            shallower, is_shallowest = search.any_within(depth - 1, work // 2)
            if not shallower:
                break
            key = shallower
        key, is_proved = search.best_within(depth, work)
        return key, is_proved and is_shallowest

    def _plan(self, state: Asked, work: int) -> bool:
        """Choose the questions from a state onwards, and tell whether they are proved best."""
        if state.question is not None:
            answers = self.rules.children(state)
            proofs = [self._plan(own, work // len(answers)) for own in answers]
            return all(proofs)
        if state in self._keys:
            return True
        frames = 4 * len(self._sieve.questions)
        key, is_proved = call_with_depth(frames, lambda: self._search(state, work))
        waiting = [(state, key)]
        for now, own in waiting:
            self._keys[now] = own
            if own.question is not None:
                answers = self.rules.children(Asked(now.answers, own.question))
                waiting += zip(answers, own.below)
        return is_proved

    def _solve_start(self) -> bool:
        """Choose the script's own questions, and tell whether they are proved best."""
        if self._is_proved is None:
            self._is_proved = self._plan(self.rules.start, WORK)
        return self._is_proved

    def _keys_from(self, state: Asked) -> list[tuple[Asked, Key]]:
        """Return the state with its key or, if a question waits, those of its answers."""
        self._solve_start()
        self._plan(state, SIDE_WORK)
        states = [state] if state.question is None else self.rules.children(state)
        return [(own, self._keys[own]) for own in states]

    def _totals(self, state: Asked) -> tuple[int, int]:
        """Return the sum of the counts by the rows' shares, and the sum of the shares."""
        keys = self._keys_from(state)
        weight = sum(self.rules.left(state).shares)
        asked = len(keys[0][0].answers)
        return asked * weight + sum(key.total for _, key in keys), weight

    def values(self, states: Sequence[Asked]) -> list[Value]:
        return [Value(-(total / weight)) for total, weight in map(self._totals, states)]

    def options(self, states: Sequence[Asked]) -> Iterator[Options]:
        for state in states:
            yield self.moves_to_rate(state, quick=True), bool

    def moves_to_rate(self, state: Asked, quick: bool) -> Mapping[str, Asked]:
        if self.rules.mover(state) != "X":
            return self.rules.moves(state)
        [(_, key)] = self._keys_from(state)
        assert key.question is not None
        return {self._sieve.lines[key.question]: Asked(state.answers, key.question)}

    def moves_to_explain(self, state: Asked) -> Mapping[str, Asked]:
        """Return the key's own question, and after it the best of the others."""
        chosen = self.moves_to_rate(state, quick=True)
        if self.rules.mover(state) != "X":
            return chosen
        left = self.rules.left(state)
        questions, _ = ranked(self._sieve, left)
        compared = COMPARED if len(left.rows) <= FEW_ROWS else EXPLAINED
        ranks = {}
        for question in questions[:compared]:
            after = Asked(state.answers, question)
            if after not in chosen.values():
                # After a worse question, the key may not fit the tries or the limits.
                with suppress(Unfit):
                    ranks[question] = self._rank(after)
        others = sorted(ranks, key=ranks.__getitem__)[: EXPLAINED - 1]
        lines = self._sieve.lines
        return {**chosen, **{lines[n]: Asked(state.answers, n) for n in others}}

    def _rank(self, state: Asked) -> tuple[int, int]:
        """Return a pair that is the lower, the better a waiting question suits the goal."""
        most = max(key.most for _, key in self._keys_from(state))
        return most if self.rules.goal.is_for_the_worst else 0, self._totals(state)[0]

    def best_line(self, state: Asked) -> tuple[tuple[str, ...], bool]:
        """Return no line, since the answers depend on the secret and are nobody's choice."""
        return (), False

    def figures(self) -> Figures:
        """Return the key's totals, in which a secret counts as its longest way."""
        rules = self.rules
        counts: dict[str, int] = {}
        alike = set()
        waiting = [state for state, _ in self._keys_from(rules.start)]
        for state in waiting:
            question = self._keys[state].question
            if question is not None:
                waiting += rules.children(Asked(state.answers, question))
                continue
            names = rules.ending(state).found
            # The walk is breadth first, so a name's last ending is its deepest.
            counts.update(dict.fromkeys(names, len(state.answers)))
            if len(names) > 1:
                alike.add(names)
        places = {name: place for place, name in enumerate(self._sieve.secrets)}
        total, weight = self._totals(rules.start)
        return tree_figures(
            counts.values(),
            Fraction(total, self._sieve.unit),
            Fraction(weight, self._sieve.unit),
            sorted(alike, key=lambda names: [places[name] for name in names]),
            self._solve_start(),
        )


class KeyAnalysis(Analysis):
    """This analysis solves its game with the solver for keys."""

    def choose_solver(self) -> Solver:
        assert isinstance(self.rules, KeyRules)
        return KeySolver(self.rules)

    def remarks(self) -> list[str]:
        """Return a note of the names with which the key ends together, if there are any."""
        alike = self.solver.figures().fields["alike"]
        if not alike:
            return []
        groups = [f"{listed(names):.200}" for names in alike[:NOTED_GROUPS]]
        if len(alike) > NOTED_GROUPS:
            groups.append("and others, which `ifprint solve` lists")
        return [f"after some answers, no question tells apart: {'; '.join(groups)}"]

    def as_played_by(self, computer: str | None) -> Analysis:
        """Return this analysis, but refuse too few tries before a game has begun."""
        assert isinstance(self.rules, KeyRules)
        if self.rules.tries:
            self.solver.values([self.rules.start])
        return self
