"""Every game that a player might play on one side, and the blunders in them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

from generator.game import Game
from generator.game.dialogue import result_of
from generator.game.rules import OTHER, SIGN, State
from generator.game.wrappers import Line, ending_of, position_of
from generator.solvers.solver import CIRCLE, Solver, given_away
from generator.support import progress
from generator.support.errors import TooBig
from generator.support.traversal import components

MOST_POSITIONS = 4_000_000
# A player that remembers is tried in up to this many games, of up to this length. Past
# that, games that reach one position are taken as one.
MOST_LINES, LONGEST_LINE = 5000, 60
REPLAYED_GAMES = 4
#: A class is graded in threads, which share a solver.
_one_at_a_time = Lock()

#: For each game so far, the moves that the player might make, each with a seed that does.
Picks = Callable[[Sequence[Line]], list[dict[str, int]]]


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
    #: Whether the player uses chance, or not all of its games were tried.
    sampled: bool = False


class Fork(NamedTuple):
    """A game so far, and its legal moves."""

    line: Line
    moves: Mapping[str, State]
    #: Where the player is to move: those that it might make, with a seed for each.
    seeds: dict[str, int]


class Grading:
    """What has been found so far. Each call of `explore` adds to it."""

    def __init__(self, game: Game, side: str, solver: Solver, most: int | None) -> None:
        self.game, self.rules, self.side, self.solver = game, game.rules, side, solver
        self._most = most or MOST_POSITIONS
        #: For each position with a blunder: those moves, and what each gives away.
        self._blunders: dict[State, dict[str, str]] = {}
        self._positions: set[State] = set()
        self._missed: set[State] = set()
        #: The shortest game that it loses, and the shortest that ends in a blunder.
        self._lost: Line | None = None
        self._erred: Line | None = None
        self.sampled = False
        #: Those that bear out what it found last, for a fresh player to replay.
        self.games: list[Line] = []

    def explore(self, picks: Picks, remembers: Callable[[], bool] = bool) -> None:
        rules, before = self.rules, (self._lost, self._erred)
        ply = [Line(rules.start)]
        reached, ends, count, merged = {rules.start}, list[Line](), 0, False
        #: Where play can go from each position that the player has won, if play can loop.
        won: dict[State, dict[str, Fork]] = {}
        while ply:
            movers = [rules.mover(line.state) for line in ply]
            own = [line for line, mover in zip(ply, movers) if mover == self.side]
            answers, forks = iter(picks(own) if own else ()), list[Fork]()
            options, ply, apart = zip(ply, movers), [], remembers()
            for line, mover in options:
                moves = rules.moves(line.state) if mover else {}
                seeds = next(answers) if mover == self.side else {}
                if seeds or (mover and self.solver.may_repeat):
                    forks.append(Fork(line, moves, seeds))
                elif not mover:
                    ends.append(line)
                for move in seeds or moves:
                    count += 1
                    if (state := moves[move]) not in reached or (
                        apart
                        and count < MOST_LINES
                        and len(line.moves) < LONGEST_LINE - 1
                    ):
                        reached.add(state)
                        ply.append(line.then(move, state, seeds.get(move, 0)))
                    else:
                        merged = True
            self._judge(forks, won)
            self.sampled |= merged and apart
            progress.report("grading", len(reached), "positions")
            if len(reached) > self._most:
                raise TooBig(
                    f"the player reaches over {self._most:,} positions of {rules.spec}; try"
                    " a later --start or a short --horizon, or raise --max-states"
                )
        with _one_at_a_time:
            self._find_circles(won if merged else {})
        lost = (line for line in ends if rules.winner(line.state) == OTHER[self.side])
        self._lost = min(
            filter(None, [self._lost, next(lost, None)]),
            key=lambda line: len(line.moves),
            default=None,
        )
        new = [
            line for line in (self._lost, self._erred) if line and line not in before
        ]
        self.games = new or ends[:: -(len(ends) // REPLAYED_GAMES + 1)]

    def _judge(self, forks: list[Fork], won: dict[State, dict[str, Fork]]) -> None:
        solver, sign = self.solver, SIGN[self.side]
        states = {fork.line.state: None for fork in forks}
        states.update((fork.moves[move], None) for fork in forks for move in fork.seeds)
        with _one_at_a_time:
            values = dict(zip(states, solver.values(list(states))))
        for fork in forks:
            (state, *_), moves, seeds = fork
            if (value := values[state]) == sign and solver.may_repeat:
                won.setdefault(state, {}).update(dict.fromkeys(seeds or moves, fork))
            if not seeds:
                continue
            self._positions.add(state)
            for move in seeds:
                if cause := given_away(self.side, value, values[moves[move]]):
                    self._note(fork, move, cause)
            passes = value == sign and not all(
                self._wins(moves[move]) for move in seeds
            )
            if passes and any(map(self._wins, moves.values())):
                self._missed.add(state)

    def _wins(self, state: State) -> bool:
        return not self.rules.mover(state) and self.rules.winner(state) == self.side

    def _note(self, fork: Fork, move: str, cause: str) -> None:
        self._blunders.setdefault(fork.line.state, {})[move] = f"it {cause}"
        if not self._erred or len(fork.line.moves) + 1 < len(self._erred.moves):
            self._erred = fork.line.then(move, fork.moves[move], fork.seeds[move])

    def _find_circles(self, won: dict[State, dict[str, Fork]]) -> None:
        """Endless play is a draw, so a win that can be led in a circle is given away.

        The blunders are the moves on such a circle that bring the win no nearer.
        """
        below = {
            state: {move: fork.moves[move] for move, fork in forks.items()}
            for state, forks in won.items()
        }
        circle = components(
            won, lambda state: filter(won.__contains__, below[state].values())
        )
        for state, moves in below.items():
            within = [
                move for move in moves if circle.get(moves[move]) == circle[state]
            ]
            if within and self.rules.turn(state) == self.side:
                here, *after = self.solver.outcomes([state, *map(moves.get, within)])
                for move, outcome in zip(within, after):
                    if outcome.rank(self.side) <= here.rank(self.side):
                        self._note(won[state][move], move, CIRCLE)

    def result(self) -> SideGrade:
        with _one_at_a_time:
            example = self._turns(self._lost)
            if not any(turn.blunder for turn in example):
                example = self._turns(self._erred)
        return SideGrade(
            self.side,
            len(self._blunders),
            self._lost and self._lost.moves,
            len(self._missed),
            len(self._positions),
            example,
            self.game.words.name_of(self.side),
            self.sampled,
        )

    def _turns(self, line: Line | None) -> tuple[Turn, ...]:
        game, rules, state, turns = self.game, self.rules, self.rules.start, []
        for move in line.moves if line else ():
            blunder = self._blunders.get(state, {}).get(move)
            child = rules.moves(state)[move]
            name = game.name_of(rules.turn(state), state)
            board = game.show(child, self.side)
            result = (
                ""
                if rules.mover(child)
                else result_of(
                    ending_of(rules, child), game.words, position_of(rules, child)
                )
            )
            held = self._holding(state, child) if blunder else ()
            turns.append(Turn(name, move, board, result, blunder, held))
            state = child
        return tuple(turns)

    def _holding(self, state: State, played: State) -> tuple[str, ...]:
        moves = self.rules.moves(state)
        here, after, *below = self.solver.values([state, played, *moves.values()])
        if here == after:
            [(_, is_best)] = self.solver.options([state])
            return tuple(filter(is_best, moves))
        return tuple(move for move, value in zip(moves, below) if value == here)
