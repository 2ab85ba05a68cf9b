"""A puzzle of a book as a game. Every move and word of it is worked out beforehand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.chess.plies import name_arrows
from generator.chess.rules import Chess
from generator.game.rules import Guide, Moves, Rules, State
from generator.game.values import DRAW, SIGN, Ending, Value
from generator.game.wrappers import Wrapper
from generator.solvers.solver import Options, Solver


class LessonState(NamedTuple):
    board: State
    #: Which of the author's variations each move has been. None once play has left them.
    path: tuple[int, ...] | None = ()
    #: The pupil's moves within which a mate counts.
    left: int | None = None
    #: None until that is decided. One reply may still follow.
    solved: bool | None = None
    out_of_moves: bool = False
    #: The lines above the board, and the arrows on it.
    words: tuple[str, ...] = ()
    arrows: tuple[str, ...] = ()
    #: The lines that are kept for the end.
    later: tuple[str, ...] = ()

    @property
    def told(self) -> str:
        return "\n".join(filter(None, [*self.words, name_arrows(self.arrows)]))


class Lesson(Wrapper):
    def __init__(
        self,
        chess: Chess,
        start: LessonState,
        graph: Mapping[LessonState, Moves],
        is_a_mate: bool,
    ) -> None:
        """`graph` has the moves of each step that is no ending. The computer has just one."""
        super().__init__(chess, start)
        self.graph, self._is_a_mate, self.guide = graph, is_a_mate, Guide()

    def wrap(self, state: LessonState, moves: Moves) -> Moves:
        return self.moves(state)

    def moves(self, state: LessonState) -> Moves:
        return self.graph.get(state, {})

    mover, move_names, width = Rules.mover, Rules.move_names, Rules.width

    def ending(self, state: LessonState) -> Ending:
        end = super().ending(state)
        is_late = state.out_of_moves and not end.over
        return end._replace(solved=state.solved, out_of_moves=is_late)

    def moves_left(self, state: LessonState) -> int | None:
        return 2 * state.left - 1 if self._is_a_mate and state.left else None


class LessonSolver(Solver):
    """The pupil counts as winning for as long as their moves are right."""

    def __init__(self, rules: Lesson, pupil: str) -> None:
        self.rules, self._won = rules, Value(SIGN[pupil], None)

    @property
    def why_not_every_move(self) -> str:
        return "a book of chess knows only its author's moves, and has its own comments"

    def values(self, states: Sequence[LessonState]) -> list[Value]:
        return [DRAW if state.solved is False else self._won for state in states]

    def options(self, states: Sequence[LessonState]) -> Iterator[Options]:
        for moves in map(self.rules.moves, states):
            right = {move for move, step in moves.items() if step.solved is not False}
            yield moves, (right or moves).__contains__
