"""This module finds the best decision tree for a set of secrets, by branch and bound.

A secret's *count* is the number of questions that it takes, and a set's *total* is the
weighted sum of its counts. A question splits a set into *parts*, one for each answer. A
*hit* is a question that names the secret itself.

A set is first *surveyed*: every question gets a lower bound. To try a question, each of its
parts is surveyed, which raises that part's bound. Only if the question can then still beat the
best so far are its parts solved. What is found is remembered, so that a second pass, which
tries more questions for each set, starts from the tree of the first.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from generator.guessing.glance import glance
from generator.guessing.matrix import AnswerMatrix, Secrets
from generator.guessing.pools import Array, Pool
from generator.guessing.survey import (
    NEVER,
    Survey,
    best_first,
    best_for_trouble,
    survey,
    without_repeats,
)
from generator.support import progress

#: This depth puts no limit on the number of questions for one secret.
ANY_DEPTH = 1 << 30
#: No quick pass tries more questions than this for a set.
MOST_WIDTH = 300
#: From this size up, a pass tries only the questions that did well in the pass before.
LARGE = 300
#: A set is given up as too deep only when at least so many questions have failed.
LEAST_FAILURES = 8
#: A set that is too deep counts as trouble for its secrets if it has at most so many.
TROUBLE_SIZE = 40
#: Work is counted in cells of the table that are read. Each survey costs this much more.
SURVEY_WORK = 100_000
#: Trying a question costs this much work for each secret in the set.
TRY_WORK = 1_000


class Task(NamedTuple):
    """A set of secrets to find within so many questions, from a pool."""

    secrets: Secrets
    depth: int
    pool: Pool


class Pass(NamedTuple):
    """How many questions one pass of the quick search tries."""

    #: It tries so many for a set.
    width: int
    #: For a large set it tries so many at most.
    contenders: int
    #: A contender stays in if its mean count is within 1 / margin of the best.
    margin: int = 300


@dataclass(slots=True)
class SetRecord:
    """What is known of one task."""

    #: No tree has a lower total than this.
    floor: int
    #: The present pass can find no lower total than this.
    least: int
    #: This is the total of the best tree so far, which starts with `question`.
    best: int = NEVER
    question: int | None = None
    #: No question makes more parts than this. It is 0 until the set is surveyed.
    branches: int = 0
    #: A quick search looks only at these questions once the set is surveyed.
    shortlist: Array | None = None
    #: These are the questions to try, each with its bound. A proof does not keep them.
    tries: list[tuple[int, int]] | None = None
    #: For a large set, this gives what each question came to when it was last tried.
    totals: dict[int, int] | None = None

    def improve(self, total: int, question: int) -> int:
        """Take note of a better tree, and return its total."""
        self.best = total
        self.question = question
        return total


class SetSearch:
    """A search for the best trees of tasks, which remembers what it has found."""

    def __init__(self, game: AnswerMatrix, work: int) -> None:
        self._game = game
        self._records: dict[Hashable, SetRecord] = {}
        self._place_type = np.min_scalar_type(game.codes.shape[1])
        self._pass = Pass(1, 1)
        self._is_a_proof = False
        #: This counts, for each secret, the small sets with it that were too deep.
        self._trouble: Array | None = None
        #: Once this is spent, the search tries only one question for each set.
        self.work_left = work

    def begin(self, settings: Pass | None) -> None:
        """Begin a wider pass. With None, begin a proof, which tries every question."""
        self._is_a_proof = settings is None
        self._pass = settings or Pass(NEVER, NEVER)
        for record in self._records.values():
            record.least = record.floor

    def total(self, task: Task, limit: int = NEVER, first: int | None = None) -> int:
        """Return the least total that it finds. From `limit` up, that is only a bound.

        If a `first` question is given, the tree must begin with that.
        """
        kinds = self._game.kinds
        if first is None:
            return self._solve(task, self._recall(task, kinds), limit)
        return self._finish(*self.split(task, first), kinds, limit)

    def promising(self, task: Task, questions: Array | None = None) -> list[int]:
        """Return the best of these questions, or of all, as far as it can tell so far."""
        found = self._look_at(task, questions)
        tries = self._ranked(task, found, NEVER)
        totals = self._recall(task, self._game.kinds).totals or {}
        ranked = [question for question, _ in tries]
        return sorted(ranked, key=lambda question: totals.get(question, NEVER))

    def question_for(self, task: Task) -> int:
        """Return the first question of the best tree, for a task that it has solved."""
        question = self._recall(task, self._game.kinds).question
        assert question is not None
        return question

    def _recall(self, task: Task, branches: int) -> SetRecord:
        secrets, depth, pool = task
        key = secrets, min(depth, len(secrets)), pool.restriction
        record = self._records.get(key)
        if record is None:
            floor, question = glance(self._game, secrets, depth, branches)
            best = NEVER if question is None else floor
            record = self._records[key] = SetRecord(floor, floor, best, question)
        return record

    def _look_at(self, task: Task, shortlist: Array | None = None) -> Survey:
        """Survey the shortlist, or else the task's whole pool, and count the work."""
        secrets, depth, pool = task
        questions = pool.questions if shortlist is None else shortlist
        found = survey(self._game, secrets, depth, questions, not self._is_a_proof)
        columns = self._game.codes.shape[1] if questions is None else len(questions)
        self.work_left -= SURVEY_WORK + len(secrets) * columns
        progress.report("searching", len(self._records), "sets")
        return found

    def _survey(self, task: Task, record: SetRecord) -> None:
        """Raise the record's bounds, and keep the shortlist unless this is a proof."""
        found = self._look_at(task)
        record.branches = max(found.branches, 1)
        record.floor = min(max(record.floor, found.least), record.best)
        record.least = max(record.least, record.floor)
        if record.floor >= NEVER:
            self._note_trouble(task)
        if not self._is_a_proof:
            record.shortlist = found.questions.astype(self._place_type)

    def _solve(self, task: Task, record: SetRecord, limit: int) -> int:
        """Return the task's least total in this pass. From `limit` up, it is only a bound."""
        best = min(limit, record.best)
        if record.least < best and not record.branches:
            self._survey(task, record)
        if record.least >= best:
            return min(record.least, record.best)
        if self._is_a_proof:
            record.least = self._try_in_turn(task, record, best)
            return record.least
        if best >= NEVER:
            best = self._find_any_tree(task, record)
        if len(task.secrets) < LARGE:
            best = self._try_in_turn(task, record, best)
        elif best < NEVER:
            best = self._try_contenders(task, record, best)
        record.least = best
        return best

    def _find_any_tree(self, task: Task, record: SetRecord) -> int:
        """Return the total of the first tree that it finds within the depth.

        It tries the most promising question, and then those that split what was too deep.
        """
        tried: set[int] = set()
        questions = [question for question, _ in self._tries(task, record, NEVER)[:1]]
        while questions:
            tried.add(questions[0])
            total = self._finish(
                *self.split(task, questions[0]), record.branches, NEVER
            )
            if total < NEVER:
                return record.improve(total, questions[0])
            if (
                len(tried) >= max(self._pass.width, LEAST_FAILURES)
                or self.work_left <= 0
            ):
                break
            questions = [one for one in self._for_trouble(task) if one not in tried]
        self._note_trouble(task)
        return NEVER

    def _for_trouble(self, task: Task) -> list[int]:
        """Return the questions that best split the secrets which have been too deep."""
        if self._trouble is None:
            self._trouble = np.zeros(len(self._game.weights), np.int64)
        pool = task.pool.questions
        columns = self._game.codes.shape[1] if pool is None else len(pool)
        self.work_left -= SURVEY_WORK + len(task.secrets) * columns
        return best_for_trouble(self._game, task.secrets, pool, self._trouble)

    def _note_trouble(self, task: Task) -> None:
        """Count a set that is too deep against its secrets, if it is small enough to tell."""
        if self._trouble is None:
            self._trouble = np.zeros(len(self._game.weights), np.int64)
        if len(task.secrets) <= TROUBLE_SIZE:
            self._trouble[list(task.secrets)] += 1

    def _try_in_turn(self, task: Task, record: SetRecord, best: int) -> int:
        """Try as many questions as the pass is wide, and return the best total after that."""
        shapes: set[Hashable] = set()
        tried = 0
        failures = 0
        for question, bound in self._tries(task, record, best):
            if bound < best:
                parts, total = self.split(task, question)
                kinds = [(part.secrets, part.pool.restriction) for part in parts]
                shape = total, frozenset(kinds)
                if shape in shapes:
                    continue
                shapes.add(shape)
                total = self._finish(parts, total, record.branches, best)
                if total < best:
                    best = record.improve(total, question)
                failures += total >= NEVER
            tried += 1
            # A question that cannot keep within the depth does not count towards the width.
            is_wide_enough = tried - failures >= self._pass.width
            is_hopeless = failures >= self._pass.width
            if (
                record.least >= best
                or is_wide_enough
                or is_hopeless
                or self.work_left <= 0
            ):
                break
        return best

    def _try_contenders(self, task: Task, record: SetRecord, best: int) -> int:
        """Try those questions of a large set that came near the best in the pass before."""
        tries = self._tries(task, record, best)[: self._pass.contenders]
        margin = 1 + self._game.weight_of(task.secrets) // self._pass.margin
        earlier = record.totals or {}
        bar = min(earlier.values(), default=NEVER) + margin
        record.totals = totals = dict(earlier)
        for question, bound in sorted(
            tries, key=lambda pair: earlier.get(pair[0], NEVER)
        ):
            if bound < best and earlier.get(question, 0) < bar:
                parts, total = self.split(task, question)
                limit = min(best + margin, NEVER)
                totals[question] = self._finish(parts, total, record.branches, limit)
                if totals[question] < best:
                    best = record.improve(totals[question], question)
            if self.work_left <= 0:
                break
        return best

    def _tries(
        self, task: Task, record: SetRecord, limit: int
    ) -> list[tuple[int, int]]:
        """Return the questions to try, each with its bound, the most promising first."""
        if self._is_a_proof:
            return self._ranked(task, self._look_at(task), limit)
        if record.tries is None:
            found = self._look_at(task, record.shortlist)
            record.tries = self._ranked(task, found, record.best)
            record.shortlist = None
        return record.tries

    def _ranked(self, task: Task, found: Survey, limit: int) -> list[tuple[int, int]]:
        """Return the survey's questions that may beat the limit, each with its bound."""
        most = None if self._is_a_proof else 4 * MOST_WIDTH
        places = best_first(self._game, task.secrets, found, limit, most)
        # Under a restriction, questions with the same answers may allow different later ones.
        if task.pool.restriction is None:
            places = without_repeats(found, places)
        if not self._is_a_proof:
            places = places[:MOST_WIDTH]
        return list(
            zip(found.questions[places].tolist(), found.bounds[places].tolist())
        )

    def split(self, task: Task, question: int) -> tuple[list[Task], int]:
        """Return the parts that need more questions, largest first, and all else's total."""
        game = self._game
        secrets, depth, pool = task
        self.work_left -= TRY_WORK * len(secrets)
        of_the_set = itemgetter(*secrets)
        groups: dict[int, list[int]] = {}
        for secret, code in zip(secrets, of_the_set(game.codes[:, question].data)):
            if code in groups:
                groups[code].append(secret)
            else:
                groups[code] = [secret]
        total = game.weight_of(secrets)
        if game.names_secrets:
            alone = [group[0] for group in groups.values() if len(group) == 1]
            named, saving = game.named.get(question, (None, 0))
            naming = sum([game.weights[secret] for secret in alone])
            naming -= saving if named in alone else 0
            total += NEVER if naming and depth < 2 else naming
        parts = [
            Task(tuple(group), depth - 1, pool.after(question, code))
            for code, group in groups.items()
            if len(group) > 1
        ]
        parts.sort(key=lambda part: -len(part.secrets))
        return parts, total

    def _finish(self, parts: list[Task], total: int, branches: int, limit: int) -> int:
        """Add the totals of the parts to `total`. From `limit` up, that is only a bound."""
        records = [self._recall(part, branches) for part in parts]
        total += sum([record.least for record in records])
        if total >= limit:
            return total
        unsolved = [
            pair for pair in zip(parts, records) if pair[1].least < pair[1].best
        ]
        trouble = self._trouble
        if trouble is not None:
            # The part that is likeliest to fail comes first.
            unsolved.sort(key=lambda pair: -trouble[list(pair[0].secrets)].sum())
        for part, record in unsolved:
            if total < limit < NEVER and not record.branches:
                total -= record.least
                self._survey(part, record)
                total += record.least
        for part, record in unsolved:
            if total < limit:
                total -= record.least
                total += self._solve(
                    part, record, limit - total if limit < NEVER else NEVER
                )
        return total
