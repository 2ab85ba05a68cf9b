"""Branch and bound over sets of secrets, for the least total of their counts.

A set is first *surveyed*: every question gets a lower bound, and the most promising are kept.
To try a question, each of its parts is surveyed, which raises that part's bound. Only if the
question can then still beat the best so far are its parts solved. What is found is remembered.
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

#: Places in the search's own order, ascending, and so the heaviest first.
Secrets = tuple[int, ...]

NEVER = 1 << 62
ANY_DEPTH = 1 << 30
#: In a bigger set, questions whose parts have the same sizes are taken to be alike.
EXACT_LIKENESS = 12
#: Up to this size, a set is first tried against its own members.
SMALL = 24
#: Work is counted in cells of the table that are read. A survey costs so many more, and to
#: try a question costs so many for each secret.
SURVEY_WORK, TRY_WORK = 150_000, 2_000


@dataclass(frozen=True, eq=False)
class AnswerMatrix:
    """A table in which all secrets can be told apart, the heaviest first."""

    codes: Array
    weights: Sequence[int]
    #: By question that names a secret: that secret, and the weight that it then saves.
    named: dict[int, tuple[int, int]]
    names_secrets: bool
    openings: Sequence[int]

    @cached_property
    def kinds(self) -> int:
        return int(self.codes.max()) + 1

    @cached_property
    def is_even(self) -> bool:
        return max(self.weights) == 1

    @cached_property
    def columns(self) -> dict[int, tuple[int, Sequence[int]]]:
        """By secret: its own question, and the answers to that. Empty unless each such
        question tells its secret from all others, as in Mastermind and Wordle."""
        found = dict[int, tuple[int, Sequence[int]]]()
        for question, (secret, weight) in self.named.items():
            column = self.codes[:, question].copy()
            if weight < self.weights[secret] or (column == column[secret]).sum() > 1:
                return {}
            found[secret] = question, column.data
        return found


@dataclass(slots=True)
class Known:
    """Of one set, within some depth."""

    #: A bound on its total, which is exact once it has a `question`.
    least: int
    question: int | None = None
    #: From its survey: each question to try, with its bound; the least bound of any other;
    #: and the most parts that a question makes, besides a hit.
    tries: list[tuple[int, int]] | None = None
    untried: int = NEVER
    branches: int = 0


class SetSearch:
    def __init__(self, game: AnswerMatrix, width: int, work: int) -> None:
        """It tries `width` questions for a set. When `work` is spent, it tries only one."""
        self._game, self._width, self.work_left = game, width, work
        self._known: dict[tuple[Secrets, int], Known] = {}
        self._weights = np.array(game.weights, np.int64)
        self._named_by: dict[int, list[tuple[int, int]]] = {}
        for question, (secret, saving) in game.named.items():
            self._named_by.setdefault(secret, []).append((question, saving))
        #: Whether a question that it has not tried might have been better.
        self.is_cut = False

    def question_for(self, secrets: Secrets, depth: int) -> int:
        """Of a set that it has solved."""
        question = self._recall(secrets, depth, self._game.kinds).question
        assert question is not None
        return question

    def total(
        self, secrets: Secrets, depth: int = ANY_DEPTH, limit: int = NEVER
    ) -> int:
        """With no count over `depth`. From `limit` up, it is only a bound."""
        return self._solve(
            secrets, depth, self._recall(secrets, depth, self._game.kinds), limit
        )

    def _recall(self, secrets: Secrets, depth: int, branches: int) -> Known:
        key = secrets, min(depth, len(secrets))
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._at_a_glance(secrets, depth, branches)
        return known

    def _at_a_glance(self, secrets: Secrets, depth: int, branches: int) -> Known:
        game, count = self._game, len(secrets)
        steps = depths(count, branches, game.names_secrets)
        if steps[-1] > depth:
            return Known(NEVER)
        if not game.names_secrets:
            return Known(
                _huffman([game.weights[secret] for secret in secrets], branches)
            )
        least = sum(
            steps
            if game.is_even
            else map(mul, itemgetter(*secrets)(game.weights), steps)
        )
        if count > SMALL or not game.columns:
            return Known(least)
        answers_of, nearly = itemgetter(*secrets), None
        for secret in secrets if game.is_even else secrets[:1]:
            question, column = game.columns[secret]
            parts = len(set(answers_of(column)))
            if parts == count:
                return Known(least, question)
            nearly = question if nearly is None and parts == count - 1 else nearly
        if not game.is_even:
            return Known(least)
        # Any other question takes two for each, so a member that leaves one pair is best.
        return Known(max(least, 2 * count), nearly if depth > 2 else None)

    def _survey(self, secrets: Secrets, depth: int, known: Known) -> None:
        game, count, rows = self._game, len(secrets), np.array(secrets)
        answers = game.codes[rows]
        self.work_left -= answers.size + SURVEY_WORK
        progress.report("searching", len(self._known), "sets")
        weights = None if game.is_even else self._weights[rows]
        mass = count if weights is None else int(weights.sum())

        savings = np.zeros(answers.shape[1], np.int64)
        for secret in secrets:
            for question, saving in self._named_by.get(secret, ()):
                savings[question] = saving
        hits = savings > 0 if game.columns else np.zeros(len(savings), bool)
        splits = splits_of(answers, weights, hits, game.kinds, game.names_secrets)
        known.branches = splits.branches
        bounds = splits.least - savings + mass
        is_useful = splits.parts > 1
        if depth < count:
            steps = depths(count, known.branches, game.names_secrets)
            is_useful &= splits.largest <= sum(step < depth for step in steps)
        if game.openings and count == len(game.weights):
            is_useful &= np.isin(np.arange(len(bounds)), game.openings)
        useful = np.flatnonzero(is_useful)
        promise = _promise(splits, savings, count, mass)[useful]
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
        """The most promising questions that are not alike; and whether those stand for all."""
        width = self._width if self.work_left > 0 else 1
        is_rough = len(answers) > EXACT_LIKENESS and width < len(useful)
        wanted = 4 * width
        while len(useful):
            top = np.arange(len(useful))
            if wanted < len(useful):
                top = np.flatnonzero(promise <= np.partition(promise, wanted)[wanted])
            questions = useful[top[promise[top].argsort(kind="stable")][:wanted]]
            columns = np.ascontiguousarray(answers[:, questions].T)
            if is_rough:
                columns.sort(kind="stable")
            marks = (
                savings[questions]
                if is_rough
                else np.where(savings[questions], questions, -1)
            )
            texts = columns.view(f"V{columns[0].nbytes}").ravel().tolist()
            likenesses = list(zip(texts, marks.tolist()))
            kinds = list(dict.fromkeys(likenesses))
            if len(kinds) > width or wanted >= len(useful):
                firsts = dict(zip(likenesses[::-1], questions[::-1].tolist()))
                picked = [firsts[kind] for kind in kinds[:width]]
                return picked, len(kinds) <= width and not is_rough
            wanted *= 4
        return [], True

    def _solve(self, secrets: Secrets, depth: int, known: Known, limit: int) -> int:
        if known.question is None and known.least < limit and known.tries is None:
            self._survey(secrets, depth, known)
        if known.question is not None or known.least >= limit:
            return known.least
        best, tried = limit, set[frozenset[Secrets]]()
        for question, bound in known.tries or ():
            if (
                bound < best
                and known.least < best
                and (self.work_left > 0 or not tried or best == NEVER)
            ):
                self.work_left -= TRY_WORK * len(secrets)
                parts, total = self.split(secrets, question, depth)
                shape = frozenset([*parts, (-total,)])
                if shape not in tried:
                    tried.add(shape)
                    total = self._finish(parts, total, depth - 1, known.branches, best)
                    if total < best:
                        best, known.question = total, question
        self.is_cut |= (
            known.untried < best and known.least < best
        ) or self.work_left <= 0
        known.least = best
        return best

    def split(
        self, secrets: Secrets, question: int, depth: int
    ) -> tuple[list[Secrets], int]:
        """The parts that need more questions, the largest first; and the total of all else."""
        game, groups = self._game, dict[int, list[int]]()
        for secret, code in zip(
            secrets, itemgetter(*secrets)(game.codes[:, question].data)
        ):
            groups.setdefault(code, []).append(secret)
        total = (
            len(secrets) if game.is_even else sum(itemgetter(*secrets)(game.weights))
        )
        parts = [tuple(group) for group in groups.values() if len(group) > 1]
        if game.names_secrets:
            found = [group[0] for group in groups.values() if len(group) == 1]
            named, saving = game.named.get(question, (None, 0))
            naming = sum([game.weights[secret] for secret in found]) - saving * (
                named in found
            )
            total += NEVER if naming and depth < 2 else naming
        return sorted(parts, key=len, reverse=True), total

    def _finish(
        self, parts: list[Secrets], total: int, depth: int, branches: int, limit: int
    ) -> int:
        """`total` with that of the parts. From `limit` up, it is only a bound."""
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


def _promise(splits: Splits, savings: Array, count: int, mass: int) -> Array:
    """Lower is better: few pairs left together, many parts, and the chance of a hit."""
    found: Array = splits.pairs - (count // 4 + 1) * (
        splits.parts.astype(np.int64) * (mass // count) + savings
    )
    return found


def _huffman(weights: list[int], branches: int) -> int:
    """The least total if any question with so many answers could be asked."""
    heap, total, branches = sorted(weights), 0, max(branches, 2)
    joined = (len(heap) - 2) % (branches - 1) + 2
    while len(heap) > 1:
        weight = sum([heappop(heap) for _ in range(joined)])
        heappush(heap, weight)
        total, joined = total + weight, branches
    return total
