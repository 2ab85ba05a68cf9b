"""A puzzle that is no forced mate. Nothing can prove it, so it follows the file's own moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.chess.plies import Ply
from generator.chess.rules import TABLE_MEN, Chess
from generator.game.rules import SIGN, Guide, Moves, Rules, State
from generator.game.wrappers import Wrapper, starting_at
from generator.solvers.solver import DRAW, Options, Outcome, Solver


class Step(NamedTuple):
    board: State
    #: The moves so far. None once play has left the file's moves.
    path: tuple[str, ...] | None = ()
    #: Whether the person's moves so far have all been right.
    is_right: bool = True


def ply_at(root: Ply, path: tuple[str, ...] | None) -> Ply:
    """An empty one where the file has none."""
    for move in path or ():
        root = root.replies.get(move) or Ply()
    return Ply() if path is None else root


def table_value(chess: Chess, board: State) -> int:
    """Of an ending with at most three men: 1 if White wins, -1 if Black does, or 0."""
    from generator.chess.endgame import Endgame  # It needs numpy.

    ending = starting_at(chess, board)
    return Endgame(ending, ending).values([board])[0]


class Followed(Wrapper):
    """The computer has just one move, the file's. Where the file has none, play stops."""

    def __init__(self, chess: Chess, root: Ply) -> None:
        super().__init__(chess, Step(chess.start))
        self.chess, self._root, self.person = chess, root, chess.turn(chess.start)
        self.guide = Guide()

    move_names, width = Rules.move_names, Rules.width

    def stops(self, state: Step) -> bool:
        ply = ply_at(self._root, state.path)
        return not (ply.right_moves() if self.turn(state) == self.person else ply.main)

    def wrap(self, state: Step, moves: Moves) -> Moves:
        ply, path = ply_at(self._root, state.path), state.path or ()
        if self.turn(state) != self.person:
            reply = next(iter(ply.replies))
            return {reply: Step(moves[reply], (*path, reply), state.is_right)}
        right = self._right_moves(state.board, ply, moves)
        # A line that the file gives as wrong, and the tables as right, is not followed.
        known = {
            move
            for move, child in ply.replies.items()
            if move not in right or child.mark >= 0
        }
        return {
            move: Step(board, (*path, move) if move in known else None, move in right)
            for move, board in moves.items()
        }

    def _right_moves(self, board: State, ply: Ply, moves: Moves) -> set[str]:
        chess, sign = self.chess, SIGN[self.person]
        if (
            chess.men(board) <= TABLE_MEN
            and (value := table_value(chess, board)) != -sign
        ):
            return {
                move for move, to in moves.items() if table_value(chess, to) == value
            }
        mates = {move for move, to in moves.items() if chess.winner(to)}
        return mates.union(child.san for child in ply.right_moves())


class LineSolver(Solver):
    """The person counts as winning for as long as their moves are right."""

    rules: Followed

    def __init__(self, rules: Followed) -> None:
        self.rules, self._won = rules, Outcome(SIGN[rules.person], None)

    def outcomes(self, states: Sequence[Step]) -> list[Outcome]:
        return [self._won if state.is_right else DRAW for state in states]

    def options(self, states: Sequence[Step]) -> Iterator[Options]:
        for moves in map(self.rules.moves, states):
            right = {move for move, to in moves.items() if to.is_right}
            yield moves, (right or moves).__contains__
