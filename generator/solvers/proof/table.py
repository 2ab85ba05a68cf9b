"""What two ways of searching share: the states that they know, and how each move has fared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf, isqrt
from typing import Any, TypeAlias

from generator.game.rules import SIGN, Moves, Rules, State

#: It starts with the work that X and that O still need to get their way. Once one is 0,
#: there follow the VALUE that this side is sure of, and the SIZE of its proof. Until then
#: the VALUE is OPEN, and its FRONT follows. It is a list, so that its parents see it change.
Node: TypeAlias = list[Any]
VALUE, SIZE, FRONT = 2, 3, 3
#: It is false, as a draw is, so a true VALUE means a proved win for one side.
OPEN = None
#: The place of each side's work in a node, and of its moves in the records.
PLACE = {"X": 0, "O": 1}

VISITS_PER_LOOK = 64
#: A state with more moves than this is as much work as many.
WIDE = 500


class Pause(Exception):
    """This way of searching has had its turn."""


class TooDeep(Exception):
    """The line of play is deeper than the stack that it was given."""


class Records:
    """How often each side's moves have succeeded.

    The searches use only whole numbers and the four operations, which give the same result
    on every system.
    """

    def __init__(self) -> None:
        #: For X and for O, by move.
        self.chances: list[dict[str, float]] = [defaultdict(lambda: 0.5) for _ in "XO"]
        self._successes: list[dict[str, int]] = [defaultdict(int) for _ in "XO"]
        self._trials: list[dict[str, int]] = [defaultdict(int) for _ in "XO"]
        self._spread, self._hinted = 0.0, 0

    def learn(self, mover: int, tried: Sequence[str], work: int) -> None:
        """The last that was tried succeeded. One that took much work counts for more."""
        weight, chances = isqrt(work + 1), self.chances[mover]
        successes, trials = self._successes[mover], self._trials[mover]
        successes[tried[-1]] += weight
        for move in tried:
            trials[move] = total = trials[move] + weight
            chances[move] = (successes[move] + 0.5) / (total + 1)

    def favours(self, mover: int, hints: list[float]) -> list[float]:
        """A factor for each hint. The usual gap between a state's best and worst move is
        worth about three."""
        self._spread = self._spread + max(hints) - min(hints)
        self._hinted = self._hinted + 1
        unit = self._hinted / self._spread if self._spread else 0
        factors = []
        for hint in hints:
            root = 1 + min(abs(hint * unit), 40) / 4
            factor = root * root * root * root
            factors.append(factor if (hint < 0) == bool(mover) else 1 / factor)
        return factors


class TranspositionTable:
    """For one question: whether the side `sign` wins. The other is content with a draw."""

    def __init__(
        self,
        rules: Rules,
        sign: int,
        look: Callable[[], None],
        spend: Callable[[int], None],
    ) -> None:
        """`look` is called after each so many visits, and `spend` for each very wide
        state. They may raise."""
        self.rules, self.sign, self._look, self._spend = rules, sign, look, spend
        self._options = rules.guide.options or rules.moves
        self._canonical = rules.symmetry.canonical
        self.nodes: dict[State, Node] = {}
        #: Those of the opposite question. A win that is proved there settles this one too.
        self.others: dict[State, Node] = {}
        #: States that came again, and were taken not to be won: endless play is a draw.
        self.assumed: dict[State, State] = {}
        self.visits = self.room = 0

    def key(self, state: State) -> State:
        return self._canonical(state) if self._canonical else state

    def open(self, key: State, state: State) -> Moves:
        """Its moves. There are none if it is settled at sight, and then it has a node."""
        self.visits += 1
        if not self.visits % VISITS_PER_LOOK:
            self._look()
        if self.others and (node := self.others.get(key)) and node[VALUE]:
            self.nodes[key] = node
            return {}
        if not (moves := self._options(state)):
            self.nodes[key] = self.sure_of(SIGN[self.rules.winner(state)])
        elif len(moves) > WIDE:
            self._spend(VISITS_PER_LOOK)
        return moves

    def idle(self) -> None:
        """Count a step that has opened nothing."""
        self.visits += 1
        if not self.visits % VISITS_PER_LOOK:
            self._look()

    def below(self, state: State, moves: Moves) -> list[Node | None]:
        """The node that each move leads to, where there is one."""
        keys = (
            map(self._canonical, moves.values()) if self._canonical else moves.values()
        )
        try:
            return [*map(self.nodes.get, keys)]
        except Exception:
            self.rules.moves(state)  # It names the fault, if that is the game's.
            raise

    def sure_of(self, value: int) -> Node:
        for_x = value > 0 or (value == 0 and self.sign < 0)
        return [0, inf, value, 1] if for_x else [inf, 0, value, 1]

    def came_again(self, key: State, state: State) -> Node:
        self.assumed[key] = state
        return self.sure_of(0)


def by_one(child: Node) -> Node:
    """The mover gets its way by that child."""
    for_x, for_o, value, size = child
    return [for_x, for_o, value, size + 1]


def by_all(mover: int, children: Sequence[Node]) -> Node:
    """The mover gets its way by none."""
    for_x, for_o, value, _ = children[0]
    size = 1
    for child in children:
        size += child[SIZE]
        # The other side is sure only of a draw, if one of them is that.
        value = value and child[VALUE]
    return [for_x, for_o, value, size]
