"""Present a won position as a puzzle, with the reply that refutes each wrong move."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from generator.game.rules import Moves, Rules, State, appeals_of
from generator.game.values import SIGN, Ending, Value
from generator.game.wrappers import Wrapper
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Options, Solver
from generator.support.errors import Unfit, counted


class Try(NamedTuple):
    """A try is a state of a puzzle: the game's state, and whether the person has erred."""

    state: State
    #: This is empty until a wrong move, and then holds the state in which that was made.
    wrong: tuple[State, ...] = ()


class Puzzle(Wrapper):
    """In a puzzle, a move that gives the win away is answered, and then play ends."""

    def __init__(
        self, inner: Rules, still_won: Callable[[Sequence[State]], list[bool]]
    ) -> None:
        """Let the person play the side to move; `still_won` tells where it has a win."""
        super().__init__(inner, Try(inner.start))
        self.person = inner.turn(inner.start)
        self._still_won = still_won
        self._moves = lru_cache(1 << 12)(super().moves)

    def moves(self, state: Try) -> Moves:
        return self._moves(state)

    def wrap(self, state: Try, moves: Moves) -> Moves:
        if not moves or self.turn(state) != self.person:
            return {move: Try(child, state.wrong) for move, child in moves.items()}
        won = self._still_won(list(moves.values()))
        return {
            move: Try(child, () if is_right else (state.state,))
            for (move, child), is_right in zip(moves.items(), won)
        }

    def stops(self, state: Try) -> bool:
        return bool(state.wrong) and self.inner.mover(state.state) == self.person

    def ending(self, state: Try) -> Ending:
        return super().ending(state)._replace(solved=not state.wrong)


class PuzzleSolver(Solver):
    """This solver gives a puzzle the values of the whole game."""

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
        """Yield each state's moves, leaving the defender only its most appealing best move."""
        inner = self.rules.inner
        options = self.whole.options([state.state for state in states])
        for state, (moves, is_best) in zip(states, options):
            if inner.turn(state.state) == self.rules.person:
                tries = {move: Try(child, state.wrong) for move, child in moves.items()}
                yield tries, is_best
                continue
            appeals = dict(zip(moves, appeals_of(inner, state.state)))
            by_appeal = sorted(moves, key=appeals.__getitem__, reverse=True)
            move = next(filter(is_best, by_appeal))
            yield {move: Try(moves[move], state.wrong)}, lambda move: True


def _takes_turns(whole: Analysis) -> bool:
    """Tell whether no side moves twice running in the best line."""
    rules = whole.rules
    state = whole.rules.start
    for move in whole.solver.best_line(state)[0]:
        side = rules.turn(state)
        state = rules.moves(state)[move]
        if rules.mover(state) == side:
            return False
    return True


def _task(takes_turns: bool, left: int | None) -> str:
    """Word what a puzzle asks, given the moves that are left to both sides."""
    if left is None:
        return "find the win"
    if takes_turns or left == 1:
        return f"win in {counted((left + 1) // 2, 'move')}"
    return f"win in {left} moves, counting both sides'"


class PuzzleAnalysis(Analysis):
    """This analyses a game's start as a puzzle, and refuses one with no forced win."""

    def __init__(self, whole: Analysis) -> None:
        game = whole.game
        rules = whole.rules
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
        self._whole = whole
        self._solver = solver
        self.is_vast = not whole.horizon
        self.spare = whole.spare

    def remarks(self) -> list[str]:
        return self._whole.remarks()
