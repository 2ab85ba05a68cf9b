"""This module holds the criteria for a player's moves: perfect play, or a reference."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from threading import Lock
from typing import NamedTuple

from generator.game.rules import Moves, Rules, State
from generator.game.values import SIGN, loss_of
from generator.game.wrappers import Line
from generator.solvers.solver import CIRCLE, Solver
from generator.support.traversal import components


class Branch(NamedTuple):
    """This is a game so far, with the moves by which it can go on."""

    line: Line
    moves: Moves
    #: Where the player is to move, each move that it might make maps to a seed that gives it.
    seeds: dict[str, int]


#: A blunder is where the player was to move, its move, and what is wrong with that.
Blunder = tuple[Branch, str, str]


class Losses(NamedTuple):
    """This is the expected value that a player gives up in a game with dice."""

    #: The player gives up this much over a whole game against perfect play.
    in_all: float
    #: The player gives up this much by its move in each position.
    by_state: dict[State, float]


class Criterion(ABC):
    """A criterion decides which moves are blunders.

    A class is graded in threads, which share one criterion and take its lock.
    """

    #: A report calls the criterion by this name. Perfect play has none.
    name: str | None = None

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.lock = Lock()

    @abstractmethod
    def blunders(self, branches: list[Branch]) -> list[Blunder]:
        """Return the blunders among the moves that the player might make."""

    @abstractmethod
    def better(self, line: Line, move: str) -> tuple[str, ...]:
        """Return the moves that would have been right in place of a blunder."""

    def best(self, line: Line) -> list[str]:
        """Return the moves that punish a blunder, if they are known."""
        return []

    def shortest(self) -> int | None:
        """Return the length of a solitaire's shortest solution, if length is its goal."""
        return None

    def ratings(self, state: State) -> dict[str, str]:
        """Return how the reference rates each move in a state, if it rates moves."""
        return {}

    def losses(self, side: str, made: Mapping[State, Sequence[str]]) -> Losses | None:
        """Return what a player gives up by making these moves, if the game has dice."""
        return None

    @property
    def minds_cycles(self) -> bool:
        """Return whether a player could give a win away by repeating positions."""
        return False

    def cycle_blunders(self, side: str, branches: list[Branch]) -> list[Blunder]:
        """Return the moves by which a won game can be led round a cycle for ever."""
        return []


class PerfectPlay(Criterion):
    """Under this criterion, a blunder is a move that worsens the value of the game."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(solver.rules)
        self._solver = solver

    def _values(self, states: Iterable[State]) -> dict[State, float]:
        distinct = list(dict.fromkeys(states))
        return dict(zip(distinct, self._solver.worths(distinct)))

    def blunders(self, branches: list[Branch]) -> list[Blunder]:
        played = [(branch, move) for branch in branches for move in branch.seeds]
        befores = self._solver.values([branch.line.state for branch, _ in played])
        afters = self._solver.values([branch.moves[move] for branch, move in played])
        found = []
        for (branch, move), before, after in zip(played, befores, afters):
            cause = self.rules.goal.reports.loss(
                self.rules.turn(branch.line.state), before, after
            )
            if cause:
                found.append((branch, move, f"it {cause}"))
        return found

    def best(self, line: Line) -> list[str]:
        with self.lock:
            [(moves, is_best)] = self._solver.options([line.state])
            return list(filter(is_best, moves))

    def shortest(self) -> int | None:
        return self.rules.goal.shortest(self._solver.values([self.rules.start])[0])

    def better(self, line: Line, move: str) -> tuple[str, ...]:
        moves = self.rules.moves(line.state)
        values = self._values([line.state, *moves.values()])
        side = self.rules.turn(line.state)
        worth = values[line.state]
        if not loss_of(side, worth, values[moves[move]]):
            [(_, is_best)] = self._solver.options([line.state])
            return tuple(filter(is_best, moves))
        return tuple(
            other for other in moves if not loss_of(side, worth, values[moves[other]])
        )

    def losses(self, side: str, made: Mapping[State, Sequence[str]]) -> Losses | None:
        rules = self.rules
        solver = self._solver
        if not solver.has_dice:
            return None
        played = {
            s: [rules.moves(s)[move] for move in moves] for s, moves in made.items()
        }
        [best] = solver.worths([rules.start])
        [own] = solver.worths_if(played, [rules.start], fixed=True) or [best]
        values = self._values(chain(played, *played.values()))
        each = {
            state: max(
                loss_of(side, values[state], values[child]) for child in children
            )
            for state, children in played.items()
        }
        return Losses(loss_of(side, best, own), each)

    @property
    def minds_cycles(self) -> bool:
        return self._solver.may_repeat and not (
            self._solver.has_dice or self.shortest()
        )

    def cycle_blunders(self, side: str, branches: list[Branch]) -> list[Blunder]:
        """Return the moves on a cycle of won positions that bring the win no nearer.

        Endless play is a draw, so a win that can be led round a cycle is given away.
        """
        values = self._values(branch.line.state for branch in branches)
        # This holds the moves that may be played in each position that is won for the player.
        won: dict[State, dict[str, Branch]] = {}
        for branch in branches:
            if SIGN[side] * values[branch.line.state] > 0:
                ways = dict.fromkeys(branch.seeds or branch.moves, branch)
                won.setdefault(branch.line.state, {}).update(ways)

        def still_won(state: State) -> list[State]:
            return [
                branch.moves[move]
                for move, branch in won[state].items()
                if branch.moves[move] in won
            ]

        component = components(won, still_won)
        found = []
        for state, ways in won.items():
            if self.rules.turn(state) != side:
                continue
            for move, branch in ways.items():
                if component.get(branch.moves[move]) == component[state]:
                    here, after = self._solver.values([state, branch.moves[move]])
                    if after.rank(side) <= here.rank(side):
                        found.append((branch, move, f"it {CIRCLE}"))
        return found


class Reference(Criterion):
    """Under this criterion, a blunder is a move that another player would not make."""

    def __init__(
        self,
        rules: Rules,
        name: str,
        moves: Callable[[Line], Sequence[str]],
        ratings: Callable[[State], dict[str, str]] | None = None,
    ) -> None:
        super().__init__(rules)
        self.name = name
        self._ask = moves
        self._ratings = ratings
        self._known: dict[State, tuple[str, ...]] = {}

    def better(self, line: Line, move: str = "") -> tuple[str, ...]:
        if line.state not in self._known:
            self._known[line.state] = tuple(self._ask(line))
        return self._known[line.state]

    def blunders(self, branches: list[Branch]) -> list[Blunder]:
        return [
            (branch, move, f"{self.name} would not play it")
            for branch in branches
            for move in branch.seeds
            if move not in self.better(branch.line)
        ]

    def ratings(self, state: State) -> dict[str, str]:
        return self._ratings(state) if self._ratings else {}
