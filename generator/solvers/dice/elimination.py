"""Strategy iteration, for a game that is small, or that lasts too long for sweeps.

It takes one strongly connected part at a time, from the end. With both sides' moves fixed,
a part is a system of linear equations, which is solved by elimination. Each side then improves
its moves, until neither can.

Every step is discounted by a hair. So endless play is worth 0, each system has one solution,
and the side that is ahead gets on. The hair is chosen for each part, from a bound on how long
play can stay in it, so that it changes no worth in the first ten places.
"""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Context, Decimal, localcontext

import numpy as np

from generator.solvers.dice.arena import Arena, Solution
from generator.support import progress
from generator.support.errors import TooBig
from generator.support.traversal import components

#: The discount is one unit in a decimal place, which is at least this far out.
LEAST_PLACES = 36
#: The discount lies this many places beyond the digits of the longest stay in a part.
SPARE_PLACES = 22
#: If a rough bound on a stay has more digits than this, the longest stay is worked out.
ROUGH_DIGITS = 60
#: A stay of more steps than this is taken for one that may never end.
LONG_STAY = 10**30
ZERO = Decimal()


def _precision(places: int) -> Context:
    """Return a decimal context that is precise enough for a discount of so many places.

    A discount magnifies errors of rounding, and tells moves apart only by its own size.
    """
    return Context(prec=2 * places + 50)


class StrategyIteration:
    """The worths and choices of an arena, improved one strongly connected part at a time."""

    def __init__(self, arena: Arena, guess: Solution, most_steps: int) -> None:
        self._arena = arena
        self._signs = arena.signs.tolist()
        self._below = [
            arena.children[arena.edges(node)].tolist()
            for node in range(len(self._signs))
        ]
        self.choices: list[int] = guess.choices.tolist()
        self.worths = dict(enumerate(map(Decimal, arena.payoffs.tolist())))
        self._steps_left = most_steps

    def solve(self) -> None:
        """Solve every part, each after the parts that it leads to."""
        below = self._below
        parts: dict[int, list[int]] = {}
        for node, label in components(range(len(below)), below.__getitem__).items():
            parts.setdefault(label, []).append(node)
        for done, part in enumerate(reversed(parts.values())):
            progress.report("solving", done, "parts", len(parts))
            if below[part[0]]:
                self._solve_part(sorted(part, reverse=True))

    def _solve_part(self, part: list[int]) -> None:
        """Improve both sides' choices in a part until neither can do better.

        X improves only against O's best answer, which is what makes this end.
        """
        places = max(self._digits_of_a_stay(part) + SPARE_PLACES, LEAST_PLACES)
        own = self._arena.gains
        gains = {node: ZERO if own is None else Decimal(own[node]) for node in part}
        x_nodes = [node for node in part if self._signs[node] == 1]
        o_nodes = [node for node in part if self._signs[node] == -1]
        with localcontext(_precision(places)):
            least = Decimal(1).scaleb(-places - SPARE_PLACES)
            while True:
                self._evaluate(gains, self.choices, self.worths, places)
                if not (
                    self._improve(o_nodes, -1, self.choices, self.worths, least)
                    or self._improve(x_nodes, 1, self.choices, self.worths, least)
                ):
                    return

    def _digits_of_a_stay(self, part: list[int]) -> int:
        """Return the digits in a bound on the mean steps before play leaves the part.

        The way out passes each throw at most once, so it is no rarer than their rarest
        outcomes all together.
        """
        bits = len(part).bit_length()
        for node in part:
            if not self._signs[node]:
                weights = self._weights(node)
                bits += (sum(weights) // min(weights)).bit_length()
        digits = bits // 3 + 1
        if digits <= ROUGH_DIGITS:
            return digits
        return self._longest_stay(part) or digits

    def _longest_stay(self, part: list[int]) -> int | None:
        """Return the digits in the longest mean stay in a part, or None if it may not end."""
        choices = {node: self.choices[node] for node in part}
        stays = {child: ZERO for node in part for child in self._below[node]}
        movers = [node for node in part if self._signs[node]]
        with localcontext(_precision(ROUGH_DIGITS)):
            while True:
                self._evaluate(
                    dict.fromkeys(part, Decimal(1)), choices, stays, ROUGH_DIGITS
                )
                longest = max(stays.values())
                if longest > LONG_STAY:
                    return None
                if not self._improve(movers, 1, choices, stays, Decimal("0.001")):
                    return longest.adjusted() + 2

    def _improve(
        self,
        nodes: list[int],
        sign: int,
        choices: list[int] | dict[int, int],
        worths: Mapping[int, Decimal],
        least_gain: Decimal,
    ) -> bool:
        """Switch each node to its best child, and tell whether any choice has changed."""
        has_changed = False
        for node in nodes:
            best = max(self._below[node], key=lambda child: sign * worths[child])
            if sign * (worths[best] - worths[choices[node]]) > least_gain:
                choices[node] = best
                has_changed = True
        return has_changed

    def _weights(self, node: int) -> list[int]:
        return list(map(int, self._arena.weights[self._arena.edges(node)].tolist()))

    def _evaluate(
        self,
        gains: Mapping[int, Decimal],
        choices: list[int] | dict[int, int],
        worths: dict[int, Decimal],
        places: int,
    ) -> None:
        """Put the worths of the nodes of `gains` into `worths`, which has those below them.

        A node's worth is its constant, plus its row's shares of other nodes' worths.
        """
        discount = 1 - Decimal(1).scaleb(-places)
        rows: dict[int, dict[int, Decimal]] = {node: {} for node in gains}
        users: dict[int, dict[int, None]] = {node: {} for node in gains}
        constants = dict(gains)
        for node in gains:
            edges = [(choices[node], 1)]
            if not self._signs[node]:
                edges = list(zip(self._below[node], self._weights(node)))
            unit = discount / sum(weight for _, weight in edges)
            for child, weight in edges:
                if child in rows:
                    rows[node][child] = rows[node].get(child, ZERO) + unit * weight
                    users[child][node] = None
                else:
                    constants[node] += unit * weight * worths[child]
        self._eliminate(rows, users, constants, places)
        # Back substitution then gives the worths, from the last node to the first.
        for node in reversed(rows):
            terms = [share * worths[other] for other, share in rows[node].items()]
            worths[node] = sum(terms, constants[node])

    def _eliminate(
        self,
        rows: dict[int, dict[int, Decimal]],
        users: dict[int, dict[int, None]],
        constants: dict[int, Decimal],
        places: int,
    ) -> None:
        """Take each node in turn out of the rows that use it, by Gaussian elimination."""
        # Arithmetic on longer numbers counts as more steps.
        price = 1 + (places // 200) ** 2
        for node, row in rows.items():
            leaves = 1 - row.pop(node, ZERO)
            constants[node] /= leaves
            for other in row:
                row[other] /= leaves
                del users[other][node]
            users[node].pop(node, None)
            self._spend(price * (len(users[node]) * len(row) + 10))
            for user in users[node]:
                factor = rows[user].pop(node)
                theirs = rows[user]
                constants[user] += factor * constants[node]
                for other, share in row.items():
                    theirs[other] = theirs.get(other, ZERO) + factor * share
                    users[other][user] = None

    def _spend(self, steps: int) -> None:
        """Count some steps of work, and raise TooBig when none are left."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise TooBig(
                "this game lasts so long, and loops through so many states, that it cannot"
                " be solved to six places; give a --horizon"
            )


def eliminate(arena: Arena, guess: Solution, most_steps: int) -> Solution:
    """Solve an arena by strategy iteration, starting from the choices of `guess`."""
    parts = StrategyIteration(arena, guess, most_steps)
    parts.solve()
    worths = [round(float(worth), 15) for worth in parts.worths.values()]
    choices = np.array(parts.choices, np.int32)
    return Solution(np.array(worths), choices, np.ones(len(worths)))
