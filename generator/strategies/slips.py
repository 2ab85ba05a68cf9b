"""Where a beatable computer slips, and what it then plays. No chance is involved.

Each position has a fixed number from 0 to 1, a digest of its text. The computer slips where
that is below its *carelessness*. From 0 to 1 it makes the worst move that a casual player
might. From 1 to 2 it may also fail to block, and from 2 to 3 to take a win.
"""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2s
from math import ceil
from typing import NamedTuple

from generator.game import Game
from generator.game.cached_rules import CachedRules
from generator.game.rules import Moves, State
from generator.game.values import OTHER, SIGN
from generator.solvers.graph import FAR, Figure, Number
from generator.solvers.scores import ONE
from generator.solvers.solver import Solver
from generator.solvers.sums import Sums
from generator.strategies.player import Choice, Player
from generator.strategies.stops import Stops
from generator.strategies.yardsticks import casual_moves, winning_moves

MOST_CARELESS = 3


class Habit(NamedTuple):
    """How careless the computer is, and in which positions that shows."""

    carelessness: float = 0
    #: Another salt picks other positions.
    salt: int = 0


def _digest(text: str) -> float:
    """Return a fixed number from 0 to 1 for a text, the same on every system."""
    digest = blake2s(text.encode(errors="surrogatepass"), digest_size=6).digest()
    return int.from_bytes(digest, "big") / (1 << 48)


def _persons_chances(sums: Sums, person: str) -> Figure:
    """Return how often a casual person wins, if the computer's casual moves all help."""
    graph = sums.graph
    outcomes = sums.outcomes

    def rule(mover: int, children: Sequence[Number], chances: Figure) -> Number:
        # A move's kind is 2 if it wins at once, 1 if it is safe, and else 0.
        results = [mover * outcomes[child] for child in children]
        kinds = [(result == FAR) * 1 + (result > 1 - FAR) for result in results]
        rows = [(kind, chances[child]) for kind, child in zip(kinds, children)]
        if mover != SIGN[person]:
            return graph.best(rows)[1]
        top = graph.maximum(kinds)
        total = sum([graph.where(kind == top, chance, 0) for kind, chance in rows])
        return total // sum([graph.where(kind == top, 1, 0) for kind in kinds])

    return graph.sweep(
        {SIGN[person]: ONE, 0: 0, -SIGN[person]: 0}, rule, lambda: ONE << 16
    )


class Slips:
    """The moves of a careful player, and the slips that replace them under each habit."""

    def __init__(
        self, game: Game, side: str, careful: Player, solver: Solver | None
    ) -> None:
        """Set up the slips. With no solver to tell the worst move, any allowed one will do."""
        self.rules = CachedRules(game.rules)
        self.careful = careful
        self.side = side
        self._game = game
        self._solver = solver
        self._sums = (
            solver.sums(1) if solver and not game.rules.goal.has_points else None
        )
        self._chances = (
            _persons_chances(self._sums, OTHER[side]) if self._sums else None
        )
        self._stops = Stops(self.rules, side, self.rules.children)
        self._texts: dict[State, str] = {}
        #: This holds the choices that are known for each depth of slip. At 0 there is no slip.
        self._known: list[dict[State, Choice]] = [{} for _ in range(MOST_CARELESS + 1)]

    def _text(self, state: State) -> str:
        if state not in self._texts:
            self._texts[state] = self._game.label(state)
        return self._texts[state]

    def depth(self, state: State, habit: Habit) -> int:
        """Return how bad a slip this habit makes in a state, from 0 to MOST_CARELESS."""
        if habit.carelessness % 1 == 0:
            return int(habit.carelessness)
        return ceil(habit.carelessness - _digest(f"{habit.salt} {self._text(state)}"))

    def choose(self, states: Sequence[State], habit: Habit) -> list[Choice]:
        """Return the choice that this habit makes in each state."""
        depths = [self.depth(state, habit) for state in states]
        for depth in set(depths):
            known = self._known[depth]
            new = [s for s, n in zip(states, depths) if n == depth and s not in known]
            choices = self._worst(new, depth) if depth else self.careful.choose(new)
            known.update(zip(new, choices))
        return [self._known[depth][state] for state, depth in zip(states, depths)]

    def _allowed(self, state: State, depth: int) -> Moves:
        """Return the moves among which a slip of this depth may pick."""
        moves = self.rules.moves(state)
        if depth == 1:
            return {move: moves[move] for move in casual_moves(self.rules, state)}
        wins = winning_moves(self.rules, self.rules.turn(state), moves)
        return wins if wins and depth < MOST_CARELESS else moves

    def _getting_on(self, state: State, moves: Moves) -> Moves:
        """Return the moves that may be slips: those after which the turn is sure to end."""
        if self._solver and not self._solver.may_repeat:
            return moves
        safe = {
            move: child
            for move, child in moves.items()
            if not self._stops.may_stick(state, child)
        }
        return safe or dict(self.careful.choose([state]))

    def _worst(self, states: Sequence[State], depth: int) -> list[Choice]:
        """Return the worst allowed choice in each state. The state's digest breaks ties."""
        allowed = [
            self._getting_on(state, self._allowed(state, depth)) for state in states
        ]
        ratings = iter(
            self._ratings([to for moves in allowed for to in moves.values()])
        )
        choices = []
        for state, moves in zip(states, allowed):
            rated = {move: next(ratings) for move in moves}
            least = min(rated.values())
            worst = [move for move in moves if rated[move] == least]
            move = worst[int(_digest(self._text(state)) * len(worst))]
            choices.append((move, moves[move]))
        return choices

    def _ratings(self, states: list[State]) -> Sequence[float]:
        """Rate each state, so that a higher rating is better for the computer."""
        if self._sums and states:
            return [
                -chance for chance in self._sums.graph.look_up(self._chances, states)
            ]
        if not self._solver:
            return [0] * len(states)
        values = self._solver.values(states)
        return [
            SIGN[self.side] * worth / (1 + (length or 0)) for worth, length, _ in values
        ]
