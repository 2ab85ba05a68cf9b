"""The solver of a guessing game: which searches are run, and what their plan comes to."""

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
from generator.support.errors import counted, listed
from generator.support.report import Block, Table
from generator.support.stack import call_with_depth

#: The questions that are tried for a set. With few kinds of answer, a ranking tells less.
WIDTH, WIDTH_FOR_FEW_KINDS, FEW_KINDS = 16, 30, 81
#: The work for a search, and for a second one that tries every question.
WORK, PROOF_WORK = 40_000_000_000, 800_000_000
#: That second search is only begun for so many secrets, and so big a table.
PROOF_SECRETS, PROOF_CELLS = 300, 1_000_000
#: Weights are whole numbers that add up to about this at the most.
MOST_WEIGHT = 1 << 40
PROVED = "That is proved to be the best."
NOT_PROVED = "That is the best that was found, but it is not proved to be the best."


class DecisionTree(NamedTuple):
    """For one set of secrets."""

    #: For it, and for each set that the answers may leave.
    questions: dict[Secrets, int]
    most: int


class GuessingSolver(Solver):
    """A state is worth minus the mean count of the secrets that are left."""

    rules: GuessingRules
    may_repeat = False
    why_not_every_move = "only the most promising questions are searched"
    collapsible = inf

    def __init__(self, rules: GuessingRules) -> None:
        self.rules, self._table = rules, rules.table
        self._is_for_the_worst = rules.goal.is_for_the_worst
        self._names_secrets = self._table.names_secrets
        self._merge_twins()
        self._questions: dict[Asked, int] = {}
        #: By the state from which each plan was made.
        self._is_proved: dict[Asked, bool] = {}

    def _merge_twins(self) -> None:
        table, twins = self._table, self.rules.twins
        total, first = sum(table.weights, Fraction()), table.weights[0]
        unit = lcm(*[(w / first).denominator for w in set(table.weights)]) / first
        self._is_rounded = unit * total > MOST_WEIGHT
        unit = min(unit, MOST_WEIGHT / total)
        weights = [max(round(w * unit), 1) for w in table.weights]
        merged = Counter[int]()
        for twin, weight in zip(twins, weights):
            merged[twin] += weight
        order = sorted(merged, key=lambda twin: -merged[twin])
        places = {twin: place for place, twin in enumerate(order)}
        #: By secret, its place in the search's order.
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
        return tuple(
            sorted({self._places[secret] for secret in self.rules.left(state)})
        )

    def _search(self, secrets: Secrets, depth: int) -> tuple[DecisionTree | None, bool]:
        """The best plan within `depth`, if one is found; and whether that is proved."""
        game = self._game
        width = WIDTH_FOR_FEW_KINDS if game.kinds <= FEW_KINDS else WIDTH
        search = SetSearch(game, width, WORK)
        total, is_proved = search.total(secrets, depth), not search.is_cut
        cells = len(secrets) * game.codes.shape[1]
        if not is_proved and len(secrets) <= PROOF_SECRETS and cells <= PROOF_CELLS:
            proof = SetSearch(game, game.codes.shape[1], PROOF_WORK)
            better, is_proved = proof.total(secrets, depth, total), not proof.is_cut
            if better < total:
                search, total = proof, better
        return None if total >= NEVER else self._read(search, secrets, depth), is_proved

    def _read(self, search: SetSearch, secrets: Secrets, depth: int) -> DecisionTree:
        questions, waiting, most = {}, [(secrets, 1)], 0
        for part, count in waiting:
            questions[part] = question = search.question_for(part, depth + 1 - count)
            parts, own = search.split(part, question, ANY_DEPTH)
            must_name = own > sum(self._game.weights[secret] for secret in part)
            most = max(most, count + must_name)
            waiting += [(smaller, count + 1) for smaller in parts]
        return DecisionTree(questions, most)

    def _plan(self, state: Asked) -> None:
        secrets = self._set_of(state)
        plan, is_proved = self._search(secrets, ANY_DEPTH)
        assert plan
        while self._is_for_the_worst:
            shallower, is_sure = self._search(secrets, plan.most - 1)
            if not shallower:
                is_proved &= is_sure
                break
            plan, is_proved = shallower, is_sure
        self._is_proved[state] = is_proved and not self._is_rounded
        waiting = [state]
        for now in waiting:
            self._questions[now] = question = plan.questions[self._set_of(now)]
            answers = self.rules.children(Asked(now.answers, question))
            waiting += filter(self.rules.mover, answers)

    def _question(self, state: Asked) -> int:
        if state not in self._questions:
            call_with_depth(3 * len(self.rules.left(state)), lambda: self._plan(state))
        return self._questions[state]

    def _counts(self, state: Asked) -> dict[int, int]:
        """By secret that is left."""
        counts, waiting, table = {}, [state], self._table
        for now in waiting:
            if now.question is not None:
                waiting += self.rules.children(now)
            elif self.rules.mover(now):
                waiting.append(Asked(now.answers, self._question(now)))
            else:
                last = table.questions[now.answers[-1][0]] if now.answers else None
                for secret in self.rules.left(now):
                    must_name = self._names_secrets and table.secrets[secret] != last
                    counts[secret] = len(now.answers) + must_name
        return counts

    def _total(self, counts: Mapping[int, int]) -> tuple[Fraction, Fraction]:
        """And the weight of those secrets."""
        weights = [self._table.weights[secret] for secret in counts]
        total = sum(map(mul, weights, counts.values()), Fraction())
        return total, sum(weights, Fraction())

    def values(self, states: Sequence[Asked]) -> list[Value]:
        totals = (self._total(self._counts(state)) for state in states)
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
        """Which answers come is no choice of anyone's."""
        return (), False

    def figures(self) -> Figures:
        counts, names = self._counts(self.rules.start), self._table.secrets
        total, weight = self._total(counts)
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
    def choose_solver(self) -> Solver:
        assert isinstance(self.rules, GuessingRules)
        return GuessingSolver(self.rules)
