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

#: A line is followed until its proof number is this many times that of the next best.
PATIENCE = 1.1
#: In the first guess at a move's work, this is added to its chance, so that none is hopeless.
DOUBT = 0.2
#: The overlap between lines is measured on this many states, the first that are seen.
COUNTED = 100_000
#: A disproof number is cut to this, since round a loop it can grow without end.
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
    #: This holds the mover's proof number after each move.
    proofs: list[float]
    #: This holds the other side's proof number after each move.
    disproofs: list[float]
    #: These two are the mover's proof number, and the other side's, in this state itself.
    proof: float = 1
    disproof: float = 1
    #: This counts the visits that have been spent on this state.
    work: int = 0


class ProofNumbers:
    """A proof-number search for whether X can reach the table's target."""

    def __init__(self, table: TranspositionTable) -> None:
        self._table = table
        self._histories = {side: MoveHistory(side) for side in "XO"}
        #: Each node is keyed by its state's entry in the table, and holds for one target only.
        self.nodes: dict[Bounds, ProofNode] = {}
        self._line: set[Bounds] = set()
        self._seen: set[State] = set()
        self._sightings = 0

    @property
    def overlap(self) -> float:
        """Return the share of the states seen that were reached by more than one line."""
        return 1 - len(self._seen) / self._sightings if self._sightings else 0

    def search(self, state: State) -> Bounds:
        """Search until the state's bounds settle the target, and return them."""
        self._line.clear()
        entry = self._table.entry(self._table.key(state))
        if not entry.settles(self._table.target):
            node = self.nodes.get(entry) or self._expand(state, entry)
            if node:
                self._search(entry, node, inf, inf)
        return entry

    def forget(self) -> None:
        """Drop the nodes that took little work. Call this before the table frees its memory."""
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
        """Make a state's node, with a guess at each move's numbers, or None for an ending."""
        table = self._table
        rules = self._table.rules
        moves = table.expand(state, entry)
        if not moves:
            return None
        mover = rules.turn(state)
        width = len(moves)
        states = list(moves.values())
        if mover == CHANCE:
            raise meets_dice(rules.spec)
        history = self._histories[mover]
        chances = [history.chances[move] for move in moves]
        proofs = [width / (DOUBT + chance) for chance in chances]
        disproofs = [width * width / (DOUBT + 1 - chance) for chance in chances]
        if rules.guide.hint:
            favours = history.favours(list(map(rules.guide.hint, states)))
            for index, favour in enumerate(favours):
                proofs[index] /= favour
                disproofs[index] *= favour
        children = table.below(state, moves)
        keys = list(map(table.key, states)) if rules.symmetry.canonical else states
        if self._sightings < COUNTED:
            self._sightings += width
            self._seen.update(keys)
        node = ProofNode(mover, list(moves), states, keys, children, proofs, disproofs)
        self.nodes[entry] = node
        return node

    def _update(self, node: ProofNode, index: int, child: Bounds) -> None:
        """Take the numbers of the node's move `index` from its child."""
        target = self._table.target
        node.children[index] = child
        if child.lower < target <= child.upper:
            below = self.nodes.get(child)
            if below is None:
                return
            if below.mover == node.mover:
                node.proofs[index] = below.proof
                node.disproofs[index] = below.disproof
            else:
                node.proofs[index] = below.disproof
                node.disproofs[index] = below.proof
        elif (child.lower >= target) == (node.mover == "X"):
            node.proofs[index] = 0
            node.disproofs[index] = inf
        else:
            node.proofs[index] = inf
            node.disproofs[index] = 0

    def _refresh(self, node: ProofNode) -> None:
        """Update a node's open moves, whose children other lines may have searched."""
        disproofs = node.disproofs
        for index, child in enumerate(node.children):
            if disproofs[index]:
                child = child or self._table.entries.get(node.keys[index])
                if child:
                    self._update(node, index, child)

    def _search(
        self, entry: Bounds, node: ProofNode, most_proof: float, most_disproof: float
    ) -> None:
        """Search until the state is settled, or one of its numbers reaches its threshold."""
        table = self._table
        line = self._line
        visits = table.visits
        proofs = node.proofs
        disproofs = node.disproofs
        if len(line) > table.room:
            raise TooDeep
        self._refresh(node)
        line.add(entry)
        while True:
            # `sum` rounds in another way from Python 3.12 on, which would change a script.
            proof = min(proofs)
            disproof = fsum(disproofs)
            if disproof > LARGEST:
                disproof = LARGEST
            is_settled = proof == 0 or disproof == 0
            if is_settled or proof >= most_proof or disproof >= most_disproof:
                break
            index = proofs.index(proof)
            key = node.keys[index]
            state = node.states[index]
            child = node.children[index] or table.entry(key)
            if child in line:
                child = table.assume_endless(key, state)
            elif child.lower < table.target <= child.upper:
                below = self.nodes.get(child) or self._expand(state, child)
                if below:
                    # Hide the best move for a moment, to find the next best.
                    proofs[index] = inf
                    ours = min(most_proof, min(proofs) * PATIENCE)
                    theirs = most_disproof - disproof + disproofs[index]
                    proofs[index] = proof
                    if below.mover == node.mover:
                        self._search(child, below, ours, theirs)
                    else:
                        self._search(child, below, theirs, ours)
            self._update(node, index, child)
        line.remove(entry)
        node.proof = proof
        node.disproof = disproof
        self._leave(entry, node, table.visits - visits)

    def _leave(self, entry: Bounds, node: ProofNode, visits: int) -> None:
        """Charge a node for the visits just made below it, and settle it if it is decided."""
        node.work += visits
        if node.proof == 0 or node.disproof == 0:
            self._settle(entry, node)
        elif not visits:
            self._table.count_visit()  # Round a loop, numbers can grow with nothing expanded.

    def _settle(self, entry: Bounds, node: ProofNode) -> None:
        """Write a settled node's answer into its entry, and drop the node."""
        deciding = node.children
        if node.proof == 0:
            index = node.proofs.index(0)
            tried = zip(node.moves, node.children, node.proofs)
            failures = [move for move, child, proof in tried if child and proof]
            self._histories[node.mover].learn([*failures, node.moves[index]], node.work)
            deciding = [node.children[index]]
        entry.follow(list(filter(None, deciding)), self._table.target)
        del self.nodes[entry]
