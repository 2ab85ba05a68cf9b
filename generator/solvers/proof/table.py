"""What two ways of searching share: the states that they know, and how each move has fared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Any, TypeAlias

from generator.game.rules import SIGN, Rules, State

#: It starts with the work that X and that O still need to get their way. Once one is 0,
#: there follow the VALUE that this side is sure of, and the SIZE of its proof. Until then
#: the VALUE is OPEN, and its FRONT follows. It is a list, so that its parents see it change.
Node: TypeAlias = list[Any]
VALUE, SIZE, FRONT = 2, 3, 3
#: It is false, as a draw is, so a true VALUE means a proved win for one side.
OPEN = None

#: How many trials a move's record in general is worth, beside that after the same move.
GENERAL = 3.5
#: A success counts as this power of the work that it took.
WORK = 0.35
VISITS_PER_LOOK = 64
#: A state with more moves than this is as much work as many.
WIDE = 500


class Pause(Exception):
    """This way of searching has had its turn."""


class TooDeep(Exception):
    """The line of play is deeper than the stack that it was given."""


class Records:
    """For each side's move, its successes and its trials: in all, and after each move."""

    def __init__(self) -> None:
        self._all: list[dict[str, list[float]]] = [
            defaultdict(lambda: [1.0, 2.0]) for _ in "XO"
        ]
        self._after: list[dict[str, dict[str, list[float]]]] = [
            defaultdict(dict) for _ in "XO"
        ]
        self._spread, self._hinted = 0.0, 0

    def chances(self, mover: int, last: str, moves: Iterable[str]) -> list[float]:
        general, after, chances = self._all[mover], self._after[mover][last].get, []
        for move in moves:
            successes, trials = general[move]
            if record := after(move):
                chances.append(
                    (record[0] + GENERAL * successes / trials) / (record[1] + GENERAL)
                )
            else:
                chances.append(successes / trials)
        return chances

    def learn(
        self, mover: int, last: str, success: str, failures: Sequence[str], work: int
    ) -> None:
        weight = (work + 1) ** WORK
        for table in self._all[mover], self._after[mover][last]:
            for move in *failures, success:
                record = table.get(move) or table.setdefault(move, [0.0, 0.0])
                record[1] += weight
            record[0] += weight

    def scaled(self, hints: list[float]) -> list[float]:
        """In units of the usual gap between a state's best and worst move."""
        self._spread = self._spread + max(hints) - min(hints)
        self._hinted = self._hinted + 1
        unit = self._hinted / self._spread if self._spread else 0
        return [max(-12, min(hint * unit, 12)) for hint in hints]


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
        self.nodes: dict[State, Node] = {}
        #: Those of the opposite question. A win that is proved there settles this one too.
        self.others: dict[State, Node] = {}
        #: States that came again, and were taken not to be won: endless play is a draw.
        self.assumed: dict[State, State] = {}
        self.visits = self.room = 0

    def key(self, state: State) -> State:
        canonical = self.rules.symmetry.canonical
        return canonical(state) if canonical else state

    def visit(self) -> None:
        self.visits += 1
        if not self.visits % VISITS_PER_LOOK:
            self._look()

    def open(self, key: State, state: State) -> tuple[Node | None, Mapping[str, State]]:
        """Its node if that is settled at sight, and else its moves."""
        self.visit()
        node = self.others.get(key) if self.others else None
        if not node or not node[VALUE]:
            if moves := self._options(state):
                if len(moves) > WIDE:
                    self._spend(VISITS_PER_LOOK)
                return None, moves
            node = self.sure_of(SIGN[self.rules.winner(state)])
        self.nodes[key] = node
        return node, {}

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
    for_x, for_o, values, sizes = zip(*children)
    return [for_x[0], for_o[0], (min if mover else max)(values), 1 + sum(sizes)]
