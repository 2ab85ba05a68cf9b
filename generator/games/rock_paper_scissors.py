"""Rock, paper, scissors. X picks first, and O does not see what."""

from __future__ import annotations

from generator.game import Game
from generator.game.goals import WIN, hidden
from generator.game.rules import Rules
from generator.game.words import Words

#: This gives the hand that each one beats.
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
#: A state holds the hands that have been picked, X's first.
Hands = tuple[str, ...]


def rock_paper_scissors() -> Game:
    """Return the game, which has one round."""
    return Game(RockPaperScissors(), HandWords())


class RockPaperScissors(Rules):
    """The rules, with the two picks made one after the other."""

    spec = "rock-paper-scissors"
    start: Hands = ()
    goal = hidden(WIN)

    def turn(self, state: Hands) -> str:
        return "O" if state else "X"

    def moves(self, state: Hands) -> dict[str, Hands]:
        if len(state) == 2:
            return {}
        return {hand: (*state, hand) for hand in BEATS}

    def winner(self, state: Hands) -> str | None:
        x_hand, o_hand = state
        if x_hand == o_hand:
            return None
        return "X" if BEATS[x_hand] == o_hand else "O"


class HandWords(Words):
    """The words, which show neither hand until both are picked."""

    name = "Rock, paper, scissors"

    def show(self, position: Hands, side: str) -> str:
        if len(position) < 2:
            return "Pick rock, paper or scissors."
        return f"X shows {position[0]}, and O shows {position[1]}."
