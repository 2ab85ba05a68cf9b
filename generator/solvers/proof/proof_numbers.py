"""Depth-first proof-number search. It suits games in which lines seldom meet.

A side's *proof number* in a state is the work that seems to be left before it has its way:
X by reaching the target, and O by staying below it. The search works where the mover's
number is least, and turns back once that has grown past the next least.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import fsum, inf

from generator.game.rules import State
from generator.game.values import CHANCE
from generator.solvers.proof.history import MoveHistory
from generator.solvers.proof.table import Bounds, TooDeep, TranspositionTable
from generator.support.errors import meets_dice

#: How far past the next best a line is followed.
PATIENCE = 1.1
#: In the first guess at a move's work, this is added to its chance, so that none is hopeless.
DOUBT = 0.2
#: It counts the states that several lines share, among the first so many that it sees.
COUNTED = 100_000
#: Round a loop, numbers can grow without end.
LARGEST = 1e100
#: When memory is freed, a node that has had fewer visits is dropped.
KEPT_WORK = 32


@dataclass(slots=True, eq=False, repr=False)
class ProofNode:
    """A state that is not settled yet. Each list has an item for each move."""

    mover: str
    moves: list[str]
    states: list[State]
    keys: list[State]
    children: list[Bounds | None]
    #: The mover's proof number after each move, and the other side's.
    proofs: list[float]
    disproofs: list[float]
    #: The same two for this state.
    proof: float = 1
    disproof: float = 1
    #: The visits that it has had.
    work: int = 0


class ProofNumbers:
    def __init__(self, table: TranspositionTable) -> None:
        self._table = table
        self._histories = {side: MoveHistory(side) for side in "XO"}
        #: By the state's entry in the table. They hold for one target.
        self.nodes: dict[Bounds, ProofNode] = {}
        self._line: set[Bounds] = set()
        self._seen: set[State] = set()
        self._sightings = 0

    @property
    def overlap(self) -> float:
        """The part of its states that it has come to by more than one line."""
        return 1 - len(self._seen) / self._sightings if self._sightings else 0

    def search(self, state: State) -> Bounds:
        self._line.clear()
        entry = self._table.entry(self._table.key(state))
        if not entry.settles(self._table.target):
            node = self.nodes.get(entry) or self._expand(state, entry)
            if node:
                self._search(entry, node, inf, inf)
        return entry

    def forget(self) -> None:
        """Free memory, before the table does."""
        target = self._table.target
        self.nodes = {
            entry: node
            for entry, node in self.nodes.items()
            if node.work >= KEPT_WORK and not entry.settles(target)
        }
        for node in self.nodes.values():
            node.children = [
                child if child and child.settles(target) else None
                for child in node.children
            ]

    def _expand(self, state: State, entry: Bounds) -> ProofNode | None:
        """A node with a first guess at each move's numbers. An ending has none."""
        table, rules = self._table, self._table.rules
        moves = table.expand(state, entry)
        if not moves:
            return None
        mover, width, states = rules.turn(state), len(moves), list(moves.values())
        if mover == CHANCE:
            raise meets_dice(rules.spec)
        history = self._histories[mover]
        chances = [history.chances[move] for move in moves]
        proofs = [width / (DOUBT + chance) for chance in chances]
        disproofs = [width * width / (DOUBT + 1 - chance) for chance in chances]
        if rules.guide.hint:
            favours = history.favours(list(map(rules.guide.hint, states)))
            for n, favour in enumerate(favours):
                proofs[n] /= favour
                disproofs[n] *= favour
        children = table.below(state, moves)
        keys = list(map(table.key, states)) if rules.symmetry.canonical else states
        if self._sightings < COUNTED:
            self._sightings += width
            self._seen.update(keys)
        node = ProofNode(mover, list(moves), states, keys, children, proofs, disproofs)
        self.nodes[entry] = node
        return node

    def _update(self, node: ProofNode, n: int, child: Bounds) -> None:
        """Take the numbers of the node's move `n` from its child."""
        target = self._table.target
        node.children[n] = child
        if child.lower < target <= child.upper:
            below = self.nodes.get(child)
            if below is None:
                return
            if below.mover == node.mover:
                node.proofs[n], node.disproofs[n] = below.proof, below.disproof
            else:
                node.proofs[n], node.disproofs[n] = below.disproof, below.proof
        elif (child.lower >= target) == (node.mover == "X"):
            node.proofs[n], node.disproofs[n] = 0, inf
        else:
            node.proofs[n], node.disproofs[n] = inf, 0

    def _search(
        self, entry: Bounds, node: ProofNode, most_proof: float, most_disproof: float
    ) -> None:
        """Until the state is settled, or one of its numbers reaches its most."""
        table, line, visits = self._table, self._line, self._table.visits
        children, proofs, disproofs = node.children, node.proofs, node.disproofs
        if len(line) > table.room:
            raise TooDeep
        for n, child in enumerate(children):
            if disproofs[n]:
                child = child or table.entries.get(node.keys[n])
                if child:
                    self._update(node, n, child)
        line.add(entry)
        while True:
            # `sum` rounds in another way from Python 3.12 on, which would change a script.
            proof, disproof = min(proofs), fsum(disproofs)
            if disproof > LARGEST:
                disproof = LARGEST
            is_settled = proof == 0 or disproof == 0
            if is_settled or proof >= most_proof or disproof >= most_disproof:
                break
            n = proofs.index(proof)
            key, state = node.keys[n], node.states[n]
            child = children[n] or table.entry(key)
            if child in line:
                child = table.assume_endless(key, state)
            elif child.lower < table.target <= child.upper:
                below = self.nodes.get(child) or self._expand(state, child)
                if below:
                    proofs[n] = inf
                    ours = min(most_proof, min(proofs) * PATIENCE)
                    theirs = most_disproof - disproof + disproofs[n]
                    proofs[n] = proof
                    if below.mover == node.mover:
                        self._search(child, below, ours, theirs)
                    else:
                        self._search(child, below, theirs, ours)
            self._update(node, n, child)
        line.remove(entry)
        node.proof, node.disproof = proof, disproof
        node.work += table.visits - visits
        if is_settled:
            self._settle(entry, node)
        elif visits == table.visits:
            table.count_visit()  # Round a loop, numbers can grow with nothing expanded.

    def _settle(self, entry: Bounds, node: ProofNode) -> None:
        deciding = node.children
        if node.proof == 0:
            n = node.proofs.index(0)
            tried = zip(node.moves, node.children, node.proofs)
            failures = [move for move, child, proof in tried if child and proof]
            self._histories[node.mover].learn([*failures, node.moves[n]], node.work)
            deciding = [node.children[n]]
        entry.follow(list(filter(None, deciding)), self._table.target)
        del self.nodes[entry]
