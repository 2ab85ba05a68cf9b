"""This module solves a guessing game: it runs the searches, and sums up their tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf, lcm
from operator import mul
from typing import TypeVar

from generator.game.values import Value
from generator.guessing.figures import too_few_tries, tree_figures
from generator.guessing.matrix import AnswerMatrix, Secrets
from generator.guessing.planner import DecisionTree, Planner
from generator.guessing.rules import Asked, GuessingRules
from generator.guessing.search import ANY_DEPTH, Task
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Figures, Options, Solver
from generator.support.errors import counted
from generator.support.stack import call_with_depth

#: Weights are scaled to whole numbers, and rounded if their sum would be more than this.
MOST_WEIGHT = 1 << 40
#: `explain` lists so many of the best questions, and the best that could be the secret.
BEST_FEW = 5
#: The search and the reading of its tree take at most so many frames for each question.
FRAMES = 5

T = TypeVar("T")


def _whole_weights(weights: Sequence[Fraction]) -> tuple[list[int], bool]:
    """Scale the weights to whole numbers, and tell whether they had to be rounded."""
    total = sum(weights, Fraction())
    first = weights[0]
    exact_scale = (
        lcm(*[(weight / first).denominator for weight in set(weights)]) / first
    )
    scale = min(exact_scale, MOST_WEIGHT / total)
    is_rounded = scale < exact_scale
    return [max(round(weight * scale), 1) for weight in weights], is_rounded


class GuessingSolver(Solver):
    """This solver values a state at minus the mean number of questions for its secrets."""

    rules: GuessingRules
    may_repeat = False
    why_not_every_move = "only the most promising questions are searched"
    collapsible = inf

    def __init__(self, rules: GuessingRules, seeks_proofs: bool = True) -> None:
        self.rules = rules
        self._seeks_proofs = seeks_proofs
        self._table = rules.table
        self._is_for_the_worst = rules.goal.is_for_the_worst
        self._names_secrets = self._table.names_secrets
        self._is_unweighted = all(weight == 1 for weight in self._table.weights)
        self._merge_twins()
        self._questions: dict[Asked, int] = {}
        #: Each state from which a tree was made maps to whether that tree is proved best.
        self._is_proved: dict[Asked, bool] = {}
        #: This holds the state that was last planned for, and its planner.
        self._latest: tuple[Asked, Planner] | None = None

    def _merge_twins(self) -> None:
        """Build the answer matrix, with one row for secrets that no question tells apart."""
        table = self._table
        twins = self.rules.twins
        weights, self._is_rounded = _whole_weights(table.weights)
        merged: Counter[int] = Counter()
        for twin, weight in zip(twins, weights):
            merged[twin] += weight
        order = sorted(merged, key=lambda twin: -merged[twin])
        places = {twin: place for place, twin in enumerate(order)}
        #: This lists each secret's row in the answer matrix.
        self._places = [places[twin] for twin in twins]
        asked = {question: place for place, question in enumerate(table.questions)}
        named = {
            asked[name]: (place, weight)
            for name, place, weight in zip(table.secrets, self._places, weights)
            if self._names_secrets
        }
        codes = table.codes if order == list(range(len(twins))) else table.codes[order]
        self._game = AnswerMatrix(
            codes,
            [merged[twin] for twin in order],
            named,
            self._names_secrets,
        )

    def _set_of(self, state: Asked) -> Secrets:
        """Return the rows of the answer matrix whose secrets fit the answers so far."""
        return tuple(
            sorted({self._places[secret] for secret in self.rules.left(state)})
        )

    def _search(
        self, state: Asked, depth: int
    ) -> tuple[DecisionTree | None, bool, Planner]:
        """Return any tree within `depth`, whether that result is proved, and its planner."""
        task = Task(self._set_of(state), depth, self.rules.pool(state))
        planner = Planner(self._game, task)
        tree = planner.best_tree(state.question)
        if not self._seeks_proofs:
            return tree, False, planner
        return *planner.prove(tree, state.question), planner

    def _plan(self, state: Asked) -> None:
        """Choose the question for every state that can follow this one."""
        tries = self.rules.tries or self._table.usual_tries
        depth = tries - len(state.answers) if tries else ANY_DEPTH
        tree, is_proved, planner = self._search(state, depth)
        if not tree:
            is_impossible = is_proved
            tree, is_proved, planner = self._search(state, ANY_DEPTH)
            assert tree
            is_proved &= is_impossible
            most = len(state.answers) + tree.most
            if self.rules.tries and most > self.rules.tries:
                raise too_few_tries(
                    self.rules.spec, tries, most, is_impossible, bool(state.answers)
                )
        while self._is_for_the_worst:
            shallower, is_sure, its_planner = self._search(state, tree.most - 1)
            if not shallower:
                is_proved &= is_sure
                break
            tree = shallower
            is_proved = is_sure
            planner = its_planner
        # A tree that is best for rounded weights need not be best for the true ones.
        self._is_proved[state] = is_proved and not self._is_rounded
        self._latest = state, planner
        if state.question is None:
            self._questions.setdefault(state, tree.question)
        self._follow(state, tree)

    def _follow(self, state: Asked, tree: DecisionTree) -> None:
        """Take the questions that come after the tree's first, where none is chosen yet."""
        for child in self.rules.children(Asked(state.answers, tree.question)):
            if self.rules.mover(child) and child not in self._questions:
                below = tree.below[self._set_of(child)[0]]
                self._questions[child] = below.question
                self._follow(child, below)

    def _deeply(self, state: Asked, work: Callable[[Asked], T]) -> T:
        """Do the work on a stack that is deep enough for any tree of the state's secrets."""
        frames = FRAMES * len(self.rules.left(state))
        return call_with_depth(frames, lambda: work(state))

    def _question(self, state: Asked) -> int:
        """Return the question to ask in this state, and search for it if need be."""
        if state not in self._questions:
            # All the answers to a question that was given are planned for together.
            start = self.rules.start
            is_an_answer = state.answers and state.answers[:-1] == start.answers
            follows_the_start = is_an_answer and state.answers[-1][0] == start.question
            self._deeply(start if follows_the_start else state, self._plan)
        return self._questions[state]

    def _counts(self, state: Asked) -> dict[int, int]:
        """Map each secret that is left to the number of questions that it takes in all."""
        if state.question is not None:
            later = filter(self.rules.mover, self.rules.children(state))
            if any(child not in self._questions for child in later):
                self._deeply(state, self._plan)
        counts = {}
        waiting = [state]
        table = self._table
        for now in waiting:
            if now.question is not None:
                waiting += self.rules.children(now)
            elif self.rules.mover(now):
                waiting.append(Asked(now.answers, self._question(now)))
            else:
                last = table.questions[now.answers[-1][0]] if now.answers else None
                for secret in self.rules.left(now):
                    must_name = self._names_secrets and table.secrets[secret] != last
                    counts[secret] = len(now.answers) + (1 if must_name else 0)
        most = max(counts.values())
        # A --start may have used up the tries, and left no question to search for.
        if self.rules.tries and most > self.rules.tries:
            raise too_few_tries(
                self.rules.spec,
                self.rules.tries,
                most,
                is_proved=True,
                is_under_way=True,
            )
        return counts

    def _weighted_total(self, counts: Mapping[int, int]) -> tuple[Fraction, Fraction]:
        """Return the weighted sum of the counts, and the sum of the weights."""
        if self._is_unweighted:
            return Fraction(sum(counts.values())), Fraction(len(counts))
        weights = [self._table.weights[secret] for secret in counts]
        total = sum(map(mul, weights, counts.values()), Fraction())
        return total, sum(weights, Fraction())

    def values(self, states: Sequence[Asked]) -> list[Value]:
        totals = (self._weighted_total(self._counts(state)) for state in states)
        return [Value(-float(total / weight)) for total, weight in totals]

    def options(self, states: Sequence[Asked]) -> Iterator[Options]:
        for state in states:
            yield self.moves_to_rate(state, quick=True), bool

    def moves_to_rate(self, state: Asked, quick: bool) -> Mapping[str, Asked]:
        if state.question is not None or not self.rules.mover(state):
            return self.rules.moves(state)
        question = self._question(state)
        return {self._table.questions[question]: Asked(state.answers, question)}

    def moves_to_explain(self, state: Asked) -> Mapping[str, Asked]:
        """Return the best few questions, and the best that could be the secret, in order."""
        if state.question is not None or not self.rules.mover(state):
            return self.rules.moves(state)
        if not self._latest or self._latest[0] != state:
            self._deeply(state, self._plan)
        rivals = self._deeply(state, self._rivals)
        questions = dict.fromkeys([self._questions[state], *rivals])
        after = [Asked(state.answers, question) for question in questions]
        worths = dict(zip(after, self.worths(after)))
        after.sort(key=lambda asked: -worths[asked])
        names = {self._table.secrets[secret] for secret in self.rules.left(state)}
        moves = {self._table.questions[asked.question or 0]: asked for asked in after}
        best_hit = next((move for move in moves if move in names), None)
        return {
            move: moves[move]
            for place, move in enumerate(moves)
            if place < BEST_FEW or move in (best_hit, *self.moves_to_rate(state, True))
        }

    def _rivals(self, state: Asked) -> list[int]:
        """Plan for other good questions in the state that was last planned for."""
        assert self._latest
        trees = self._latest[1].rivals()
        for tree in trees:
            self._follow(state, tree)
        return [tree.question for tree in trees]

    def best_line(self, state: Asked) -> tuple[tuple[str, ...], bool]:
        """Return no line, since the answers depend on the secret and are nobody's choice."""
        return (), False

    def figures(self) -> Figures:
        """Return the totals of the decision tree, as fields and as a report."""
        counts = self._counts(self.rules.start)
        names = self._table.secrets
        total, weight = self._weighted_total(counts)
        groups: dict[int, list[str]] = {}
        for secret in sorted(counts):
            groups.setdefault(self.rules.twins[secret], []).append(names[secret])
        alike = tuple(tuple(group) for group in groups.values() if len(group) > 1)
        is_proved = all(self._is_proved.values())
        return tree_figures(counts.values(), total, weight, alike, is_proved)

    def too_long(self) -> int:
        """Return how many secrets take more tries than the game itself allows."""
        usual = self._table.usual_tries
        if self.rules.tries or not usual:
            return 0
        return sum(count > usual for count in self._counts(self.rules.start).values())


class GuessingAnalysis(Analysis):
    """This analysis solves its game with the solver for guessing games."""

    def choose_solver(self) -> Solver:
        assert isinstance(self.rules, GuessingRules)
        return GuessingSolver(self.rules, seeks_proofs=not self.quick)

    def remarks(self) -> list[str]:
        solver = self.solver
        assert isinstance(solver, GuessingSolver)
        count = solver.too_long()
        if not count:
            return []
        usual = solver.rules.table.usual_tries
        takes = "takes" if count == 1 else "take"
        return [
            f"no way was found to get every word within {usual} guesses:"
            f" {counted(count, 'word')} {takes} longer"
        ]

    def as_played_by(self, computer: str | None) -> Analysis:
        """Return this analysis, but refuse too few tries before a game has begun."""
        assert isinstance(self.rules, GuessingRules)
        if self.rules.tries:
            self.solver.values([self.rules.start])
        return self
