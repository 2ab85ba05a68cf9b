"""Decides how hard the search works on a task, and reads decision trees off it.

A quick search goes over the task in passes that grow wider. Where the task is small enough, a
second search then tries every question, which proves the tree or finds a better one. Work is
counted and never timed, so every machine finds the same tree.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from generator.guessing.matrix import AnswerMatrix
from generator.guessing.search import ANY_DEPTH, Pass, SetSearch, Task
from generator.guessing.survey import FEW_KINDS, NEVER

#: With more kinds of answer than this, as in Wordle, the ranking of questions tells much.
MANY_KINDS = 81
#: The quick search may do this much work for a small table, and this much for any.
LEAST_WORK = 1_000_000_000
MOST_WORK = 30_000_000_000
#: A proof is begun only for a task of up to this many cells of the table.
PROOF_CELLS = 6_000_000
#: It may do this much work.
PROOF_WORK = 300_000_000
#: Where a proof is likely, as for Mastermind with up to LIKELY_PROOF codes, it may do more.
LIKELY_PROOF = 1300
LIKELY_PROOF_WORK = 2_000_000_000
#: To find the best few questions, so many are rated; and so many that could be the secret.
RIVALS = 8
RIVAL_HITS = 3


class DecisionTree(NamedTuple):
    """This says which questions to ask, to find any secret of one task."""

    question: int
    #: This gives the tree for each part that needs more questions, by its first secret.
    below: dict[int, DecisionTree]
    total: int
    #: No secret takes more questions than this.
    most: int


def passes_for(game: AnswerMatrix, task: Task) -> list[Pass]:
    """Return the passes of the quick search, from the narrowest."""
    if game.kinds < FEW_KINDS:
        # A large set has large parts, so no more can be tried for it than for them.
        return [Pass(width, contenders=width) for width in (1, 2, 4, 12, 50)]
    if game.kinds <= MANY_KINDS:
        passes = [Pass(width, contenders=80, margin=50) for width in (3, 12, 50, 300)]
    elif task.pool.restriction is None:
        passes = [Pass(width, contenders=16) for width in (3, 12, 50, 150)]
    else:
        # In hard mode most narrow trees run into a family of words, and are too deep.
        passes = [Pass(width, contenders=16) for width in (10, 50, 150)]
    # Bounds are weak where there are weights, so the greedy tree comes first.
    return passes if game.is_unweighted else [Pass(1, contenders=1), *passes]


class Planner:
    """Finds the best trees for one task."""

    def __init__(self, game: AnswerMatrix, task: Task) -> None:
        self._game = game
        self._task = task
        self._cells = len(task.secrets) * game.codes.shape[1]
        per_cell = 100 if game.kinds > MANY_KINDS else 1200
        self._work = min(max(per_cell * self._cells, LEAST_WORK), MOST_WORK)
        self._search = SetSearch(game, self._work)

    def best_tree(self, first: int | None = None) -> DecisionTree | None:
        """Return the best tree that the quick search finds, with any `first` question."""
        total = NEVER
        for settings in passes_for(self._game, self._task):
            self._search.begin(settings)
            total = min(total, self._search.total(self._task, first=first))
            if self._search.work_left <= 0:
                break
        return self._tree(self._search, self._task, first) if total < NEVER else None

    def prove(
        self, tree: DecisionTree | None, first: int | None = None
    ) -> tuple[DecisionTree | None, bool]:
        """Return the tree or a better one, and whether it is proved that none is better."""
        if self._cells > PROOF_CELLS:
            return tree, False
        game = self._game
        is_likely = (
            game.is_unweighted
            and game.kinds <= MANY_KINDS
            and len(self._task.secrets) <= LIKELY_PROOF
        )
        proof = SetSearch(game, LIKELY_PROOF_WORK if is_likely else PROOF_WORK)
        proof.begin(None)
        limit = tree.total if tree else NEVER
        if proof.total(self._task, limit, first) < limit:
            tree = self._tree(proof, self._task, first)
        return tree, proof.work_left > 0

    def rivals(self) -> list[DecisionTree]:
        """Return trees for the most promising questions, and for some that name a secret.

        It follows `best_tree`, and uses what that has found.
        """
        search = self._search
        task = self._task
        members = set(task.secrets)
        named = self._game.named.items()
        hits = sorted(question for question, (secret, _) in named if secret in members)
        questions = search.promising(task)[:RIVALS]
        if hits:
            questions += search.promising(task, np.array(hits))[:RIVAL_HITS]
        trees = []
        for question in dict.fromkeys(questions):
            search.work_left = self._work // RIVALS
            if search.total(task, first=question) < NEVER:
                trees.append(self._tree(search, task, question))
        return trees

    def _tree(self, search: SetSearch, task: Task, first: int | None) -> DecisionTree:
        """Read the tree of a task that the search has solved."""
        question = search.question_for(task) if first is None else first
        parts, _ = search.split(task, question)
        below = {part.secrets[0]: self._tree(search, part, None) for part in parts}
        _, total = search.split(task._replace(depth=ANY_DEPTH), question)
        must_name = total > self._game.weight_of(task.secrets)
        later = [tree.most for tree in below.values()]
        return DecisionTree(
            question=question,
            below=below,
            total=total + sum(tree.total for tree in below.values()),
            most=1 + max(later, default=1 if must_name else 0),
        )
