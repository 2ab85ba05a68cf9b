"""Pig with two bad faces, in which it pays to hold even in a short game.

`risky_pig.py:30` plays to 30.
"""

from typing import NamedTuple

BAD_FACES = 1, 2
OTHER = {"X": "O", "O": "X"}


class Table(NamedTuple):
    side: str = "X"  # It is this side's turn.
    score: int = 0
    rivals_score: int = 0
    at_stake: int = 0
    is_rolling: bool = False


class RiskyPig:
    start = Table(is_rolling=True)  # A turn begins with a throw.
    list_moves = True

    def __init__(self, target=20):
        self.target = target
        self.name = f"Risky Pig to {target}"
        self.intro = (
            "Roll as often as you dare, then hold to bank the points.\n"
            f"A 1 or a 2 loses them, and ends your turn. The first to {target} wins."
        )

    def turn(self, table):
        return "chance" if table.is_rolling else table.side

    def moves(self, table):
        if table.rivals_score >= self.target:
            return {}
        if table.is_rolling:
            return {face: self.after_throw(table, face) for face in range(1, 7)}
        return {
            "roll": table._replace(is_rolling=True),
            "hold": self.bank(table, table.at_stake),
        }

    def after_throw(self, table, face):
        if face in BAD_FACES:
            return self.bank(table, 0)
        points = table.at_stake + face
        if table.score + points >= self.target:
            return self.bank(table, points)
        return table._replace(at_stake=points, is_rolling=False)

    def bank(self, table, points):
        """Add the points to the score, and pass the die."""
        score = min(table.score + points, self.target)
        return Table(OTHER[table.side], table.rivals_score, score, is_rolling=True)

    def winner(self, table):
        return OTHER[table.side]

    def says(self, table, move):
        if move == "roll":
            return f"{table.side} rolls."
        if move == "hold":
            return f"{table.side} holds, and banks {table.at_stake}."
        if move in BAD_FACES:
            loss = table.at_stake or "the turn"
            return f"{table.side} throws a {move}, and loses {loss}."
        return f"{table.side} throws a {move}."

    def show(self, table):
        scores = {table.side: table.score, OTHER[table.side]: table.rivals_score}
        if not self.moves(table):
            return f"{self.winner(table)} has reached {self.target}."
        action = "to throw" if table.is_rolling else "to move"
        return (
            f"X {scores['X']}, O {scores['O']}.\n"
            f"{table.side} {action}: {table.at_stake} at stake."
        )


game = RiskyPig
