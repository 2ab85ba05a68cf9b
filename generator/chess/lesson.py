"""A puzzle with its author's words: the opponent's last move first, then the comments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.chess.followed import Followed, ply_at
from generator.chess.plies import BAD, Ply
from generator.game.rules import OTHER, Guide, Moves, Rules, State
from generator.game.wrappers import Puzzle, Try, Wrapper, position_of, unwrapped
from generator.solvers.solver import Options, Outcome, Solver

LONGEST_COMMENT = 1000
OFF_THE_BOOK = "That is not the book's move."


def one_line(text: str, most: int = LONGEST_COMMENT) -> str:
    """With no bar, which a reader of the dialogue would take for part of a board."""
    text = " ".join(
        "".join(c if c >= " " else " " for c in text).replace("|", "/").split()
    )
    return text if len(text) <= most else text[: most - 3] + "..."


class Told(NamedTuple):
    state: Try
    #: The moves so far, for as long as the file has them.
    path: tuple[str, ...] | None = ()
    #: What is said when the board is next shown.
    words: str = ""
    #: Whether the opponent's last move before the puzzle is still to be played.
    is_early: bool = False


class Lesson(Wrapper):
    inner: Puzzle

    def __init__(
        self, puzzle: Puzzle, root: Ply, heading: str, lead: tuple[State, str] | None
    ) -> None:
        """`lead` is the board before the puzzle's, and the move that is played there."""
        super().__init__(puzzle, Told(puzzle.start, (), heading, is_early=bool(lead)))
        self._root, self._lead, self.guide = root, lead, Guide()
        self._is_followed = isinstance(puzzle.inner, Followed)

    def turn(self, state: Told) -> str:
        return OTHER[self.inner.person] if state.is_early else super().turn(state)

    def mover(self, state: Told) -> str | None:
        return self.turn(state) if state.is_early else super().mover(state)

    def moves(self, state: Told) -> Moves:
        if self._lead and state.is_early:
            return {self._lead[1]: state._replace(is_early=False)}
        return super().moves(state)

    move_names, width = Rules.move_names, Rules.width

    def position(self, state: Told) -> State:
        return (
            self._lead[0] if self._lead and state.is_early else super().position(state)
        )

    def books_move(self, state: Told) -> str:
        return next(
            (ply.san for ply in ply_at(self._root, state.path).right_moves()), ""
        )

    def wrap(self, state: Told, moves: Moves) -> Moves:
        ply, is_persons = (
            ply_at(self._root, state.path),
            self.turn(state) == self.inner.person,
        )
        found = {}
        for move, child in moves.items():
            known = ply.replies.get(move)
            if is_persons:
                if known and known.mark == BAD and not child.wrong:
                    known = None  # What the file says against it is not so.
                words = self._verdict(state, known, child)
            else:
                words = (
                    f"{state.words} {_with_the_rest(known, child)}"
                    if known
                    else state.words
                )
            path = (*(state.path or ()), move) if known else None
            found[move] = Told(child, path, words and one_line(words))
        return found

    def _verdict(self, state: Told, known: Ply | None, child: Try) -> str:
        comment = known.comment if known else ""
        if not self._is_followed or (known and known.mark == BAD):
            return comment
        if child.wrong:
            is_books = known and known.san == self.books_move(state)
            verdict = (
                "By the tables, that gives the result away."
                if is_books
                else OFF_THE_BOOK
            )
            return f"{verdict} {comment}"
        if known or unwrapped(self).winner(position_of(self.inner, child)):
            return comment
        return f"That keeps the result. The book plays {self.books_move(state)}."


def _with_the_rest(reply: Ply, after: Try) -> str:
    """A wrong move gets one reply on the board. The rest of its refutation is told."""
    rest = " ".join(f"{ply.san} {ply.comment}" for ply in reply.main_line())
    return f"{reply.comment} Then: {rest}" if after.wrong and rest else reply.comment


class LessonSolver(Solver):
    rules: Lesson

    def __init__(self, rules: Lesson, puzzle: Solver) -> None:
        self.rules, self._puzzle = rules, puzzle

    def outcomes(self, states: Sequence[Told]) -> list[Outcome]:
        return self._puzzle.outcomes([state.state for state in states])

    def options(self, states: Sequence[Told]) -> Iterator[Options]:
        for state in states:
            if state.is_early:
                yield self.rules.moves(state), bool
            else:
                [(moves, is_best)] = self._puzzle.options([state.state])
                yield self.rules.wrap(state, moves), is_best
