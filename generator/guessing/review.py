"""Judge each question of a game so far against the best that could have been asked."""

from __future__ import annotations

from typing import NamedTuple

from generator.guessing.history import History, Step
from generator.guessing.rules import Asked, GuessingRules
from generator.solvers.analysis import analyse
from generator.solvers.solver import Solver
from generator.support.errors import Unfit

#: A question is judged if the secrets that were left, times the questions, are at most this.
#: That takes a few seconds. A word's tiles tell so much that Wordle can afford more.
MOST_CELLS = 3_000_000
MOST_WORDLE_CELLS = 50_000_000
#: A player who has only the last word to name is not kept waiting for more than this.
LAST_WORD_CELLS = 10_000_000


class Judgement(NamedTuple):
    """A judgement compares one question with the best."""

    #: The question costs so many more questions, on average.
    gives_away: float
    best: tuple[str, ...]


def judge(history: History, step: Step, solver: Solver) -> Judgement | None:
    """Return the judgement of a question, or None if that would take too long."""
    if not _is_affordable(history, step.before):
        return None
    try:
        return _compare(history, step, solver)
    except Unfit:
        if not history.rules.tries:
            raise
    # A game may keep within --tries by luck, after a question that could not promise to.
    unlimited = history.game._replace(rules=history.rules.within(None))
    return _compare(history, step, analyse(unlimited).solver)


def _is_affordable(history: History, state: Asked) -> bool:
    rules = history.rules
    if not isinstance(rules, GuessingRules):
        return True  # The search of a key is short for any table.
    cells = len(rules.left(state)) * len(rules.table.questions)
    if not history.is_wordle:
        return cells <= MOST_CELLS
    if rules.mover(history.state) or history.has_named_the_secret():
        return cells <= MOST_WORDLE_CELLS
    return cells <= LAST_WORD_CELLS


def _compare(history: History, step: Step, solver: Solver) -> Judgement:
    before, after = solver.worths([step.before, step.after])
    best = tuple(solver.moves_to_rate(step.before, quick=True))
    if not best and history.names_secrets:
        best = history.secrets_left(step.before)
    if after > before:
        # The search had missed this question, which is now the best that is known.
        return Judgement(0.0, (step.move,))
    if after == before and step.move not in best:
        best = (*best, step.move)
    return Judgement(before - after, best)
