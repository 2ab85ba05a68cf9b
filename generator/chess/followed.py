"""A puzzle that wins material. Nothing can prove that, so it follows the file's own line."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from generator.chess.rules import Chess
from generator.game.rules import SIGN, Guide, Moves, State
from generator.game.wrappers import Wrapper
from generator.solvers.solver import DRAW, Options, Outcome, Solver

# A reply is weighed against what can be taken back, among this many that look best.
WEIGHED = 3


class Step(NamedTuple):
    board: State
    #: The moves so far. None once play has left the file's lines.
    path: tuple[str, ...] | None


class Followed(Wrapper):
    def __init__(self, chess: Chess, lines: Collection[tuple[str, ...]]) -> None:
        super().__init__(chess, Step(chess.start, ()))
        self.chess, self.guide = chess, Guide(appeals=self.appeals)
        self._ends = set(lines)
        self._paths = {line[: n + 1] for line in lines for n in range(len(line))}

    def stops(self, state: Step) -> bool:
        return state.path in self._ends

    def wrap(self, state: Step, moves: Moves) -> Moves:
        found = {}
        for move, board in moves.items():
            path = None if state.path is None else (*state.path, move)
            found[move] = Step(board, path if path in self._paths else None)
        return found

    def appeals(self, state: Step) -> list[int]:
        chess, named = self.chess, self.chess.named(state.board)
        appeals = chess.appeals(state.board)
        best = sorted(range(len(appeals)), key=appeals.__getitem__)[-WEIGHED:]
        boards = chess.play_each(state.board, [named[n].move for n in best])
        for n, board in zip(best, boards):
            appeals[n] += 10_000 - max([0, *chess.appeals(board)])
        return appeals


class LineSolver(Solver):
    """The person has won on the file's line, and anyone by a mate."""

    rules: Followed

    def __init__(self, rules: Followed) -> None:
        self.rules, self._person = rules, rules.turn(rules.start)

    def _outcome(self, state: Step) -> Outcome:
        chess, turn = self.rules.chess, self.rules.turn(state)
        if winner := chess.winner(state.board):
            return Outcome(SIGN[winner], 0)
        if state.path is not None:
            return Outcome(SIGN[self._person], None)
        return (
            Outcome(SIGN[turn], 1)
            if turn != self._person and chess.mates_in_one(state.board)
            else DRAW
        )

    def outcomes(self, states: Sequence[Step]) -> list[Outcome]:
        return list(map(self._outcome, states))

    def wins(self, sign: int, states: Sequence[Step]) -> list[bool]:
        return [
            step.path is not None or self.rules.chess.winner(step.board) == self._person
            for step in states
        ]

    def options(self, states: Sequence[Step]) -> Iterator[Options]:
        for state in states:
            moves = self.rules.moves(state)
            mates = self._outcome(state).length == 1
            best = {
                m
                for m, to in moves.items()
                if to.path or (mates and self.rules.chess.winner(to.board))
            }
            yield moves, (best or moves).__contains__
