"""This module solves a guessing game: it runs the searches, and sums up their tree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf, lcm
from operator import mul
from typing import NamedTuple

from generator.game.values import Value
from generator.guessing.rules import Asked, GuessingRules
from generator.guessing.search import ANY_DEPTH, NEVER, AnswerMatrix, Secrets, SetSearch
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Figures, Options, Solver
from generator.support.errors import Unfit, counted, listed
from generator.support.report import Block, Table
from generator.support.stack import call_with_depth

#: The search tries this many questions for each set of secrets.
WIDTH = 16
#: With few kinds of answer, the ranking of questions tells less, so this many are tried.
WIDTH_FOR_FEW_KINDS = 30
#: A game has few kinds of answer if it has no more than this.
FEW_KINDS = 81
#: A search may do this much work, which is counted in cells of the table that are read.
WORK = 40_000_000_000
#: If that proves nothing, a second search tries every question, within this much work.
PROOF_WORK = 800_000_000
#: The second search is begun only for up to this many secrets.
PROOF_SECRETS = 300
#: The second search is begun only for a table of up to this many cells.
PROOF_CELLS = 1_000_000
#: Weights are scaled to whole numbers, and rounded if their sum would be more than this.
MOST_WEIGHT = 1 << 40
PROVED = "That is proved to be the best."
NOT_PROVED = "That is the best that was found, but it is not proved to be the best."


class DecisionTree(NamedTuple):
    """This says which questions to ask, to find any secret of one set."""

    #: The whole set, and each set that the answers may leave, maps to its question.
    questions: dict[Secrets, int]
    #: No secret takes more questions than this.
    most: int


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

    def __init__(self, rules: GuessingRules) -> None:
        self.rules = rules
        self._table = rules.table
        self._is_for_the_worst = rules.goal.is_for_the_worst
        self._names_secrets = self._table.names_secrets
        self._merge_twins()
        self._questions: dict[Asked, int] = {}
        #: Each state from which a tree was made maps to whether that tree is proved best.
        self._is_proved: dict[Asked, bool] = {}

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
            table.openings,
        )

    def _set_of(self, state: Asked) -> Secrets:
        """Return the rows of the answer matrix whose secrets fit the answers so far."""
        return tuple(
            sorted({self._places[secret] for secret in self.rules.left(state)})
        )

    def _search(self, secrets: Secrets, depth: int) -> tuple[DecisionTree | None, bool]:
        """Return the best tree within `depth`, or None, and whether that result is proved."""
        game = self._game
        width = WIDTH_FOR_FEW_KINDS if game.kinds <= FEW_KINDS else WIDTH
        search = SetSearch(game, width, WORK)
        total = search.total(secrets, depth)
        is_proved = not search.is_cut
        cells = len(secrets) * game.codes.shape[1]
        if not is_proved and len(secrets) <= PROOF_SECRETS and cells <= PROOF_CELLS:
            proof = SetSearch(game, game.codes.shape[1], PROOF_WORK)
            better = proof.total(secrets, depth, total)
            is_proved = not proof.is_cut
            if better < total:
                search = proof
                total = better
        if total >= NEVER:
            return None, is_proved
        return self._tree_from(search, secrets, depth), is_proved

    def _tree_from(
        self, search: SetSearch, secrets: Secrets, depth: int
    ) -> DecisionTree:
        """Collect the decision tree from a search that has solved these secrets."""
        questions = {}
        waiting = [(secrets, 1)]
        most = 0
        for part, count in waiting:
            question = search.question_for(part, depth + 1 - count)
            questions[part] = question
            parts, own = search.split(part, question, ANY_DEPTH)
            must_name = own > sum(self._game.weights[secret] for secret in part)
            most = max(most, count + 1 if must_name else count)
            waiting += [(smaller, count + 1) for smaller in parts]
        return DecisionTree(questions, most)

    def _plan(self, state: Asked) -> None:
        """Choose the question for this state, and for every state that can follow it."""
        secrets = self._set_of(state)
        plan, is_proved = self._search(secrets, ANY_DEPTH)
        assert plan
        tries = self.rules.tries
        most = len(state.answers) + plan.most
        if tries and most > tries:
            plan, is_proved = self._search(secrets, tries - len(state.answers))
            if not plan:
                raise self._too_few_tries(most, is_proved)
        while self._is_for_the_worst:
            shallower, is_sure = self._search(secrets, plan.most - 1)
            if not shallower:
                is_proved &= is_sure
                break
            plan = shallower
            is_proved = is_sure
        # A tree that is best for rounded weights need not be best for the true ones.
        self._is_proved[state] = is_proved and not self._is_rounded
        waiting = [state]
        for now in waiting:
            question = plan.questions[self._set_of(now)]
            self._questions[now] = question
            answers = self.rules.children(Asked(now.answers, question))
            waiting += filter(self.rules.mover, answers)

    def _too_few_tries(self, most: int, is_proved: bool) -> Unfit:
        """Return the refusal of `--tries`, where a tree of `most` questions is known."""
        verdict = "there is no way" if is_proved else "no way was found"
        return Unfit(
            f"--tries {self.rules.tries} is too few: {verdict} to get every secret of"
            f" {self.rules.spec} so soon; --tries {most} fits, and --goal worst without"
            " --tries seeks the fewest"
        )

    def _question(self, state: Asked) -> int:
        """Return the question to ask in this state, and search for it if need be."""
        if state not in self._questions:
            call_with_depth(3 * len(self.rules.left(state)), lambda: self._plan(state))
        return self._questions[state]

    def _counts(self, state: Asked) -> dict[int, int]:
        """Map each secret that is left to the number of questions that it takes in all."""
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
            raise self._too_few_tries(most, is_proved=True)
        return counts

    def _weighted_total(self, counts: Mapping[int, int]) -> tuple[Fraction, Fraction]:
        """Return the weighted sum of the counts, and the sum of the weights."""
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
        return self.moves_to_rate(state, quick=True)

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
        spread = dict(sorted(Counter(counts.values()).items()))
        # With --start, each answer may have a plan of its own.
        is_proved = all(self._is_proved.values())
        figures = {
            "secrets": len(counts),
            "total": int(total) if total.denominator == 1 else float(total),
            "mean": float(total / weight),
            "most": max(spread),
            "proved": is_proved,
            "counts": spread,
            "alike": alike,
        }
        questions = "1 question" if total == 1 else f"{figures['total']:,} questions"
        blocks: list[Block] = [
            f"{counted(len(counts), 'secret')}: {questions} in all, and at most {max(spread)}"
            f" for one.\n{PROVED if is_proved else NOT_PROVED}",
            Table(
                (">questions", ">secrets"),
                [(n, f"{many:,}") for n, many in spread.items()],
            ),
            "\n".join(
                f"No question tells apart: {listed(group):.300}." for group in alike
            ),
        ]
        return Figures(figures, blocks)


class GuessingAnalysis(Analysis):
    """This analysis solves its game with the solver for guessing games."""

    def choose_solver(self) -> Solver:
        assert isinstance(self.rules, GuessingRules)
        return GuessingSolver(self.rules)

    def as_played_by(self, computer: str | None) -> Analysis:
        """Return this analysis, but refuse too few tries before a game has begun."""
        assert isinstance(self.rules, GuessingRules)
        if self.rules.tries:
            self.solver.values([self.rules.start])
        return self
