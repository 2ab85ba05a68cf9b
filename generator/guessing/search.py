"""This module finds the best decision tree for a set of secrets, by branch and bound.

A secret's *count* is the number of questions that it takes, and a set's *total* is the
weighted sum of its counts. A question splits a set into *parts*, one for each answer. A
*hit* is a question that names the secret itself.

A set is first *surveyed*: every question gets a lower bound, and the most promising are
kept. To try a question, each of its parts is surveyed, which raises that part's bound. Only
if the question can then still beat the best so far are its parts solved. What is found is
remembered.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from operator import itemgetter, mul

import numpy as np

from generator.guessing.ranking import Splits, depths, splits_of
from generator.guessing.table import Array
from generator.support import progress

#: A set of secrets is their rows in the answer matrix, ascending, and so the heaviest first.
Secrets = tuple[int, ...]

#: This total stands for a set that cannot be solved, or for no limit on a total.
NEVER = 1 << 62
#: This depth puts no limit on the number of questions for one secret.
ANY_DEPTH = 1 << 30
#: In a set of more secrets than this, questions whose parts have the same sizes count as alike.
EXACT_LIKENESS = 12
#: A set of up to this size is first tried with the questions that name its own members.
SMALL = 24
#: Work is counted in cells of the table that are read. Each survey costs this much more.
SURVEY_WORK = 150_000
#: Trying a question costs this much work for each secret in the set.
TRY_WORK = 2_000


@dataclass(frozen=True, eq=False)
class AnswerMatrix:
    """This holds the answers of secrets that can all be told apart, the heaviest first."""

    #: The code of each answer stands in the secret's row and the question's column.
    codes: Array
    weights: Sequence[int]
    #: A question that names a secret maps to that secret, and to the weight that a hit saves.
    named: dict[int, tuple[int, int]]
    #: This is true if a secret must be named, which counts as a question.
    names_secrets: bool
    #: If any are listed, only these questions need to be tried first.
    openings: Sequence[int]

    @cached_property
    def kinds(self) -> int:
        """Return the number of different answer codes."""
        return int(self.codes.max()) + 1

    @cached_property
    def is_unweighted(self) -> bool:
        """Return whether every secret has the weight 1."""
        return max(self.weights) == 1

    @cached_property
    def columns(self) -> dict[int, tuple[int, Sequence[int]]]:
        """Map each secret to the question that names it, and all the answers to that.

        The result is empty unless each such question tells its secret from all others, as
        in Mastermind and Wordle.
        """
        found: dict[int, tuple[int, Sequence[int]]] = {}
        for question, (secret, weight) in self.named.items():
            column = self.codes[:, question].copy()
            if weight < self.weights[secret] or (column == column[secret]).sum() > 1:
                return {}
            found[secret] = question, column.data
        return found


@dataclass(slots=True)
class SetRecord:
    """This is what the search has found out about one set of secrets, within one depth."""

    #: This is a lower bound on the set's total. It is exact once `question` is set.
    least: int
    #: This is the best question for the set, once the set is solved.
    question: int | None = None
    #: The survey lists each question to try, with the lower bound on its total.
    tries: list[tuple[int, int]] | None = None
    #: No question that is left out of `tries` has a lower total than this.
    untried: int = NEVER
    #: No question splits the set into more parts than this, besides a hit.
    branches: int = 0


class SetSearch:
    """This search finds the least total for sets of secrets, and remembers each result."""

    def __init__(self, game: AnswerMatrix, width: int, work: int) -> None:
        """Try `width` questions for each set until `work` is spent, and then only one."""
        self._game = game
        self._width = width
        self.work_left = work
        self._known: dict[tuple[Secrets, int], SetRecord] = {}
        self._weights = np.array(game.weights, np.int64)
        self._named_by: dict[int, list[tuple[int, int]]] = {}
        for question, (secret, saving) in game.named.items():
            self._named_by.setdefault(secret, []).append((question, saving))
        #: This becomes true once a question that was not tried might have been better.
        self.is_cut = False

    def question_for(self, secrets: Secrets, depth: int) -> int:
        """Return the best question for a set that has already been solved."""
        question = self._recall(secrets, depth, self._game.kinds).question
        assert question is not None
        return question

    def total(
        self, secrets: Secrets, depth: int = ANY_DEPTH, limit: int = NEVER
    ) -> int:
        """Return the least total in which no secret takes more than `depth` questions.

        A result of `limit` or more is only a lower bound.
        """
        return self._solve(
            secrets, depth, self._recall(secrets, depth, self._game.kinds), limit
        )

    def _recall(self, secrets: Secrets, depth: int, branches: int) -> SetRecord:
        """Return the record of a set, and start one if the set is new."""
        key = secrets, min(depth, len(secrets))
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._quick_bound(secrets, depth, branches)
        return known

    def _quick_bound(self, secrets: Secrets, depth: int, branches: int) -> SetRecord:
        """Return a quick lower bound for a set, with its best question if that is obvious."""
        game = self._game
        count = len(secrets)
        steps = depths(count, branches, game.names_secrets)
        if steps[-1] > depth:
            return SetRecord(NEVER)
        if not game.names_secrets:
            return SetRecord(
                _huffman([game.weights[secret] for secret in secrets], branches)
            )
        if game.is_unweighted:
            least = sum(steps)
        else:
            least = sum(map(mul, itemgetter(*secrets)(game.weights), steps))
        if count > SMALL or not game.columns:
            return SetRecord(least)
        answers_of = itemgetter(*secrets)
        leaves_one_pair = None
        candidates = secrets if game.is_unweighted else secrets[:1]
        for secret in candidates:
            question, column = game.columns[secret]
            parts = len(set(answers_of(column)))
            if parts == count:
                return SetRecord(least, question)
            if leaves_one_pair is None and parts == count - 1:
                leaves_one_pair = question
        if not game.is_unweighted:
            return SetRecord(least)
        # A question from outside the set costs at least two questions for each secret.
        # A member that leaves only one pair together costs just that, so it is best.
        return SetRecord(max(least, 2 * count), leaves_one_pair if depth > 2 else None)

    def _survey(self, secrets: Secrets, depth: int, known: SetRecord) -> None:
        """Bound the total of every question, and note in `known` which ones to try."""
        game = self._game
        count = len(secrets)
        rows = np.array(secrets)
        answers = game.codes[rows]
        self.work_left -= answers.size + SURVEY_WORK
        progress.report("searching", len(self._known), "sets")
        weights = None if game.is_unweighted else self._weights[rows]
        total_weight = count if weights is None else int(weights.sum())

        savings = np.zeros(answers.shape[1], np.int64)
        for secret in secrets:
            for question, saving in self._named_by.get(secret, ()):
                savings[question] = saving
        hits = savings > 0 if game.columns else np.zeros(len(savings), bool)
        splits = splits_of(answers, weights, hits, game.kinds, game.names_secrets)
        known.branches = splits.branches
        bounds = splits.least - savings + total_weight
        is_useful = splits.parts > 1
        if depth < count:
            steps = depths(count, known.branches, game.names_secrets)
            is_useful &= splits.largest <= sum(step < depth for step in steps)
        if game.openings and count == len(game.weights):
            is_useful &= np.isin(np.arange(len(bounds)), game.openings)
        useful = np.flatnonzero(is_useful)
        promise = _promise(splits, savings, count, total_weight)[useful]
        picked, is_all = self._pick(answers, useful, promise, savings)
        known.tries = list(zip(picked, bounds[picked].tolist()))
        known.untried = NEVER if is_all else int(bounds[useful].min())
        known.least = max(
            known.least, min(map(itemgetter(1), known.tries), default=NEVER)
        )
        self.is_cut |= known.untried < known.least

    def _pick(
        self, answers: Array, useful: Array, promise: Array, savings: Array
    ) -> tuple[list[int], bool]:
        """Return the questions to try, and whether they stand for all the useful ones.

        They are the most promising questions, with only the first of any that are alike.
        `promise` has an entry for each of `useful`, and `savings` for every question.
        """
        if len(useful) == 0:
            return [], True
        width = self._width if self.work_left > 0 else 1
        by_sizes = len(answers) > EXACT_LIKENESS and width < len(useful)
        # Comparing questions is slow, so start with a few, and take more if too many are alike.
        shortlist_size = 4 * width
        while True:
            shortlist = _most_promising(useful, promise, shortlist_size)
            distinct = _distinct_questions(shortlist, answers, savings, by_sizes)
            if len(distinct) > width:
                return distinct[:width], False
            if shortlist_size >= len(useful):
                return distinct, not by_sizes
            shortlist_size *= 4

    def _solve(self, secrets: Secrets, depth: int, known: SetRecord, limit: int) -> int:
        """Return the least total of a set, or only a lower bound if it reaches `limit`."""
        if known.question is None and known.least < limit and known.tries is None:
            self._survey(secrets, depth, known)
        if known.question is not None or known.least >= limit:
            return known.least
        best = limit
        tried_partitions: set[frozenset[Secrets]] = set()
        for question, bound in known.tries or ():
            if bound >= best or known.least >= best:
                continue
            if self.work_left <= 0 and tried_partitions and best != NEVER:
                continue
            self.work_left -= TRY_WORK * len(secrets)
            parts, total = self.split(secrets, question, depth)
            # Questions with the same parts and the same cost so far have the same total.
            # The cost is negated so that it cannot be taken for a part.
            partition = frozenset([*parts, (-total,)])
            if partition in tried_partitions:
                continue
            tried_partitions.add(partition)
            total = self._finish(parts, total, depth - 1, known.branches, best)
            if total < best:
                best = total
                known.question = question
        untried_may_be_better = known.untried < best and known.least < best
        if untried_may_be_better or self.work_left <= 0:
            self.is_cut = True
        known.least = best
        return best

    def split(
        self, secrets: Secrets, question: int, depth: int
    ) -> tuple[list[Secrets], int]:
        """Return the parts that need more questions, the largest first, and the cost so far.

        That cost is the weight of the set, which is asked this question, plus the cost of
        naming each secret that the question singles out.
        """
        game = self._game
        groups: dict[int, list[int]] = {}
        for secret, code in zip(
            secrets, itemgetter(*secrets)(game.codes[:, question].data)
        ):
            groups.setdefault(code, []).append(secret)
        total = (
            len(secrets)
            if game.is_unweighted
            else sum(itemgetter(*secrets)(game.weights))
        )
        parts = [tuple(group) for group in groups.values() if len(group) > 1]
        if game.names_secrets:
            found = [group[0] for group in groups.values() if len(group) == 1]
            named, saving = game.named.get(question, (None, 0))
            naming = sum([game.weights[secret] for secret in found])
            if named in found:
                naming -= saving
            total += NEVER if naming and depth < 2 else naming
        return sorted(parts, key=len, reverse=True), total

    def _finish(
        self, parts: list[Secrets], total: int, depth: int, branches: int, limit: int
    ) -> int:
        """Add the least totals of the parts to `total`, and stop once it reaches `limit`."""
        records = [self._recall(part, depth, branches) for part in parts]
        total += sum([known.least for known in records])
        open_parts = [pair for pair in zip(parts, records) if pair[1].question is None]
        for part, known in open_parts:
            if total < limit and known.tries is None:
                total -= known.least
                self._survey(part, depth, known)
                total += known.least
        for part, known in open_parts:
            if total < limit:
                total -= known.least
                total += self._solve(
                    part, depth, known, limit - total if limit < NEVER else NEVER
                )
        return total


def _most_promising(questions: Array, promise: Array, count: int) -> Array:
    """Return the `count` questions with the lowest `promise`, in order, ties as they came."""
    if count < len(questions):
        threshold = np.partition(promise, count)[count]
        places = np.flatnonzero(promise <= threshold)
    else:
        places = np.arange(len(questions))
    ranked = places[promise[places].argsort(kind="stable")]
    best: Array = questions[ranked[:count]]
    return best


def _distinct_questions(
    questions: Array, answers: Array, savings: Array, by_sizes: bool
) -> list[int]:
    """Return the questions in their order, without any that is like an earlier one.

    Two questions are alike if each secret gives both the same answer, and neither names a
    secret. With `by_sizes` it is enough that each answer is given equally often, and that
    a hit saves the same weight.
    """
    columns = np.ascontiguousarray(answers[:, questions].T)
    if by_sizes:
        columns.sort(kind="stable")
        hit_keys = savings[questions]
    else:
        hit_keys = np.where(savings[questions], questions, -1)
    # Seen as one run of bytes, a question's answers can be a key of a dict.
    answer_keys = columns.view(f"V{columns[0].nbytes}").ravel().tolist()
    firsts: dict[tuple[bytes, int], int] = {}
    for key, question in zip(zip(answer_keys, hit_keys.tolist()), questions.tolist()):
        if key not in firsts:
            firsts[key] = question
    return list(firsts.values())


def _promise(splits: Splits, savings: Array, count: int, total_weight: int) -> Array:
    """Rate each question, with a lower number for a more promising one.

    A good question leaves few pairs together, makes many parts, and may be a hit.
    """
    found: Array = splits.pairs - (count // 4 + 1) * (
        splits.parts.astype(np.int64) * (total_weight // count) + savings
    )
    return found


def _huffman(weights: list[int], branches: int) -> int:
    """Return the least total if any question with `branches` answers could be asked."""
    heap = sorted(weights)
    total = 0
    branches = max(branches, 2)
    joined = (len(heap) - 2) % (branches - 1) + 2
    while len(heap) > 1:
        weight = sum([heappop(heap) for _ in range(joined)])
        heappush(heap, weight)
        total = total + weight
        joined = branches
    return total
