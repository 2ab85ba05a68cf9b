"""The solver that proves only what it is asked."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence

from generator.game.rules import SIGN, Rules, State
from generator.solvers.graph import PART_OF_IT
from generator.solvers.proof.question import Question
from generator.solvers.proof.table import SIZE, VALUE, Node
from generator.solvers.solver import Knowledge, Options, Outcome, Solver
from generator.support import limits, progress
from generator.support.errors import TooMany, counted
from generator.support.memory import MemoryGuard

# To find a smaller proof, each other move gets a visit for each step of the best, up to the
# first of these. That dwindles as the second is used up, so a big script ends in good time.
LONGEST_SECOND_LOOK, ALL_SECOND_LOOKS = 20_000, 1_000_000
WAYS_OUT = f"{PART_OF_IT}, --lookahead plays without a proof, and --max-states"


class Proof(Solver):
    knows = Knowledge.VALUES
    collapsible = 600

    def __init__(
        self, rules: Rules, max_states: int | None = None, most_visits: int = 0
    ) -> None:
        self.rules, self.visited, self._spare = rules, 0, ALL_SECOND_LOOKS
        self._budget = max_states or most_visits or limits.PROOF_VISITS
        self._guard = None
        if not max_states:
            self._guard = MemoryGuard(
                f"the search of {rules.spec}",
                f"{WAYS_OUT} lifts this limit",
                limits.SEARCH_MEGABYTES,
            )
        self._questions = {sign: Question(rules, sign, self._spend) for sign in (1, -1)}
        for sign, question in self._questions.items():
            question.table.others = self._questions[-sign].table.nodes

    def _spend(self, visits: int) -> None:
        self.visited += visits
        progress.report("proving", self.visited, "states")
        if self._guard:
            self._guard.check()
        if self.visited > self._budget:
            raise TooMany(
                f"the search of {self.rules.spec} reached its limit of"
                f" {counted(self._budget, 'state')} and has no proof; {WAYS_OUT}"
                f" {4 * self.visited} searches for longer, in more memory"
            )

    def _known(self, sign: int, state: State) -> Node | None:
        """A proof of the other side's win answers the question too."""
        node = self._questions[sign].known(state)
        if not node and (other := self._questions[-sign].known(state)) and other[VALUE]:
            return other
        return node

    def wins(self, sign: int, states: Sequence[State]) -> list[bool]:
        nodes = (
            self._known(sign, state) or self._questions[sign].settle(state)
            for state in states
        )
        return [bool(node and not node[sign < 0]) for node in nodes]

    def values(self, states: Sequence[State]) -> list[int]:
        return list(map(self._value, states))

    def _value(self, state: State) -> int:
        if not (mover := self.rules.mover(state)):
            return SIGN[self.rules.winner(state)]
        signs = SIGN[mover], -SIGN[mover]
        return next((sign for sign in signs if self.wins(sign, [state])[0]), 0)

    def outcomes(self, states: Sequence[State]) -> list[Outcome]:
        return [Outcome(value, None) for value in self.values(states)]

    def options(self, states: Sequence[State]) -> Iterator[Options]:
        for state in states:
            yield self.rules.moves(state), self.best(state, thorough=False).__eq__

    def worth_rating(self, state: State, quick: bool) -> Mapping[str, State]:
        sign, moves = SIGN[self.rules.turn(state)], self.rules.moves(state)
        if self._value(state) == -sign:
            return moves
        best = self.best(state, thorough=False)
        known = ((move, self._known(sign, to)) for move, to in moves.items())
        return {
            move: moves[move]
            for move, node in known
            if move == best or (node and node[VALUE])
        }

    def best(
        self, state: State, held: Container[State] = (), thorough: bool = True
    ) -> str:
        """The move that keeps the value by the smallest proof, or leads to a `held` state."""
        moves = self.rules.moves(state)
        mover = self.rules.turn(state)
        value = self._value(state)
        # In a lost game every move keeps the value, and the other side's proof is the size.
        sign, wanted = value or -SIGN[mover], (value or SIGN[mover]) < 0

        def sizes() -> dict[str, int]:
            nodes = ((move, self._known(sign, to)) for move, to in moves.items())
            return {
                move: node[SIZE] for move, node in nodes if node and not node[wanted]
            }

        question, waiting = self._questions[sign], iter(moves.values())
        while not (found := sizes()):
            question.settle(next(waiting))
        # A win must come nearer, or play could go round in a circle.
        least = min(found.values())
        whole = (
            (self._known(sign, state) or [0] * 4)[SIZE]
            if value and self.may_repeat
            else float("inf")
        )
        for move in sorted(found, key=found.__getitem__):
            if moves[move] in held and found[move] < whole and least > 1:
                return move
        look = min(least, LONGEST_SECOND_LOOK) * self._spare / ALL_SECOND_LOOKS
        if thorough and look > 1:
            before = self.visited
            for to in moves.values():
                question.settle(to, look)
            self._spare -= self.visited - before
            found = sizes() or found
        return min(found, key=found.__getitem__)

    def data(self) -> object:
        return [question.table.nodes for question in self._questions.values()]
