"""Play a book's puzzle as a game whose moves and words are all worked out beforehand."""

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
    """A step of a puzzle has a board, the pupil's progress, and what is said there."""

    board: State
    #: This says which of the author's variations each move was, until play leaves them.
    path: tuple[int, ...] | None = ()
    #: A mate counts if it comes within this many more of the pupil's moves.
    left: int | None = None
    #: This is None until the puzzle is solved or failed. One reply may still follow.
    solved: bool | None = None
    out_of_moves: bool = False
    #: These are the lines above the board, and the arrows on it.
    words: tuple[str, ...] = ()
    arrows: tuple[str, ...] = ()
    #: These lines are kept for the end.
    later: tuple[str, ...] = ()

    @property
    def told(self) -> str:
        """Return the text above the board, with the arrows put into words."""
        return "\n".join(filter(None, [*self.words, name_arrows(self.arrows)]))


class Lesson(Wrapper):
    """The rules of one puzzle read their moves from a prepared graph of steps."""

    def __init__(
        self,
        chess: Chess,
        start: LessonState,
        graph: Mapping[LessonState, Moves],
        is_a_mate: bool,
    ) -> None:
        """Take the graph that holds the moves of each step that is not an ending.

        The computer has just one move at each of its steps.
        """
        super().__init__(chess, start)
        self.graph = graph
        self._is_a_mate = is_a_mate
        self.guide = Guide()

    def wrap(self, state: LessonState, moves: Moves) -> Moves:
        return self.moves(state)

    def moves(self, state: LessonState) -> Moves:
        return self.graph.get(state, {})

    # These must follow from the graph's moves, and not from the wrapped rules of chess.
    mover = Rules.mover
    move_names = Rules.move_names
    width = Rules.width

    def ending(self, state: LessonState) -> Ending:
        end = super().ending(state)
        is_late = state.out_of_moves and not end.over
        return end._replace(solved=state.solved, out_of_moves=is_late)

    def moves_left(self, state: LessonState) -> int | None:
        return 2 * state.left - 1 if self._is_a_mate and state.left else None


class LessonSolver(Solver):
    """A solver that counts the pupil as winning for as long as their moves are right."""

    def __init__(self, rules: Lesson, pupil: str) -> None:
        self.rules = rules
        self._won = Value(SIGN[pupil], None)

    @property
    def why_not_every_move(self) -> str:
        return "a book of chess knows only its author's moves, and has its own comments"

    def values(self, states: Sequence[LessonState]) -> list[Value]:
        return [DRAW if state.solved is False else self._won for state in states]

    def options(self, states: Sequence[LessonState]) -> Iterator[Options]:
        for moves in map(self.rules.moves, states):
            right = {move for move, step in moves.items() if step.solved is not False}
            yield moves, (right or moves).__contains__
