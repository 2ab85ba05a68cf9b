"""Define Pig, in which a side rolls a die as often as it dares.

A 1 loses the turn's points, and holding banks them.
"""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import Extent, Rules
from generator.game.values import CHANCE, OTHER
from generator.game.words import Captions, Words

USUAL_GOAL = 100
#: The script for the usual goal has more branches than this, with the computer on either side.
USUAL_BRANCHES = 3_000_000
#: A state is X's score, O's score, the points at stake, the side whose turn it is, and
#: whether the die is rolling.
PigState = tuple[int, int, int, str, bool]


def pig(target: int) -> Game:
    """Return the game of Pig that is won at this score."""
    words = PigWords(target)
    return Game(Pig(target), words, captions=Captions(words.intro))


class Pig(Rules):
    """In these rules of Pig, a side wins as soon as its points would reach the target."""

    may_throw = True

    def __init__(self, target: int) -> None:
        self.target = target
        self.spec = "pig" if target == USUAL_GOAL else f"pig:{target}"
        self.start: PigState = 0, 0, 0, "X", False

    def turn(self, state: PigState) -> str:
        _, _, _, side, is_rolling = state
        return CHANCE if is_rolling else side

    def mover(self, state: PigState) -> str | None:
        return None if self.target in state[:2] else self.turn(state)

    def moves(self, state: PigState) -> dict[str, PigState]:
        x, o, points, side, is_rolling = state
        if self.target in (x, o):
            return {}
        if not is_rolling:
            return {
                "roll": (x, o, points, side, True),
                "hold": self._bank(state, points),
            }
        needed = self.target - (x if side == "X" else o)
        throws = {"1": (x, o, 0, OTHER[side], False)}
        for face, total in enumerate(range(points + 2, points + 7), 2):
            is_won = total >= needed
            throws[str(face)] = (
                self._bank(state, needed) if is_won else (x, o, total, side, False)
            )
        return throws

    def _bank(self, state: PigState, points: int) -> PigState:
        """Return the state after the side to move adds the points to its score."""
        x, o, _, side, _ = state
        if side == "X":
            return x + points, o, 0, "O", False
        return x, o + points, 0, "X", False

    def winner(self, state: PigState) -> str:
        return "X" if state[0] == self.target else "O"

    def extent(self) -> Extent:
        least = 2 * max(self.target - 2, 0) ** 3
        is_whole = self.target >= USUAL_GOAL and not any(self.start[:3])
        return Extent(
            lambda states, horizon: not horizon and least > states,
            least_branches=USUAL_BRANCHES if is_whole else 0,
        )


class PigWords(Words):
    """These words tell the scores, the points at stake, and each throw."""

    even_text = has_says = True

    def __init__(self, target: int) -> None:
        self.name = f"Pig to {target}"
        self._target = target
        self.intro = (
            "Roll as often as you dare, then hold to bank the points. A 1 loses them."
        )

    def show(self, position: PigState, side: str) -> str:
        x, o, points, mover, is_rolling = position
        if x == self._target:
            return f"X has reached {x}, and O has {o}."
        if o == self._target:
            return f"X has {x}, and O has reached {o}."
        action = "rolls" if is_rolling else "to move"
        return f"X {x}, O {o}.\n{mover} {action}: {points} at stake."

    def formerly(self, position: PigState) -> str | None:
        x, o, *_ = position
        return f"X {x}, O {o}." if self._target in (x, o) else None

    def says(self, position: PigState, move: str) -> str:
        x, o, points, side, _ = position
        if move == "roll":
            return f"{side} rolls."
        if move == "hold":
            return f"{side} holds, and banks {points}."
        if move == "1":
            return f"{side} throws a 1, and loses {points or 'the turn'}."
        total = (x if side == "X" else o) + points + int(move)
        more = f", which makes {total}" if total >= self._target else ""
        return f"{side} throws a {move}{more}."

    def label(self, position: PigState) -> str:
        x, o, points, mover, is_rolling = position
        return f"{x} {o} {mover} {points}{' rolls' if is_rolling else ''}"
