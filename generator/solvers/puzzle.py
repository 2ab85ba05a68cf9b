"""The values of a puzzle, with the reply that makes its point; and of a menu of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from generator.game.menu import At, MenuRules
from generator.game.rules import appeals_of
from generator.game.values import SIGN, Value
from generator.game.wrappers import Puzzle, Try
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Options, Solver
from generator.support.errors import Unfit, counted


class PuzzleSolver(Solver):
    rules: Puzzle

    def __init__(self, whole: Solver) -> None:
        sign = SIGN[whole.rules.turn(whole.rules.start)]
        self.rules = Puzzle(whole.rules, partial(whole.wins, sign))
        self.whole = whole

    @property
    def may_repeat(self) -> bool:
        return self.whole.may_repeat

    @property
    def why_not_every_move(self) -> str:
        return self.whole.why_not_every_move

    def values(self, states: Sequence[Try]) -> list[Value]:
        return self.whole.values([state.state for state in states])

    def options(self, states: Sequence[Try]) -> Iterator[Options]:
        """Of the defender's best moves, just the one with most appeal, such as a capture."""
        inner = self.rules.inner
        options = self.whole.options([state.state for state in states])
        for state, (moves, is_best) in zip(states, options):
            if inner.turn(state.state) == self.rules.person:
                yield {
                    move: Try(to, state.wrong) for move, to in moves.items()
                }, is_best
                continue
            appeals = dict(zip(moves, appeals_of(inner, state.state)))
            move = next(
                filter(is_best, sorted(moves, key=appeals.__getitem__, reverse=True))
            )
            yield {move: Try(moves[move], state.wrong)}, bool


def _takes_turns(whole: Analysis) -> bool:
    """Whether no side moves twice running in the best line."""
    rules, state = whole.rules, whole.rules.start
    for move in whole.solver.best_line(state)[0]:
        side, state = rules.turn(state), rules.moves(state)[move]
        if rules.mover(state) == side:
            return False
    return True


def _task(takes_turns: bool, left: int | None) -> str:
    if left is None:
        return "find the win"
    if takes_turns or left == 1:
        return f"win in {counted((left + 1) // 2, 'move')}"
    return f"win in {left} moves, counting both sides'"


class PuzzleAnalysis(Analysis):
    def __init__(self, whole: Analysis) -> None:
        game, rules = whole.game, whole.rules
        rules.goal.require("--puzzle")
        side = rules.mover(rules.start)
        if not side:
            raise Unfit("the game is over at its start, so it is no puzzle")
        if whole.solver.has_dice:
            raise Unfit("a puzzle needs a forced win, which dice do not allow")

        if not whole.solver.wins(SIGN[side], [rules.start])[0]:
            [value] = whole.solver.values([rules.start])
            verdict = game.verdict(rules.start, value)
            if rules.goal.is_alone:
                raise Unfit(f"this start has {verdict}")
            raise Unfit(
                f"a puzzle needs a forced win for {game.words.name_of(side)}, who is to"
                f" move, and this start has none ({verdict})"
            )
        solver = PuzzleSolver(whole.solver)
        task: Callable[[int | None], str] | None = partial(_task, _takes_turns(whole))
        if rules.goal.is_alone:
            task = None
        puzzle = game._replace(
            rules=solver.rules, person_first=True, is_puzzle=True, task=task
        )
        super().__init__(puzzle, whole.max_states, quick=False)
        self._whole, self._solver, self.is_vast = whole, solver, not whole.horizon
        self.spare = whole.spare

    def remarks(self) -> list[str]:
        return self._whole.remarks()


class MenuSolver(Solver):
    """It asks each entry's own solver. All entries are taken to have the same value."""

    rules: MenuRules

    def __init__(self, rules: MenuRules, solvers: Sequence[Solver]) -> None:
        self.rules, self._solvers = rules, solvers

    @property
    def may_repeat(self) -> bool:
        return any(solver.may_repeat for solver in self._solvers)

    @property
    def why_not_every_move(self) -> str:
        return max(solver.why_not_every_move for solver in self._solvers)

    def values(self, states: Sequence[At | None]) -> list[Value]:
        first, found = At(self.rules.entries[0].rules.start, 0), dict[At, Value]()
        by_place: dict[int, list[At]] = {}
        for state in states:
            by_place.setdefault((state or first).place, []).append(state or first)
        for place, own in by_place.items():
            values = self._solvers[place].values([state.inside for state in own])
            if (
                self.rules.side(place, "X") != "X"
            ):  # Only a puzzle does, so it has no dice.
                values = [value._replace(worth=-value.worth) for value in values]
            found.update(zip(own, values))
        return [found[s] if s else found[first]._replace(length=None) for s in states]

    def options(self, states: Sequence[At | None]) -> Iterator[Options]:
        for state in states:
            if state:
                [(moves, is_best)] = self._solvers[state.place].options([state.inside])
                yield self.rules.wrap(state, moves), is_best
            else:
                yield self.rules.moves(state), lambda move: True
