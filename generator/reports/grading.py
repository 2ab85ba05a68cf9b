"""Every game that a player might play on one side, and the blunders in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from generator.games.routes import CameFrom, trace_back
from generator.games.rules import OTHER, SIGN, State
from generator.solvers.base import Outcome, Solver
from generator.strategies.player import Player
from generator.support import progress
from generator.support.errors import TooBig
from generator.support.traversal import components

MOST_POSITIONS = 4_000_000
VALUES = {1: "a win", 0: "a draw", -1: "a loss"}


@dataclass(frozen=True)
class Turn:
    name: str
    move: str
    #: The board after the move, and after the last move of a game, the result.
    board: str
    result: str
    #: What the move gives away, and the moves that would have held.
    blunder: str | None
    held: tuple[str, ...]


@dataclass(frozen=True)
class SideGrade:
    side: str
    #: The positions reached in which the player might give its value away.
    blunders: int
    #: Both sides' moves of a shortest game that it loses.
    shortest_loss: tuple[str, ...] | None
    #: The positions in which it might pass over a win in one, and all in which it moves.
    missed_wins: int
    positions: int
    #: A shortest game that a blunder loses, or else the shortest way to a blunder.
    example: tuple[Turn, ...]
    #: The game's name for the side.
    name: str


def grade_side(
    player: Player, side: str, solver: Solver, most: int | None
) -> SideGrade:
    return Grading(player, side, solver, most or MOST_POSITIONS).result()


class Grading:
    def __init__(self, player: Player, side: str, solver: Solver, most: int) -> None:
        self.game, self.player, self.side, self.solver = (
            solver.game,
            player,
            side,
            solver,
        )
        self._came_from: CameFrom = {self.game.start: None}
        #: For each position with a blunder: those moves, and what each gives away.
        self._blunders: dict[State, dict[str, str]] = {}
        #: Where play can go from each position that the player has won, if play can loop.
        self._won: dict[State, Mapping[str, State]] = {}
        self._lost: State | None = None
        self._positions = self._missed = 0
        self._explore(most)
        self._find_circles()
        if not self._blunders:
            player.require_steady()

    def _explore(self, most: int) -> None:
        """A ply at a time. The player thinks about each while the last is judged."""
        ply = [self.game.start]
        options: dict[State, Mapping[str, State]] = {}
        while ply or options:
            own = [state for state in ply if self.game.mover(state) == self.side]
            answers = self.player.might_play(own)
            self._judge_ply(options)
            options, ply = self._step(ply, dict(zip(own, answers())))
            self._positions += len(own)
            progress.report("grading", len(self._came_from), "positions")
            if len(self._came_from) + len(ply) > most:
                raise TooBig(
                    f"the player reaches over {most:,} positions of {self.game.spec}; try"
                    " a later --start or a short --horizon, or raise --max-states"
                )

    def _step(
        self, ply: list[State], picks: Mapping[State, list[str]]
    ) -> tuple[dict[State, Mapping[str, State]], list[State]]:
        """The moves that might be made from each state, and the states that are new."""
        game, came_from, options, following = self.game, self._came_from, {}, []
        for state in ply:
            moves = game.moves(state)
            if state in picks:
                moves = {move: moves[move] for move in picks[state]}
            if moves:
                options[state] = moves
            elif self._lost is None and game.winner(state) == OTHER[self.side]:
                self._lost = (state,)
            for move, child in moves.items():
                if child not in came_from:
                    came_from[child] = state, move
                    following.append(child)
        return options, following

    def _judge_ply(self, options: Mapping[State, Mapping[str, State]]) -> None:
        solver = self.solver
        own = [state for state in options if self.game.turn(state) == self.side]
        asked = dict.fromkeys(options if solver.may_repeat else own)
        asked.update(
            (child, None) for state in own for child in options[state].values()
        )
        outcomes = dict(zip(asked, solver.outcomes(list(asked))))
        for state in own:
            self._judge(state, options[state], outcomes)
        for state in options if solver.may_repeat else ():
            if outcomes[state].value == SIGN[self.side]:
                self._won[state] = options[state]

    def _judge(
        self,
        state: State,
        picks: Mapping[str, State],
        outcomes: Mapping[State, Outcome],
    ) -> None:
        sign, here = SIGN[self.side], outcomes[state]
        if here == (sign, 1):
            self._missed += any(
                outcomes[child] != (sign, 0) for child in picks.values()
            )
        for move, child in picks.items():
            if (value := outcomes[child].value) != here.value:
                cause = (
                    f"it turns {VALUES[sign * here.value]} into {VALUES[sign * value]}"
                )
                self._blunders.setdefault(state, {})[move] = cause

    def _find_circles(self) -> None:
        """Endless play is a draw, so a win that can be led in a circle is given away.

        The blunders are the moves on such a circle that bring the win no nearer.
        """
        won = self._won
        circle = components(
            won, lambda state: [s for s in won[state].values() if s in won]
        )
        for state, moves in won.items():
            within = {
                m: s
                for m, s in moves.items()
                if s in won and circle[s] == circle[state]
            }
            if within and self.game.turn(state) == self.side:
                here, *after = self.solver.outcomes([state, *within.values()])
                for move, outcome in zip(within, after):
                    if outcome.rank(self.side) <= here.rank(self.side):
                        cause = "it has a win, but can be led round in a circle"
                        self._blunders.setdefault(state, {})[move] = cause

    def result(self) -> SideGrade:
        loss = self._lost and trace_back(self._came_from, self._lost[0])
        example = self._turns(loss or [])
        if not any(turn.blunder for turn in example):
            ways = (
                [*trace_back(self._came_from, state), next(iter(moves))]
                for state, moves in self._blunders.items()
            )
            example = self._turns(min(ways, key=len, default=[]))
        return SideGrade(
            self.side,
            len(self._blunders),
            None if loss is None else tuple(loss),
            self._missed,
            self._positions,
            example,
            self.game.name_of(self.side),
        )

    def _turns(self, line: list[str]) -> tuple[Turn, ...]:
        game, state, turns = self.game, self.game.start, []
        for move in line:
            blunder, child = (
                self._blunders.get(state, {}).get(move),
                game.moves(state)[move],
            )
            name, board = game.name_of(game.turn(state)), game.show_to(child, self.side)
            result = "" if game.mover(child) else game.result(child)
            held = self._holding(state, child) if blunder else ()
            turns.append(Turn(name, move, board, result, blunder, held))
            state = child
        return tuple(turns)

    def _holding(self, state: State, played: State) -> tuple[str, ...]:
        moves = self.game.moves(state)
        here, after, *below = self.solver.values([state, played, *moves.values()])
        if here == after:
            [(_, is_best)] = self.solver.options([state])
            return tuple(filter(is_best, moves))
        return tuple(move for move, value in zip(moves, below) if value == here)
